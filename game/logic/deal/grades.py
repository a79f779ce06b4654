"""How much reasoning a field takes, from its marked start and its given squares."""

from enum import StrEnum

from ...engine.field import Field
from ...engine.position import position_of
from ..solve.effort import Budget
from ..solve.rules import Headway, following_rules
from ..work import Work, finish

_EXACT_EFFORT = 300
_EXACT_EFFORT_A_NUMBER = 3


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    LUCK = "luck"


def grade(field: Field) -> Grade | None:
    if not field.can_be_reasoned:
        return None
    return finish(grade_up_to(Grade.HARD, field, Headway(field.outset), Budget()))


def grade_up_to(hardest: Grade, field: Field, headway: Headway, budget: Budget) -> Work[Grade]:
    """The easiest grade that clears the field, with all beyond `hardest` taken for luck."""
    for level in Grade:
        headway = yield from reason(level, field, headway, budget)
        if headway.opened == field.safe:
            return level
        if level is hardest:
            break
    return Grade.LUCK


def reason(level: Grade, field: Field, headway: Headway, budget: Budget) -> Work[Headway]:
    """Go on as far as the reasoning of a grade can."""
    while True:
        headway = yield from following_rules(field, headway, budget, easy=level is Grade.EASY)
        if level is not Grade.HARD or headway.opened == field.safe:
            return headway
        headway, leads_on = yield from deep_step(field, headway, budget)
        if not leads_on:
            return headway


def deep_step(field: Field, stall: Headway, budget: Budget) -> Work[tuple[Headway, bool]]:
    """With what the exact solver proves, and whether there is any use in going on from there."""
    # Only hard fields pay for loading the exact solver.
    from ..solve.clues import Known
    from ..solve.exact import LONG_SEARCH_LIMIT, Solver

    opened, known_mines = stall
    solver = Solver(position_of(field, *stall), Known(mined=known_mines), LONG_SEARCH_LIMIT)
    unknown = field.shape.squares ^ opened ^ known_mines
    safe, mined, undecided = yield from solver.proving(unknown, one_will_do=True)
    yield from budget.spending(_EXACT_EFFORT + _EXACT_EFFORT_A_NUMBER * opened.bit_count())
    # New mines lead on only if the search stopped at them, or if they show a count.
    leads_on = safe or (mined != known_mines and (undecided or field.rules.counting_mines))
    return Headway(opened | safe, mined), bool(leads_on)
