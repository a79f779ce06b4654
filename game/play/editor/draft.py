"""What the editor holds: a field and a position, as rows of signs, with one of them on show."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ...engine.field import Field
from ...engine.grid import Grid
from ...engine.position import position_showing
from ...engine.rows import (
    FIELD_SIGNS,
    NUMBER_SIGNS,
    field_from_rows,
    field_rows,
    position_rows,
    position_signs,
    squares_signed,
)
from ...engine.shape import Shape
from ...engine.squares import Square
from ...formats.contents import Snapshot
from .extras import (
    OF_THE_SIGN,
    OPEN_QUIET,
    Extras,
    Tag,
    extras_of_field,
    extras_of_position,
    read_extras,
    spell_extras,
)

LONGEST_SIDE = 40
MOST_SQUARES = LONGEST_SIDE**2

Place: TypeAlias = tuple[int, int]
Rows: TypeAlias = tuple[str, ...]
Brush: TypeAlias = str | Tag  # a sign, or a clue to put on squares


class Draft(NamedTuple):
    field_rows: Rows = ("." * 9,) * 9
    position_rows: Rows = ("#" * 9,) * 9
    is_position: bool = False
    mine_total: int = 10  # the position's; a field's mines are counted
    name: str = ""  # the field's
    field_extras: Extras = Extras()
    position_extras: Extras = Extras()

    @property
    def rows(self) -> Rows:
        return self.position_rows if self.is_position else self.field_rows

    @property
    def extras(self) -> Extras:
        return self.position_extras if self.is_position else self.field_extras

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def shape(self) -> Shape:
        return _shape_of(self.rows, self.extras.grid)

    @property
    def signs(self) -> str:
        extras = self.extras
        return position_signs(extras.grid, extras.has("liar")) if self.is_position else FIELD_SIGNS

    @property
    def plain_sign(self) -> str:
        """What a new or an erased square holds."""
        return "#" if self.is_position else "."

    @property
    def is_blank(self) -> bool:
        is_painted = "".join(self.field_rows).strip(".") or "".join(self.position_rows).strip("#")
        return not (is_painted or self.name or self.field_extras.tags or self.position_extras.tags)

    @property
    def bare_field(self) -> Field:
        """Without its rules, which the mines may not keep yet."""
        field, extras = field_from_rows(self.field_rows, self.field_extras.grid), self.field_extras
        given_quiet = extras.squares(field.shape, OPEN_QUIET) & field.quiet
        return field.changed(given=field.given | given_quiet) if given_quiet else field

    @property
    def field(self) -> Field:
        """Raises `BrokenRule`."""
        bare, extras = self.bare_field, self.field_extras
        numbered = bare.safe ^ bare.quiet
        rules = extras.rules(bare.shape, numbered, bare.mines)
        rules = rules._replace(high=extras.high(bare.shape) & numbered)
        return Field(bare.shape, bare.mines, bare.start, bare.given, bare.quiet, rules)

    @property
    def snapshot(self) -> Snapshot:
        """A number may be too high for the grid, which the verdict then says."""
        rows, extras = self.position_rows, self.position_extras
        signs = enumerate(" ".join(rows))
        numbers = {Square(at): NUMBER_SIGNS.index(it) for at, it in signs if it in NUMBER_SIGNS}
        position = position_showing(_shape_of(rows, extras.grid), self.mine_total, numbers)
        return Snapshot(extras.shown_in(position), squares_signed(rows, "F"))

    def shows(self, place: Place, brush: Brush) -> bool:
        x, y = place
        if isinstance(brush, str):
            return self.rows[y][x] == brush
        return brush.at(x, y) in {tag.at(tag.x, tag.y) for tag in self.extras.tags}

    def painted(self, places: Iterable[Place], brush: Brush) -> "Draft":
        """There is only one start, so painting it moves it."""
        if isinstance(brush, Tag):
            return self._with(self.rows, self.extras.tagged(brush.at(*at) for at in places))
        places = list(places)[-1:] if brush == "S" else list(places)
        changed = {(x, y) for x, y in places if self.rows[y][x] != brush}
        rows = [list(row.replace("S", ".") if brush == "S" else row) for row in self.rows]
        for x, y in places:
            rows[y][x] = brush
        tags = (t for t in self.extras.tags if t.kind not in OF_THE_SIGN or t[1:3] not in changed)
        return self._with(map("".join, rows), self.extras.keeping(tags))

    def erased(self, places: Iterable[Place], brush: Brush | None) -> "Draft":
        """What that brush paints, or with none all that is on the squares."""
        places = list(places)
        if isinstance(brush, Tag):
            return self._with(
                self.rows, self.extras.tagged((brush.at(*at) for at in places), False)
            )
        draft = self.painted(places, self.plain_sign)
        tags = (tag for tag in draft.extras.tags if brush or tag[1:3] not in places)
        return draft._with(draft.rows, draft.extras.keeping(tags))

    def resized(self, width: int, height: int) -> "Draft":
        """The top left corner stays. A wrapping grid may need one more column or row."""
        old = self.width, self.height
        width, height = (
            min(max(side, 1), max(was, LONGEST_SIDE))
            for side, was in zip((width, height), old, strict=True)
        )
        fit_width, fit_height = self.extras.grid.least_sides(width, height)
        if (fit_width, fit_height) == old != (width, height):  # one less was asked: take two
            width, height = width - (width < fit_width), height - (height < fit_height)
        width, height = self.extras.grid.least_sides(width, min(height, MOST_SQUARES // width))
        rows = [*self.rows, *[""] * height][:height]
        tags = (tag for tag in self.extras.tags if tag.x < width and tag.y < height)
        return self._with(
            (row[:width].ljust(width, self.plain_sign) for row in rows), self.extras.keeping(tags)
        )

    def on_grid(self, grid: Grid) -> "Draft":
        draft = self._with(self.rows, self.extras._replace(grid=grid))
        return draft.resized(self.width, self.height)

    def with_rule(self, rule: str, on: bool) -> "Draft":
        switches = self.extras.switches | {rule} if on else self.extras.switches - {rule}
        return self._with(self.rows, self.extras._replace(switches=switches))

    def tidied(self) -> "Draft":
        return self._with(self.rows, self.extras.tidied(self.rows))

    def cleared(self) -> "Draft":
        """The grid and the rules stay, as the size does."""
        cleared = self._with([self.plain_sign * self.width] * self.height, self.extras.keeping(()))
        return cleared if self.is_position else cleared._replace(name="")

    def with_field(self, field: Field, name: str) -> "Draft":
        draft = self._replace(is_position=False, name=name)
        return draft._with(field_rows(field), extras_of_field(field))

    def with_position(self, snapshot: Snapshot) -> "Draft":
        position, flags, _ = snapshot
        draft = self._replace(is_position=True, mine_total=position.mine_total)
        return draft._with(position_rows(position, flags), extras_of_position(position))

    def _with(self, rows: Iterable[str], extras: Extras) -> "Draft":
        if self.is_position:
            return self._replace(position_rows=tuple(rows), position_extras=extras)
        return self._replace(field_rows=tuple(rows), field_extras=extras)


def _shape_of(rows: Rows, grid: Grid) -> Shape:
    return Shape(len(rows[0]), len(rows), squares_signed(rows, "-"), grid)


def draft_line(draft: Draft) -> str:
    """How a draft is stored. Players hold these lines, so the form only ever grows."""
    boards = "/".join(draft.field_rows), "/".join(draft.position_rows)
    line = " ".join([*boards, str(int(draft.is_position)), str(draft.mine_total), draft.name])
    extras = draft.field_extras, draft.position_extras
    return line if extras == (Extras(),) * 2 else "\t".join([line, *map(spell_extras, extras)])


def draft_in(line: str) -> Draft | None:
    """None for a line that is damaged."""
    pattern = r"([-.*SGQ/]+) ([-#F0-9A-C/]+) ([01]) (\d{1,4}) ([^\t]*)(?:\t(\S+)\t(\S+))?"
    found = re.fullmatch(pattern, line)
    if not found or found[1].count("S") > 1:
        return None
    try:
        (field, field_extras), (position, position_extras) = (
            _read_board(found[1], found[6]),
            _read_board(found[2], found[7]),
        )
    except ValueError:
        return None
    total, name = int(found[4]), found[5]
    return Draft(field, position, found[3] == "1", total, name, field_extras, position_extras)


def _read_board(signs: str, spelt_extras: str | None) -> tuple[Rows, Extras]:
    rows = tuple(signs.split("/"))
    width, height = len(rows[0]), len(rows)
    if width * height > 2 * MOST_SQUARES or any(len(row) != width for row in rows):
        raise ValueError("no such board")
    extras = read_extras(spelt_extras, width, height) if spelt_extras else Extras()
    Shape(width, height, grid=extras.grid)  # which refuses sides that cannot be
    return rows, extras
