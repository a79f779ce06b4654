"""The elements of the grid, one for each square, and the attributes that are put on them."""

from collections.abc import Callable

from ...engine.squares import Square
from ...play.drawing.layout import Layout
from ...play.drawing.markup import rows_markup, tags_markup
from ...play.drawing.tags import Tags
from ...play.drawing.terrain import terrain
from ...play.drawing.tilings import UNIT
from ..platform import dom


class Cells:
    def __init__(self, board: dom.Element, layout: Layout) -> None:
        self._board = board
        self.tags: dict[str, Tags] = {}
        self._held_back: dict[int, dom.Element] = {}
        self.layout = layout
        self._find()

    def at(self, square: Square) -> dom.Element:
        if square not in self._found:
            shown = self.layout.shown
            row, column = shown.place(square)
            self._found[square] = self._nth((row - 1) * shown.columns + column - 1)
        return self._found[square]

    def write(self, square: Square, attribute: str, value: str | None) -> None:
        """On the square and on its copies."""
        for cell in self.at(square), *self.copies.get(square, ()):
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

    def build(
        self, layout: Layout, own: Callable[[Square], str], copied: Callable[[Square], str]
    ) -> None:
        """The two give the markup of a square's attributes, and its copies', other than tags."""
        self.layout = layout
        tags = tags_markup(self.tags | {"data-terrain": terrain(layout)})
        rows = rows_markup(layout, lambda at: own(at) + tags(at), lambda at: copied(at) + tags(at))
        take_layout(dom.root, self._board, layout)
        dom.set_attribute(dom.root, "data-turned", layout.shown.turned)
        self._board.innerHTML = "".join(rows)
        self._find()

    def hold_back_rows(self) -> None:
        """None is styled until it is passed to `let_rows_show`."""
        rows = self._board.querySelectorAll("[role=row]")
        self._held_back = dict(enumerate(rows, 1))
        for row in rows:
            row.setAttribute("data-unwritten", "")

    def let_rows_show(self, one: Square, other: Square) -> None:
        """Those of the squares from one to the other, in the field's reading order."""
        shown = self.layout.shown
        top, bottom = (
            (1, shown.rows) if shown.turned else (shown.place(one)[0], shown.place(other)[0])
        )
        for number in self._held_back.keys() & range(top, bottom + 1):
            self._held_back.pop(number).removeAttribute("data-unwritten")

    def _find(self) -> None:
        self._nth = self._board.querySelectorAll("[role=gridcell]").item
        self._held_back = {}
        self._found: dict[Square, dom.Element] = {}
        self.copies: dict[Square, list[dom.Element]] = {}
        if (shape := self.layout.shape).grid.wraps:
            for copy in self._board.querySelectorAll("[data-copy]"):
                square = shape.at(*map(int, copy.getAttribute("data-copy").split()))
                self.copies.setdefault(square, []).append(copy)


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
