"""What there is to collect, how far a player has come, and what is nearest to hand."""

from collections.abc import Iterator
from typing import NamedTuple

from ...logic.deal.kinds import Kind
from ...logic.deal.sizes import NAMED_SIZES
from ...logic.patterns.catalogue import PATTERNS
from ...modes.campaign.chapters import LAST_NUMBER
from ...modes.campaign.rewards import THEME_PRICES
from ...modes.daily.days import BADGE_DAYS, days_by_month
from ...modes.player import Player
from ...modes.puzzles.packs import PACKS
from ...progress.categories import Category
from ...progress.history.tops import Measure
from ...progress.progress import Progress
from ...text.board.play import THEME_NAMES
from ...text.dialogs import overview as say

_SIZES = ("beginner", "intermediate", "expert")


class Collection(NamedTuple):
    name: str
    done: int
    total: int
    link: str


class _Prize(NamedTuple):
    share: float  # of the way to it
    sentence: str
    link: str


def stars(progress: Progress) -> Collection:
    return Collection(say.STARS(), progress.campaign.total_stars(), 3 * LAST_NUMBER, "campaign")


def patterns(progress: Progress) -> Collection:
    mastered = progress.practice.mastered().keys() & PATTERNS.keys()
    return Collection(say.PATTERNS(), len(mastered), len(PATTERNS), "learn")


def packs(progress: Progress) -> list[Collection]:
    """All puzzles together, and then each pack that is begun."""
    each = [
        Collection(pack.name(), len(progress.puzzles.results(key)), pack.size, pack.link())
        for key, pack in PACKS.items()
    ]
    done, total = sum(it.done for it in each), sum(it.total for it in each)
    return [Collection(say.PUZZLES(), done, total, "puzzle"), *(it for it in each if it.done)]


def best_times(progress: Progress) -> dict[str, int | None]:
    """By size, among the fields of any grade that need no guess."""
    kinds, bests = [kind for kind in Kind if kind is not Kind.LUCK], {}
    for name in _SIZES:
        tops = (progress.history.top(Category(NAMED_SIZES[name], it), Measure.TIME) for it in kinds)
        bests[name] = min((top[0].time_ms for top in tops if top), default=None)
    return bests


def within_reach(player: Player) -> tuple[str, str]:
    """A sentence and a link: today's field until it is cleared, and then the nearest prize."""
    record, today = player.progress.daily, player.world.today()
    if not record.result(today):
        streak = record.streaks(today, player.world.zone()).current
        return say.LONGER_STREAK(streak + 1) if streak else say.START_STREAK(), "daily"
    prizes = [prize for prize in _prizes(player.progress, today) if prize.share < 1]
    return max(prizes)[1:] if prizes else (say.BEAT_YOUR_BEST(), "classic")


def _prizes(progress: Progress, today: str) -> Iterator[_Prize]:
    if not progress.daily_puzzle.result(today):
        yield _Prize(0.5, say.TODAYS_PUZZLE(), "daily/puzzle")
    days = days_by_month(progress.daily)[today[:7]]
    past = (f"{today[:8]}{number:02}" for number in range(int(today[8:]), 0, -1))
    if missed := next((day for day in past if not progress.daily.result(day)), None):
        yield _Prize(days / BADGE_DAYS, say.DAYS_TO_BADGE(BADGE_DAYS - days), f"daily/{missed}")
    won = progress.campaign.total_stars()
    for theme, price in THEME_PRICES.items():
        sentence = say.STARS_TO_THEME(price - won, theme=THEME_NAMES[theme]())
        yield _Prize(won / price, sentence, "campaign")
    for name, done, total, link in (stars(progress), patterns(progress), *packs(progress)[1:]):
        yield _Prize(done / total, say.TO_GO(total - done, name=name), link)
