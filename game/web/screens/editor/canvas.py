"""The editor's grid. Unlike a game's board, its numbers change and its holes can be chosen."""

from ....engine.orientation import Orientation
from ....engine.squares import Square, Squares, each, holds
from ....play.drawing.layout import Layout
from ....play.drawing.markup import attribute, rows_markup
from ....play.drawing.tags import board_tags
from ....play.drawing.totals import labels_markup, reading_of
from ....play.editor.draft import Draft, Place
from ....play.editor.view import View
from ....text.speech import Marks
from ...board.cells import Cells, take_layout
from ...platform import dom


class Canvas:
    def __init__(self) -> None:
        self.element = dom.by_id("canvas")
        self.frame = dom.by_id("canvas-frame")
        self._sheet = dom.by_id("canvas-sheet")
        self._totals = dom.by_id("canvas-totals")
        self.cursor: Place = (0, 0)
        self._view = View(Draft())
        self._layout = Layout(Orientation(self._view.shape))
        self._cells = Cells(self.element, self._layout)
        self.empty()

    def empty(self) -> None:
        self._form: object = None
        self._drawn: object = None
        self._labels = ""
        self.element.replaceChildren()
        self._totals.replaceChildren()

    @property
    def overflows(self) -> bool:
        frame = self.frame
        return bool(
            frame.scrollWidth > frame.clientWidth or frame.scrollHeight > frame.clientHeight
        )

    def draw(self, draft: Draft, marked: Squares, changed: Squares, in_a_stroke: bool) -> None:
        """Writes only the squares that differ, so that a stroke keeps up with the pointer."""
        if self._drawn == (drawn := (draft, marked, changed, in_a_stroke)):
            return
        self._drawn = drawn
        before, self._view = self._view, View(draft, marked, changed)
        picture = self._view.picture
        layout = Layout(Orientation(picture.shape), picture.rules.totals)
        if self._form != (form := form_of(draft)):
            self._form = form
            self._build(layout)
        else:
            for square in self._view.changes_from(before):
                for name, value in self._view.attributes(square).items():
                    self._cells.write(square, name, value)
        if not in_a_stroke:  # a new total takes room, and the grid must not shift under a finger
            self._layout = layout
            take_layout(self._sheet, self.element, layout)
        for name, is_on in board_tags(picture).items():
            self.element.toggleAttribute(name, is_on)
        self._draw_totals(layout)

    def cell(self, place: Place) -> dom.Element:
        return self._cells.at(self._view.shape.at(*place))

    def reading_of(self, place: Place) -> str:
        """The square, and each total that counts it."""
        layout, view = self._layout, self._view
        counting = (it for it in layout.labels if holds(it.squares, view.shape.at(*place)))
        totals = (reading_of(layout, label, view.picture) for label in counting)
        return ". ".join([self.cell(place).getAttribute("aria-label"), *totals])

    def place_of(self, target: dom.Element) -> Place | None:
        x = target.getAttribute("data-x")
        return (int(x), int(target.getAttribute("data-y"))) if x else None

    def point_at(self, place: Place, take_focus: bool = True) -> None:
        """Moves the grid's one tab stop."""
        self.cell(self.cursor).setAttribute("tabindex", "-1")
        self.cursor = place
        self.cell(place).setAttribute("tabindex", "0")
        if take_focus:
            dom.focus(self.cell(place))

    def reveal(self, squares: Squares) -> None:
        """Scrolls to the first of them, unless one is in sight."""
        if not (squares and self.overflows):
            return
        frame, sheet = self.frame.getBoundingClientRect(), self._sheet.getBoundingClientRect()
        layout, width, height = self._layout, frame.width, frame.height
        scale, left, top = (
            sheet.width / layout.width,
            sheet.left - frame.left,
            sheet.top - frame.top,
        )
        middles = (layout.middle(layout.shape.xy(square)) for square in each(squares))
        points = [(left + x * scale, top + y * scale) for x, y in middles]
        if not any(0 < x < width and 0 < y < height for x, y in points):
            self.frame.scrollBy(points[0][0] - width / 2, points[0][1] - height / 2)

    def _build(self, layout: Layout) -> None:
        had_focus, shape = self.element.contains(dom.document.activeElement), layout.shape
        rows = rows_markup(layout, lambda at: ' tabindex="-1"' + self._spelt(at), self._spelt)
        self.element.innerHTML = "".join(rows)
        self._cells = Cells(self.element, layout)
        self.cursor = min(self.cursor[0], shape.width - 1), min(self.cursor[1], shape.height - 1)
        self.point_at(self.cursor, had_focus)

    def _spelt(self, square: Square) -> str:
        attributes = self._view.attributes(square).items()
        return "".join(attribute(name, value) for name, value in attributes if value is not None)

    def _draw_totals(self, layout: Layout) -> None:
        standing = self._layout
        corner = f"{layout.left - standing.left} {layout.top - standing.top}"
        self._totals.setAttribute("viewBox", f"{corner} {standing.width} {standing.height}")
        labels = "".join(labels_markup(layout, self._view.picture, Marks(), {}))
        if labels != self._labels:
            self._totals.innerHTML = self._labels = labels


def form_of(draft: Draft) -> object:
    """While this stays, each square keeps its place."""
    return draft.width, draft.height, draft.is_position, draft.extras.grid
