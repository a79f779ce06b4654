"""`python -m tools.packs NAME...` writes those packs' files, or with `daily-N`, that daily file.

A published file never changes, so this is for new packs. The prover chooses among the candidates,
and a later one may choose others.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from game.engine.field import Field
from game.engine.shape import Shape
from game.formats.own.field_text import read_field_text, write_field_text
from game.modes.puzzles import dailies
from game.modes.puzzles.packs import data_file

from .recipes import LARGE, LARGE_MIXTURES, MIXTURES, RAMP, made

# The tiny puzzles that open each pack. game/text/modes/packs.py has their titles and tips.
_LESSONS = Path(__file__).with_name("lessons.txt")


def pack(name: str) -> Iterator[Field]:
    for line in _LESSONS.read_text(encoding="utf-8").splitlines():
        if line.startswith(f"{name} "):
            yield read_field_text(line.removeprefix(name))
    recipes = [recipe for recipe, count in RAMP for _ in range(count)]
    plans = [(_ideas(name, index), recipe) for index, recipe in enumerate(recipes)]
    if name == "mixed":
        plans += [(ideas, LARGE) for ideas in LARGE_MIXTURES]
    taken: list[Shape] = []
    puzzles = [made(f"{name}/{index}", *plan, taken) for index, plan in enumerate(plans)]
    for part in (puzzles[: len(recipes)], puzzles[len(recipes) :]):
        yield from (puzzle.field for puzzle in sorted(part, key=lambda puzzle: puzzle.effort))


def daily_file(number: int) -> Iterator[Field]:
    taken: list[Shape] = []
    for turn in range(number * dailies.IN_A_FILE, (number + 1) * dailies.IN_A_FILE):
        ideas = _ideas(str(dailies.pack_at(turn).key), turn // 10)
        yield made(f"daily/{turn}", ideas, RAMP[turn % 7][0], taken).field


def _ideas(name: str, index: int) -> tuple[str, ...]:
    return MIXTURES[index % len(MIXTURES)] if name == "mixed" else (name,)


def write(name: str) -> None:
    is_daily = name.startswith("daily-")
    fields = daily_file(int(name.removeprefix("daily-"))) if is_daily else pack(name)
    lines = ["/".join(write_field_text(field).splitlines()) + "\n" for field in fields]
    data_file(name).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        write(wanted)
