"""Panning and zooming the board inside its frame. The browser scrolls; the styles fit."""

from math import hypot

import js

from ...engine.squares import Squares, each, only
from ...play.drawing.tilings import UNIT
from ..platform import dom
from ..platform.timers import Chores
from .grid import Board
from .room import SMALLEST_PX
from .sheet import Sheet

_LARGEST_PX = 96
_RIM_PX = 3
_ZOOM_STEP = 1.25
_PAGE = 0.6  # of the frame, at a press of an arrow
_WHEEL_PX_TO_DOUBLE = 300

Point = tuple[float, float]


class Viewport:
    def __init__(self, board: Board, chores: Chores) -> None:
        self._chores = chores
        self._board = board
        self.element = dom.by_id("viewport")
        self._field = dom.by_id("field")
        self._frame = dom.by_id("frame")
        self._buttons = dom.by_id("zoom")
        self._notice = dom.by_id("notice")
        self._is_fitted = False
        self._usual_px = 0
        self._wheel_px = 0.0
        self._pinch: tuple[float, Point] | None = None
        dom.listen(self.element, "scroll", self._show_edges, passive=True)
        dom.listen(self.element, "wheel", self._on_wheel, passive=False)
        for kind in ("touchstart", "touchmove", "touchend", "touchcancel"):
            dom.listen(self.element, kind, self._on_touch, passive=False)
        self._sheet = Sheet(board)
        self._arrows = dom.by_id("arrows")
        dom.listen(self._arrows, "click", self._on_arrow)
        dom.listen(js.window, "resize", self._on_resize)
        dom.watch_size(self._notice, self._make_room_for_notice)
        dom.watch_size(self._frame, lambda: chores.add(self._on_new_room))
        dom.watch_size(self._field, self._on_new_size)

    @property
    def has_arrows(self) -> bool:
        return bool(self._frame.getAttribute("data-more"))

    def set_usual_size(self, square_px: int) -> None:
        """The player's own size for squares, or 0 to let them fill the frame."""
        if square_px != self._usual_px:
            self._usual_px = square_px
            self.reset_zoom()

    def reset_zoom(self) -> None:
        self._is_fitted = False
        self._chores.add(self._on_new_room)
        self._field.style.setProperty("--zoomed", f"{self._usual_px}px" if self._usual_px else "")

    def zoom_in(self) -> None:
        self._zoom_about(self._middle(), self._square_px() * _ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom_about(self._middle(), self._square_px() / _ZOOM_STEP)

    def fit(self) -> None:
        """Show the whole board; if it is already shown so, go back to the usual size."""
        was_fitted = self._is_fitted
        self.reset_zoom()
        self._on_new_room()
        if was_fitted:
            self.reveal(only(self._board.cursor))
        elif self._sides_with_more():
            self._shrink_to_fit()

    def reveal(self, squares: Squares) -> None:
        """Scroll no further than it takes to show the squares, with one more around them.

        The place of a line stands for its label.
        """
        layout = self._board.layout
        points = layout.heads(squares)
        squares &= layout.shape.squares
        if points := points + [layout.middle(layout.shape.xy(at)) for at in each(squares)]:
            self._scroll_to(points)
        self._sheet.place(also=squares if squares.bit_count() == 1 else 0)

    def _scroll_to(self, points: list[tuple[int, int]]) -> None:
        xs, ys = zip(*points, strict=True)
        field, view = self._field.getBoundingClientRect(), self.element.getBoundingClientRect()
        size = self._square_px()
        self.element.scrollBy(
            _shortfall(xs, size, field.left - view.left, self.element.clientWidth),
            _shortfall(ys, size, field.top - view.top, self.element.clientHeight),
        )

    def _shrink_to_fit(self) -> None:
        """A huge board goes a step a frame, since each brings more rows into sight."""
        fitting_px = self._fitting_px()
        step_px = int(self._square_px() / _ZOOM_STEP) if self._board.is_huge else 0
        self._zoom_about(self._middle(), max(fitting_px, step_px))
        self._is_fitted = True
        if step_px > fitting_px:
            self._chores.add(self._keep_fitted)

    def _keep_fitted(self) -> None:
        if self._is_fitted:
            self._shrink_to_fit()

    def _fitting_px(self) -> int:
        shown, view = self._board.layout, self.element
        spare_width, spare_height = self._padding()
        width, height = view.offsetWidth - spare_width, view.offsetHeight - spare_height
        return max(1, int(min(width / shown.columns, height / shown.rows, _LARGEST_PX)))

    def _square_px(self) -> float:
        return float(self._field.getBoundingClientRect().width / self._board.layout.columns)

    def _padding(self) -> Point:
        style = js.getComputedStyle(self.element)
        left, right, top, bottom = (
            js.parseFloat(style.getPropertyValue(f"padding-{side}"))
            for side in ("left", "right", "top", "bottom")
        )
        return left + right, top + bottom

    def _middle(self) -> Point:
        view = self.element.getBoundingClientRect()
        return view.left + view.width / 2, view.top + view.height / 2

    def _place_under(self, point: Point) -> Point:
        """Where on the board a point of the screen lies, counted in squares."""
        field, size = self._field.getBoundingClientRect(), self._square_px()
        return (point[0] - field.left) / size, (point[1] - field.top) / size

    def _zoom_about(self, point: Point, square_px: float, place: Point | None = None) -> None:
        """Resize the squares, and scroll so that `place` on the board lies under `point`."""
        column, row = place or self._place_under(point)
        self._is_fitted = self._buttons.hidden = False
        smallest_px = min(self._fitting_px(), SMALLEST_PX)
        size = max(smallest_px, min(round(square_px), _LARGEST_PX))
        self._field.style.setProperty("--zoomed", f"{size}px")
        field = self._field.getBoundingClientRect()
        self.element.scrollBy(
            field.left + column * size - point[0], field.top + row * size - point[1]
        )

    def _on_wheel(self, event: dom.Event) -> None:
        if not event.ctrlKey:
            return
        event.preventDefault()
        # A touchpad's steps are too small to move a whole pixel, so they add up here.
        if round(self._wheel_px) != round(self._square_px()):
            self._wheel_px = self._square_px()
        self._wheel_px *= 2 ** (-event.deltaY / _WHEEL_PX_TO_DOUBLE)
        self._zoom_about((event.clientX, event.clientY), self._wheel_px)

    def _on_touch(self, event: dom.Event) -> None:
        if event.touches.length != 2:
            self._pinch = None
            return
        if event.cancelable:
            event.preventDefault()
        one, other = event.touches.item(0), event.touches.item(1)
        middle = (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2
        span = max(1, hypot(one.clientX - other.clientX, one.clientY - other.clientY))
        if self._pinch is None:
            self._pinch = self._square_px() / span, self._place_under(middle)
        else:
            px_for_each_px_of_span, place = self._pinch
            self._zoom_about(middle, span * px_for_each_px_of_span, place)

    def _on_arrow(self, event: dom.Event) -> None:
        right, down = int(event.target.dataset.right), int(event.target.dataset.down)
        view = self.element
        view.scrollBy(right * _PAGE * view.clientWidth, down * _PAGE * view.clientHeight)

    def _on_resize(self, _: dom.Event) -> None:
        if self._board.follow_window():
            self.reveal(self._board.marks.subject or only(self._board.cursor))

    def _make_room_for_notice(self) -> None:
        """The frame ends above a notice, so that no square is under it."""
        main = dom.by_id("main")
        height = self._notice.offsetHeight if self._notice.parentNode == main else 0
        main.style.setProperty("--notice", f"{height}px")
        self._chores.add(self._on_new_room)

    def _on_new_size(self) -> None:
        self._board.follow_size(self._square_px())
        self._chores.add(self._show_edges)

    def _on_new_room(self) -> None:
        if not self._frame.offsetWidth:
            return
        self._board.follow_window()  # the size of text can change while the window's does not
        self._keep_fitted()
        self._board.follow_size(self._square_px())
        self._show_edges()
        self._sheet.place()

    def _show_edges(self, *_: object) -> None:
        sides, zoom = self._sides_with_more(), self._field.style.getPropertyValue("--zoomed")
        needs_none = not sides and zoom in ("", f"{self._usual_px}px")
        if needs_none and self._buttons.contains(dom.document.activeElement):
            self._board.point_at(self._board.cursor)
        self._buttons.hidden = needs_none
        self._frame.setAttribute("data-more", " ".join(sides))

    def _sides_with_more(self) -> list[str]:
        view = self.element
        beyond = {
            "left": view.scrollLeft,
            "right": view.scrollWidth - view.clientWidth - view.scrollLeft,
            "up": view.scrollTop,
            "down": view.scrollHeight - view.clientHeight - view.scrollTop,
        }
        return [side for side, hidden_px in beyond.items() if hidden_px > _RIM_PX]


def _shortfall(places: tuple[int, ...], size: float, offset: float, room: float) -> float:
    """How far to scroll along one axis. What cannot all fit is centred."""
    near = offset + (min(places) / UNIT - 1.5) * size
    far = offset + (max(places) / UNIT + 1.5) * size
    if far - near > room:
        return (near + far - room) / 2
    return min(near, 0) + max(far - room, 0)
