"""Every game of one size and kind, to sort, filter and leaf through."""

from collections.abc import Sequence

from ....play.statistics.listing import Column, Show, chosen, in_order
from ....progress.history.scores import Score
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
        self._scores: Sequence[Score] = ()
        self._listed: Sequence[Score] = ()
        self._flags: bool | None = None
        self._column, self._descending = Column.DATE, True
        self._first = 0
        headings = self._table.querySelectorAll("th")
        cells = dom.by_id("game-template").content.querySelectorAll("td")
        for heading, cell in zip(headings, cells, strict=True):
            cell.setAttribute("data-label", heading.textContent)  # a phone has no columns
        dom.listen(self._filter, "change", lambda _: self._list())
        dom.listen(self._table.tHead, "click", self._on_heading)

    def show(self, scores: Sequence[Score], flags: bool | None) -> None:
        self._scores, self._flags = scores, flags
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
        scores = chosen(self._scores, show, self._flags, rows.kept, rows.pinned)
        self._listed = in_order(scores, self._column, self._descending)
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

    def _row(self, score: Score) -> dom.Element:
        when, time = date_name(score.date), seconds_name(score.time_ms, 3)
        if score.has_time_of_day:
            ended = score.local_time
            when = say.WHEN(date=when, time=time_of_day_name(ended.hour, ended.minute))
        bbbv = str(score.bbbv) if score.won else OF(part=score.solved_bbbv, whole=score.bbbv)
        texts = (
            *(when, result_name(score.result, score.assisted), time),
            *(bbbv if score.bbbv else NO_FIGURE, speed_name(score.bbbv_per_s)),
            *(str(score.clicks or NO_FIGURE), share_name(score.efficiency)),
        )
        row = dom.from_template("game-template")
        row.setAttribute("data-result", score.result.value)
        *cells, last = row.children
        for cell, text in zip(cells, texts, strict=True):
            cell.textContent = text
        self._rows.add_buttons(last, score.id, when, time)
        return row
