"""From the player's clicks to moves: the deal, a mode's objection, and the end of a game."""

from ..engine.attempt import Status
from ..engine.moves import Act, State
from ..engine.squares import Square, first, holds, only
from ..logic.work import Work
from ..text.board import play as say
from ..text.speech import SILENCE, Speech
from .clicks import effect_of, outcome_of
from .outcome import Outcome
from .picture import picture_of
from .seat import Seat
from .session import ClickList


def click(seat: Seat, clicks: ClickList) -> Outcome:
    """One click of the player's, or all those that carry out a hint."""
    session, (act, square) = seat.session, clicks[-1]
    before, start = session.attempt.state, session.attempt.field.start
    if start is not None and session.is_astray(act, square):
        seat.narrator.tell(say.START_HERE())
        return Outcome(beckons=only(start))
    if session.needs_deal(clicks):
        seat.is_dealing = True
        return Outcome(work=_deal(seat, clicks))
    if work := session.challenge.pondering(session, act, square):
        seat.is_dealing = True
        return Outcome(work=_ponder(seat, clicks, work))
    if objection := session.challenge.objection(session, act, square, seat.player):
        return _refuse(seat, square, objection)
    for index, one in enumerate(clicks):
        has_opened_since = index and holds(session.attempt.state.opened, one[1])
        if not (has_opened_since or session.attempt.over):
            session.play(*one)
    return _after_move(seat, act, square, before)


def end(seat: Seat, origin: Square | None) -> Outcome:
    """The result is told after the paint."""
    session = seat.session
    session.unscored = seat.player.progress.now()
    if not seat.saves.save(session):
        return seat.follow()
    seat.narrator.voice.say(SILENCE)
    return Outcome(origin=origin, sound="win" if session.attempt.status is Status.WON else "loss")


def _refuse(seat: Seat, square: Square, objection: Speech) -> Outcome:
    challenge = seat.session.challenge
    is_repeated = seat.narrator.voice.speech == objection  # as by a double click
    seat.narrator.voice.say(objection)
    if is_repeated or not challenge.counts_slips:
        return Outcome()
    if not seat.assist(Act.SLIP, square):
        return seat.follow()
    standing = challenge.standing(seat.session)
    return Outcome(sound="slip", heard=standing.text if standing else "")


def _ponder(seat: Seat, clicks: ClickList, work: Work[None]) -> Work[Outcome]:
    yield from work
    seat.is_dealing = False
    return click(seat, clicks)


def _deal(seat: Seat, clicks: ClickList) -> Work[Outcome]:
    dealt = yield from seat.session.challenge.deal(clicks[-1][1], seat.player)
    seat.is_dealing = False
    if isinstance(dealt, str):
        seat.narrator.tell(dealt)
        return Outcome()
    seat.session.take_field(dealt)
    return click(seat, clicks)


def _after_move(seat: Seat, act: Act, square: Square, before: State) -> Outcome:
    session, after = seat.session, seat.session.attempt.state
    if session.attempt.over:
        return end(seat, first(after.hit) if after.hit else square)
    seat.narrator.tell()
    heard = outcome_of(square, before, picture_of(session.attempt), session.mines_left)
    return Outcome(origin=square, sound=effect_of(act, before, after), heard=heard)
