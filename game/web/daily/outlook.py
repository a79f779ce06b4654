"""The week's medals, the month's way to its badge, and what tomorrow brings."""

from datetime import date

from ...modes.daily.days import BADGE_DAYS, Dated, day_after, days_by_month
from ...modes.daily.mode import Daily
from ...modes.daily.pictures import PLOTS_IN_SMALL
from ...text.modes import daily as say
from ...text.units import month_name, weekday_name
from ..platform import dom


def outlook(daily: Dated, today: str) -> dom.Element:
    element = dom.from_template("outlook-template")
    element.prepend(week_of(daily), badge_of(daily))
    tomorrow = element.lastElementChild
    tomorrow.hidden = daily.day != today or not day_after(today)
    if not tomorrow.hidden:
        coming = daily.on(day_after(today))
        dom.fill(tomorrow, tomorrow=say.TOMORROW(name=coming.kind_name))
        if isinstance(coming, Daily):
            _draw_plot(tomorrow.querySelector("svg"), coming.date.weekday())
    return element


def week_of(daily: Dated) -> dom.Element:
    week = dom.from_template("week-template")
    for day, mark in daily.week():
        weekday = date.fromisoformat(day).weekday()
        name = weekday_name(weekday)
        spoken = say.DAY_MARKED(day=name, mark=say.MARK_NAMES[mark]()) if mark else name
        short = weekday_name(weekday, short=True)
        item = dom.from_template("weekday-template", short=short, spoken=spoken)
        dom.set_attribute(item, "data-award", mark or None)
        dom.set_attribute(item, "aria-current", day == daily.day and "date")
        week.append(item)
    return week


def badge_of(daily: Dated) -> dom.Element:
    done = days_by_month(daily.record)[daily.day[:7]]
    month = month_name(daily.date.year, daily.date.month)
    is_won = done >= BADGE_DAYS
    text = (
        say.BADGE_WON(month=month)
        if is_won
        else say.TO_BADGE(month=month, done=done, needed=BADGE_DAYS)
    )
    element = dom.from_template("badge-template", text=text)
    dom.set_attribute(element, "data-won", is_won)
    element.style.setProperty("--share", min(1, done / BADGE_DAYS))
    return element


def _draw_plot(svg: dom.Element, weekday: int) -> None:
    rows = PLOTS_IN_SMALL[weekday].split()
    places = ((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#")
    svg.setAttribute("viewBox", f"0 0 {len(rows[0])} {len(rows)}")
    svg.firstElementChild.setAttribute("d", "".join(f"M{x} {y}h.85v.85h-.85z" for x, y in places))
