"""Proofs by counting: what the mines left must do, once some numbers have had their share."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import and_, attrgetter
from typing import NamedTuple

from ...engine.squares import Squares
from ..solve.clues import Demand, Known, squares_of, unknowns_of
from ..solve.effort import Budget, OutOfWork
from ..solve.regions import regions_of

_PACKINGS_KEPT = 16
_TALLY_WORK = 50_000


class Leftover(NamedTuple):
    """Numbers that have no square in common, and what they leave for all other squares."""

    clues: tuple[Demand, ...]
    rest: Demand

    @property
    def needed(self) -> int:
        return sum(clue.missing for clue in self.clues)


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


def tightest_shares(clues: Sequence[Demand], counter: Demand) -> Iterator[Leftover]:
    """The numbers that use up most mines, and those that use up most safe squares.

    Each is looked for only where it could use up all that there are.
    """
    for demand in (attrgetter("missing"), attrgetter("to_spare")):
        if sum(map(demand, clues)) >= demand(counter):
            yield share_of(_pack(clues, demand), counter)


def share_of(clues: Sequence[Demand], counter: Demand) -> Leftover:
    left = counter.missing - sum(clue.missing for clue in clues)
    return Leftover(
        tuple(clues), Demand(counter.square, counter.unknowns & ~unknowns_of(clues), left)
    )


def last_mine(clues: Sequence[Demand]) -> tuple[list[Demand], Squares]:
    """Where the only mine left can be, and numbers that show it, none of them idle."""
    hideouts = _common(clues)
    needed = list(clues)
    for clue in clues:
        others = [other for other in needed if other is not clue]
        if others and _common(others) == hideouts:
            needed = others
    return needed, hideouts


def _common(clues: Sequence[Demand]) -> Squares:
    return reduce(and_, (clue.unknowns for clue in clues))


def _pack(clues: Sequence[Demand], demand: Callable[[Demand], int]) -> tuple[Demand, ...]:
    """Numbers with no square in common and a high total demand; fewer numbers on a tie."""
    ahead = [0]
    for clue in clues[:0:-1]:
        ahead.append(ahead[-1] | clue.unknowns)
    # Of the packings that block the same squares of the numbers ahead, only the best matters.
    packings: list[tuple[int, Squares, tuple[Demand, ...]]] = [(0, 0, ())]
    for clue in clues:
        wanted, worth = ahead.pop(), demand(clue)
        packings += [
            (total + worth, taken | clue.unknowns, (*chosen, clue))
            for total, taken, chosen in packings
            if not taken & clue.unknowns
        ]
        packings.sort(key=lambda packing: (-packing[0], len(packing[2])))
        best = {}
        for packing in packings:
            if packing[1] & wanted not in best:
                best[packing[1] & wanted] = packing
        packings = list(best.values())[:_PACKINGS_KEPT]
    return packings[0][2]
