"""The elements of the grid, one for each square, and the attributes that are put on them."""

from collections.abc import Callable, Mapping

from ...engine.orientation import Orientation
from ...engine.squares import Square
from ..platform import dom
from .terrain import terrain

Tags = Mapping[Square, str]


class Cells:
    def __init__(self, board: dom.Element, shown: Orientation) -> None:
        self._board = board
        self.tags: dict[str, Tags] = {}
        self.shown = shown
        self._find()

    def at(self, square: Square) -> dom.Element:
        if square not in self._found:
            row, column = self.shown.place(square)
            self._found[square] = self._nth((row - 1) * self.shown.columns + column - 1)
        return self._found[square]

    def tag(self, attribute: str, values: Tags) -> None:
        """Give these squares the attribute, and take it from those that had it before."""
        before = self.tags.get(attribute, {})
        self.tags[attribute] = values
        for square in before.keys() - values.keys():
            self.at(square).removeAttribute(attribute)
        for square, value in values.items():
            if before.get(square) != value:
                self.at(square).setAttribute(attribute, value)

    def build(self, shown: Orientation, own: Callable[[Square], str]) -> None:
        """`own` gives the markup of a square's attributes other than its place and its tags."""
        self.shown = shown
        tags = [tag for tag in (self.tags | {"data-terrain": terrain(shown)}).items() if tag[1]]
        # One string crosses into the browser once; a template would cross several times a square.
        markup = []
        for row in range(1, shown.rows + 1):
            markup.append('<div role="row">')
            for column in range(1, shown.columns + 1):
                square = shown.square_at(row, column)
                x, y = shown.shape.xy(square)
                markup.append(f'<div role="gridcell" data-x="{x}" data-y="{y}"{own(square)}')
                for name, on in tags:
                    if square in on:
                        markup.append(attribute(name, on[square]))
                markup.append("></div>")
            markup.append("</div>")
        dom.root.style.setProperty("--columns", shown.columns)
        dom.root.style.setProperty("--rows", shown.rows)
        dom.set_attribute(dom.root, "data-turned", shown.turned)
        self._board.innerHTML = "".join(markup)
        self._find()

    def _find(self) -> None:
        self._nth = self._board.querySelectorAll("[role=gridcell]").item
        self._found: dict[Square, dom.Element] = {}


def attribute(name: str, value: str) -> str:
    quoted = value.replace('"', "&quot;")
    return f' {name}="{quoted}"'
