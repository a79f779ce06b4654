"""The Statistics dialog with a long history, beside the same dialog with three games."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, CDPSession

from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import NAMED_SIZES
from game.progress.history.categories import Category
from game.progress.history.history import PAGE_SCORES
from game.progress.history.scores import FLAGGED, LOST, WON, Score, packed
from game.progress.moment import Moment
from game.progress.progress import Progress

from ..browsers import chromium, wait_until_ready
from ..serving import serving
from ..site.build import build

EXPERT = Category(NAMED_SIZES["expert"], Kind.CERTIFIED)
MANY_GAMES = 20_000
VISITS = 3
FIRST_MOMENT_MS = 1_767_225_600_000
PAINTED = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
ACTIONS = {
    "open for the first time": "[data-do=statistics]",
    "turn to the speed tables": "[data-do=to-tables]",
    "sort by 3BV/s": "[data-sort=bbbv_per_s]",
    "close": "#statistics [data-do=close-dialog]",
    "open again": "[data-do=statistics]",
}


class Memory(dict[str, str]):
    """Stands in for the browser's storage."""

    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


def made_up_scores(count: int, category: Category = EXPERT) -> list[Score]:
    """A player who wins about half the games, and slowly gets quicker."""
    random, scores = Random(count), []
    for number in range(count):
        bbbv = max(2, round(random.gauss(1.75, 0.2) * category.size.mines))
        result = random.choices((WON, LOST, 0), (10, 9, 1))[0] if number % 4 else WON
        solved = bbbv if result == WON else random.randrange(1, bbbv)
        speed = (1.1 + number / count) * random.lognormvariate(0, 0.12)
        flags = round(solved * 0.3) * (random.random() < 0.7)
        left = max(1, round(solved * random.uniform(1, 1.3)) - 2 * flags)
        traits, time_ms = result | FLAGGED * bool(flags), round(solved * 1000 / speed)
        moment, key = FIRST_MOMENT_MS + number * 1_500_000, random.randbytes(6)
        figures = time_ms, bbbv, solved, left, flags, flags
        scores.append(Score(moment, key, category.code, 0, traits, *figures, moment))
    return scores


def enter(progress: Progress, scores: list[Score]) -> None:
    for start in range(0, len(scores), PAGE_SCORES):
        page = progress.history.page(progress.new_game_id())
        page.replace(packed(scores[start : start + PAGE_SCORES]))
    for category in {score.category for score in scores}:
        progress.history.tops(category).add(
            packed([it for it in scores if it.category == category])
        )


def run() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build(Path(folder))) as url,
        chromium() as browser,
    ):
        few, many = (_medians(browser, url, count) for count in (3, MANY_GAMES))
    print(f"The page's CPU time from a click to the whole dialog, median of {VISITS} visits.\n")
    print(f"| Statistics, in ms | 3 games | {MANY_GAMES:,} games | ratio |")
    print("| --- | ---: | ---: | ---: |")
    for action, short, long in zip(ACTIONS, few, many, strict=True):
        print(f"| {action} | {short:.0f} | {long:.0f} | {long / short:.1f} |")


def _medians(browser: Browser, url: str, count: int) -> list[float]:
    storage = Memory()
    enter(Progress(storage, print, Random(0).randbytes, lambda: Moment(0)), made_up_scores(count))
    visits = [_visit(browser, url, storage) for _ in range(VISITS)]
    return [median(times) for times in zip(*visits, strict=True)]


def _visit(browser: Browser, url: str, storage: Memory) -> list[float]:
    with browser.new_context(viewport={"width": 1440, "height": 900}, service_workers="block") as c:
        page = c.new_page()
        page.goto(url + "#classic/expert")
        page.evaluate("(texts) => { Object.assign(localStorage, texts); }", dict(storage))
        page.reload()
        wait_until_ready(page)
        page.wait_for_timeout(3000)  # what a start leaves for later is no part of this
        session, times = c.new_cdp_session(page), []
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        for selector in ACTIONS.values():
            button = page.locator(selector)
            button.hover()
            page.evaluate(PAINTED)
            before = _cpu_ms(session)
            page.mouse.down()
            page.mouse.up()
            page.evaluate(PAINTED)
            times.append(_cpu_ms(session) - before)
        return times


def _cpu_ms(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(float(it["value"]) * 1000 for it in metrics if it["name"] == "TaskDuration")
