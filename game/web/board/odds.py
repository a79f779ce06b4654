"""The overlay of every covered square's exact chance of a mine."""

from collections.abc import Mapping

from ...engine.position import Position
from ...engine.squares import Square, Squares, first
from ...logic.solve.clues import Known
from ...logic.solve.exact import Analysis, analyse
from ...text.screens import review as say
from ...text.units import chance_name
from ..platform import dom
from .message_bar import show_notice
from .table import Table

_MOST_REPEATED = 3


class OddsOverlay:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._button = dom.document.querySelector("[data-do=odds]")
        self._note = dom.document.createElement("span")
        self._note.className = "odds-note"
        dom.by_id("message").append(self._note)
        self._shown: tuple[Position, Squares] | None = None

    @property
    def on(self) -> bool:
        return self._shown is not None

    def switch(
        self, position: Position, hit: Squares = 0, analysis: Analysis | None = None
    ) -> None:
        if self.on:
            self.put_away()
        else:
            self.show(position, hit, analysis)
            self._table.message_bar.announce(say.ODDS_SHOWN())

    def show(self, position: Position, hit: Squares = 0, analysis: Analysis | None = None) -> None:
        """The player knows of the mines that they have `hit`."""
        if (position, hit) == self._shown:
            return
        self._shown = position, hit
        analysis = analysis or analyse(position, Known(mined=hit))
        self._table.board.show_odds({square: _per_cent(p) for square, p in analysis.odds.items()})
        self._sum_up_remote(position, hit, analysis.odds)
        self._button.setAttribute("aria-pressed", "true")
        if not analysis.exact:
            show_notice(say.ODDS_INEXACT())

    def put_away(self) -> None:
        self._shown = None
        self._table.board.show_odds({})
        self._table.board.tag_all("data-remote", 0)
        self._note.textContent = ""
        self._button.setAttribute("aria-pressed", "false")

    def _sum_up_remote(
        self, position: Position, hit: Squares, odds: Mapping[Square, float]
    ) -> None:
        """Squares that touch no number all have the same chance, so it is given once."""
        remote = position.covered & ~hit & ~position.shape.spread(position.opened)
        is_alike = remote.bit_count() > _MOST_REPEATED and not position.rules
        chance = odds.get(first(remote)) if is_alike else None
        self._table.board.tag_all("data-remote", 0 if chance is None else remote)
        self._note.textContent = (
            "" if chance is None else say.ODDS_ELSEWHERE(odds=chance_name(chance))
        )


def _per_cent(chance: float) -> str:
    """Only a proof reads 0 or 100."""
    return str(round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100))))
