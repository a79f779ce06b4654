"""How often a field makes its player think.

A *stall* is a point where single numbers prove no safe square. It is *deep* if the four rules prove
none either. At each stall all that is provable is opened, so no player can meet fewer.
"""

from typing import NamedTuple

from ...engine.field import Field
from ...engine.position import position_of
from ..solve.clues import Known
from ..solve.effort import Budget, overhead
from ..solve.exact import LONG_SEARCH_LIMIT, Solver
from ..solve.rules import Headway, following_rules
from ..work import Work


class Stalls(NamedTuple):
    """`reached` is where reasoning ends: short of all safe squares, the field needs a guess."""

    total: int
    deep: int
    reached: Headway


def count_stalls(field: Field) -> Work[Stalls]:
    """From the field's start and given squares. The point where a guess is needed is no stall."""
    total = deep = 0
    budget, headway = Budget(), Headway(field.outset)
    while True:
        opened, known_mines = headway = yield from following_rules(
            field, headway, budget, easy=True
        )
        if opened == field.safe:
            return Stalls(total, deep, headway)
        solver = Solver(position_of(field, *headway), Known(mined=known_mines), LONG_SEARCH_LIMIT)
        safe, mined, _ = yield from solver.proving()
        counting = field.rules.counting_mines & ~known_mines  # proving one of these shows a count
        if not (safe or mined & counting):
            return Stalls(total, deep, Headway(opened, mined))
        by_rules = yield from following_rules(field, headway, budget)
        total += 1
        deep += by_rules.opened == opened and not by_rules.known_mines & counting
        headway = Headway(opened | safe, mined)
        yield from budget.spending(20 * overhead(field.shape) + 3 * opened.bit_count())
