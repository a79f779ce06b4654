"""Metasweeper's boards: the text of a .board file, and the array of numbers that it copies."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...engine.field import Field
from ...engine.position import Position
from ...engine.rows import position_from_rows, squares_signed
from ...text.files import formats as say
from ..checks import check_mine_total, check_numbers, first_disagreement
from ..contents import Snapshot, part_played
from ..errors import Unreadable
from ..lines import Line, check_signs, filled_lines
from ..own.field_text import checked_rows
from ..signs import NUMBERS
from ..totals import stated_total, with_total

# Its signs, each above what it means: covered, flagged, a mine, a wrong flag.
_SIGNS = "U?⬜❓F🚩*@X💣💥#❌"
_MEANT = "####FF*****WW"
_CODES = {"-1": "*", "9": "*", "10": "U", "11": "F", "12": "U", "14": "#", "15": "X", "16": "@"}
_SECTIONS = ("[REAL]", "[VIEW]")


def looks_like_board(lines: Sequence[Line]) -> bool:
    return any(line.signs in _SECTIONS for line in lines)


def read_board(lines: Sequence[Line]) -> Field | Snapshot:
    pairs = (re.fullmatch(r"(ROWS|MINES):(\d{1,9})", line.signs) for line in lines)
    stated = {pair[1]: int(pair[2]) for pair in pairs if pair}
    real, view = (_section(lines, heading, stated.get("ROWS")) for heading in _SECTIONS)
    if not real:
        return _read_view(view, stated.get("MINES"))
    field = _field_under(real)
    check_numbers(_position(real, field.mine_total), field)
    check_mine_total(field, stated.get("MINES", field.mine_total))
    position = _position(view or real, field.mine_total)
    if position.shape != field.shape or position.opened & field.mines:
        raise Unreadable(say.BOARDS_DIFFER())
    check_numbers(position, field)
    return part_played(field, position.opened, _signed(view, "FW")) if view else field


def find_array(text: str) -> str | None:
    found = re.search(r"\[\s*\[\s*-?\d[-\d\s,\[\]>]{0,60000}", text)
    return found[0] if found else None


def read_array(array: str, lines: Sequence[Line]) -> Field | Snapshot:
    if array.count("[") != array.count("]"):
        raise Unreadable(say.CUT_OFF(format="Metasweeper"))
    rows = re.sub(r"[\s\[>]", "", array).replace("]", "\n")
    signs = re.sub(
        r"-?\d+", lambda code: _CODES.get(code[0], code[0] if code[0] in [*NUMBERS] else "9"), rows
    )
    view = _rows(filled_lines(signs))
    return _read_view(view, stated_total(lines, _signed(view, "FW").bit_count()))


def _read_view(rows: list[str], mine_total: int | None) -> Field | Snapshot:
    """A game that is over shows all its mines."""
    if not rows:
        raise Unreadable(say.NO_ROWS())
    field, flags = _field_under(rows), _signed(rows, "FW")
    position = _position(rows, field.mine_total if mine_total is None else mine_total)
    is_over = _signed(rows, "*") or not _signed(rows, "#")
    fits = first_disagreement(position, field) is None and position.mine_total == field.mine_total
    if is_over and fits:
        return part_played(field, position.opened, flags)
    return with_total(Snapshot(position, flags), mine_total)


def _section(lines: Sequence[Line], heading: str, height: int | None) -> list[str]:
    start = next((index for index, line in enumerate(lines) if line.signs == heading), None)
    if start is None:
        return []
    below = list(takewhile(lambda line: line.signs not in _SECTIONS, lines[start + 1 :]))
    rows = _rows(below[:height])
    if height not in (None, len(rows)):
        raise Unreadable(say.WRONG_ROW_COUNT(height=height, found=len(rows)))
    return rows


def _rows(lines: Sequence[Line]) -> list[str]:
    check_signs(lines, NUMBERS + _SIGNS, say.UNKNOWN_SIGN)
    return [row.translate(str.maketrans(_SIGNS, _MEANT)) for row in checked_rows(lines)]


def _position(rows: Sequence[str], mine_total: int) -> Position:
    return position_from_rows([re.sub("[FW*]", "#", row) for row in rows], mine_total)


def _field_under(rows: Sequence[str]) -> Field:
    return Field(_position(rows, 0).shape, _signed(rows, "F*"))


def _signed(rows: Sequence[str], signs: str) -> int:
    return sum(squares_signed(rows, sign) for sign in signs)
