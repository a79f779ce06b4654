"""The boards of Minesweeper X (.mbf) and Arbiter (.abf): a size, then each mine's place."""

import struct

from ...engine.field import Field
from ...engine.shape import LONGEST_SIDE
from ...engine.squares import each
from ...text.files import formats as say
from ..errors import Unreadable
from ..limits import rectangle
from .binary import Cursor, field_with_mines_at

_HEADER = "BBH"
_HEADER_LENGTH = 4


def looks_like_mbf(data: bytes) -> bool:
    if len(data) < _HEADER_LENGTH:
        return False
    width, height, mine_total = Cursor(data, "MBF").numbers(_HEADER)
    sides_fit = 1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE
    return sides_fit and mine_total <= width * height


def read_mbf(data: bytes) -> Field:
    cursor = Cursor(data, "MBF")
    width, height, mine_total = cursor.numbers(_HEADER)
    field = field_with_mines_at(rectangle(width, height), cursor.pairs(mine_total))
    if cursor.rest():
        raise Unreadable(say.MORE_THAN_ITS_MINES(total=mine_total))
    return field


def write_mbf(field: Field) -> bytes:
    shape = field.shape
    header = struct.pack(">" + _HEADER, shape.width, shape.height, field.mine_total)
    return header + b"".join(bytes(shape.xy(mine)) for mine in each(field.mines))
