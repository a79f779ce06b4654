"""Luck does not work in a puzzle. A slip is judged, and refuted, by the position alone."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.moves import OPENING_ACTS, Act, after_click, targets
from ...engine.squares import Square, Squares, each, gather
from ...logic.solve.clues import Known, settle
from ...logic.solve.effort import OutOfWork
from ...logic.solve.exact import Solver
from ...logic.work import Work

WORK_LIMIT = 2_000_000


class Slip(NamedTuple):
    """`layout` fits all that the player can see, and has `square` wrong. 0 at the work limit."""

    square: Squares
    was_opened: bool  # and not flagged
    layout: Squares = 0
    is_disproven: bool = False  # every layout has it wrong


class Allowed(Enum):
    PROVEN = auto()
    GUESS = auto()  # nothing that would help can be proven
    UNCHECKED = auto()  # the work limit left it open, and it may well be provable


def judging(attempt: Attempt, act: Act, square: Square, may_guess: bool) -> Work[Slip | Allowed]:
    field, state = attempt.field, attempt.state
    if act in OPENING_ACTS:
        claimed = Known(safe=targets(field, state, act, square) & ~field.outset)
    else:
        claimed = Known(mined=after_click(field, state, act, square).flags & ~state.flags)
    if not claimed.squares:
        return Allowed.PROVEN
    position = attempt.position()
    evident = settle(position)
    if not _beyond(claimed, evident):
        return Allowed.PROVEN
    solver = Solver(position, evident, WORK_LIMIT)
    safe, mined, undecided = yield from solver.proving(claimed.squares)
    if not (unproven := _beyond(claimed, Known(safe, mined))):
        return Allowed.PROVEN
    if disproven := unproven & (safe | mined):
        return Slip(disproven & -disproven, bool(claimed.safe), is_disproven=True)
    if not (unproven := unproven & ~undecided):
        return Allowed.UNCHECKED
    if may_guess and (yield from is_stuck(attempt, solver)):
        return Allowed.GUESS
    wrong = unproven & -unproven
    contrary = Known(safe=wrong & claimed.mined, mined=wrong & claimed.safe)
    scattered = gather(list(each(position.covered))[::3])  # or free mines would heap in a corner
    layout = None
    with suppress(OutOfWork):
        layout = yield from solver.fitting(contrary, like=scattered)
    return Slip(wrong, bool(claimed.safe), layout or 0)


def is_stuck(attempt: Attempt, solver: Solver) -> Work[bool]:
    """No safe square can be proven, nor any mine that would show a count."""
    field, covered = attempt.field, solver.position.covered
    helpful = covered & (field.safe | field.rules.counting_mines & ~attempt.state.flags)
    found = yield from solver.proving(helpful, one_will_do=True)
    return not (found.known.squares | field.outset) & helpful


def _beyond(claimed: Known, proven: Known) -> Squares:
    return claimed.safe & ~proven.safe | claimed.mined & ~proven.mined
