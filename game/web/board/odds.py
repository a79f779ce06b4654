"""The overlay of every covered square's exact chance of a mine."""

from collections.abc import Mapping

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, first, only
from ...logic.solve.clues import Known
from ...logic.solve.exact import Analysis, analysing
from ...logic.work import Work
from ...text.screens import review as say
from ...text.units import chance_name
from ..platform import dom
from ..platform.timers import Worker
from .backlog import SQUARES_IN_A_SLICE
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
        self._per_cents: Mapping[Square, str] = {}
        self._remote: Squares = 0
        self._worker = Worker(table.board.show_busy)

    @property
    def on(self) -> bool:
        return self._shown is not None

    def switch(
        self, position: Position, hit: Squares = 0, analysis: Analysis | None = None
    ) -> None:
        if self.on:
            self.put_away(at_once=False)
        else:
            self.show(position, hit, analysis)
            self._table.message_bar.announce(say.ODDS_SHOWN())

    def show(self, position: Position, hit: Squares = 0, analysis: Analysis | None = None) -> None:
        """The player knows of the mines that they have `hit`."""
        if (position, hit) != self._shown:
            self._shown = position, hit
            self._button.setAttribute("aria-pressed", "true")
            self._worker.run(self._showing(position, hit, analysis), lambda _: None)

    def put_away(self, at_once: bool = True) -> None:
        self._shown = None
        self._note.textContent = ""
        self._button.setAttribute("aria-pressed", "false")
        if at_once:
            self._worker.cancel()
            self._write({}, 0)
        else:
            self._worker.run(self._writing({}, 0), lambda _: None)

    def _showing(self, position: Position, hit: Squares, analysis: Analysis | None) -> Work[None]:
        """Squares that touch no number all have the same chance, so it is given once."""
        analysis = analysis or (yield from analysing(position, Known(mined=hit)))
        remote = position.covered & ~hit & ~position.shape.spread(position.opened)
        is_alike = remote.bit_count() > _MOST_REPEATED and not position.rules
        chance = analysis.odds.get(first(remote)) if is_alike else None
        self._note.textContent = (
            "" if chance is None else say.ODDS_ELSEWHERE(odds=chance_name(chance))
        )
        if not analysis.exact:
            show_notice(say.ODDS_INEXACT())
        names = {chance: _per_cent(chance) for chance in {*analysis.odds.values()}}
        per_cents = {square: names[chance] for square, chance in analysis.odds.items()}
        for given in each(position.rules.given_mines):  # it may have a count to show
            per_cents.pop(given, None)
        yield from self._writing(per_cents, 0 if chance is None else remote)

    def _writing(self, per_cents: Mapping[Square, str], remote: Squares) -> Work[None]:
        """On a huge board the new figures take the place of the old from the top down."""
        changed = sorted({square for square, _ in self._per_cents.items() ^ per_cents.items()})
        for edge in changed[SQUARES_IN_A_SLICE::SQUARES_IN_A_SLICE]:
            above = {at: name for at, name in per_cents.items() if at < edge}
            below = {at: name for at, name in self._per_cents.items() if at >= edge}
            self._write(above | below, remote & only(edge) - 1 | self._remote & -only(edge))
            yield
        self._write(per_cents, remote)

    def _write(self, per_cents: Mapping[Square, str], remote: Squares) -> None:
        self._per_cents, self._remote = per_cents, remote
        self._table.board.show_odds(per_cents)
        self._table.board.tag_all("data-remote", remote)


def _per_cent(chance: float) -> str:
    """Only a proof reads 0 or 100."""
    return str(round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100))))
