"""Hints for the game in play, the clicks that carry them out, and the proofs after a loss."""

from ..engine.attempt import Attempt, Status
from ..engine.moves import Act, State
from ..engine.squares import Square, Squares, each, only
from ..logic.prove.guess import advised
from ..logic.prove.hints import next_hint
from ..logic.prove.judge import mines_hit, misleading_flags, verdict
from ..logic.prove.reasons import Hint
from ..logic.work import Work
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
        self._asked_at: tuple[str, State] | None = None

    def costs_anything(self, session: Session) -> bool:
        """That the first square is safe is a rule of the game, and a hint is paid for once."""
        is_paid = self._asked_at == _moment(session) and session.attempt.assisted
        return _free_start(session) is None and not is_paid

    def give(self, session: Session, voice: Voice, in_two_stages: bool) -> Outcome | None:
        """The advice on a guess takes longer than a frame, so it comes back as work."""
        if (start := _free_start(session)) is not None:
            self._name_start(session, start, voice)
            return None
        asked_already, self._asked_at = self._asked_at == _moment(session), _moment(session)
        attempt, flags = session.attempt, session.attempt.state.flags
        wrong_flags, hit = flags & attempt.field.safe, mines_hit(attempt)
        hint = next_hint(attempt.position(), flags, wrong_flags, session.last_square, hit)
        if hint is None:
            return None
        if in_two_stages and not asked_already and (question := first_stage(hint)):
            voice.say(question._replace(tone="hint"))
        elif hint.best is not None:
            return Outcome(work=self._advise(hint, hit, session, voice))
        else:
            self._explain(hint, session, voice)
        return None

    def _advise(self, guess: Hint, hit: Squares, session: Session, voice: Voice) -> Work[Outcome]:
        """Play goes on meanwhile, and the advice is dropped if it comes too late."""
        guess = yield from advised(guess, hit, flags_checked=True)
        if self._asked_at == _moment(session) and not (session.paused or session.attempt.over):
            self._explain(guess, session, voice)
        return Outcome()

    def _explain(self, hint: Hint, session: Session, voice: Voice) -> None:
        self.clicks = _clicks_for(hint, session)
        voice.explain(ProofPager(explain(hint), ("do-it",) if self.clicks else ()))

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


def _moment(session: Session) -> tuple[str, State]:
    return session.game_id, session.attempt.state


def _free_start(session: Session) -> Square | None:
    field = session.attempt.field
    if session.attempt.status is not Status.READY:
        return None
    if session.dealt:
        return field.start
    return field.shape.at(field.shape.width // 2, field.shape.height // 2)


def _clicks_for(hint: Hint, session: Session) -> ClickList:
    if hint.wrong_flag:
        return [(Act.UNMARK, square) for square in each(hint.wrong_flag)]
    if hint.best is not None:
        return [(Act.OPEN, hint.best)]
    unflagged = hint.mined & ~session.attempt.state.flags
    flags = [(Act.FLAG, square) for square in each(unflagged)]
    return flags + [(Act.OPEN, square) for square in each(hint.safe)]
