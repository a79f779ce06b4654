"""Moving mines away from where reasoning stalls, for fields that fresh shuffles seldom give."""

from ..engine.field import Field
from ..engine.squares import Square, Squares, only
from .effort import Effort
from .grades import Grade, reason
from .rules import Progress
from .shuffle import Dice
from .tosses import tossed_mines
from .work import Work

_MOST_PASSES = 20


def repair(
    field: Field, start: Square, level: Grade, dice: Dice, effort: Effort
) -> Work[Field | None]:
    """The field with mines moved until the reasoning of `level` clears it; None if it never did.

    Moving a mine can undo an earlier step, so only a pass that moved nothing counts.
    """
    room = field.shape.squares & ~field.shape.spread(only(start))
    for _ in range(_MOST_PASSES):
        mended = yield from _one_pass(field, start, room, level, dice, effort)
        if mended is field or mended is None:
            return mended
        field = mended
    return None


def _one_pass(
    field: Field, start: Square, room: Squares, level: Grade, dice: Dice, effort: Effort
) -> Work[Field | None]:
    shape = field.shape
    progress = Progress(only(start))
    for _ in range(2 * field.mine_total + 1):
        if level is Grade.EASY or not (culprits := tossed_mines(field)):
            progress = yield from reason(level, field, progress, effort)
            if progress.opened == field.safe:
                return field
            culprits = _in_the_way(field, progress)
        free = room & field.safe
        unseen = free & ~shape.spread(progress.opened)
        if not culprits or not free:
            return None
        mine, place = only(dice.one_of(culprits)), only(dice.one_of(unseen or free))
        field = Field(shape, field.mines ^ mine ^ place, start)
        progress = Progress(progress.opened & ~place, progress.known_mines & ~mine)
        yield from effort.spend(10)
    return None


def _in_the_way(field: Field, progress: Progress) -> Squares:
    """The unproven mines beside numbers, or else the proven ones that wall the rest off."""
    spread = field.shape.spread
    opened, known_mines = progress
    unproven = field.mines & ~known_mines & spread(opened)
    return unproven or field.mines & spread(field.safe & ~opened)
