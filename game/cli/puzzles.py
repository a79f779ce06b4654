"""The `puzzle` command, and the daily puzzle."""

from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from ..modes.puzzles.dailies import daily_pack, daily_puzzle
from ..modes.puzzles.packs import pack_with
from ..text.modes.daily import PUZZLE_HEADING
from .reports import Report, of_field


def puzzle(options: Namespace) -> Iterator[Report]:
    numbers = range(options.number, options.number + options.count)
    pack = pack_with(options.pack, numbers[-1])
    for number in numbers:
        facts, rows = of_field(pack.field(number))
        named = {"level" if pack.level else "pack": pack.key, "number": number}
        yield Report(facts | named, [pack.title(number), *rows])


def puzzle_of_day(day: date) -> Report:
    (facts, rows), pack = of_field(daily_puzzle(day)), daily_pack(day)
    title = PUZZLE_HEADING(date=day.isoformat(), name=pack.name())
    return Report({"date": day.isoformat(), "pack": pack.key} | facts, [title, *rows])
