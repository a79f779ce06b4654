"""What the clues of a position still ask for, once the plainest conclusions are drawn."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from math import comb
from operator import and_, attrgetter, or_
from typing import NamedTuple

from ...engine.clues import Clue, counter_place, special_clues
from ...engine.position import Position
from ...engine.shape import Shape
from ...engine.squares import Counts, Square, Squares, counts_of, each, first, gather


class Known(NamedTuple):
    """Covered squares that are proven, or supposed for the sake of an argument."""

    safe: Squares = 0
    mined: Squares = 0

    @property
    def squares(self) -> Squares:
        return self.safe | self.mined

    def plus(self, safe: Squares = 0, mined: Squares = 0) -> "Known":
        return Known(self.safe | safe, self.mined | mined)


NOTHING = Known()
EVERYWHERE: Squares = -1
NO_SQUARE = Square(-1)


class Demand(NamedTuple):
    """What the clue at a place still asks: at least `missing` mines lie among `unknowns`.

    Most demands allow no more than that. One that cannot be met has too many missing, or under 0.
    """

    square: Square
    unknowns: Squares
    missing: int
    leeway: int = 0  # bit n, from 1 up: n more than `missing` are allowed too
    runs: frozenset[Squares] | None = None  # of a marked clue: where its mines would be together
    apart: bool = False  # the mines are none of the `runs`; otherwise they are one of them

    @staticmethod
    def allowing(square: Square, unknowns: Squares, counts: int) -> "Demand":
        """Bit n of `counts` allows n mines."""
        counts &= (2 << unknowns.bit_count()) - 1
        if not counts:
            return Demand(square, unknowns, -1)
        fewest = (counts & -counts).bit_length() - 1
        return Demand(square, unknowns, fewest, counts >> fewest ^ 1)

    @property
    def most(self) -> int:
        return self.missing + (self.leeway >> 1).bit_length()

    @property
    def to_spare(self) -> int:
        """How many of the unknowns can be safe."""
        return self.unknowns.bit_count() - self.missing

    @property
    def is_exact(self) -> bool:
        """It asks for just so many mines, and nothing else."""
        return not self.leeway and self.runs is None

    @property
    def is_range(self) -> bool:
        """Any mines will do, if they are from `missing` to `most`."""
        return self.runs is None and not (self.leeway + 2) & self.leeway

    def given(self, known: Known) -> "Demand":
        square, unknowns, missing, leeway, runs, apart = self
        mined, left = unknowns & known.mined, unknowns & ~known.squares
        if missing < 0 or not (leeway or runs is not None):
            return Demand(square, left, missing - mined.bit_count())
        demand = Demand.allowing(square, left, (leeway | 1) << missing >> mined.bit_count())
        if runs is None or demand.missing < 0:
            return demand
        decided = unknowns ^ left
        runs = frozenset(run ^ mined for run in runs if run & decided == mined)
        return demand if apart and not runs else demand._replace(runs=runs, apart=apart)

    def forced(self) -> Known | None:
        """All that this demand proves by itself. None if it cannot be met."""
        _, unknowns, missing, leeway, runs, apart = self
        size = unknowns.bit_count()
        if not 0 <= missing <= size:
            return None
        if runs is None:
            return Known(0 if missing or leeway else unknowns, unknowns if missing == size else 0)
        if not apart:
            return Known(unknowns & ~union(runs), reduce(and_, runs)) if runs else None
        # A square is proven if every layout that has it the other way is a run.
        counts = [missing + more for more in each(leeway | 1)]
        if sum(comb(size, count) for count in counts) == len(runs):
            return None
        with_it = sum(comb(size - 1, count - 1) for count in counts if count)
        without_it = sum(comb(size - 1, count) for count in counts) if size else 0
        if min(with_it, without_it) > len(runs):
            return NOTHING
        held = {square: sum(run >> square & 1 for run in runs) for square in each(unknowns)}
        return Known(
            gather(square for square in held if held[square] == with_it),
            gather(square for square in held if len(runs) - held[square] == without_it),
        )


class Misfit(Enum):
    TOO_FEW_SQUARES = auto()
    CLASH = auto()
    TOTAL_TOO_LOW = auto()
    TOTAL_TOO_HIGH = auto()
    TOTAL_SKIPPED = auto()


class ImpossiblePosition(ValueError):
    """No layout of mines fits. The trouble is the clue at `square`, or a `limit` on the total."""

    def __init__(
        self, position: Position, misfit: Misfit, square: Square = NO_SQUARE, limit: int = 0
    ) -> None:
        super().__init__(misfit)
        self.position = position
        self.misfit = misfit
        self.square = square
        self.limit = limit


def demands_of(position: Position, known: Known, near: Squares = EVERYWHERE) -> list[Demand]:
    """The clues that have unknowns among `near`, in the order of their places; not the counter."""
    known = known.plus(mined=position.rules.given_mines)
    neighbours, numbers, mined = position.shape.neighbours, position.numbers, known.mined
    unknown = position.covered & ~known.squares
    near &= unknown
    demands = []
    for square in each(position.shape.spread(near) & position.plain_numbers):
        around = neighbours(square)
        missing = numbers[square] - (around & mined).bit_count()
        demands.append(Demand(square, around & unknown, missing))
    if position.rules:
        demands += (d.given(known) for d in _special_demands(position) if d.unknowns & near)
        demands.sort(key=attrgetter("square"))
    return demands


def demand_of(position: Position, clue: Clue) -> Demand:
    """All that a clue asks of the covered squares."""
    covered = clue.squares & position.covered
    demand = Demand.allowing(clue.place, covered, clue.counts)
    if not clue.order or demand.missing < 0:
        return demand
    runs = frozenset(run for run in clue.runs() if not run & ~covered)
    return demand._replace(runs=runs, apart=clue.apart)


def demand_at(position: Position, square: Square) -> Demand:
    """Of a plain number."""
    around = position.shape.neighbours(square)
    return Demand(square, around & position.covered, position.numbers[square])


def counter_of(position: Position, known: Known) -> Demand:
    """The mine counter is one more demand, on all unknown squares."""
    counter = Demand(counter_place(position.shape), position.covered, position.mine_total)
    return counter.given(known.plus(mined=position.rules.given_mines))


def _special_demands(position: Position) -> list[Demand]:
    return [demand_of(position, clue) for clue in special_clues(position)]


def squares_of(clues: Iterable[Demand]) -> Squares:
    """Their places."""
    return gather(clue.square for clue in clues)


def unknowns_of(clues: Iterable[Demand]) -> Squares:
    return union(clue.unknowns for clue in clues)


def union(sets: Iterable[Squares]) -> Squares:
    return reduce(or_, sets, 0)


def nearness(shape: Shape, squares: Squares, near: Square | None) -> int:
    """How many steps lie between a square, if there is one, and the nearest of a set."""
    return 0 if near is None else min(shape.distance(near, square) for square in each(squares))


def settle(position: Position, known: Known = NOTHING) -> Known:
    """All that follows from one clue at a time, the counter aside."""
    if not position.rules:
        return _settle_numbers(position, known)
    known, demands = known.plus(mined=position.rules.given_mines), _special_demands(position)
    waiting = demands
    while waiting:
        before = known.squares
        for demand in waiting:
            if (forced := demand.given(known).forced()) is None:
                raise ImpossiblePosition(position, Misfit.CLASH, demand.square)
            known = known.plus(*forced)
        known = _settle_numbers(position, known)
        changed = known.squares ^ before
        waiting = [demand for demand in demands if demand.unknowns & changed]
    return known if demands else _settle_numbers(position, known)


def _settle_numbers(position: Position, known: Known) -> Known:
    """Honest numbers are worked out for the whole board at once, on any grid."""
    shape, covered = position.shape, position.covered
    opened = 0 if position.rules.liar else position.opened
    numbers = counts_of(position.numbers)
    safe, mined = known
    misfit = Misfit.TOO_FEW_SQUARES
    while True:
        before = safe, mined
        room = shape.count_around(covered & ~safe)
        if starved := opened & _above(numbers, room):
            raise ImpossiblePosition(position, misfit, first(starved))
        mined |= shape.spread(opened & _equal(numbers, room)) & covered & ~safe
        misfit = Misfit.CLASH
        found = shape.count_around(mined)
        if overfed := opened & _above(found, numbers):
            raise ImpossiblePosition(position, misfit, first(overfed))
        safe |= shape.spread(opened & _equal(numbers, found)) & covered & ~mined
        if (safe, mined) == before:
            return Known(safe, mined)


def _equal(these: Counts, those: Counts) -> Squares:
    return ~(these[0] ^ those[0] | these[1] ^ those[1] | these[2] ^ those[2] | these[3] ^ those[3])


def _above(these: Counts, those: Counts) -> Squares:
    above = 0
    for this, that in zip(these, those, strict=True):
        above = this & ~that | above & ~(this ^ that)
    return above
