"""Counts and streaks, from the games on record and the totals of those that no longer are."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from ..merging import united
from ..validators import count, dict_of, numeral, row, text
from .categories import category_coded
from .scores import ASSISTED, BEGUN_IN_VERSION_1, ENDED_IN_VERSION_1, REWOUND, WON, Score


class Total(NamedTuple):
    """What some games of one category came to, and how the streak stood at the last of them."""

    played: int = 0
    won: int = 0
    moment: int = 0
    streak: int = 0
    longest_streak: int = 0


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


# By source, then by category code. A source is a folded page, or whatever version 1 counted under.
Totals: TypeAlias = dict[str, dict[int, Total]]

read_totals = dict_of(
    text,
    dict_of(numeral(lambda code: category_coded(count(code)).code), row(Total, *[count] * 5)),
)


def merge_totals(ours: Totals, theirs: Totals) -> Totals:
    return united(ours, theirs, lambda one, other: united(one, other, _later))


def _later(one: Total, other: Total) -> Total:
    """A source's counts only grow. If they stand still, a streak can only have ended."""
    later = max(one, other, key=lambda it: (it.played, it.won, it.moment, -it.streak))
    return later._replace(longest_streak=max(one.longest_streak, other.longest_streak))


def counted(scores: Iterable[Score]) -> tuple[int, int]:
    """Played and won, but for what version 1 has counted."""
    alike = Counter(map(attrgetter("traits"), scores))
    new = {traits: scores for traits, scores in alike.items() if not traits & ENDED_IN_VERSION_1}
    played = sum(new[traits] for traits in new if not traits & BEGUN_IN_VERSION_1)
    return played, sum(new[traits] for traits in new if traits & WON)


def streaks(scores: list[Score], totals: list[Total]) -> tuple[int, int]:
    """Current and longest. A mine or leaving ends one; a win with a hint leaves it as it is."""
    since, streak = max(((total.moment, total.streak) for total in totals), default=(-1, 0))
    longest = max((total.longest_streak for total in totals), default=0)
    earlier = bisect_right(scores, since, key=attrgetter("moment"))
    _, longest_earlier = _run(0, scores[:earlier])
    streak, longest_later = _run(streak, scores[earlier:])
    return streak, max(longest, longest_earlier, longest_later)


def _run(streak: int, scores: list[Score]) -> tuple[int, int]:
    longest = streak
    for score in scores:
        traits = score.traits
        if traits & ENDED_IN_VERSION_1:
            continue
        if traits & (WON | REWOUND) != WON:
            streak = 0
        elif not traits & ASSISTED:
            streak += 1
            if streak > longest:
                longest = streak
    return streak, longest
