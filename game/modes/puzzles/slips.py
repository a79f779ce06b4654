"""Luck does not work in a puzzle. A slip is judged, and refuted, by the position alone."""

from contextlib import suppress
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.moves import OPENING_ACTS, Act, after_click, targets
from ...engine.squares import Square, Squares, each, gather
from ...logic.solve.clues import Known, settle
from ...logic.solve.effort import OutOfWork
from ...logic.solve.exact import Solver
from ...logic.work import finish


class Slip(NamedTuple):
    """`layout` is a set of mines that fits all that the player can see, and has `square` wrong."""

    square: Squares
    layout: Squares


def slip_in(attempt: Attempt, act: Act, square: Square) -> Slip | None:
    """None for a click that opens and flags nothing but what is proven."""
    field, state = attempt.field, attempt.state
    if act in OPENING_ACTS:
        claimed = Known(safe=targets(field, state, act, square))
    else:
        claimed = Known(mined=after_click(field, state, act, square).flags & ~state.flags)
    position = attempt.position()
    evident = settle(position)
    if not _beyond(claimed, evident):
        return None
    solver = Solver(position, evident)
    safe, mined, undecided = finish(solver.proving(claimed.squares))
    # What the work limit left open may well be provable, so it is no slip.
    if not (unproven := _beyond(claimed, Known(safe, mined)) & ~undecided):
        return None
    wrong = unproven & -unproven
    contrary = Known(safe=wrong & claimed.mined, mined=wrong & claimed.safe)
    scattered = gather(list(each(position.covered))[::3])  # or free mines would heap in a corner
    with suppress(OutOfWork):
        return Slip(wrong, finish(solver.fitting(contrary, like=scattered)) or 0)
    return Slip(wrong, 0)


def _beyond(claimed: Known, proven: Known) -> Squares:
    return claimed.safe & ~proven.safe | claimed.mined & ~proven.mined
