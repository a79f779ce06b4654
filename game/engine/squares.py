"""A set of squares is one integer, a bit for each square; `&`, `|` and `& ~` combine sets."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress, count
from typing import NewType, TypeAlias, cast

Square = NewType("Square", int)
Squares: TypeAlias = int
# A count from 0 to 15 for every square at once: the squares whose count has bit 1, 2, 4 and 8.
Counts: TypeAlias = tuple[Squares, Squares, Squares, Squares]

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_BIT_AS_DIGIT = [(b"0" * run + b"1" * run) * (128 // run) for run in (1, 2, 4, 8)]
_MANY = 32


def only(square: Square) -> Squares:
    return 1 << square


def holds(squares: Squares, square: Square) -> bool:
    return square >= 0 and bool(squares >> square & 1)


def first(squares: Squares) -> Square:
    """The first square in reading order of a set that is not empty."""
    return Square((squares & -squares).bit_length() - 1)


def each(squares: Squares) -> Iterator[Square]:
    """The squares in reading order."""
    if squares.bit_count() > _MANY:  # taking them off one by one would copy the set each time
        yield from compress(cast("Iterator[Square]", count()), spell_out(squares))
        return
    while squares:
        lowest = squares & -squares
        yield Square(lowest.bit_length() - 1)
        squares ^= lowest


def gather(squares: Iterable[Square]) -> Squares:
    gathered = 0
    for square in squares:
        gathered |= 1 << square
    return gathered


def spell_out(squares: Squares) -> bytes:
    """A 1 or a 0 for each square, up to the last that is in the set."""
    return f"{squares:b}".encode().translate(_DIGITS_TO_BYTES)[::-1]


def spell_counts(counts: Counts, length: int) -> bytes:
    """A byte for each of so many squares."""
    places = (1 << length) - 1
    spelt = (int.from_bytes(spell_out(squares & places), "little") for squares in counts)
    return sum(ones << bit for bit, ones in enumerate(spelt)).to_bytes(length, "little")


def counts_of(numbers: Mapping[Square, int]) -> Counts:
    spelt = bytearray(max(numbers, default=0) + 1)
    for square, number in numbers.items():
        spelt[~square] = number
    ones, twos, fours, eights = (int(spelt.translate(digits), 2) for digits in _BIT_AS_DIGIT)
    return ones, twos, fours, eights
