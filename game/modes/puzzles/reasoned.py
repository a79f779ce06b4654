"""Any field, played as a puzzle: no clock, and no move without a proof."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import islice

from ...engine.attempt import Attempt, Status
from ...engine.field import Field
from ...engine.moves import Act, State
from ...engine.squares import Square, first
from ...logic.prove.proofs import proof_of
from ...logic.work import Work, finish
from ...progress.plays import SavedPlay
from ...text.modes import puzzles as say
from ...text.proofs.explanation import Explanation, explain
from ...text.speech import SILENCE, Marks, Speech
from ..challenge import Challenge, SessionView, Standing
from ..player import Player
from .slips import Allowed, Slip, judging

_SLIPS_DRILLED = 3
_SLICES_AT_ONCE = 12


class Reasoned(Challenge):
    mode = "puzzle"
    is_timed = False
    counts_slips = True
    may_guess = False  # where nothing can be proven
    _asked: tuple[State, Act, Square] | None = None  # the click that was last judged
    _judged: Slip | Allowed = Allowed.PROVEN

    @cached_property
    def field(self) -> Field:
        raise NotImplementedError

    @property
    def key(self) -> str:
        return self.link

    def owns(self, saved: SavedPlay) -> bool:
        """A game may come back before its pack's file has been fetched, and holds its own field."""
        try:
            return super().owns(saved)
        except FileNotFoundError:
            self.field = saved.attempt.field
            return True

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if self._judged is Allowed.UNCHECKED:
            return Speech(say.UNCHECKED())
        return Speech(say.INTRODUCTION()) if session.attempt.status is Status.READY else SILENCE

    def pondering(self, session: SessionView, act: Act, square: Square) -> Work[None] | None:
        if self._asked == (session.attempt.state, act, square):
            return None
        work = self._judging(session.attempt, act, square)
        return work if len([*islice(work, _SLICES_AT_ONCE)]) == _SLICES_AT_ONCE else None

    def _judging(self, attempt: Attempt, act: Act, square: Square) -> Work[None]:
        asked = attempt.state, act, square
        self._judged = yield from judging(attempt, act, square, self.may_guess)
        self._asked = asked

    def objection(
        self, session: SessionView, act: Act, square: Square, player: Player
    ) -> Speech | None:
        if work := self.pondering(session, act, square):
            finish(work)
        if not isinstance(slip := self._judged, Slip):
            return None
        if session.attempt.slips < _SLIPS_DRILLED:  # at once, as the puzzle may never be finished
            player.progress.practice.add(session.attempt.position())
        said = say.DISPROVEN if slip.is_disproven else say.UNPROVEN
        offers = ("why",) if slip.layout or slip.is_disproven else ()
        return Speech(said[slip.was_opened](), offers, tone="slip", marks=Marks(best=slip.square))

    def commands(
        self, session: SessionView, player: Player
    ) -> Mapping[str, Callable[[], Speech | Explanation]]:
        return {} if session.attempt.over else {"why": lambda: self._refutation(session.attempt)}

    def _refutation(self, attempt: Attempt) -> Speech | Explanation:
        if not isinstance(slip := self._judged, Slip):
            return SILENCE
        flags = attempt.state.flags
        if slip.is_disproven:
            proof = proof_of(attempt.position(), first(slip.square), flags)
            return explain(proof) if proof else Speech(say.DISPROVEN[slip.was_opened]())
        marks = Marks(best=slip.square, supposed_mines=slip.layout & ~flags)
        return Speech(say.COULD_BE[slip.was_opened](), ("proofs-done",), tone="hint", marks=marks)

    def standing(self, session: SessionView) -> Standing:
        return Standing(say.SLIPS(slips=session.attempt.slips), not session.attempt.slips)

    def result(self, session: SessionView, plain: Speech) -> Speech:
        attempt = session.attempt
        if attempt.status is not Status.WON:
            return plain
        speech = plain.headed(verdict(attempt), plain.text.removeprefix(plain.headline).strip())
        return speech.carding(figure="", emblem="star" if is_flawless(attempt) else "cool")


def is_flawless(attempt: Attempt) -> bool:
    return not (attempt.slips or attempt.assisted)


def verdict(attempt: Attempt) -> str:
    if attempt.slips:
        return say.SOLVED_WITH_SLIPS(attempt.slips)
    return say.SOLVED_WITH_HINTS() if attempt.assisted else say.PERFECT()
