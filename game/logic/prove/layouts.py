"""The last resort, where an argument would be too long: what a count of layouts shows."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.squares import Squares
from ..solve.clues import Demand, Known, squares_of
from ..solve.effort import Budget, OutOfWork
from ..solve.regions import regions_of

_TALLY_WORK = 50_000


class Group(NamedTuple):
    """Linked numbers, and a layout of theirs with the fewest mines, or with the most."""

    clues: Squares
    mines: Squares


class LayoutCount(NamedTuple):
    """Why no layout fits what is supposed, where an argument would be too long to follow.

    Without `groups`, the numbers allow no layout at all, or none that has the mines `left`.
    """

    supposed: Known
    counts_mines: bool = False
    left: int = 0
    groups: tuple[Group, ...] = ()
    room: int | None = None  # where the groups take too few mines: how many other squares there are


def tally(supposed: Known, clues: Sequence[Demand], counter: Demand) -> LayoutCount:
    _, unknowns, left, *_ = counter.given(supposed)
    regions = regions_of([clue.given(supposed) for clue in clues])
    budget = Budget(_TALLY_WORK)
    try:
        for region in regions:
            region.count(budget)
    except OutOfWork:
        return LayoutCount(supposed, True, left)
    if not regions or not all(region.ways for region in regions):
        return LayoutCount(supposed)
    room = (unknowns & ~sum(region.squares for region in regions)).bit_count()
    too_many = sum(min(region.ways) for region in regions) > left
    if not too_many and sum(max(region.ways) for region in regions) + room >= left:
        return LayoutCount(supposed, True, left)
    bound = min if too_many else max
    groups = (Group(squares_of(part.clues), part.layout(bound(part.ways))) for part in regions)
    return LayoutCount(supposed, True, left, tuple(groups), None if too_many else room)
