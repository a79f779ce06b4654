"""Outlines what a clue counts: at a press, and on any but a plain board under a mouse or cursor."""

from ...engine.grid import SQUARES
from ...engine.squares import Square, only
from ..platform import dom
from ..platform.timers import Timer
from .grid import Board

_OUTLINE_MS = 1200


class Pointing:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._timer = Timer(self.clear)
        self._lasts = False
        self.place: Square | None = None
        field = dom.by_id("field")
        self._listeners = [
            dom.Listener(field, "pointerover", self._on_over),
            dom.Listener(field, "pointerleave", self._on_leave),
            dom.Listener(field, "focusin", self._on_focus),
            dom.Listener(dom.by_id("totals"), "click", self._on_press),
        ]

    def follow_board(self) -> None:
        """Where a number's squares are not the plain eight, its outline stays until the next."""
        picture = self._board.picture
        if self._lasts != (lasts := picture.shape.grid is not SQUARES or bool(picture.rules)):
            self._lasts = lasts
            for listener in self._listeners:
                listener.switch(lasts)
        if lasts:  # a rewind may have covered it, and a move may have opened it
            self.show(self.place)

    def show(self, place: Square | None, briefly: bool = False) -> None:
        """A place that holds no clue takes the outline away."""
        picture, self.place = self._board.picture, place
        counted = 0 if place is None else picture.counted_by(place)
        self._timer.stop()
        if place is not None and counted:
            counted |= only(place) & picture.shape.squares
            if briefly and not self._lasts:
                self._timer.start(_OUTLINE_MS)
        self._board.overlay.outline("neighbours", [counted] if counted else [])

    def follow_press(self, square: Square | None) -> None:
        if square is not None or not self._lasts:
            self.show(square)

    def clear(self) -> None:
        self.show(None)

    def _on_over(self, event: dom.Event) -> None:
        if event.pointerType != "touch":
            self._on_press(event)

    def _on_leave(self, event: dom.Event) -> None:
        if event.pointerType != "touch":
            self.clear()

    def _on_focus(self, event: dom.Event) -> None:
        if event.target.matches(":focus-visible"):
            self.show(self._board.square_of(event.target))

    def _on_press(self, event: dom.Event) -> None:
        target, shape = event.target, self._board.shape
        if total := target.closest("[data-place]"):
            self.show(Square(int(total.getAttribute("data-place"))))
        elif copied := target.getAttribute("data-copy"):
            self.show(shape.at(*map(int, copied.split())))
        else:
            self.show(self._board.square_of(target))
