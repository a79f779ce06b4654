"""Keeps the message off the squares that it speaks of, where it has to lie over the frame."""

from ...engine.squares import Squares, each
from ...play.drawing.tilings import UNIT
from ..platform import dom
from .grid import Board

_TINIEST_PX = 12


class Sheet:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._talk = dom.by_id("talk")
        self._field = dom.by_id("field")
        self._viewport = dom.by_id("viewport")
        self._lift = 0.0
        self._is_at_top = self._has_shrunk_board = False
        dom.watch_size(self._talk, self.place)
        dom.listen(dom.by_id("move-message"), "click", self._on_move)

    def place(self, also: Squares = 0) -> None:
        """The sheet moves first. Only if that is not enough does the board scroll, then shrink."""
        box, view = self._talk.getBoundingClientRect(), self._viewport.getBoundingClientRect()
        is_beside = box.left >= view.right - 1 or box.right <= view.left + 1
        if is_beside or box.height <= 1 or box.top >= view.bottom - 1:
            self._shrink_board(0)
            self._move(0, is_over_board=False)
            return
        layout, clues = self._board.layout, self._board.marks.clues
        bands = {layout.band(square) for square in each(self._board.in_question | also)}
        rows = sorted(bands | {(y - UNIT // 2, y + UNIT // 2) for _, y in layout.heads(clues)})
        if self._dodge(rows):
            return
        fitting_px = (view.height - box.height - 6) * UNIT // (rows[-1][1] - rows[0][0])
        if fitting_px < self._square_px():
            self._shrink_board(max(fitting_px, _TINIEST_PX))
        self._viewport.scrollBy(0, self._on_screen(rows[0][0]) - view.top)
        if not self._dodge(rows):
            self._move(0, is_over_board=True)

    def _dodge(self, rows: list[tuple[int, int]]) -> bool:
        """Try the end of the frame where it is, the other end, and then between the rows."""
        view, height = self._viewport.getBoundingClientRect(), self._talk.offsetHeight
        high, low = view.top, self._talk.getBoundingClientRect().top + self._lift  # where it rests
        bands = [(self._on_screen(head), self._on_screen(foot)) for head, foot in rows]
        is_short_of_room = self._field.getBoundingClientRect().bottom > low + 1
        ends = [high, low] if self._is_at_top and is_short_of_room else [low, high]
        for top in [*ends, *(foot for _, foot in bands if high < foot < low)]:
            if not any(top + 1 < foot and head < top + height - 1 for head, foot in bands):
                self._move(low - top, is_short_of_room)
                self._is_at_top = top == high
                return True
        return False

    def _square_px(self) -> float:
        return float(self._field.offsetHeight / self._board.layout.rows)

    def _on_screen(self, y: int) -> float:
        return float(self._field.getBoundingClientRect().top + y / UNIT * self._square_px())

    def _shrink_board(self, square_px: float) -> None:
        if square_px or self._has_shrunk_board:
            self._has_shrunk_board = bool(square_px)
            self._field.style.setProperty("--shrunk", f"{square_px}px" if square_px else "")
            self._field.style.marginTop = "0" if square_px else ""

    def _on_move(self, _: dom.Event) -> None:
        room = self._talk.getBoundingClientRect().top - self._viewport.getBoundingClientRect().top
        self._move(0 if self._lift else room, is_over_board=True)

    def _move(self, lift: float, is_over_board: bool) -> None:
        self._lift, self._is_at_top = lift, bool(lift)
        self._talk.style.translate = f"0 {-lift}px" if lift else ""
        dom.set_attribute(self._talk, "data-over-board", is_over_board)
