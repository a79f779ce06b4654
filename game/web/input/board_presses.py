"""Shows a press on the board while it lasts, and hands on the gesture that comes of it."""

from ...engine.squares import Square, holds
from ...modes.player import Player
from ...play.clicks import intent_of_hold, pressed_by
from ...play.gesture import Gesture, Intent
from ..board.contacts import Cell, Deed
from ..platform import browser
from ..shell.window import Window

_BUZZ_MS = 15
_INTENTS = {"tap": Intent.TAP, "mark": Intent.MARK, "chord": Intent.CHORD}


class BoardPresses:
    def __init__(self, window: Window, player: Player) -> None:
        self._window = window
        self._table = window.table
        self._board = window.table.board
        self._player = player
        self._shown: Deed | None = None

    def is_covered(self, cell: Cell) -> bool:
        square = self._square(cell)
        return square is not None and not holds(self._board.picture.opened, square)

    def show(self, pending: Deed | None, by_finger: bool, before_a_move: bool) -> None:
        if pending == self._shown:
            return
        self._shown = pending
        board, pressed, holding = self._board, 0, None
        if pending and (square := self._square(pending.cell)) is not None:
            if (intent := _INTENTS.get(pending.kind)) and not self._table.aids.is_pencil_on:
                pressed = pressed_by(Gesture(intent, square), board.picture, self._player.settings)
            if by_finger and self._intent_of_hold(square):
                holding = square
        board.tag_all("data-pressed", pressed)
        board.overlay.show_halo(holding, "holding")
        if before_a_move:  # the squares are painted first
            self._window.chores.add(self._show_effort)
        else:
            self._show_effort()

    def carry_out(self, deed: Deed, is_still_down: bool) -> None:
        if (square := self._square(deed.cell)) is None:
            return
        intent = self._intent_of_hold(square) if deed.kind == "hold" else _INTENTS[deed.kind]
        if intent is None:
            return
        if deed.kind == "hold":
            self._board.overlay.show_halo(square if is_still_down else None, "held")
            if self._player.settings.vibration:
                browser.vibrate(_BUZZ_MS)
        self._board.cursor = square
        self._window.chores.add(self._board.follow_cursor)
        self._window.gesture(Gesture(intent, square))

    def let_go(self) -> None:
        self._board.overlay.show_halo(None)

    def _square(self, cell: Cell) -> Square | None:
        """None for a hole. A key may also have changed the field since the press began."""
        shape = self._board.shape
        is_live = self._window.screen.takes_gestures and shape.has(cell.x, cell.y)
        return shape.at(cell.x, cell.y) if is_live else None

    def _intent_of_hold(self, square: Square) -> Intent | None:
        return intent_of_hold(square, self._board.picture, self._player.settings)

    def _show_effort(self) -> None:
        square = self._square(self._shown.cell) if self._shown else None
        self._table.pointing.follow_press(square)
        self._table.counters.wince(square is not None)
