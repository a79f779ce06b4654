"""The four rules on a field of any grid, with any clues.

Honest numbers are satisfied or full for the whole board at once, as `rules.py` explains. Where they
stall, the steps are those that a player would be shown, from what a player would see.
"""

from ...engine.field import Field
from ...engine.position import position_of
from ...engine.squares import Squares
from ..work import Work
from .clues import Known, demands_of, union
from .effort import Budget, overhead
from .steps import comparisons, single_step

_UNITS_A_DEMAND = 6


def following_on_any_field(
    field: Field, opened: Squares, known_mines: Squares, easy: bool, budget: Budget
) -> Work[tuple[Squares, Squares]]:
    """The opened squares and the proven mines where the rules stall."""
    spread, honest = field.shape.spread, field.honest
    safe, mines = field.safe & ~opened, field.mines & ~(known_mines | field.rules.given_mines)
    compared = field.shape.squares  # what was unknown at the last look
    while safe:
        numbers = opened & honest
        mines ^= mines & spread(numbers ^ numbers & spread(safe))
        freed = safe & spread(numbers ^ numbers & spread(mines))
        if not freed:
            settled = 0 if mines or easy else safe
            if not settled and (field.rules or not easy):
                changed, compared = compared ^ (safe | mines), safe | mines
                settled = yield from _stepping(field, opened, mines, changed, easy, budget)
            if not settled:
                return opened, field.mines ^ mines
            mines ^= mines & settled
            freed = safe & settled
        safe ^= freed
        opened |= freed
        yield from budget.spending(overhead(field.shape) // 8)
    return opened, field.mines


def _stepping(
    field: Field, opened: Squares, mines: Squares, changed: Squares, easy: bool, budget: Budget
) -> Work[Squares]:
    """All that one more step settles. Numbers far from any change have nothing new to say."""
    spread, found = field.shape.spread, field.mines ^ mines
    position = position_of(field, opened, found)
    unknown = position.covered ^ found
    near = unknown if field.rules else spread(spread(changed) & opened) & unknown
    demands = demands_of(position, Known(mined=found), near)
    steps = [step for demand in demands if (step := single_step(demand))] if field.rules else []
    yield from budget.spending(overhead(field.shape) + _UNITS_A_DEMAND * len(demands))
    return union(step.squares for step in (steps if steps or easy else comparisons(demands)))
