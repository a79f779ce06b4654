"""A daily's past results, a month at a time."""

import calendar
from datetime import date

from ...modes.daily.days import Dated
from ...modes.daily.mode import Daily, day_at_stake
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
from ..daily.outlook import badge_of
from ..platform import browser, dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands
from ..shell.window import Window


def show(app: App) -> None:
    if isinstance(daily := app.game.challenge, Dated):
        app.view(Calendar, app.window, app.player).open(daily)


class Calendar(Dialog):
    _daily: Dated

    def __init__(self, window: Window, player: Player) -> None:
        super().__init__(window, "calendar")
        self._player = player
        self._first = date.min

    @property
    def commands(self) -> Commands:
        return {"month-back": lambda: self._turn(-1), "month-on": lambda: self._turn(1)}

    def open(self, daily: Dated) -> None:
        self.show()
        self._daily, self._first = daily, daily.date.replace(day=1)
        is_field = isinstance(daily, Daily)
        self.element.setAttribute("data-of", "field" if is_field else "puzzle")
        self._turn(0)
        at_stake, note = day_at_stake(self._player), dom.by_id("at-stake")
        note.hidden = not (at_stake and is_field)
        note.firstElementChild.setAttribute("href", f"#daily/{at_stake}")

    def _turn(self, months: int) -> None:
        record, today = self._daily.record, browser.today()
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
        dom.by_id("calendar-badge").replaceChildren(badge_of(self._daily.on(first.isoformat())))
        self._lay_weeks(today)

    def _lay_weeks(self, today: str) -> None:
        first, unfinished = self._first, self._player.progress.shelf.unfinished()
        weeks, rows = calendar.Calendar(first_weekday()), dom.by_id("weeks")
        dom.by_id("weekdays").replaceChildren(*map(_heading, weeks.iterweekdays()))
        rows.replaceChildren()
        for week in weeks.monthdayscalendar(first.year, first.month):
            row = rows.insertRow()
            for number in week:
                if number:
                    daily = self._daily.on(first.replace(day=number).isoformat())
                    row.append(_cell(daily, today, daily.link in unfinished))
                else:
                    row.insertCell()


def _heading(weekday: int) -> dom.Element:
    heading = dom.document.createElement("th")
    heading.scope, heading.abbr = "col", weekday_name(weekday)
    heading.textContent = weekday_name(weekday, short=True)
    return heading


def _cell(daily: Dated, today: str, is_unfinished: bool) -> dom.Element:
    """A day's result stands, even while it is being played again."""
    day, result, mark = daily.day, daily.record.result(daily.day), daily.mark()
    time = short_time_name(result.time_ms) if result and result.time_ms and daily.is_timed else ""
    cell = dom.from_template("day-template", day=number_name(daily.date.day), time=time)
    link, kind = cell.firstElementChild, result and _kind_of(result)
    dom.set_attribute(link, "data-result", kind)
    dom.set_attribute(link, "data-award", mark if result and not result.assisted else None)
    dom.set_attribute(link, "data-unfinished", is_unfinished and not result)
    dom.set_attribute(link, "aria-current", day == today and "date")
    if day <= today or is_unfinished:
        wording = {
            "clean": say.DAY_CLEAN if time else None,
            "assisted": say.DAY_ASSISTED if daily.is_timed else None,
            "late": say.DAY_LATE_TIMED if time else say.DAY_LATE,
        }.get(kind or "", say.DAY_UNFINISHED if is_unfinished else None)
        label = wording(date=date_name(day), time=time) if wording else date_name(day)
        if result and not (result.assisted and wording):
            label = say.DAY_MARKED(day=label, mark=say.MARK_NAMES[mark]())
        link.setAttribute("href", f"#{daily.link}")
        link.setAttribute("aria-label", label)
    return cell


def _kind_of(result: DailyResult) -> str:
    if not result.in_streak:
        return "late"
    return "assisted" if result.assisted else "clean"
