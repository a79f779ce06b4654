"""JSMinesweeper's .mine text: a position, which gives its field away if every mine is marked."""

import re
from collections.abc import Sequence

from ...engine.field import Field
from ...engine.rows import FIELD_SIGNS, position_from_rows, position_rows, squares_signed
from ...engine.squares import each, holds
from ...text.files import formats as say
from ..checks import check_numbers, first_disagreement
from ..contents import Snapshot
from ..errors import Unreadable
from ..limits import rectangle
from ..lines import MOST_LINES_OF_WORDS, Line, check_width

_NUMBERS = "012345678"
_FLAGS = "FO"
_KNOWN_MINES = "?M"
_SIGNS = frozenset(_NUMBERS + "HFM?")


def find_header(lines: Sequence[Line]) -> int | None:
    """Above our own field or position, the same line is only a title."""
    for index, line in enumerate(lines[: MOST_LINES_OF_WORDS + 1]):
        if size := _size(line):
            below = lines[index + 1 : index + 2]
            if any(
                row.signs.startswith("MINE") or not row.signs.strip(FIELD_SIGNS) for row in below
            ):
                return None
            # A row of a solved board can look the same, but is then as long as the next.
            is_row = any(len(row.signs) == len(line.signs) != size[0] for row in below)
            return None if is_row or (index and lines[index - 1].is_all_signs) else index
    return None


def read_mine(lines: Sequence[Line]) -> Field | Snapshot:
    """`lines` begin with the header."""
    width, height, mine_total = _size(lines[0])
    shape = rectangle(width, height)
    # Words may follow the rows, such as the name of the program that wrote them.
    end = 1 + height
    while end < len(lines) and _SIGNS.issuperset(lines[end].signs):
        end += 1
    check_width(lines[1:end], width)
    rows = [line.signs for line in lines[1:end]]
    if len(rows) != height:
        raise Unreadable(say.WRONG_ROW_COUNT(height=height, found=len(rows)))
    position = position_from_rows([re.sub("[^0-8]", "#", row) for row in rows], mine_total)
    flags = sum(squares_signed(rows, sign) for sign in _FLAGS)
    known = sum(squares_signed(rows, sign) for sign in _KNOWN_MINES)
    if known.bit_count() > mine_total:
        raise Unreadable(say.WRONG_MINE_TOTAL(total=mine_total, found=known.bit_count()))
    field = Field(shape, flags | known)
    if field.mine_total != mine_total or not _SIGNS.issuperset("".join(rows)):
        return Snapshot(position, flags | known)
    if flags and first_disagreement(position, field) is not None:
        return Snapshot(position, flags | known)  # a flag is wrong, which is worth analysing
    check_numbers(position, field)
    return Snapshot(position, flags, field) if position.opened or flags else field


def write_mine(snapshot: Snapshot) -> str:
    """Where the field is known, wrong flags are left out: a reader would take them for mines."""
    position, flags, field = snapshot
    shape = position.shape
    rows = [list(row.replace("#", "H")) for row in position_rows(position)]
    for square in each(field.mines if field else flags):
        x, y = shape.xy(square)
        rows[y][x] = "F" if holds(flags, square) else "?"
    header = f"{shape.width}x{shape.height}x{position.mine_total}"
    return "\n".join([header, *map("".join, rows), ""])


def _size(line: Line) -> list[int]:
    size = re.fullmatch(r"(\d{1,9})[X×](\d{1,9})[X×](\d{1,9})", line.signs)
    return [int(number) for number in size.groups()] if size else []
