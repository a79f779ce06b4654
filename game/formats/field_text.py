"""Our own text for fields and positions, read as people really type and save it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.field import Field
from ..engine.position import Position
from ..engine.rows import (
    FIELD_SIGNS,
    POSITION_SIGNS,
    field_from_rows,
    field_rows,
    position_from_rows,
    position_rows,
    squares_signed,
)
from ..logic.sentences import formats as say
from .contents import Puzzle
from .errors import Unreadable, excerpt
from .limits import rectangle

_MOST_TITLE_LINES = 3
_LONGEST_TITLE = 300
# Spreadsheets add quotes, chat adds backticks, and autocorrect joins dots and stretches dashes.
_RESPELLINGS = {**dict.fromkeys(map(ord, ',;"`“”'), ""), ord("…"): "...", ord("–"): "-"}
_LIKELY_SLIPS = "XO0#?_MH+·'"


class Line(NamedTuple):
    number: int
    text: str
    signs: str


def read_field_text(text: str) -> Field | Puzzle:
    lines = filled_lines(text)
    for index, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        total = re.fullmatch(r"MINES?[:=]?(-?[0-9]{1,9})(?:\.0+)?", line.signs)
        if total and not _looks_like_a_field(lines[index + 1 :]):
            return _read_position(lines[:index], int(total[1]), lines[index + 1 :])
    if not _looks_like_a_field(lines) and _share(lines[-2:], POSITION_SIGNS) > 0.5:
        raise Unreadable(say.NO_MINE_TOTAL.format(line=lines[0].number))
    rows = _below_title(lines)
    if not rows:
        raise Unreadable(say.FOREIGN_TEXT)
    return _read_field(rows)


def read_linked_rows(rows: str) -> Field:
    lines = filled_lines(rows.replace("/", "\n"))
    if not lines:
        raise Unreadable(say.NO_ROWS)
    return _read_field(lines)


def write_field_text(field: Field) -> str:
    return "\n".join([*field_rows(field), ""])


def write_position_text(puzzle: Puzzle) -> str:
    rows = position_rows(puzzle.position, puzzle.flags)
    return "\n".join([f"mines {puzzle.position.mine_total}", *rows, ""])


def filled_lines(text: str) -> list[Line]:
    """Each line that holds anything, with its signs in capitals and nothing between them."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if line and (signs := "".join(line.split()).translate(_RESPELLINGS).upper()):
            lines.append(Line(number, line, signs))
    return lines


def checked_rows(lines: Sequence[Line], signs: str, unknown_sign: str) -> list[str]:
    """Blames the line that differs from most, which may well be the first."""
    widths = [len(line.signs) for line in lines]
    rectangle(max(widths), len(lines))
    width = max(widths, key=widths.count)
    for line in lines:
        for column, sign in enumerate(line.signs, 1):
            if sign not in signs:
                typed = excerpt(sign if sign in line.text else sign.lower())
                raise Unreadable(unknown_sign.format(line=line.number, column=column, sign=typed))
        if (found := len(line.signs)) != width:
            raise Unreadable(say.RAGGED_ROW.format(line=line.number, found=found, width=width))
    rows = [line.signs for line in lines]
    if not "".join(rows).strip("-"):
        raise Unreadable(say.ONLY_HOLES)
    return rows


def check_position(position: Position) -> None:
    """What is plain at sight. Deeper contradictions are the exact solver's to find."""
    shape, covered = position.shape, position.covered
    for square, number in sorted(position.numbers.items()):
        if number > (shape.neighbours(square) & covered).bit_count():
            x, y = shape.xy(square)
            raise Unreadable(say.NUMBER_TOO_HIGH.format(number=number, row=y + 1, column=x + 1))
    if not 0 <= position.mine_total <= covered.bit_count():
        raise Unreadable(
            say.TOTAL_OUT_OF_RANGE.format(total=position.mine_total, covered=covered.bit_count())
        )


def _read_field(lines: Sequence[Line]) -> Field:
    rows = checked_rows(lines, FIELD_SIGNS, say.UNKNOWN_FIELD_SIGN)
    starts = [line.number for line in lines for sign in line.signs if sign == "S"]
    if len(starts) > 1:
        raise Unreadable(say.SECOND_START.format(line=starts[1]))
    return field_from_rows(rows)


def _read_position(above: Sequence[Line], mine_total: int, lines: Sequence[Line]) -> Puzzle:
    if not lines:
        raise Unreadable(say.NO_ROWS)
    for line in above:
        if "#" in line.signs and len(line.signs) == len(lines[0].signs) and _is_position_row(line):
            raise Unreadable(say.ROW_ABOVE_TOTAL.format(line=line.number))
    rows = checked_rows(lines, POSITION_SIGNS, say.UNKNOWN_POSITION_SIGN)
    position = position_from_rows(rows, mine_total)
    check_position(position)
    return Puzzle(position, squares_signed(rows, "F"))


def _is_position_row(line: Line) -> bool:
    return set(line.signs) <= set(POSITION_SIGNS)


def _looks_like_a_field(lines: Sequence[Line]) -> bool:
    last = lines[-_MOST_TITLE_LINES:]
    return _share(last[-1:], ".*S") > 0.5 or _share(last, ".*S") > _share(last, "012345678#F")


def _share(lines: Sequence[Line], signs: str) -> float:
    joined = "".join(line.signs for line in lines)
    return sum(map(joined.count, signs)) / max(len(joined), 1)


def _below_title(lines: Sequence[Line]) -> Sequence[Line]:
    """No lines at all if the rows do not begin where they should."""
    width = len(lines[len(lines) // 2].signs) if len(lines) > 2 * _MOST_TITLE_LINES else 0
    for index, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        if _looks_like_a_row(line, width or len(lines[-1].signs)):
            return lines[index:]
    return []


def _looks_like_a_row(line: Line, width: int) -> bool:
    """Dropping a mistyped row as a title would silently give another field."""
    signs = line.signs[:_LONGEST_TITLE]
    fits = len(line.signs) == width
    share = _share([line], FIELD_SIGNS)
    words = re.findall(r"[^\W\d_]{3,}", line.text[:_LONGEST_TITLE].upper())
    if any(set(word) - set(FIELD_SIGNS + _LIKELY_SLIPS) for word in words):
        return fits and _share([line], ".*-") >= 0.5
    only_slips = set(signs) <= set(FIELD_SIGNS + _LIKELY_SLIPS)
    return share >= 0.5 or (fits and (share >= 1 / 3 or only_slips)) or (only_slips and share > 0)
