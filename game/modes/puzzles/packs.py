"""The puzzles as they ship: a file for each pack, and a line of field text for each puzzle.

The five levels are packs too. Links and results name a puzzle by its number, so no line ever
changes. `tools/puzzles` made the levels, and `tools/packs` the rest.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...engine.field import Field
from ...formats.own.field_text import read_field_text
from ...logic import data_files
from ...logic.work import Work
from ...text.modes import packs as names
from ...text.modes import puzzles as say
from ..challenge import NotOpen

LEVELS = range(1, 6)


class Pack(NamedTuple):
    key: int | str  # a level, or a name
    size: int

    @property
    def level(self) -> int | None:
        return self.key if isinstance(self.key, int) else None

    @property
    def numbers(self) -> range:
        return range(1, self.size + 1)

    @property
    def file(self) -> Path:
        levels = Path(__file__).with_name("levels")
        return levels / f"{self.key}.txt" if self.level else data_file(str(self.key))

    @property
    def lessons(self) -> tuple[names.Teaching, ...]:
        """The words of its first puzzles."""
        return names.LESSONS.get(str(self.key), ())

    def name(self) -> str:
        return say.LEVEL(level=self.level) if self.level else names.NAMES[str(self.key)]()

    def title(self, number: int) -> str:
        if self.level:
            return say.TITLE(level=self.level, number=number)
        title = say.PACK_TITLE(pack=self.name(), number=number)
        if number > len(self.lessons):
            return title
        return say.LESSON_TITLE(puzzle=title, title=self.lessons[number - 1].title())

    def link(self, number: int | None = None) -> str:
        return f"puzzle/{self.key}/{number}" if number else f"puzzle/{self.key}"

    def fetching(self) -> Work[None]:
        return data_files.fetching(self.file)

    def field(self, number: int) -> Field:
        return field_in(self.file, self.numbers.index(number))


NAMED_PACKS = [Pack(name, 60 if name == "mixed" else 50) for name in names.NAMES]
PACKS = {pack.key: pack for pack in (*NAMED_PACKS, *(Pack(level, 200) for level in LEVELS))}


def pack_with(key: int | str, number: int | None = None) -> Pack:
    """Raises NotOpen unless there is such a pack, with such a puzzle."""
    pack = PACKS.get(key)
    if pack and (number is None or number in pack.numbers):
        return pack
    if isinstance(key, int):
        raise NotOpen(say.NO_SUCH_PUZZLE(levels=LEVELS[-1], numbers=PACKS[1].size), "puzzle")
    if pack:
        raise NotOpen(say.NOT_IN_PACK(pack=pack.name(), numbers=pack.size), pack.link())
    raise NotOpen(say.NO_SUCH_PACK(packs=", ".join(names.NAMES)), "puzzle")


def data_file(name: str) -> Path:
    return Path(__file__).with_name(data_files.FOLDER) / f"{name}.txt"


def field_in(file: Path, index: int) -> Field:
    return read_field_text(_lines(file)[index])


@cache
def _lines(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8").splitlines()
