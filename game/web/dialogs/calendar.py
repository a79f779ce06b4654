"""The daily field's past results, a month at a time."""

import calendar
from datetime import date

from ...modes.daily.mode import day_at_stake, day_of
from ...modes.player import Player
from ...progress.daily import DailyResult
from ...text.modes import daily as say
from ...text.units import (
    date_name,
    first_weekday,
    month_name,
    number_name,
    short_time_name,
    weekday_name,
)
from ..platform import browser, dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands
from ..shell.window import Window


def show(app: App) -> None:
    app.view(Calendar, app.window, app.player).open(day_of(app.game.challenge, app.player))


class Calendar(Dialog):
    def __init__(self, window: Window, player: Player) -> None:
        super().__init__(window, "calendar")
        self._player = player
        self._first = date.min

    @property
    def commands(self) -> Commands:
        return {"month-back": lambda: self._turn(-1), "month-on": lambda: self._turn(1)}

    def open(self, day: str) -> None:
        self.show()
        self._first = date.fromisoformat(day).replace(day=1)
        self._turn(0)
        at_stake, note = day_at_stake(self._player), dom.by_id("at-stake")
        note.hidden = at_stake is None
        note.firstElementChild.setAttribute("href", f"#daily/{at_stake}")

    def _turn(self, months: int) -> None:
        record, today = self._player.progress.daily, browser.today()
        results = record.results()
        # A clock set back leaves results ahead of today, and they stay in reach.
        last = date.fromisoformat(max([today, *results])).replace(day=1)
        year, month = divmod(self._first.year * 12 + self._first.month - 1 + months, 12)
        if date.min.year <= year <= last.year:
            self._first = min(date(year, month + 1, 1), last)
        first = self._first
        dom.by_id("month").textContent = month_name(first.year, first.month)
        dom.set_attribute(dom.by_id("month-on"), "aria-disabled", first >= last and "true")
        streaks = record.streaks(today, browser.zone())
        dom.by_id("streak-current").textContent = number_name(streaks.current)
        dom.by_id("streak-longest").textContent = number_name(streaks.longest)
        self._lay_weeks(today, results)

    def _lay_weeks(self, today: str, results: dict[str, DailyResult]) -> None:
        first, unfinished = self._first, self._player.progress.shelf.unfinished()
        weeks, rows = calendar.Calendar(first_weekday()), dom.by_id("weeks")
        dom.by_id("weekdays").replaceChildren(*map(_heading, weeks.iterweekdays()))
        rows.replaceChildren()
        for week in weeks.monthdayscalendar(first.year, first.month):
            row = rows.insertRow()
            for number in week:
                if number:
                    day = first.replace(day=number).isoformat()
                    row.append(_cell(day, today, results.get(day), f"daily/{day}" in unfinished))
                else:
                    row.insertCell()


def _heading(weekday: int) -> dom.Element:
    heading = dom.document.createElement("th")
    heading.scope, heading.abbr = "col", weekday_name(weekday)
    heading.textContent = weekday_name(weekday, short=True)
    return heading


def _cell(day: str, today: str, result: DailyResult | None, is_unfinished: bool) -> dom.Element:
    """A day's result stands, even while it is being played again."""
    time_ms = result and result.time_ms
    time = "" if time_ms is None else short_time_name(time_ms)
    cell = dom.from_template("day-template", day=number_name(int(day[-2:])), time=time)
    link, kind = cell.firstElementChild, result and _kind_of(result)
    dom.set_attribute(link, "data-result", kind)
    dom.set_attribute(link, "data-unfinished", is_unfinished and not result)
    dom.set_attribute(link, "aria-current", day == today and "date")
    if day <= today or is_unfinished:
        label = {
            "clean": say.DAY_CLEAN,
            "assisted": say.DAY_ASSISTED,
            "late": say.DAY_LATE_TIMED if time else say.DAY_LATE,
        }.get(kind or "", say.DAY_UNFINISHED if is_unfinished else None)
        name = date_name(day)
        link.setAttribute("href", f"#daily/{day}")
        link.setAttribute("aria-label", label(date=name, time=time) if label else name)
    return cell


def _kind_of(result: DailyResult) -> str:
    if not result.in_streak:
        return "late"
    return "assisted" if result.assisted else "clean"
