"""The daily field: the first certified shuffle from a random stream keyed by the date.

Everyone, in every release, must get the same field for a date. So the stream and the shuffle here
are frozen, and share nothing with Classic's dealing, which is free to change.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from ...engine.field import Field
from ...engine.rows import field_from_rows, squares_signed
from ...engine.squares import Square, Squares, each, gather
from ...logic.solve.rules import certified
from ...text.modes import daily as say
from .shapes import PLOTS

_WORDS = 1 << 64


@lru_cache(maxsize=1)
def daily_field(day: date) -> Field:
    mine_total, picture = PLOTS[day.weekday()]
    rows = picture.split()
    plot = field_from_rows(rows)
    room = plot.shape.squares & ~plot.shape.spread(squares_signed(rows, "S"))
    stream = _splitmix64(day.toordinal())
    while True:
        field = Field(plot.shape, _shuffle(list(each(room)), mine_total, stream), plot.start)
        if certified(field):
            return field


def plot_name(day: date) -> str:
    return say.PLOT_NAMES[day.weekday()]()


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORDS
        word = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORDS
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORDS
        yield word ^ word >> 31


def _shuffle(squares: list[Square], mine_total: int, stream: Iterator[int]) -> Squares:
    """Fisher–Yates, stopped once the mines are drawn."""
    for drawn in range(mine_total):
        pick = drawn + _below(len(squares) - drawn, stream)
        squares[drawn], squares[pick] = squares[pick], squares[drawn]
    return gather(squares[:mine_total])


def _below(bound: int, stream: Iterator[int]) -> int:
    fair = _WORDS - _WORDS % bound
    return next(word for word in stream if word < fair) % bound
