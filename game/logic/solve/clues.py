"""What the numbers of a position still ask for, once the plainest conclusions are drawn."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...engine.position import Position
from ...engine.shape import Shape
from ...engine.squares import Counts, Square, Squares, each, first, gather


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
NO_SQUARE = Square(-1)


class Clue(NamedTuple):
    """An opened number, as a demand: `missing` mines lie among `unknowns`."""

    square: Square
    unknowns: Squares
    missing: int

    @property
    def to_spare(self) -> int:
        """How many of the unknowns are safe."""
        return self.unknowns.bit_count() - self.missing

    def given(self, known: Known) -> "Clue":
        found = (self.unknowns & known.mined).bit_count()
        return Clue(self.square, self.unknowns & ~known.squares, self.missing - found)


class Misfit(Enum):
    TOO_FEW_SQUARES = auto()
    CLASH = auto()
    TOTAL_TOO_LOW = auto()
    TOTAL_TOO_HIGH = auto()
    TOTAL_SKIPPED = auto()


class ImpossiblePosition(ValueError):
    """No layout of mines fits. The trouble is at a `square`, or with a `limit` on the total."""

    def __init__(
        self, position: Position, misfit: Misfit, square: Square = NO_SQUARE, limit: int = 0
    ) -> None:
        super().__init__(misfit)
        self.position = position
        self.misfit = misfit
        self.square = square
        self.limit = limit


def clues_of(position: Position, known: Known) -> list[Clue]:
    """The numbers that still have unknowns, in reading order."""
    neighbours, numbers, mined = position.shape.neighbours, position.numbers, known.mined
    unknown = position.covered & ~known.squares
    clues = []
    for square in each(position.shape.spread(unknown) & position.opened):
        around = neighbours(square)
        clues.append(Clue(square, around & unknown, numbers[square] - (around & mined).bit_count()))
    return clues


def clue_at(position: Position, square: Square) -> Clue:
    around = position.shape.neighbours(square)
    return Clue(square, around & position.covered, position.numbers[square])


def counter_of(position: Position, known: Known) -> Clue:
    """The mine counter is one more demand, on all unknown squares."""
    return Clue(NO_SQUARE, position.covered, position.mine_total).given(known)


def squares_of(clues: Iterable[Clue]) -> Squares:
    """Where the numbers stand."""
    return gather(clue.square for clue in clues)


def unknowns_of(clues: Iterable[Clue]) -> Squares:
    return union(clue.unknowns for clue in clues)


def union(sets: Iterable[Squares]) -> Squares:
    return reduce(or_, sets, 0)


def nearness(shape: Shape, squares: Squares, near: Square | None) -> int:
    """How many steps lie between a square, if there is one, and the nearest of a set."""
    return 0 if near is None else min(shape.distance(near, square) for square in each(squares))


def settle(position: Position, known: Known = NOTHING) -> Known:
    """All that follows from one number at a time, worked out for the whole board at once."""
    shape, opened, covered = position.shape, position.opened, position.covered
    numbers = _numbers(position)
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


def _numbers(position: Position) -> Counts:
    showing = [0] * 13
    for square, number in position.numbers.items():
        if number:
            showing[number] |= 1 << square
    ones, twos, fours, eights = (
        sum(squares for number, squares in enumerate(showing) if number & bit)
        for bit in (1, 2, 4, 8)
    )
    return ones, twos, fours, eights


def _equal(these: Counts, those: Counts) -> Squares:
    return ~(these[0] ^ those[0] | these[1] ^ those[1] | these[2] ^ those[2] | these[3] ^ those[3])


def _above(these: Counts, those: Counts) -> Squares:
    above = 0
    for this, that in zip(these, those, strict=True):
        above = this & ~that | above & ~(this ^ that)
    return above
