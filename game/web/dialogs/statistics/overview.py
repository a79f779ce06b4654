"""One page of all that a player has earned."""

from collections import Counter

from ....logic.work import Work
from ....modes.daily.days import BADGE_DAYS, days_by_month
from ....modes.daily.medals import Medal, medal_of
from ....modes.daily.mode import Daily
from ....modes.player import Player
from ....play.statistics import collecting
from ....text.screens.review import OF
from ....text.units import NO_FIGURE, month_name, number_name, plain_time_name
from ...daily.outlook import badge_of, week_of
from ...platform import dom


def filling_overview(player: Player) -> Work[None]:
    progress, today, page = player.progress, player.world.today(), dom.by_id("overview")
    daily = Daily(today, progress.daily)
    streaks = progress.daily.streaks(today, player.world.zone())
    sentence, link = collecting.within_reach(player)
    dom.by_id("within-reach").setAttribute("href", f"#{link}")
    dom.fill(page, reach=sentence)
    dom.fill(page, days=number_name(streaks.current), most=number_name(streaks.longest))
    dom.by_id("this-week").replaceChildren(week_of(daily), badge_of(daily))
    months = [it for it, days in days_by_month(progress.daily).items() if days >= BADGE_DAYS]
    names = [month_name(*map(int, month.split("-"))) for month in sorted(months, reverse=True)]
    dom.by_id("badges").replaceChildren(*(dom.holding("li", name) for name in names))
    yield
    for size, time_ms in collecting.best_times(progress).items():
        dom.fill(page, **{size: plain_time_name(time_ms) if time_ms else NO_FIGURE})
    courses = collecting.stars(progress), collecting.patterns(progress)
    dom.by_id("courses").replaceChildren(*map(_row, courses))
    dom.by_id("packs-begun").replaceChildren(*map(_row, collecting.packs(progress)))
    medals: Counter[Medal | None] = Counter()
    for day, result in progress.daily.results().items():
        yield
        medals[medal_of(day, result)] += 1
    dom.fill(page, **{medal.value: number_name(medals[medal]) for medal in Medal})


def _row(collection: collecting.Collection) -> dom.Element:
    name, done, total, link = collection
    row = dom.from_template("collection-template", name=name, done=OF(part=done, whole=total))
    row.firstElementChild.setAttribute("href", f"#{link}")
    row.style.setProperty("--share", done / total)
    dom.set_attribute(row, "data-won", done == total)
    return row
