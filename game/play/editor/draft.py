"""What the editor holds: a field and a position, as rows of signs, with one of them on show."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ...engine.field import Field
from ...engine.rows import (
    FIELD_SIGNS,
    POSITION_SIGNS,
    field_from_rows,
    field_rows,
    position_from_rows,
    position_rows,
    squares_signed,
)
from ...formats.contents import Snapshot

MOST_COLUMNS, MOST_ROWS = 30, 24
MOST_SQUARES = MOST_COLUMNS * MOST_ROWS

Place: TypeAlias = tuple[int, int]
Rows: TypeAlias = tuple[str, ...]


class Draft(NamedTuple):
    field_rows: Rows = ("." * 9,) * 9
    position_rows: Rows = ("#" * 9,) * 9
    is_position: bool = False
    mine_total: int = 10  # the position's; a field's mines are counted
    name: str = ""  # the field's

    @property
    def rows(self) -> Rows:
        return self.position_rows if self.is_position else self.field_rows

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def signs(self) -> str:
        return POSITION_SIGNS if self.is_position else FIELD_SIGNS

    @property
    def plain_sign(self) -> str:
        """What a new or an erased square holds."""
        return "#" if self.is_position else "."

    @property
    def is_blank(self) -> bool:
        is_painted = "".join(self.field_rows).strip(".") or "".join(self.position_rows).strip("#")
        return not (is_painted or self.name)

    @property
    def field(self) -> Field:
        return field_from_rows(self.field_rows)

    @property
    def snapshot(self) -> Snapshot:
        rows = self.position_rows
        return Snapshot(position_from_rows(rows, self.mine_total), squares_signed(rows, "F"))

    def painted(self, places: Iterable[Place], sign: str) -> "Draft":
        """There is only one start, so painting it moves it."""
        grid = [list(row.replace("S", ".") if sign == "S" else row) for row in self.rows]
        for x, y in list(places)[-1:] if sign == "S" else places:
            grid[y][x] = sign
        return self._with_rows(map("".join, grid))

    def resized(self, width: int, height: int) -> "Draft":
        """The top left corner stays. A board that came in longer than the limit may stay so."""
        width = min(max(width, 1), max(self.width, MOST_COLUMNS))
        height = min(max(height, 1), max(self.height, MOST_ROWS), MOST_SQUARES // width)
        rows = [*self.rows, *[""] * height][:height]
        return self._with_rows(row[:width].ljust(width, self.plain_sign) for row in rows)

    def cleared(self) -> "Draft":
        cleared = self._with_rows([self.plain_sign * self.width] * self.height)
        return cleared if self.is_position else cleared._replace(name="")

    def with_field(self, field: Field, name: str) -> "Draft":
        return self._replace(field_rows=tuple(field_rows(field)), is_position=False, name=name)

    def with_position(self, snapshot: Snapshot) -> "Draft":
        position, flags, _ = snapshot
        rows = tuple(position_rows(position, flags))
        return self._replace(position_rows=rows, is_position=True, mine_total=position.mine_total)

    def _with_rows(self, rows: Iterable[str]) -> "Draft":
        if self.is_position:
            return self._replace(position_rows=tuple(rows))
        return self._replace(field_rows=tuple(rows))


def draft_line(draft: Draft) -> str:
    """How a draft is stored. Players hold these lines, so the form never changes."""
    boards = "/".join(draft.field_rows), "/".join(draft.position_rows)
    return " ".join([*boards, str(int(draft.is_position)), str(draft.mine_total), draft.name])


def draft_in(line: str) -> Draft | None:
    """None for a line that is damaged."""
    found = re.fullmatch(r"(\S+) (\S+) ([01]) (\d{1,4}) (.*)", line)
    if not found:
        return None
    field, position = tuple(found[1].split("/")), tuple(found[2].split("/"))
    if max(len("".join(field)), len("".join(position))) > MOST_SQUARES:
        return None
    try:
        field_from_rows(field), position_from_rows(position, 0)
    except ValueError:
        return None
    return Draft(field, position, found[3] == "1", int(found[4]), found[5])
