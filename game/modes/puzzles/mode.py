"""Puzzles as a mode: no clock, and no move without a proof."""

from collections.abc import Callable, Mapping
from functools import cached_property

from ...engine.attempt import Attempt, Status
from ...engine.field import Field
from ...engine.moves import Act
from ...engine.squares import Square
from ...logic.solve.clues import settle
from ...logic.solve.steps import simplest_steps
from ...progress.puzzles import PuzzleRecord
from ...text.modes import puzzles as say
from ...text.speech import SILENCE, Marks, Speech
from ..challenge import Challenge, NotOpen, SessionView, Standing
from ..player import Player
from . import guide
from .library import LEVELS, NUMBERS, puzzle_field
from .slips import slip_in

_SLIPS_OF_A_STRUGGLE = 3
_SLIPS_DRILLED = 3


def link_to(level: int, number: int) -> str:
    return f"puzzle/{level}/{number}"


def no_such_puzzle() -> str:
    return say.NO_SUCH_PUZZLE(levels=LEVELS[-1], numbers=NUMBERS[-1])


def advice(record: PuzzleRecord, level: int) -> str:
    better = guide.better_level(record, level)
    return (say.MOVE_UP if better > level else say.MOVE_DOWN)(level=better) if better else ""


class Puzzle(Challenge):
    mode = "puzzle"
    is_timed = False
    counts_slips = True

    def __init__(self, level: int, number: int, record: PuzzleRecord) -> None:
        if level not in LEVELS or number not in NUMBERS:
            raise NotOpen(no_such_puzzle(), instead="puzzle")
        self.level, self.number = level, number
        self._record = record
        self._refutation = SILENCE  # of the last slip
        self.link = link_to(level, number)
        onward = guide.next_puzzle(record, level, after=number)
        self.next_link = link_to(*onward) if onward else "puzzle"

    @property
    def title(self) -> str:
        return say.TITLE(level=self.level, number=self.number)

    @cached_property
    def field(self) -> Field:
        return puzzle_field(self.level, self.number)

    def admit(self, player: Player) -> None:
        player.change_settings(welcomed=True)

    def prompt(self, session: SessionView, player: Player) -> Speech:
        """The first puzzle teaches, and so does any other for a player who has solved none."""
        attempt = session.attempt
        is_first = (self.level, self.number) == (1, 1)
        teaches = is_first or not any(map(self._record.results, LEVELS))
        opened, flags, _, _ = attempt.state
        if opened == self.field.given and not flags:
            if is_first:
                return _first_lesson(attempt)
            return Speech(say.TEACH_GIVEN() if teaches else say.INTRODUCTION())
        just_opened = opened & ~attempt.before_last_click.opened
        return Speech(say.TEACH_QUIET() if teaches and just_opened & self.field.quiet else "")

    def objection(
        self, session: SessionView, act: Act, square: Square, player: Player
    ) -> Speech | None:
        slip = slip_in(session.attempt, act, square)
        if slip is None:
            return None
        if session.attempt.slips < _SLIPS_DRILLED:  # at once, as the puzzle may never be finished
            player.progress.practice.add(session.attempt.position())
        is_mined = slip.layout & slip.square
        said = say.SLIPPED_OPEN if is_mined else say.SLIPPED_FLAG
        shown = say.COULD_BE_MINED if is_mined else say.COULD_BE_SAFE
        marks = Marks(best=slip.square)
        laid_out = marks._replace(supposed_mines=slip.layout & ~session.attempt.state.flags)
        self._refutation = Speech(shown(), ("proofs-done",), tone="hint", marks=laid_out)
        return Speech(said(), ("why",), tone="slip", marks=marks)

    def commands(self, session: SessionView, player: Player) -> Mapping[str, Callable[[], Speech]]:
        return {} if session.attempt.over else {"why": lambda: self._refutation}

    def standing(self, session: SessionView) -> Standing:
        return Standing(say.SLIPS(slips=session.attempt.slips), not session.attempt.slips)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        attempt = session.attempt
        if attempt.status is Status.WON:
            self._record.solved(self.level, self.number, _is_flawless(attempt))
        return []

    def result(self, session: SessionView, plain: Speech) -> Speech:
        attempt = session.attempt
        if attempt.status is not Status.WON:
            return plain
        speech = plain.headed(_verdict(attempt), self._outlook(attempt)).offering("next-puzzle")
        return speech.carding(emblem="star") if _is_flawless(attempt) else speech

    def _outlook(self, attempt: Attempt) -> str:
        """Nobody is sent down a level for one small slip."""
        if guide.next_unsolved(self._record, self.level) is None:
            return say.LEVEL_DONE(level=self.level)
        flaws = attempt.slips + sum(move.act is Act.HINT for move in attempt.moves)
        return "" if 0 < flaws < _SLIPS_OF_A_STRUGGLE else advice(self._record, self.level)


def _first_lesson(attempt: Attempt) -> Speech:
    position = attempt.position()
    step = simplest_steps(position, settle(position))[0]
    text = f"{say.TEACH_GIVEN()} {say.TEACH_FIRST_STEP()}"
    return Speech(text, tone="coach", marks=Marks(clues=step.clues))


def _is_flawless(attempt: Attempt) -> bool:
    return not (attempt.slips or attempt.assisted)


def _verdict(attempt: Attempt) -> str:
    if attempt.slips:
        return say.SOLVED_WITH_SLIPS(attempt.slips)
    return say.SOLVED_WITH_HINTS() if attempt.assisted else say.PERFECT()
