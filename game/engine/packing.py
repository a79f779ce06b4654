"""Fields and moves as bytes, for saves and links. Players hold these bytes: they never change.

A *count* is an unsigned LEB128 number. A *set* is its bits, `y * (width + 1) + x` for each square,
in `ceil((width + 1) * height / 8)` bytes with the lowest first.

    shape   count width, count height, count 2 * the code of its grid; with holes, that count is
            1 more and their set follows
    field   shape, set of mines, count start + 1 (0 for none); with given or quiet squares, that
            count is 16384 more and the set of each follows
    move    count act + 16 * (square + 1) (0 for no square), count of ms since the move before
"""

from collections.abc import Iterable, Iterator

from .field import Field
from .grid import grid_coded
from .moves import Act, Move
from .shape import Shape
from .squares import Square, Squares

_ACT_BITS = 4
_SETS_FOLLOW = 1 << 14  # past the last square of the largest shape
_LONGEST_COUNT_BITS = 49


def pack_count(count: int) -> bytes:
    packed = bytearray()
    while count > 0x7F:
        packed.append(count & 0x7F | 0x80)
        count >>= 7
    packed.append(count)
    return bytes(packed)


def pack_squares(shape: Shape, squares: Squares) -> bytes:
    return squares.to_bytes(_set_length(shape), "little")


def pack_shape(shape: Shape) -> bytes:
    counts = shape.width, shape.height, 2 * shape.grid.code + bool(shape.holes)
    holes = pack_squares(shape, shape.holes) if shape.holes else b""
    return b"".join(map(pack_count, counts)) + holes


def pack_field(field: Field) -> bytes:
    shape, start_code = field.shape, _square_code(field.start)
    packed = pack_shape(shape) + pack_squares(shape, field.mines)
    if not field.given | field.quiet:
        return packed + pack_count(start_code)
    sets = pack_squares(shape, field.given) + pack_squares(shape, field.quiet)
    return packed + pack_count(start_code + _SETS_FOLLOW) + sets


def pack_moves(moves: Iterable[Move], since_ms: int = 0) -> bytes:
    """With `since_ms` the time of the last move packed, the result can be appended to it."""
    packed = bytearray()
    for act, square, time_ms in moves:
        packed += pack_count(_square_code(square) << _ACT_BITS | act)
        packed += pack_count(time_ms - since_ms)
        since_ms = time_ms
    return bytes(packed)


class Unpacker:
    """Reads what was packed, in the same order. Bytes that make no sense raise ValueError."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._offset = 0

    @property
    def finished(self) -> bool:
        return self._offset == len(self._packed)

    def count(self) -> int:
        count = 0
        for shift in range(0, _LONGEST_COUNT_BITS, 7):
            (byte,) = self._take(1)
            count |= (byte & 0x7F) << shift
            if byte < 0x80:
                return count
        raise ValueError("a number is too long")

    def squares(self, shape: Shape) -> Squares:
        squares = int.from_bytes(self._take(_set_length(shape)), "little")
        if squares & ~shape.squares:
            raise ValueError("a square lies outside the shape")
        return squares

    def shape(self) -> Shape:
        width, height, code = self.count(), self.count(), self.count()
        shape = Shape(width, height, grid=grid_coded(code // 2))
        return shape.without(self.squares(shape)) if code % 2 else shape

    def field(self) -> Field:
        shape = self.shape()
        mines, code = self.squares(shape), self.count()
        if code // _SETS_FOLLOW != 1:
            return Field(shape, mines, _square_from(code))
        start = _square_from(code - _SETS_FOLLOW)
        return Field(shape, mines, start, self.squares(shape), self.squares(shape))

    def moves(self) -> Iterator[Move]:
        """All the moves up to the end of the bytes."""
        time_ms = 0
        while not self.finished:
            square_code, act = divmod(self.count(), 1 << _ACT_BITS)
            time_ms += self.count()
            yield Move(Act(act), _square_from(square_code), time_ms)

    def _take(self, length: int) -> bytes:
        taken = self._packed[self._offset : self._offset + length]
        if len(taken) < length:
            raise ValueError("the bytes end early")
        self._offset += length
        return taken


def _set_length(shape: Shape) -> int:
    return (shape.stride * shape.height + 7) // 8


def _square_code(square: Square | None) -> int:
    return 0 if square is None else square + 1


def _square_from(code: int) -> Square | None:
    return Square(code - 1) if code else None
