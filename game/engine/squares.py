"""A set of squares is one integer, a bit for each square; `&`, `|` and `& ~` combine sets."""

from collections.abc import Iterable, Iterator
from typing import NewType, TypeAlias

Square = NewType("Square", int)
Squares: TypeAlias = int
# A count from 0 to 15 for every square at once: the squares whose count has bit 1, 2, 4 and 8.
Counts: TypeAlias = tuple[Squares, Squares, Squares, Squares]


def only(square: Square) -> Squares:
    return 1 << square


def holds(squares: Squares, square: Square) -> bool:
    return square >= 0 and bool(squares >> square & 1)


def first(squares: Squares) -> Square:
    """The first square in reading order of a set that is not empty."""
    return Square((squares & -squares).bit_length() - 1)


def each(squares: Squares) -> Iterator[Square]:
    """The squares in reading order."""
    while squares:
        lowest = squares & -squares
        yield Square(lowest.bit_length() - 1)
        squares ^= lowest


def gather(squares: Iterable[Square]) -> Squares:
    gathered = 0
    for square in squares:
        gathered |= 1 << square
    return gathered
