"""Coin tosses that a position holds, or may turn out to hold.

In a toss, two layouts differ in a few squares and show the same numbers everywhere else. Only one
of the two can be won, whenever the guess is made, so making it now adds no risk.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import prod
from typing import NamedTuple

from ...engine.grid import SQUARES
from ...engine.squares import Square, Squares, each, first, gather, only
from ..solve.clues import Known
from ..solve.rules import columns_of, rows_of
from ..work import Work
from .outlook import Odds, Outlook

_WORTH_COUNTING = 0.005  # a rough chance of the toss, below which it changes no choice


class Toss(NamedTuple):
    """The squares are a toss if all the `witnesses`, which could tell its sides apart, are mines.

    `chance` and `odds` are those of one side, which is as likely as the other.
    """

    squares: Squares
    witnesses: Squares
    chance: float
    odds: Odds


def tosses_in(outlook: Outlook, opened: Squares, risks: dict[Square, float]) -> Work[list[Toss]]:
    shape, unknown = outlook.shape, outlook.unknown
    tosses = []
    likely = (_patterns if shape.grid is SQUARES else _twins)(outlook, opened)
    for mined, safe in dict.fromkeys([*likely, *_two_way_regions(outlook)]):
        squares = mined | safe
        near = shape.spread(squares) & unknown & ~squares
        witnesses = gather(
            square
            for square in each(near)
            if ((around := shape.neighbours(square)) & mined).bit_count()
            != (around & safe).bit_count()
        )
        risk = risks[first(mined)]
        rough = min(risk, 1 - risk) * prod(risks[square] for square in each(witnesses))
        if rough >= _WORTH_COUNTING:
            odds = outlook.given(Known(safe, mined | witnesses))
            if odds.layouts:
                tosses.append(Toss(squares, witnesses, odds.layouts / outlook.odds.layouts, odds))
            yield from outlook.pause()
    return tosses


def _patterns(outlook: Outlook, opened: Squares) -> Iterator[tuple[Squares, Squares]]:
    """The two sides of each pair and 2×2 block that no number, and few loose squares, look on."""
    shape, unknown, loose, down = (
        outlook.shape,
        outlook.unknown,
        outlook.loose,
        outlook.shape.stride,
    )
    for step, across, seen in ((1, down, columns_of(shape, opened)), (down, 1, rows_of(opened))):
        wide = loose & (loose << across | loose >> across)
        seen |= wide & loose << across & loose >> across
        hemmed = ~(seen << step | seen >> 2 * step | wide << step & wide >> 2 * step)
        for square in each(unknown & unknown >> step & hemmed):
            yield only(square), only(square) << step
    rows = unknown & unknown >> 1
    blocks = rows & rows >> down
    some_loose = 0
    for x, y in ((-1, -1), (2, -1), (-1, 2), (2, 2)):
        step = y * down + x
        seen, free = (
            squares >> step if step > 0 else squares << -step for squares in (opened, loose)
        )
        blocks &= ~(seen | free & some_loose)
        some_loose |= free
    for square in each(blocks):
        yield (1 | 2 << down) << square, (2 | 1 << down) << square


def _twins(outlook: Outlook, opened: Squares) -> Iterator[tuple[Squares, Squares]]:
    """On any grid: the two sides of each pair that touches just the same numbers."""
    shape, alike = outlook.shape, defaultdict(list)
    for square in each(outlook.unknown & ~outlook.loose):
        alike[shape.neighbours(square) & opened].append(only(square))
    for squares in alike.values():
        yield from combinations(squares, 2)


def _two_way_regions(outlook: Outlook) -> Iterator[tuple[Squares, Squares]]:
    """The two sides of each longer chain: a region with just two layouts, of as many mines."""
    for region in outlook.regions_with_two_layouts():
        if region.bit_count() > 2:
            lead = only(first(region))
            mined = outlook.given(Known(mined=lead)).mined & region | lead
            yield mined, region ^ mined
