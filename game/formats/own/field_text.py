"""Our own text for fields and positions. `posted.py` finds it among words, and in other signs."""

import re
from collections.abc import Sequence

from ...engine.field import Field
from ...engine.rows import FIELD_SIGNS, field_from_rows, field_rows, position_rows
from ...text.files import formats as say
from ..contents import LONGEST_NAME, Snapshot
from ..errors import Unreadable, excerpt
from ..limits import rectangle
from ..lines import Line, check_signs, check_width, filled_lines, usual_width

_NAME_LINE = re.compile(r'(?im)^[> \t"]{0,9}name[ \t]?:(.*)')


def take_name(text: str) -> tuple[str, str]:
    """A field's name, and the text without it: a name is never read as a row or a link."""
    found = _NAME_LINE.search(text)
    if not found:
        return "", text
    name = found[1].strip(" \t,;")
    if found[0].lstrip("> \t").startswith('"'):  # a spreadsheet has quoted the line
        name = name.removesuffix('"').replace('""', '"')
    return excerpt(name, LONGEST_NAME), text[: found.start()] + text[found.end() :]


def read_linked_rows(rows: str) -> Field:
    return read_field_rows(filled_lines(rows.replace("/", "\n")))


def read_field_rows(lines: Sequence[Line]) -> Field:
    check_signs(lines, FIELD_SIGNS, say.UNKNOWN_FIELD_SIGN)
    rows = checked_rows(lines)
    starts = [line.number for line in lines for sign in line.signs if sign == "S"]
    if len(starts) > 1:
        raise Unreadable(say.SECOND_START(line=starts[1]))
    return field_from_rows(rows)


def checked_rows(lines: Sequence[Line]) -> list[str]:
    if not lines:
        raise Unreadable(say.NO_ROWS())
    width = usual_width(lines)
    check_width(lines, width)
    rectangle(width, len(lines))
    rows = [line.signs for line in lines]
    if not "".join(rows).strip("-"):
        raise Unreadable(say.ONLY_HOLES())
    return rows


def write_field_text(field: Field, name: str = "") -> str:
    title = [f"name: {excerpt(name, LONGEST_NAME)}"] if name else []
    return "\n".join([*title, *field_rows(field), ""])


def write_position_text(snapshot: Snapshot) -> str:
    rows = position_rows(snapshot.position, snapshot.flags)
    return "\n".join([f"mines {snapshot.position.mine_total}", *rows, ""])
