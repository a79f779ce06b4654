"""The elements of the grid, one for each square, and the attributes that are put on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from ...engine.squares import Square, Squares, gather, holds
from ...play.drawing.layout import Layout, Spot
from ...play.drawing.markup import rows_markup, tags_markup
from ...play.drawing.tags import Tags
from ...play.drawing.terrain import terrain
from ...play.drawing.tilings import UNIT
from ..platform import dom

_Attributes: TypeAlias = Callable[[Square], str]


class Cells:
    """The rows of a huge field stand empty until they are made, from what is so by then."""

    def __init__(self, board: dom.Element, layout: Layout) -> None:
        self._board = board
        self.tags: dict[str, Tags] = {}
        self._begin(layout)

    def _begin(self, layout: Layout) -> None:
        self.layout = layout
        self.made: Squares = -1  # those that have a cell or a copy
        self._empty_rows: set[int] = set()
        self._rows: dict[int, Callable[[int], dom.Element]] = {}
        self._found: dict[Square, list[dom.Element]] = {}

    @property
    def has_empty_rows(self) -> bool:
        return bool(self._empty_rows)

    def at(self, square: Square) -> dom.Element:
        return self.showing(square)[0]

    def showing(self, square: Square) -> list[dom.Element]:
        """The square's own cell, and then its copies."""
        if square not in self._found:
            self._found[square] = [self._find(spot) for spot in self.layout.spots(square)]
        return self._found[square]

    def write(self, square: Square, attribute: str, value: str | None) -> None:
        if holds(self.made, square):
            for cell in self.showing(square):
                dom.set_attribute(cell, attribute, value)

    def tag(self, attribute: str, values: Tags) -> None:
        """Give these squares the attribute, and take it from those that had it before."""
        before = self.tags.get(attribute, {})
        self.tags[attribute] = values
        for square in before.keys() - values.keys():
            self.write(square, attribute, None)
        for square, value in values.items():
            if before.get(square) != value:
                self.write(square, attribute, value)

    def build(self, layout: Layout, own: _Attributes, copied: _Attributes, is_huge: bool) -> None:
        """The two give the markup of a square's attributes, and its copies', other than tags."""
        ground = {"data-terrain": terrain(layout)}

        def markup(lines: Iterable[list[Spot]]) -> Iterator[str]:
            tags = tags_markup(self.tags | ground)
            return rows_markup(
                layout, lambda at: own(at) + tags(at), lambda at: copied(at) + tags(at), lines=lines
            )

        self._begin(layout)
        self._markup = markup
        take_layout(dom.root, self._board, layout)
        dom.set_attribute(dom.root, "data-turned", layout.shown.turned)
        if is_huge:
            self.made, self._empty_rows = 0, set(range(layout.line_count))
            self._board.innerHTML = "<div></div>" * layout.line_count
        else:
            self._board.innerHTML = "".join(markup(layout.lines()))

    def make_more(self, cell_count: int) -> None:
        """From the top down."""
        self._make(sorted(self._empty_rows)[: cell_count // self.layout.line_length])

    def _find(self, spot: Spot) -> dom.Element:
        column, row = self.layout.column_and_row(spot)
        if row not in self._rows:
            if row in self._empty_rows:
                self._make([row])
            self._rows[row] = self._board.children.item(row).children.item
        return self._rows[row](column)

    def _make(self, rows: list[int]) -> None:
        lines = [self.layout.line(row) for row in rows]
        self._empty_rows.difference_update(rows)
        for row, line, markup in zip(rows, lines, self._markup(lines), strict=True):
            # Whole, since PyScript searches each node that is added for attributes of its own.
            self._board.children.item(row).outerHTML = markup
            self.made |= gather(map(self.layout.square_at, line))


def take_layout(holder: dom.Element, rows: dom.Element, layout: Layout) -> None:
    """Tells the styles the size of all that `holder` holds, and how its `rows` lie in that."""
    holder.style.setProperty("--columns", layout.columns)
    holder.style.setProperty("--rows", layout.rows)
    rows.style.setProperty("--left", layout.left / UNIT)
    rows.style.setProperty("--top", layout.top / UNIT)
    rows.style.setProperty("--wide", layout.board_size[0] / UNIT)
    rows.setAttribute("data-grid", layout.shape.grid.cells)
    dom.set_attribute(rows, "data-wrap", layout.shape.grid.wraps)
    dom.set_attribute(rows, "data-tiling", layout.tiling.name or None)
