"""What a hard field must ask of its player: deep steps, and not only at the very end."""

from typing import NamedTuple

from ...engine.field import Field
from ...engine.position import position_of
from ..prove.sums import smallest_sums
from ..solve.clues import Known, union
from ..solve.effort import Budget
from ..solve.rules import Headway, following_rules
from ..work import Work
from .gates import GATES
from .grades import Grade
from .sizes import EARLY_FROM_AREA, EVIL, Size


class Depth(NamedTuple):
    """So many steps, before such a share of the safe squares is open."""

    steps: int = 1
    before: float = 1
    by_counts: bool = False  # no step of the whole field needs a supposition


_EARLY = 0.8
_COUNTING_EFFORT = 300


def depth_of(field: Field, level: Grade) -> Depth:
    shape = field.shape
    if level is not Grade.HARD or shape.squares.bit_count() < EARLY_FROM_AREA:
        return Depth()
    if Size(shape.width, shape.height, field.mine_total) == EVIL:
        # Where deep steps must be laid as gates, they rest on odd and even, which no sum shows.
        return Depth(3, _EARLY, by_counts=(shape.grid.cells, Grade.HARD) not in GATES)
    return Depth(1, _EARLY)


def is_cleared_by_counts(field: Field, budget: Budget) -> Work[bool]:
    headway: Headway | None = Headway(field.outset)
    while headway:
        headway = yield from following_rules(field, headway, budget)
        if headway.opened == field.safe:
            return True
        headway = yield from counted_step(field, headway, Known(field.safe, field.mines), budget)
    return False


def counted_step(
    field: Field, stall: Headway, guide: Known, budget: Budget
) -> Work[Headway | None]:
    """With all that the shortest counting proofs give, if there is one within the `guide`."""
    opened, known_mines = stall
    position = position_of(field, opened)
    sums = yield from smallest_sums(position, Known(mined=known_mines), guide)
    yield from budget.spending(_COUNTING_EFFORT + opened.bit_count())
    proven = union(found.squares for found in sums)
    return (
        Headway(opened | proven & field.safe, known_mines | proven & field.mines) if sums else None
    )
