"""Which square a key acts on: the one under the mouse after mouse play, or else the cursor's."""

from ...engine.squares import Square
from ..board.grid import Board
from ..platform import dom


class Aim:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._pressed: dom.Element = None
        self._is_mouse = self._has_heard_key = False
        self.cursor_is_shown = True
        dom.listen(board.element, "focusin", self._on_focus)

    @property
    def hovered(self) -> Square | None:
        """A finger leaves a false hover behind it."""
        if self.cursor_is_shown or not self._is_mouse:
            return None
        return self._board.square_of(self._board.element.querySelector("[data-x]:hover"))

    @property
    def follows_mouse(self) -> bool:
        """The mouse left the focus on the board, so a browser will move it on without a ring."""
        return (
            self._is_mouse
            and not (self._has_heard_key or self.cursor_is_shown)
            and self._board.has_focus
        )

    def note_key(self, key: str) -> None:
        self._has_heard_key = True
        self.cursor_is_shown |= key == "tab"

    def note_press(self, target: dom.Element, is_mouse: bool) -> None:
        self.cursor_is_shown, self._pressed, self._is_mouse = False, target, is_mouse
        self._has_heard_key = False

    def was_pressed(self, control: dom.Element) -> bool:
        """Then it has the focus only because the pointer left it there."""
        return bool(control.contains(self._pressed))

    def _on_focus(self, event: dom.Event) -> None:
        """A move has set the cursor already, and its tab stop follows after the paint."""
        board, target = self._board, event.target
        if target == board.cell(board.cursor):
            return
        # Neither the game nor a press moved the focus, so a screen reader chose this square.
        self.cursor_is_shown |= target != self._pressed
        if (square := board.square_of(target)) is not None:
            board.point_at(square, take_focus=False)
