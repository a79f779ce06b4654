"""The parts that only version 1 had, as it stored them."""

from typing import Any, NamedTuple

from ...logic.deal.kinds import Kind
from ...logic.deal.sizes import read_size
from ..categories import Category, category_coded
from ..packed import PackedAttempt, read_attempt
from ..plays import date_or_empty
from ..validators import (
    LARGEST_COUNT,
    Reader,
    between,
    count,
    dict_of,
    flag,
    iso_date,
    list_of,
    one_of,
    row,
    text,
)

BEGUN, ENDED, WON = 1, 2, 3  # how far a ledger has counted a game


class Play(NamedTuple):
    link: str
    game_id: str
    attempt: PackedAttempt
    clock_ms: int
    counts: bool
    begun_on: str


class Recent(NamedTuple):
    date: str
    turn: int  # orders the games of one day
    game_id: str
    link: str
    won: bool
    assisted: bool
    time_ms: int
    packed: PackedAttempt


class BestReplay(NamedTuple):
    score: int  # the time, unless the record is one of speed
    date: str
    lasting: bool
    packed: PackedAttempt


class Ledger(NamedTuple):
    """One table's results."""

    device: str
    games: dict[str, int]  # this device's last few
    travelled: dict[str, int]  # those that went into a backup unfinished; `counts` lacks their wins
    counts: dict[str, tuple[int, int]]  # played and won, by device
    streak: tuple[int, int]  # a turn, and its length
    longest_streak: int
    bests: dict[str, tuple[int, int, str]]  # time, 3BV and date
    clean_wins: list[tuple[str, int, int]]  # the last 30: date, turn and time


def _tuple(*readers: Reader[object]) -> Reader[tuple[object, ...]]:
    return row(lambda *items: items, *readers)


_phases = dict_of(text, between(BEGUN, WON))
_score = between(-LARGEST_COUNT, LARGEST_COUNT)
_READERS: dict[str, Reader[Any]] = {
    "play": row(Play, text, text, read_attempt, count, flag, date_or_empty),
    "recent": list_of(row(Recent, iso_date, count, text, text, flag, flag, count, read_attempt)),
    "best-replays": dict_of(text, row(BestReplay, _score, iso_date, flag, read_attempt)),
    "travellers": list_of(text),
    "table": row(
        Ledger,
        *(text, _phases, _phases, dict_of(text, _tuple(count, count)), _tuple(count, count), count),
        dict_of(one_of("time", "no-flags", "speed"), _tuple(count, between(0, 9801), iso_date)),
        list_of(_tuple(iso_date, count, count)),
    ),
}


def reader_of(name: str) -> Reader[Any]:
    """Raises ValueError for a table that cannot be."""
    kind = name.partition(":")[0]
    if kind == "table":
        category_named(name)
    elif kind != "play" and kind != name:
        raise ValueError("no part has that name")
    return _READERS[kind]


def category_named(name: str) -> Category:
    """From a name such as "table:30x16/99/certified"."""
    size, _, kind = name.removeprefix("table:").rpartition("/")
    category = Category(read_size(size), Kind(kind))
    if category_coded(category.code) != category:
        raise ValueError("no table has that name")
    return category
