"""Moving mines away from where reasoning stalls, for fields that fresh shuffles seldom give."""

from typing import NamedTuple

from ...engine.field import Field
from ...engine.squares import Squares, only
from ..solve.effort import Budget, overhead
from ..solve.rules import Headway
from ..work import Work
from .grades import Grade, reason
from .shuffle import Dice
from .tosses import tossed_mines

_FEWEST_UNSEEN = 12  # with fewer, a mine would only go back and forth within the last pocket


class Footing(NamedTuple):
    """Reasoning gets this far on any field that agrees with this one on the `kept` squares."""

    field: Field
    headway: Headway
    kept: Squares


def repair(footing: Footing, level: Grade, dice: Dice, budget: Budget) -> Work[Field | None]:
    """The field with mines moved until the reasoning of `level` clears it, or None on giving up.

    Moving a mine can undo an earlier step, so only a pass that moved nothing counts.
    """
    while True:
        mended = yield from _one_pass(footing, level, dice, budget)
        if mended is footing.field or mended is None:
            return mended
        footing = footing._replace(field=mended)


def _one_pass(footing: Footing, level: Grade, dice: Dice, budget: Budget) -> Work[Field | None]:
    """Reason from the footing to the end, moving a mine at every stall."""
    field, outset, kept = footing
    shape, headway = field.shape, outset
    room = shape.connected(outset.opened, shape.squares) & ~kept
    for _ in range(field.mine_total + 1):
        # Clearing coin tosses before setting out spares most of the late moves, which undo steps.
        culprits = tossed_mines(field) & ~kept if headway == outset else 0
        if not culprits:
            headway = yield from reason(level, field, headway, budget)
            if headway.opened == field.safe:
                return field
            culprits = _in_the_way(field, headway) & ~kept
        places = _places(field, headway, room)
        if not (culprits and places):
            break
        mine, place = only(dice.one_of(culprits)), only(dice.one_of(places))
        field = field.changed(mines=field.mines ^ mine ^ place)
        headway = Headway(headway.opened & ~place, headway.known_mines & ~mine)
        yield from budget.spending(overhead(shape))
    return None


def _in_the_way(field: Field, headway: Headway) -> Squares:
    """The unproven mines beside numbers, or else the thinnest part of a wall of proven ones."""
    spread = field.shape.spread
    seen = spread(headway.opened)
    unproven = field.mines & ~headway.known_mines
    if unproven & seen:
        return unproven & seen
    beyond = field.safe & ~headway.opened
    while (nearer := spread(beyond)) != beyond:
        if wall := nearer & seen & field.mines:
            return wall
        beyond = nearer
    return unproven  # holes cut these off, and the counter clears an island with no mines on it


def _places(field: Field, headway: Headway, room: Squares) -> Squares:
    """Where a mine may go: out of sight of every number if possible, as that undoes no step."""
    free = room & field.safe
    unseen = free & ~field.shape.spread(headway.opened)
    return unseen if unseen.bit_count() >= _FEWEST_UNSEEN else free
