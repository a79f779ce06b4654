"""Every game of one size and kind, to sort, filter and leaf through."""

from collections.abc import Sequence

from ....play.statistics.listing import Column, Show, chosen, in_order
from ....progress.history.games import Game
from ....text.dialogs import statistics as say
from ....text.screens.review import OF
from ....text.units import (
    NO_FIGURE,
    date_name,
    number_name,
    seconds_name,
    share_name,
    speed_name,
    time_of_day_name,
)
from ...platform import dom
from .rows import Rows, result_name

_PAGE = 20


class GameList:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._table = dom.by_id("games")
        self._filter = dom.by_id("games-show")
        self._games: Sequence[Game] = ()
        self._listed: Sequence[Game] = ()
        self._flags: bool | None = None
        self._column, self._descending = Column.DATE, True
        self._first = 0
        headings = self._table.querySelectorAll("th")
        cells = dom.by_id("game-template").content.querySelectorAll("td")
        for heading, cell in zip(headings, cells, strict=True):
            cell.setAttribute("data-label", heading.textContent)  # a phone has no columns
        dom.listen(self._filter, "change", lambda _: self._list())
        dom.listen(self._table.tHead, "click", self._on_heading)

    def show(self, games: Sequence[Game], flags: bool | None) -> None:
        self._games, self._flags = games, flags
        self._list()

    def turn(self, pages: int) -> None:
        if 0 <= (first := self._first + pages * _PAGE) < len(self._listed):
            self._show_page(first)

    def _on_heading(self, event: dom.Event) -> None:
        if button := event.target.closest("[data-sort]"):
            column = Column(button.getAttribute("data-sort"))
            is_again = column is self._column
            self._descending = not self._descending if is_again else column.best_is_largest
            self._column = column
            self._list()

    def _list(self) -> None:
        rows, show = self._rows, Show(self._filter.value)
        games = chosen(self._games, show, self._flags, rows.kept, rows.pinned)
        self._listed = in_order(games, self._column, self._descending)
        order = "descending" if self._descending else "ascending"
        for button in self._table.querySelectorAll("[data-sort]"):
            is_sorted = button.getAttribute("data-sort") == self._column
            dom.set_attribute(button.parentElement, "aria-sort", is_sorted and order)
        self._show_page(0)

    def _show_page(self, first: int) -> None:
        self._first = first
        page, total = self._listed[first : first + _PAGE], len(self._listed)
        self._table.hidden = not page
        self._table.lastElementChild.replaceChildren(*map(self._row, page))
        counts = {"first": first + 1, "last": first + len(page), "total": total}
        place = say.PAGE(**{name: number_name(count) for name, count in counts.items()})
        dom.by_id("games-place").textContent = place if page else say.NO_GAMES()
        for name, is_end in (("games-back", not first), ("games-on", first + _PAGE >= total)):
            button = dom.by_id(name)
            button.hidden = total <= _PAGE
            button.setAttribute("aria-disabled", str(is_end).lower())

    def _row(self, game: Game) -> dom.Element:
        when, time = date_name(game.date), seconds_name(game.time_ms, 3)
        if game.has_time_of_day:
            ended = game.local_time
            when = say.WHEN(date=when, time=time_of_day_name(ended.hour, ended.minute))
        bbbv = str(game.bbbv) if game.won else OF(part=game.solved_bbbv, whole=game.bbbv)
        texts = (
            *(when, result_name(game.result, game.assisted), time),
            *(bbbv if game.bbbv else NO_FIGURE, speed_name(game.bbbv_per_s)),
            *(str(game.clicks or NO_FIGURE), share_name(game.efficiency)),
        )
        row = dom.from_template("game-template")
        row.setAttribute("data-result", game.result.value)
        *cells, last = row.children
        for cell, text in zip(cells, texts, strict=True):
            cell.textContent = text
        self._rows.add_buttons(last, game.id, when, time)
        return row
