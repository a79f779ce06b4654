"""Hints where there are more clues than numbers. They are true, but say little of why."""

from contextlib import suppress

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, only
from ..solve.clues import Known, nearness
from ..solve.effort import OutOfWork
from ..solve.exact import Solver, refuting
from ..solve.steps import Rule, simplest_steps
from ..work import finish
from .reasons import Hint, Plain, hint_of


def ruled_hint(
    position: Position, known: Known, goal: Known, flags: Squares, near: Square | None
) -> Hint | None:
    """A proof that any square of `goal.safe` is safe, or that any of `goal.mined` is a mine."""
    shape, known = position.shape, known.plus(mined=position.rules.given_mines)
    hint = Hint(position, Rule.DEEP, Plain.BY_CLUES, flags=flags)
    steps = simplest_steps(position, known)
    if direct := [step for step in steps if step.safe & goal.safe or step.mined & goal.mined]:
        step = min(direct, key=lambda step: nearness(shape, step.squares, near))
        if not step.clues & ~position.plain_numbers:
            return hint_of(position, known, flags, step)
        return hint._replace(clues=step.clues & position.opened, safe=step.safe, mined=step.mined)
    wanted = goal.squares & ~known.squares
    safe, mined, _ = finish(Solver(position, known).proving(wanted))
    if not (provable := wanted & (safe & goal.safe | mined & goal.mined)):
        return None
    square = only(min(each(provable), key=lambda square: nearness(shape, only(square), near)))
    hint = hint._replace(safe=square & safe, mined=square & mined)
    with suppress(OutOfWork):
        clues = finish(refuting(position, Known(hint.mined, hint.safe), known)) or 0
        return hint._replace(clues=clues & position.opened)
    return hint
