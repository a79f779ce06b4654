"""A numbered puzzle of a pack: what it teaches, what it earns, and where it leads."""

from functools import cached_property

from ...engine.attempt import Attempt, Status
from ...engine.field import Field
from ...engine.moves import Act
from ...logic.solve.clues import settle
from ...logic.solve.steps import simplest_steps
from ...logic.work import Work
from ...progress.puzzles import PuzzleRecord
from ...text.modes import puzzles as say
from ...text.speech import Marks, Speech
from ..challenge import SessionView
from ..player import Player
from . import guide
from .packs import PACKS, pack_with
from .reasoned import Reasoned, is_flawless

_SLIPS_OF_A_STRUGGLE = 3


class Puzzle(Reasoned):
    def __init__(self, key: int | str, number: int, record: PuzzleRecord) -> None:
        self.pack, self.number = pack_with(key, number), number
        self._record = record
        self.link = self.pack.link(number)
        onward = guide.next_puzzle(record, self.pack, after=number)
        self.next_link = onward.link if onward else "puzzle"

    @property
    def title(self) -> str:
        return self.pack.title(self.number)

    def looking_ahead(self) -> Work[None]:
        return self.pack.fetching()

    @cached_property
    def field(self) -> Field:
        return self.pack.field(self.number)

    def admit(self, player: Player) -> None:
        player.change_settings(welcomed=True)

    def prompt(self, session: SessionView, player: Player) -> Speech:
        """The first puzzles teach, and so does any other for a player who has solved none."""
        attempt, lessons = session.attempt, self.pack.lessons
        is_first = (self.pack.key, self.number) == (1, 1)
        teaches = is_first or not any(map(self._record.results, PACKS))
        opened, flags, _, _ = attempt.state
        is_untouched = opened == self.field.given and not flags
        if teaches and opened & ~attempt.before_last_click.opened & self.field.quiet:
            return Speech(say.TEACH_QUIET())
        if self.number <= len(lessons):
            return Speech(lessons[self.number - 1].tip())
        if teaches and is_untouched:
            return _first_lesson(attempt) if is_first else Speech(say.TEACH_GIVEN())
        return super().prompt(session, player)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        attempt = session.attempt
        if attempt.status is not Status.WON:
            return []
        self._record.solved(self.pack.key, self.number, is_flawless(attempt))
        return list(filter(None, [self._outlook(attempt)]))

    def result(self, session: SessionView, plain: Speech) -> Speech:
        if session.attempt.status is not Status.WON:
            return plain
        progress = self.pack.name(), len(self._record.results(self.pack.key)), self.pack.size
        return super().result(session, plain).offering("next-puzzle").carding(progress=progress)

    def _outlook(self, attempt: Attempt) -> str:
        """Nobody is sent down a level for one small slip."""
        if guide.next_unsolved(self._record, self.pack) is None:
            return say.PACK_DONE()
        flaws = attempt.slips + sum(move.act is Act.HINT for move in attempt.moves)
        if not self.pack.level or 0 < flaws < _SLIPS_OF_A_STRUGGLE:
            return ""
        return guide.advice(self._record, self.pack.level)


def _first_lesson(attempt: Attempt) -> Speech:
    position = attempt.position()
    step = simplest_steps(position, settle(position))[0]
    text = f"{say.TEACH_GIVEN()} {say.TEACH_FIRST_STEP()}"
    return Speech(text, tone="coach", marks=Marks(clues=step.clues))
