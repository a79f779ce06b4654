"""What the gaps in a posted board mean. Most mean nothing, but a space or an empty cell may be a
blank square, and an empty line may part two boards.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from ..engine.shape import LONGEST_SIDE
from ..text.files import formats as say
from .errors import Unreadable
from .lines import Line
from .signs import NUMBERS, SAFE, TILE, spaced_signs_in

_BETWEEN_CELLS = r"[,;|\t]"
_GAP = " "


class _Laid(NamedTuple):
    """The place of each sign in a line, and the line's length: in cells, or else in characters."""

    places: list[int]
    length: int

    @property
    def margins(self) -> tuple[int, int]:
        return self.places[0], self.length - 1 - self.places[-1]


def check_one_board(rows: Sequence[Line]) -> None:
    """A single row that stands apart is no board, and nor is each row of a double-spaced one."""
    steps = [below.number - above.number for above, below in pairwise(rows)]
    starts = [index for index, step in enumerate(steps, 1) if step > min(steps)]
    boards = [start for start, end in pairwise([0, *starts, len(rows)]) if end - start > 1]
    if len(boards) > 1:
        raise Unreadable(say.TWO_BOARDS(line=rows[boards[1]].number))


def with_blanks(rows: Sequence[Line], title: Line | None) -> Sequence[Line]:
    """Gaps become 0s where the board has no other sign for a blank, and blanks could lie there.

    A margin that the `title` has too is no part of the board.
    """
    if all(len(row.text) == len(row.signs) and row.text.isascii() for row in rows):
        return rows
    spaced = [spaced_signs_in(row.text) for row in rows]
    in_cells = any(re.search(rf"\S *{_BETWEEN_CELLS}\s*\S", text) for text in spaced)
    laid = [_lay(text, in_cells) for text in spaced]
    if any(len(line.places) != len(row.signs) for line, row in zip(laid, rows, strict=True)):
        return rows  # some cell holds several signs, so the cells are not squares
    left, right = (min(line.margins[side] for line in laid) for side in (0, 1))
    pitch = gcd(*(place - left for line in laid for place in line.places)) or 1
    width = 1 + max(line.places[-1] - left for line in laid) // pitch
    if width > LONGEST_SIDE:
        return rows
    grid = [_spread(row, line, left, pitch, width) for row, line in zip(rows, laid, strict=True)]
    used = set("".join(grid))
    has_tiles_for_blanks = used & set(TILE) and used & set("*X💣💥")
    lacks_blanks = not (used & set(SAFE + "0") or has_tiles_for_blanks)
    if not (lacks_blanks and used & set(NUMBERS) and _can_be_blanks(grid)):
        if in_cells:
            _check_no_empty_cell(rows, grid)
        return rows
    own = _lay(spaced_signs_in(title.text), in_cells).margins if title else (0, 0)
    before, after = (
        (margin - shared if shared <= margin else margin) // pitch
        for margin, shared in zip((left, right), own, strict=True)
    )
    for padding in ((_GAP * before, ""), ("", _GAP * after)):
        if _can_be_blanks(wider := [row.join(padding) for row in grid]):
            grid = wider
    filled = zip(rows, grid, strict=True)
    return [row._replace(signs=signs.replace(_GAP, "0")) for row, signs in filled]


def _lay(text: str, in_cells: bool) -> _Laid:
    parts = re.split(_BETWEEN_CELLS, text) if in_cells else re.sub(_BETWEEN_CELLS, _GAP, text)
    return _Laid([place for place, part in enumerate(parts) if part.strip()], len(parts))


def _spread(row: Line, laid: _Laid, left: int, pitch: int, width: int) -> str:
    signs = {(at - left) // pitch: sign for at, sign in zip(laid.places, row.signs, strict=True)}
    return "".join(signs.get(x, _GAP) for x in range(width))


def _can_be_blanks(grid: Sequence[str]) -> bool:
    """A blank opens all round it, so it touches no mine and no covered square."""
    return not any(
        near[max(gap.start() - 1, 0) : gap.end() + 1].strip(NUMBERS + _GAP)
        for y, row in enumerate(grid)
        for gap in re.finditer(f"{_GAP}+", row)
        for near in grid[max(y - 1, 0) : y + 2]
    )


def _check_no_empty_cell(rows: Sequence[Line], grid: Sequence[str]) -> None:
    """To skip one would move the rest of its row into other columns."""
    for row, signs in zip(rows, grid, strict=True):
        if _GAP in signs.rstrip():
            raise Unreadable(say.EMPTY_CELL(line=row.number, column=signs.index(_GAP) + 1))
