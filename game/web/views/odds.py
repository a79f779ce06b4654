"""The overlay of every covered square's exact chance of a mine."""

from ...engine.position import Position
from ...logic.exact import analyse
from .. import dom
from ..page import Page


class OddsOverlay:
    def __init__(self, page: Page) -> None:
        self._board = page.board
        self.on = False

    def show(self, position: Position | None) -> None:
        """None takes the overlay off the board without switching it off."""
        odds = analyse(position).odds if self.on and position else {}
        self._board.show_odds({square: _per_cent(chance) for square, chance in odds.items()})
        for button in dom.document.querySelectorAll("[data-do=odds]"):
            button.setAttribute("aria-pressed", str(self.on).lower())


def _per_cent(chance: float) -> str:
    """Only a proof reads 0 or 100."""
    return str(round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100))))
