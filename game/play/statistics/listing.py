"""The list of games: which are in it, and in what order."""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from operator import attrgetter

from ...progress.history.scores import Score


class Show(StrEnum):
    ALL = "all"
    WON = "won"
    CLEAN = "clean"
    LOST = "lost"
    ABANDONED = "abandoned"
    KEPT = "kept"  # with a replay
    PINNED = "pinned"


class Column(StrEnum):
    """Each is named for the figure of a game that it holds."""

    DATE = "moment"
    TIME = "time_ms"
    BBBV = "bbbv"
    SPEED = "bbbv_per_s"
    CLICKS = "clicks"
    EFFICIENCY = "efficiency"

    @property
    def best_is_largest(self) -> bool:
        return self not in (Column.TIME, Column.CLICKS)


def chosen(
    scores: Sequence[Score],
    show: Show,
    flags: bool | None,
    kept: Collection[str],
    pinned: Collection[str],
) -> Sequence[Score]:
    tests: dict[Show, Callable[[Score], bool]] = {
        Show.WON: lambda score: score.won,
        Show.CLEAN: lambda score: score.clean,
        Show.KEPT: lambda score: score.id in kept,
        Show.PINNED: lambda score: score.id in pinned,
    }
    if show is not Show.ALL:
        scores = list(filter(tests.get(show, lambda score: score.result == show.value), scores))
    return scores if flags is None else [score for score in scores if score.flagged == flags]


def in_order(scores: Sequence[Score], column: Column, descending: bool) -> Sequence[Score]:
    """Wins come first in an order of merit, where a quick loss would beat them all.

    Games that lack the figure come last. `games` are oldest first.
    """
    if column is Column.DATE:
        return scores[::-1] if descending else scores
    sign = -1 if descending else 1
    ranks = [
        (0 if score.won else 1e12) + sign * figure if figure else 2e12
        for score, figure in zip(scores, map(attrgetter(column), scores), strict=True)
    ]
    return [scores[at] for at in sorted(range(len(scores)), key=ranks.__getitem__)]
