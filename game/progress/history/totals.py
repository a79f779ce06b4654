"""Counts and streaks, from the games on record and the totals of those that no longer are."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from ...logic.work import Work
from ..categories import category_coded
from ..merging import united
from ..validators import count, dict_of, numeral, row, text
from .scores import (
    ASSISTED,
    BEGUN_IN_VERSION_1,
    ENDED_IN_VERSION_1,
    LATE,
    REWOUND,
    WON,
    PackedScores,
    Score,
    distinct,
)

_SCORES_A_SLICE = 2000


class Subtotal(NamedTuple):
    """What some games of one category came to, and how the streak stood at the last of them."""

    played: int = 0
    won: int = 0
    turn: int = 0
    streak: int = 0
    longest_streak: int = 0


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    unfinished: int  # played, but neither won nor lost yet

    @property
    def win_rate(self) -> float | None:
        return self.won / ended if (ended := self.played - self.unfinished) else None


# By source, then by category code. A source is a folded page, whatever version 1 counted under,
# or this one, which holds each longest streak as it stood before a merge.
_BEFORE_MERGING = "longest"
Totals: TypeAlias = dict[str, dict[int, Subtotal]]

read_totals = dict_of(
    text,
    dict_of(numeral(lambda code: category_coded(count(code)).code), row(Subtotal, *[count] * 5)),
)


def merge_totals(ours: Totals, theirs: Totals) -> Totals:
    return united(ours, theirs, lambda one, other: united(one, other, _later))


def _later(one: Subtotal, other: Subtotal) -> Subtotal:
    """A source's counts only grow. If they stand still, a streak can only have ended."""
    later = max(one, other, key=lambda it: (it.played, it.won, it.turn, -it.streak))
    return later._replace(longest_streak=max(one.longest_streak, other.longest_streak))


def totals_of(totals: Totals, code: int) -> list[Subtotal]:
    return [source[code] for source in totals.values() if code in source]


def by_category(pages: Iterable[PackedScores]) -> Work[dict[int, list[Score]]]:
    """By code, and in the order of play."""
    found: defaultdict[int, list[Score]] = defaultdict(list)
    for page in pages:
        for score in page.scores:
            found[score.category_code].append(score)
        yield
    for code, scores in found.items():
        found[code] = distinct(scores)
        yield
    return found


def longest_streaks(pages: Iterable[PackedScores], totals: Totals) -> Work[Totals]:
    """As totals that keep them, when another device's losses come between the wins."""
    longest = {}
    for code, scores in (yield from by_category(pages)).items():
        if length := streaks(scores, totals_of(totals, code))[1]:
            longest[code] = Subtotal(longest_streak=length)
        yield
    return {_BEFORE_MERGING: longest} if longest else {}


def added_up(names: list[str], pages: dict[str, PackedScores], totals: Totals) -> Work[Totals]:
    """The totals that are to stand for the pages so named."""
    scores_by_code = yield from by_category(pages.values())
    uncounted: set[Score] = set()
    for scores in scores_by_code.values():
        for start in range(0, len(scores), _SCORES_A_SLICE):
            uncounted.update(scores[start : start + _SCORES_A_SLICE])
            yield
    added: Totals = {name: {} for name in names}
    lasts: dict[int, tuple[Score, str]] = {}
    for name in names:
        own = uncounted.intersection(pages[name].scores)  # a game that ended twice counts once
        uncounted -= own
        for code in {score.category_code for score in own}:
            alike = [score for score in own if score.category_code == code]
            added[name][code] = Subtotal(*counted(alike))
            lasts[code] = max((max(alike), name), lasts.get(code, (alike[0], "")))
        yield
    for code, (last, name) in lasts.items():
        so_far = scores_by_code[code][: bisect_right(scores_by_code[code], last)]
        earlier = [total for total in totals_of(totals, code) if total.turn <= last.turn]
        added[name][code] = Subtotal(*added[name][code][:2], last.turn, *streaks(so_far, earlier))
        yield
    return added


def counted(scores: Iterable[Score]) -> tuple[int, int]:
    """Played and won, but for what version 1 has counted."""
    alike = Counter(map(attrgetter("traits"), scores))
    new = {traits: scores for traits, scores in alike.items() if not traits & ENDED_IN_VERSION_1}
    played = sum(new[traits] for traits in new if not traits & BEGUN_IN_VERSION_1)
    return played, sum(new[traits] for traits in new if traits & WON)


def streaks(scores: list[Score], totals: list[Subtotal]) -> tuple[int, int]:
    """Current and longest. A mine or leaving ends one; a win with a hint leaves it as it is."""
    since, streak = max(((total.turn, total.streak) for total in totals), default=(-1, 0))
    longest = max((total.longest_streak for total in totals), default=0)
    earlier = bisect_right(scores, since, key=attrgetter("turn"))
    _, longest_earlier = _run(0, scores[:earlier])
    streak, longest_later = _run(streak, scores[earlier:])
    return streak, max(longest, longest_earlier, longest_later)


def _run(streak: int, scores: list[Score]) -> tuple[int, int]:
    longest = streak
    for score in scores:
        traits = score.traits
        if traits & ENDED_IN_VERSION_1:
            continue
        if traits & (WON | REWOUND | LATE) != WON:
            streak = 0
        elif not traits & ASSISTED:
            streak += 1
            if streak > longest:
                longest = streak
    return streak, longest
