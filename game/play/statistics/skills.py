"""Usual thinking time and error rate for each kind of reasoning and pattern, then and now."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from ...logic.patterns.catalogue import PATTERNS
from ...modes.practice.kinds import DrillKind
from ...progress.practice import Tally
from ...progress.progress import Progress
from ...progress.reasoning import ReasoningRecord, Showing

LATELY = 20  # games
_NAMES = *map(str, DrillKind), *PATTERNS
_FEWEST_TO_COMPARE = 4
_FEWEST_STEPS = 3
_COST_OF_AN_ERROR_MS = 30_000


class Form(NamedTuple):
    steps: int
    error_rate: float
    usual_ms: int | None  # None if no step was right


class Skill(NamedTuple):
    """`now` is from the latest games that called for it, and `before` from the rest."""

    name: str
    now: Form | None
    before: Form | None


def skills(record: ReasoningRecord) -> list[Skill]:
    """Every kind of reasoning, and then the patterns that the player has met."""
    found = []
    for name in _NAMES:
        games = record.showings(name)
        earlier = max(len(games) // 2, len(games) - LATELY) * (len(games) >= _FEWEST_TO_COMPARE)
        if games or name not in PATTERNS:
            found.append(Skill(name, _form(games[earlier:]), _form(games[:earlier])))
    return found


def weakest(progress: Progress) -> str | None:
    """The skill whose step costs most in time and errors, over recent games and all drills.

    One seen only twice proves little.
    """
    forms = {skill.name: skill.now for skill in skills(progress.reasoning)}
    tallies, costs = progress.practice.tallies(), {}
    for name in _NAMES:
        tried, right, total_ms = tallies.get(name, Tally())
        steps, error_rate, usual_ms = forms.get(name) or Form(0, 0, None)
        errors = steps * error_rate + max(0, tried - right)
        cost_ms = steps * (usual_ms or 0) + total_ms + errors * _COST_OF_AN_ERROR_MS
        if seen := steps + tried:
            costs[name] = seen >= _FEWEST_STEPS, cost_ms / seen
    return max(costs, key=costs.__getitem__, default=None)


def _form(games: list[Showing]) -> Form | None:
    right, wrong = sum(game.right for game in games), sum(game.wrong for game in games)
    if not right + wrong:
        return None
    quickest_first = sorted(games, key=lambda game: game.usual_ms)
    middle = bisect_left(list(accumulate(game.right for game in quickest_first)), right / 2)
    usual_ms = quickest_first[middle].usual_ms if right else None
    return Form(right + wrong, wrong / (right + wrong), usual_ms)
