"""The `puzzle` command."""

from argparse import Namespace
from collections.abc import Iterator

from ..modes.puzzles.library import LEVELS, NUMBERS, puzzle_field
from ..text.modes import puzzles as say
from .commands import Refusal
from .reports import Report, of_field


def puzzle(options: Namespace) -> Iterator[Report]:
    level, numbers = options.level, range(options.number, options.number + options.count)
    if level not in LEVELS or numbers[-1] not in NUMBERS:
        raise Refusal(say.NO_SUCH_PUZZLE(levels=LEVELS[-1], numbers=NUMBERS[-1]))
    for number in numbers:
        facts, rows = of_field(puzzle_field(level, number))
        title = say.TITLE(level=level, number=number)
        yield Report(facts | {"level": level, "number": number}, [title, *rows])
