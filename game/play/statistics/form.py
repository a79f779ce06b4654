"""How the player has done lately on one size and kind of field. Games come oldest first."""

from collections.abc import Sequence
from itertools import islice

from ...progress.history.scores import Score
from ...progress.history.tops import Measure

AVERAGED = (5, 12, 100)
MASTERY_GAMES = 100


def latest_wins(scores: Sequence[Score], flags: bool | None, most: int | None) -> list[Score]:
    """The clean wins with flags, those without, or all."""
    wins = (score for score in reversed(scores) if score.ranked)
    wanted = wins if flags is None else (score for score in wins if score.flagged == flags)
    return list(islice(wanted, most))[::-1]


def figures_of(wins: Sequence[Score], measure: Measure) -> list[float]:
    """Games from version 1 of the save may lack a figure, and are passed over."""
    return list(filter(None, map(measure.of, wins)))


def average(wins: Sequence[Score], measure: Measure, count: int) -> float | None:
    """The plain mean of the last so many. None until there are that many."""
    figures = figures_of(wins[-count:], measure)
    return sum(figures) / count if len(figures) == count else None


def wins_lately(scores: Sequence[Score]) -> tuple[int, int]:
    """Wins among the last hundred games, and how many games those are."""
    latest = scores[-MASTERY_GAMES:]
    return sum(score.won for score in latest), len(latest)
