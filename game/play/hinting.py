"""Hints for the game in play, the clicks that carry them out, and the proofs after a loss."""

from ..engine.attempt import Attempt, Status
from ..engine.moves import Act, State
from ..engine.squares import Square, Squares, each, only
from ..logic.prove.guess import advised
from ..logic.prove.hints import hinting
from ..logic.prove.judge import mines_hit, misleading_flags, verdict
from ..logic.prove.reasons import Hint
from ..logic.work import Work
from ..modes.player import Player
from ..text.board import play as say
from ..text.proofs import verdicts
from ..text.proofs.explanation import explain
from ..text.proofs.questions import first_stage
from ..text.speech import Marks, Speech
from .outcome import Outcome
from .proof_pager import ProofPager
from .session import ClickList, Session
from .speeches import place_of
from .voice import Voice


class Hints:
    def __init__(self) -> None:
        self.clicks: ClickList = ()  # those that carry out the hint last given
        self._asked_at: tuple[str, State, Squares] | None = None
        self._found: Hint | None = None  # at that moment

    def costs_anything(self, session: Session) -> bool:
        """That the first square is safe is a rule of the game, and a hint is paid for once."""
        is_paid = self._asked_at == _moment(session) and session.attempt.assisted
        return _free_start(session) is None and not is_paid

    def give(self, session: Session, player: Player, voice: Voice) -> Outcome | None:
        """A hint may take longer than a frame, so it comes back as work."""
        if (start := _free_start(session)) is not None:
            self._name_start(session, start, voice)
            return None
        if self._asked_at != _moment(session):
            self._asked_at, self._found = _moment(session), None
        return Outcome(work=self._giving(session, player, voice))

    def _giving(self, session: Session, player: Player, voice: Voice) -> Work[Outcome]:
        """Play goes on meanwhile, and the hint is dropped if it comes too late."""
        moment, settings, is_puzzle = (
            _moment(session),
            player.settings,
            session.challenge.counts_slips,
        )
        in_two_stages = settings.two_stage_puzzle_hints if is_puzzle else settings.two_stage_hints
        hint = self._found or (yield from _finding(session, player))
        if hint is None:
            return Outcome()
        question = first_stage(hint) if in_two_stages and not self._found else None
        if not question and not hint.advice:
            hint = yield from advised(hint, mines_hit(session.attempt), flags_checked=True)
        if moment != _moment(session) or session.paused or session.attempt.over:
            return Outcome()
        self._found = hint
        if question:
            voice.say(question._replace(tone="hint"))
        else:
            self.clicks = _clicks_for(hint, session, _goes_to_safety(session, player))
            voice.explain(ProofPager(explain(hint), ("do-it",) if self.clicks else ()))
        return Outcome()

    def tell_verdict(self, attempt: Attempt) -> Speech:
        found = verdict(attempt)
        offers = ("rewind", "why") if found.proofs else ("rewind",)
        return Speech(verdicts.tell_verdict(found), offers, tone="lost")

    def after_rewind(self, attempt: Attempt) -> Speech | None:
        """Asked before the rewind: the wrong flags behind a chord would only mislead it again."""
        wrong = misleading_flags(attempt.field, attempt.before_last_click, attempt.moves[-1])
        return verdicts.point_to_flags(wrong) if wrong else None

    def show_why(self, attempt: Attempt, index: int, voice: Voice) -> None:
        proofs = verdict(attempt).proofs
        onward = "next-proof" if index + 1 < len(proofs) else "proofs-done"
        voice.explain(ProofPager(explain(proofs[index]), ("rewind", onward)))

    def _name_start(self, session: Session, start: Square, voice: Voice) -> None:
        text = say.START_IS_SAFE() if session.dealt else say.FIRST_IS_SAFE()
        where = place_of(start)
        voice.say(Speech(text, ("do-it",), where, "hint", Marks(safe=only(start))))
        self.clicks = session.clicks_to_open(start)


def _finding(session: Session, player: Player) -> Work[Hint | None]:
    """A puzzle takes no flag without a proof, so its flags need not be proven again."""
    attempt, flags = session.attempt, session.attempt.state.flags
    return hinting(
        attempt.position(),
        flags,
        flags & attempt.field.safe,
        session.last_square,
        mines_hit(attempt),
        proven=flags & attempt.field.mines if session.challenge.counts_slips else 0,
        to_safety=_goes_to_safety(session, player),
    )


def _goes_to_safety(session: Session, player: Player) -> bool:
    """In a puzzle or a lesson, finding a mine is a step of its own."""
    challenge = session.challenge
    return not (challenge.counts_slips or challenge.is_coached(session, player))


def _moment(session: Session) -> tuple[str, State, Squares]:
    """A rewind brings back an earlier state, but with one more mine known."""
    return session.game_id, session.attempt.state, mines_hit(session.attempt)


def _free_start(session: Session) -> Square | None:
    field = session.attempt.field
    if session.attempt.status is not Status.READY:
        return None
    if session.dealt:
        return field.start
    return field.shape.at(field.shape.width // 2, field.shape.height // 2)


def _clicks_for(hint: Hint, session: Session, spares_flags: bool) -> ClickList:
    """With `spares_flags`, a player who has placed no flag gets none."""
    if hint.wrong_flag:
        return [(Act.UNMARK, square) for square in each(hint.wrong_flag)]
    if hint.best is not None:
        return [(Act.OPEN, hint.best)]
    attempt, mines = session.attempt, hint.mined | hint.given.mined
    if spares_flags and not any(move.act is Act.FLAG for move in attempt.moves):
        mines = 0
    flags = [(Act.FLAG, square) for square in each(mines & ~attempt.state.flags)]
    return flags + [(Act.OPEN, square) for square in each(hint.safe)]
