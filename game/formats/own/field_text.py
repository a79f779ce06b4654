"""Our own text for fields and positions. `posted.py` finds it among words, and in other signs."""

import re
from collections.abc import Sequence

from ...engine.field import Field
from ...engine.grid import SQUARES, Grid
from ...engine.rows import FIELD_SIGNS, field_from_rows, field_rows, position_rows
from ...logic.deal.sizes import wrapping_problem
from ...text.board.dealing import refusal
from ...text.files import formats as say
from ..contents import LONGEST_ABOUT, LONGEST_NAME, Snapshot
from ..errors import Unreadable, excerpt
from ..limits import rectangle
from ..lines import Line, check_signs, check_width, filled_lines, usual_width
from .clue_lines import (
    field_clue_lines,
    field_with_clues,
    grid_in,
    position_clue_lines,
    take_clue_lines,
)

_LABEL_LINE = r'(?im)^[> \t"]{0,9}(?:%s)[ \t]?:(.*)'


def take_label(text: str, key: str, longest: int = LONGEST_NAME) -> tuple[str, str]:
    """A field's name or the like, and the text without it: that is never read as a row or link."""
    found = re.search(_LABEL_LINE % key, text)
    if not found:
        return "", text
    label = found[1].strip(" \t,;")
    if found[0].lstrip("> \t").startswith('"'):  # a spreadsheet has quoted the line
        label = label.removesuffix('"').replace('""', '"')
    return excerpt(label, longest), text[: found.start()] + text[found.end() :]


def read_field_text(text: str) -> Field:
    """Clue lines and rows, with no other words. A `/` ends a line too."""
    clue_lines, rows = take_clue_lines(text.replace("/", "\n"))
    field = read_field_rows(filled_lines(rows), grid_in(clue_lines))
    return field_with_clues(field, clue_lines)


def read_field_rows(lines: Sequence[Line], grid: Grid = SQUARES) -> Field:
    check_signs(lines, FIELD_SIGNS, say.UNKNOWN_FIELD_SIGN)
    rows = checked_rows(lines, grid)
    starts = [line.number for line in lines for sign in line.signs if sign == "S"]
    if len(starts) > 1:
        raise Unreadable(say.SECOND_START(line=starts[1]))
    return field_from_rows(rows, grid)


def checked_rows(lines: Sequence[Line], grid: Grid = SQUARES) -> list[str]:
    if not lines:
        raise Unreadable(say.NO_ROWS())
    width = usual_width(lines)
    check_width(lines, width)
    rectangle(width, len(lines))
    if problem := wrapping_problem(grid, width, len(lines)):
        raise Unreadable(refusal(problem))
    rows = [line.signs for line in lines]
    if not "".join(rows).strip("-"):
        raise Unreadable(say.ONLY_HOLES())
    return rows


def write_field_text(field: Field, name: str = "", author: str = "", about: str = "") -> str:
    labels = {
        "name": excerpt(name, LONGEST_NAME),
        "author": excerpt(author, LONGEST_NAME),
        "about": excerpt(about, LONGEST_ABOUT),
    }
    heading = [f"{key}: {label}" for key, label in labels.items() if label]
    return "\n".join([*heading, *field_clue_lines(field), *field_rows(field), ""])


def write_position_text(snapshot: Snapshot) -> str:
    position = snapshot.position
    rows = position_rows(position, snapshot.flags)
    return "\n".join([*position_clue_lines(position), f"mines {position.mine_total}", *rows, ""])
