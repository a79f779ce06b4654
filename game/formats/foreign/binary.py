"""What the binary formats share: big-endian numbers, and two ways of listing mines."""

import struct
from collections.abc import Iterable
from functools import cache

from ...engine.field import Field
from ...engine.shape import Shape
from ...engine.squares import Squares, each, gather, holds, only
from ...text.files import formats as say
from ..errors import Unreadable
from ..limits import check_event_count

_LONGEST_NAME_BYTES = 1200


class Cursor:
    """Steps through a file, and refuses it as cut off where the bytes run out."""

    def __init__(self, data: bytes, format_name: str, offset: int = 0) -> None:
        self.data = data
        self.offset = offset
        self._format_name = format_name

    def take(self, length: int) -> bytes:
        start, self.offset = self.offset, self.offset + length
        if self.offset > len(self.data):
            raise self.cut_off()
        return self.data[start : self.offset]

    def number(self, length: int = 1) -> int:
        if length == 1 and (offset := self.offset) < len(self.data):  # most reads, so kept short
            self.offset += 1
            return self.data[offset]
        return int.from_bytes(self.take(length))

    def numbers(self, layout: str) -> tuple[int, ...]:
        """`layout` is as for `struct`."""
        compiled = _compiled(layout)
        return compiled.unpack(self.take(compiled.size))

    def pairs(self, count: int) -> list[tuple[int, int]]:
        return list(struct.iter_unpack("BB", self.take(2 * count)))

    def until(self, end: bytes) -> bytes:
        found = self.data.find(end, self.offset)
        if found < 0:
            raise self.cut_off()
        return self.take(found + len(end) - self.offset).removesuffix(end)

    def name(self) -> str:
        return decode_name(self.until(b"\0"))

    def rest(self) -> bytes:
        """All that is left, without stepping over it."""
        return self.data[self.offset :]

    def section(self, length: int) -> "Cursor":
        """A cursor for the next bytes alone, which this one steps over."""
        start = self.offset
        self.take(length)
        return Cursor(self.data[: self.offset], self._format_name, start)

    def refuse_flood(self, record_length: int) -> None:
        """Refuses too many records of one length at once, where reading them takes seconds."""
        check_event_count((len(self.data) - self.offset) // record_length)

    def cut_off(self) -> Unreadable:
        return Unreadable(say.CUT_OFF(format=self._format_name))

    def damaged(self) -> Unreadable:
        return Unreadable(say.DAMAGED(format=self._format_name, offset=self.offset))

    def unknown_version(self, version: int) -> Unreadable:
        return Unreadable(say.UNKNOWN_VERSION(format=self._format_name, version=version))


def decode_name(data: bytes) -> str:
    """Replays do not say how a name is encoded, and many come from China."""
    for encoding in ("utf-8", "gb18030"):
        try:
            return data[:_LONGEST_NAME_BYTES].decode(encoding)
        except (UnicodeDecodeError, LookupError):  # the page's Python may lack the codec
            pass
    return data[:_LONGEST_NAME_BYTES].decode("latin-1")


@cache
def _compiled(layout: str) -> struct.Struct:
    return struct.Struct(">" + layout)


def field_with_mines_at(shape: Shape, places: Iterable[tuple[int, int]]) -> Field:
    mines = 0
    for x, y in places:
        if not shape.has(x, y):
            raise Unreadable(say.MINE_OFF_BOARD(row=y + 1, column=x + 1))
        if holds(mines, shape.at(x, y)):
            raise Unreadable(say.REPEATED_MINE(row=y + 1, column=x + 1))
        mines |= only(shape.at(x, y))
    return Field(shape, mines)


def bitmap_length(shape: Shape) -> int:
    return (shape.width * shape.height + 7) // 8


def read_bitmap(shape: Shape, bitmap: bytes) -> Squares:
    """A bit for each square of a rectangle, in reading order, each byte's highest bit first."""
    squares = enumerate(each(shape.squares))
    return gather(square for index, square in squares if bitmap[index // 8] & 0x80 >> index % 8)


def write_bitmap(field: Field) -> bytes:
    bitmap = bytearray(bitmap_length(field.shape))
    for index, square in enumerate(each(field.shape.squares)):
        if holds(field.mines, square):
            bitmap[index // 8] |= 0x80 >> index % 8
    return bytes(bitmap)
