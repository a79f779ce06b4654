"""The daily puzzles: 105 weeks of them, which then come round again. No date's ever changes."""

from datetime import date
from pathlib import Path

from ...engine.field import Field
from ...logic import data_files
from ...logic.work import Work
from .packs import PACKS, Pack, data_file, field_in

FIRST_MONDAY = date(2027, 1, 4)
IN_A_FILE = 49
FILES = 15
# Ten ideas against seven days, so each comes on every weekday in turn.
_ROTA = [
    "hexagons",
    "lines",
    "liar",
    "triangles",
    "quad",
    "colours",
    "knight",
    "runs",
    "no-three",
    "mixed",
]


def daily_puzzle(day: date) -> Field:
    turn = _turn_of(day)
    return field_in(_file_at(turn), turn % IN_A_FILE)


def daily_pack(day: date) -> Pack:
    """The one whose idea it has."""
    return pack_at(_turn_of(day))


def fetching_daily(day: date) -> Work[None]:
    return data_files.fetching(_file_at(_turn_of(day)))


def pack_at(turn: int) -> Pack:
    return PACKS[_ROTA[turn % len(_ROTA)]]


def _turn_of(day: date) -> int:
    return (day - FIRST_MONDAY).days % (IN_A_FILE * FILES)


def _file_at(turn: int) -> Path:
    return data_file(f"daily-{turn // IN_A_FILE}")
