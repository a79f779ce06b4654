"""The odds in a position, and what they would become if a square showed each of its numbers.

The exact solver would count the whole position again for each supposition. Here only the regions
that it touches are counted again, in one sweep for all the numbers that the square could show.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from math import comb
from operator import mul
from typing import NamedTuple, TypeAlias

from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, only
from ..solve.clues import Demand, Known, union
from ..solve.effort import Budget
from ..solve.regions import Region, regions_of
from ..work import Work

SLICE = 3_000  # units of work between pauses
_NEED_BITS = 5
_GUARD = 1 << _NEED_BITS - 1
_BITS_PER_UNIT = 2_000  # a step on long integers costs more work

_ways = lru_cache(maxsize=512)(comb)

# For each count of mines: how many layouts have it, then the sum of their mines in each box.
_Rows: TypeAlias = dict[int, list[int]]


class _Table(NamedTuple):
    boxes: list[Squares]
    rows: _Rows


_EMPTY = _Table([], {0: [1]})


class Odds(NamedTuple):
    """`risks` pairs a chance of a mine with squares that have it, for all that is not proven."""

    layouts: int
    safe: Squares
    mined: Squares
    risks: list[tuple[float, Squares]]

    def by_square(self) -> dict[Square, float]:
        return {square: risk for risk, squares in self.risks for square in each(squares)}

    def risk(self, square: Square) -> float:
        bit = only(square)
        for risk, squares in self.risks:
            if squares & bit:
                return risk
        return 1 if self.mined & bit else 0


class Outlook:
    """`mines` lie among the `unknown` squares, as the clues demand."""

    def __init__(
        self, shape: Shape, unknown: Squares, mines: int, clues: Sequence[Demand], budget: Budget
    ) -> None:
        self.shape = shape
        self.unknown = unknown
        self.mines = mines
        self.budget = budget
        self._pause_at = budget.units - SLICE
        self.regions = regions_of(clues)
        self.clues = [clue for region in self.regions for clue in region.clues]
        self.loose = unknown & ~union(region.squares for region in self.regions)
        self._tables: dict[tuple[Region, ...], _Table] = {}
        self.odds = self.given(Known())

    def part(self, squares: Squares, mines: int) -> "Outlook":
        """Whole regions, with or without the loose squares, as a position of their own."""
        clues = [clue for clue in self.clues if clue.unknowns & squares]
        return Outlook(self.shape, squares, mines, clues, self.budget)

    def pause(self) -> Work[None]:
        """Stop for air, if enough was done since the last time."""
        if self.budget.units < self._pause_at:
            self._pause_at = self.budget.units - SLICE
            yield

    def regions_with_two_layouts(self) -> Iterator[Squares]:
        for region in self.regions:
            if [row[0] for row in self._table(region).rows.values()] == [2]:
                yield region.squares

    def mine_counts(self, squares: Squares) -> tuple[int, int]:
        """The fewest and most mines that the clues allow in some whole regions."""
        rows = [self._table(region).rows for region in self.regions if region.squares & squares]
        return sum(map(min, rows)), sum(map(max, rows))

    def given(self, known: Known) -> Odds:
        """The odds if these squares were so. They have no layouts if that cannot be."""
        clues, far = self._split(known.squares)
        clues = [clue.given(known) for clue in clues]
        if not all(0 <= clue.missing <= clue.unknowns.bit_count() for clue in clues):
            return Odds(0, 0, 0, [])
        tables = (_sweep(region, None, self.budget).get(0) for region in regions_of(clues))
        near = reduce(self._join, (table or _Table([], {}) for table in tables), _EMPTY)
        mines = self.mines - known.mined.bit_count()
        return self._weigh(near, far, self.loose & ~known.squares, mines)

    def outcomes(self, square: Square) -> Iterator[Odds]:
        """The odds after each number that a square can show."""
        around = self.shape.neighbours(square) & self.unknown
        if not around:
            yield self.given(Known(safe=only(square)))
            return
        clues, far = self._split(around | only(square))
        clues = [clue.given(Known(safe=only(square))) for clue in clues]
        shown = Demand(square, around, around.bit_count())
        own, *cut_off = regions_of([shown, *clues])
        for region in cut_off:
            far = self._join(far, _sweep(region, None, self.budget)[0])
        loose = self.loose & ~around & ~only(square)
        for near in _sweep(own, shown, self.budget).values():
            if (odds := self._weigh(near, far, loose, self.mines)).layouts:
                yield odds

    def _split(self, squares: Squares) -> tuple[list[Demand], _Table]:
        """The clues of the regions that hold any of the squares, and the table of all others."""
        clues, others = [], []
        for region in self.regions:
            if region.squares & squares:
                clues += region.clues
            else:
                others.append(region)
        return clues, self._table(*others)

    def _table(self, *regions: Region) -> _Table:
        if regions not in self._tables:
            if len(regions) == 1:
                self._tables[regions] = _sweep(regions[0], None, self.budget)[0]
            else:
                self._tables[regions] = reduce(self._join, map(self._table, regions), _EMPTY)
        return self._tables[regions]

    def _join(self, one: _Table, other: _Table) -> _Table:
        if one is _EMPTY:
            return other
        boxes = one.boxes + other.boxes
        self.budget.spend(len(one.rows) * len(other.rows) * (2 + len(boxes) // 4))
        rows: _Rows = {}
        for mines, row in one.rows.items():
            for more, (layouts, *sums) in other.rows.items():
                both = [count * layouts for count in row] + [count * row[0] for count in sums]
                if (before := rows.get(mines + more)) is not None:
                    both = [this + that for this, that in zip(before, both, strict=True)]
                rows[mines + more] = both
        return _Table(boxes, rows)

    def _weigh(self, near: _Table, far: _Table, loose: Squares, mines: int) -> Odds:
        room = loose.bit_count()
        steps = (len(near.rows) + len(near.boxes)) * (len(far.rows) + 4) + len(far.boxes) * 2
        self.budget.spend((30 + steps // 2) * (1 + room // _BITS_PER_UNIT))
        near_weights, far_weights = [], [0] * len(far.rows)
        loose_mines = 0
        for near_mines, near_row in near.rows.items():
            weight = 0
            for place, (far_mines, far_row) in enumerate(far.rows.items()):
                if 0 <= (left := mines - near_mines - far_mines) <= room:
                    ways = _ways(room, left)
                    weight += (outside := ways * far_row[0])
                    far_weights[place] += ways * near_row[0]
                    loose_mines += outside * near_row[0] * left
            near_weights.append(weight)
        if not any(near_weights):
            return Odds(0, 0, 0, [])
        layouts, *near_sums = _weighed(near.rows, near_weights)
        sums = [*near_sums, *_weighed(far.rows, far_weights)[1:], loose_mines]
        safe = mined = 0
        risks = []
        for squares, held in zip([*near.boxes, *far.boxes, loose], sums, strict=True):
            if not held:
                safe |= squares
            elif held == (full := layouts * squares.bit_count()):
                mined |= squares
            else:
                risks.append((held / full, squares))
        return Odds(layouts, safe, mined, risks)


def _weighed(rows: _Rows, weights: list[int]) -> list[int]:
    return [sum(map(mul, column, weights)) for column in zip(*rows.values(), strict=True)]


def _sweep(region: Region, shown: Demand | None, budget: Budget) -> dict[int, _Table]:
    """A table for each need that `shown`, the first clue, is left with. All others must be met.

    States are those of `solve/regions.py`, with the count of mines above the needs. A tally has a
    digit for each entry of a row, so no sweep backwards is needed.
    """
    digit_bits = region.squares.bit_count() + 4
    digit = (1 << digit_bits) - 1
    guards = state = room = 0
    for clue in reversed(region.clues):
        guards = guards << _NEED_BITS | _GUARD
        state = state << _NEED_BITS | _GUARD | clue.missing
        room = room << _NEED_BITS | clue.unknowns.bit_count()
    count_shift = len(region.clues) * _NEED_BITS
    room += 2 * guards
    unmet_guards = guards ^ _GUARD if shown else guards
    layer = {state: 1}
    places = range(0, (len(region.boxes) + 1) * digit_bits, digit_bits)
    for (squares, clues), place in zip(region.boxes, places[1:], strict=True):
        size = squares.bit_count()
        one_mine = 0
        for clue_place in clues:
            one_mine |= 1 << clue_place * _NEED_BITS
        room -= size * one_mine
        step = (1 << count_shift) - one_mine
        budget.spend(8 + len(layer) * (size + 1) * (1 + place // _BITS_PER_UNIT))
        following: dict[int, int] = {}
        for state, tally in layer.items():
            mines = 0
            while mines <= size and state & guards == guards:
                if room - state & unmet_guards == unmet_guards:
                    grown = tally
                    if mines:
                        grown = (tally + ((tally & digit) * mines << place)) * comb(size, mines)
                    following[state] = following.get(state, 0) + grown
                state += step
                mines += 1
        layer = following
    budget.spend(len(layer) * len(places) // 4)
    boxes = [box.squares for box in region.boxes]
    tables: dict[int, _Table] = {}
    for state, tally in layer.items():
        rows = tables.setdefault(state & _GUARD - 1, _Table(boxes, {})).rows
        rows[state >> count_shift] = [tally >> place & digit for place in places]
    return tables
