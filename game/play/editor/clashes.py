"""The fewest clues of a position that cannot all hold. The mine total is left out of it."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from ...engine.clues import Clue, ClueKind, clues_in
from ...engine.position import Position
from ...engine.squares import Squares, each, holds, only
from ...logic.solve.clues import Demand, demand_of
from ...logic.solve.effort import Budget, OutOfWork
from ...logic.solve.search import Search
from ...logic.work import Work

_WORK_LIMIT = 500_000
_UNITS_A_DEMAND = 4


def smallest_clash(position: Position) -> Work[list[Clue]]:
    """Empty if they all fit. At the work limit, the smallest set that was found.

    Any other clash lacks some clue of the last one found, so each of those is left out in turn.
    """
    clues = {at: clue for at, clue in clues_in(position).items() if clue.kind != ClueKind.COUNTER}
    yield
    demands = [demand_of(position, clue) for clue in clues.values()]
    if unmet := next((demand for demand in demands if demand.forced() is None), None):
        return [clues[unmet.square]]
    demands = [demand for demand in demands if demand.unknowns]
    budget, best = Budget(_WORK_LIMIT), 0
    waiting, tried = deque([0]), {0}
    with suppress(OutOfWork):
        while waiting and best.bit_count() != 2:
            left_out = waiting.popleft()
            clash = yield from _clash_among(demands, ~left_out, budget)
            best = best or clash
            clash = yield from _with_none_to_spare(demands, clash, budget)
            best = min(clash or best, best, key=int.bit_count)
            more = sorted({left_out | only(place) for place in each(clash)} - tried)
            tried.update(more)
            waiting.extend(more)
    return [clues[place] for place in each(best)]


def _with_none_to_spare(demands: Sequence[Demand], clash: Squares, budget: Budget) -> Work[Squares]:
    for place in each(clash):
        if holds(clash, place):
            clash = (yield from _clash_among(demands, clash ^ only(place), budget)) or clash
    return clash


def _clash_among(demands: Sequence[Demand], places: Squares, budget: Budget) -> Work[Squares]:
    chosen = [demand for demand in demands if holds(places, demand.square)]
    yield from budget.spending(len(demands) // 4 + _UNITS_A_DEMAND * len(chosen))
    search = Search(chosen)
    return search.culprits if (yield from search.finding(budget)) is None else 0
