"""Outlines what a clue counts: at a press, and on any but a plain board under a mouse or cursor."""

from ...engine.grid import SQUARES
from ...engine.squares import Square, holds, only
from ..platform import dom
from ..platform.timers import Timer
from .grid import Board

_OUTLINE_MS = 1200


class Pointing:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._timer = Timer(lambda: self.show(self._resting))
        self._resting: Square | None = None
        self.place: Square | None = None
        field = dom.by_id("field")
        self._listeners = [
            dom.Listener(field, "pointerover", self._on_over),
            dom.Listener(field, "pointerleave", self._on_leave),
            dom.Listener(field, "focusin", self._on_focus),
            dom.Listener(dom.by_id("totals"), "click", self._on_press),
        ]

    def follow_board(self) -> None:
        picture = self._board.picture
        is_special = picture.shape.grid is not SQUARES or bool(picture.rules)
        for listener in self._listeners:
            listener.switch(is_special)
        if self._resting is not None:  # a rewind may have covered it, or a move opened it
            self.show(self.place)

    def show(self, place: Square | None, briefly: bool = False) -> None:
        """A place that holds no clue takes the outline away."""
        picture, self.place = self._board.picture, place
        counted = 0 if place is None else picture.counted_by(place)
        centre = place if place is not None and holds(picture.shape.squares, place) else None
        if counted and centre is not None:
            counted |= only(centre)
        if counted and briefly:
            self._timer.start(_OUTLINE_MS)
        else:
            self._timer.stop()
        self._board.overlay.outline("neighbours", [counted] if counted else [], centre)

    def follow_press(self, square: Square | None) -> None:
        if square not in (None, self._resting):
            self._resting = square if self._board.layout.tiling.hides_neighbours else None
        self.show(self._resting if square is None else square)

    def rest_on(self, place: Square | None) -> None:
        """The outline stays there, and comes back there after a brief one."""
        self._resting = place
        self.show(place)

    def _on_over(self, event: dom.Event) -> None:
        if event.pointerType != "touch":
            self._on_press(event)

    def _on_leave(self, event: dom.Event) -> None:
        if event.pointerType != "touch":
            self.rest_on(None)

    def _on_focus(self, event: dom.Event) -> None:
        if event.target.matches(":focus-visible"):
            self.rest_on(self._board.square_of(event.target))

    def _on_press(self, event: dom.Event) -> None:
        target, shape = event.target, self._board.shape
        if total := target.closest("[data-place]"):
            self.rest_on(Square(int(total.getAttribute("data-place"))))
        elif copied := target.getAttribute("data-copy"):
            self.rest_on(shape.at(*map(int, copied.split())))
        else:
            self.rest_on(self._board.square_of(target))
