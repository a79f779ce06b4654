"""What is said when nobody has asked: a mode's prompt, a pause or a result."""

from ..engine.attempt import Attempt, Status
from ..engine.squares import Square, only
from ..modes.player import Player
from ..text.board import play as say
from ..text.speech import Card, Speech
from ..text.tokens import Face, Token, tokens_in
from ..text.units import plain_time_name
from .session import Session


def prompt(session: Session, player: Player, news: str = "") -> Speech:
    """For a game that is not over. `news` takes the place of what would be said."""
    challenge = session.challenge
    if session.paused:
        speech = Speech(say.PAUSED())
    else:
        speech = _flags_in_the_way(session.attempt) or challenge.prompt(session, player)
    if session.attempt.status is Status.READY and not (speech.where or tokens_in(speech.text)):
        start = session.marked_start
        speech = speech._replace(where="" if start is None else place_of(start))
    aside = challenge.aside(session, player)
    if aside.text:
        speech = speech._replace(text=f"{speech.text} {aside.text}")
    if session.fuse_s and not session.running:
        speech = speech.offering("fuse-off")
    speech = speech.offering(*aside.offers)
    return speech._replace(text=news, headline="") if news else speech


def _flags_in_the_way(attempt: Attempt) -> Speech | None:
    """When only flags keep the field from being cleared. It says no more than the board shows."""
    field, (opened, flags, _, _) = attempt.field, attempt.state
    if not (flags and opened) or (left := field.safe & ~opened) & ~flags:
        return None
    if not left & ~field.shape.spread(opened & field.blanks):  # each lies beside a blank
        from ..text.proofs.verdicts import point_to_flags

        return point_to_flags(left)
    return None if field.mines & ~flags else Speech(say.TOO_MANY_FLAGS())


def win(session: Session, remarks: list[str], is_record: bool) -> Speech:
    attempt = session.attempt
    cleared = say.CLEARED_ASSISTED if attempt.assisted else say.CLEARED
    time = plain_time_name(attempt.time_ms)
    card = Card(time, "trophy" if is_record else "cool")
    speech = Speech(tone="record" if is_record else "won", card=card)
    return speech.headed(cleared(time=time), *remarks)


def loss(verdict: Speech) -> Speech:
    speech = verdict.headed(say.HIT_A_MINE(), verdict.text)
    return speech.carding(emblem="out").offering("new-field")


def burn_out() -> Speech:
    return Speech(say.BURNT_OUT(), ("fuse-off", "new-field"), tone="lost", card=Card(emblem="out"))


def place_of(square: Square) -> str:
    return say.PLACE(square=Token(only(square), Face.START))
