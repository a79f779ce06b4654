"""Fields with stalls made to order, for those that fresh shuffles seldom give.

A stall rests only on the mines that the opened numbers see. So those are kept, and the others are
shuffled again until the next stall is of the sort wanted too.
"""

from ...engine.field import Field
from ...engine.metrics import share_cleared
from ...engine.squares import Squares, only
from ..solve.clues import NOTHING, Known
from ..solve.effort import Budget, overhead
from ..solve.rules import Headway
from ..work import Work
from .depth import Depth, counted_step, depth_of, is_cleared_by_counts
from .gates import GATES, laid_gate
from .grades import Grade, deep_step, reason
from .repair import Footing, repair
from .shuffle import Dice, deck_of

_TRIES = 400
_FAIR_TRIES = 40  # after these, mines are crowded together, and a stall may come sooner
_LOOKS_AHEAD = 6
_REPAIRS = 8
_FEWEST_FOR_A_GATE = 16
_CROWDED_PERCENT = range(20, 50)


def staged(outset: Footing, level: Grade, dice: Dice, budget: Budget) -> Work[Field | None]:
    """A field of just that grade, and as deep as its size asks. None on giving up."""
    depth = depth_of(outset.field, level)
    if not (footing := (yield from _staging(outset, level, depth, dice, budget))):
        return None
    for _ in range(_REPAIRS):
        field = yield from repair(footing, Grade.MEDIUM if depth.by_counts else level, dice, budget)
        if field and (not depth.by_counts or (yield from is_cleared_by_counts(field, budget))):
            return field
        footing = footing._replace(field=_shuffled(footing, dice))
    return None


def _staging(
    footing: Footing, level: Grade, depth: Depth, dice: Dice, budget: Budget
) -> Work[Footing | None]:
    """On past stalls that the reasoning of `level` is the least to overcome. None on giving up."""
    lower = Grade.MEDIUM if level is Grade.HARD else Grade.EASY
    for step in range(depth.steps):
        # The stalls should not all come at once, and each must leave room for the next.
        earliest = 0.5 * step / depth.steps
        latest = depth.before - 0.2 * (depth.steps - 1 - step)
        for tried in range(_TRIES):
            is_fair = tried < _FAIR_TRIES
            field = _shuffled(footing, dice) if is_fair else _crowded(footing, level, depth, dice)
            yield from budget.spending(3 * overhead(field.shape) + field.mine_total // 2)
            stall = yield from reason(lower, field, footing.headway, budget)
            is_new = not step or stall.opened & ~footing.kept
            if not (is_new and earliest * is_fair <= share_cleared(field, stall.opened) < latest):
                continue
            onward = yield from _past(stall, field, level, depth, budget)
            if onward and (yield from _leads_on(onward, dice, budget)):
                footing = onward
                break
        else:
            return None
    return footing


def _past(
    stall: Headway, field: Field, level: Grade, depth: Depth, budget: Budget
) -> Work[Footing | None]:
    """None if the stall needs a guess, or would keep one in the field. Cheap tests come first."""
    kept = field.shape.spread(stall.opened)
    if depth.by_counts and not (yield from _is_sound(Footing(field, stall, kept), budget)):
        return None
    if level is Grade.HARD:
        onward, _ = yield from deep_step(field, stall, budget)
    else:
        onward = yield from reason(level, field, stall, budget)
    if onward.opened == stall.opened:
        return None
    onward = onward if level is Grade.HARD else stall
    footing = Footing(field, onward, kept | onward.opened | onward.known_mines)
    if depth.by_counts:
        provable = Known(onward.opened, onward.known_mines)
        return footing if (yield from counted_step(field, stall, provable, budget)) else None
    return footing if (yield from _is_sound(footing, budget)) else None


def _is_sound(footing: Footing, budget: Budget) -> Work[bool]:
    """Whether the rules would clear what is kept, once all the rest is open."""
    field, (opened, known_mines), kept = footing
    at_best = Headway(opened | field.safe & ~kept, known_mines)
    return (yield from reason(Grade.MEDIUM, field, at_best, budget)).opened == field.safe


def _leads_on(footing: Footing, dice: Dice, budget: Budget) -> Work[bool]:
    """Many a step opens only a nook, and leaves the rest of the field shut."""
    field = footing.field
    for _ in range(_LOOKS_AHEAD):
        opened, _ = yield from reason(Grade.MEDIUM, field, footing.headway, budget)
        if opened & ~footing.kept or opened == field.safe:
            return True
        field = _shuffled(footing, dice)
    return False


def _crowded(footing: Footing, level: Grade, depth: Depth, dice: Dice) -> Field:
    """Mines crowd just beyond what is kept, or anywhere if a late stall will do."""
    field, headway, kept = footing
    shape, place, gate = field.shape, kept, NOTHING
    gates = GATES.get((shape.grid.cells, level)) if field.mine_total >= _FEWEST_FOR_A_GATE else None
    if gates and dice.below(3):
        front = headway.opened & shape.spread(shape.spread(shape.squares ^ kept))
        entry = dice.one_of(shape.spread(front) or kept)
        gate = laid_gate(gates[dice.below(len(gates))], shape, entry, dice)
        place |= gate.squares
    elif depth.before == 1 and dice.below(2):
        place = shape.spread(only(dice.one_of(shape.squares)))
    for _ in range(1 + dice.below(3)):
        place = shape.spread(place)
    return _shuffled(footing, dice, place, gate)


def _shuffled(footing: Footing, dice: Dice, crowded: Squares = 0, gate: Known = NOTHING) -> Field:
    """With all that is not kept shuffled again. The gate is laid too, if there is room for it."""
    field, _, kept = footing
    mines, free = (
        field.mines & kept | gate.mined & ~kept,
        field.shape.squares & ~(kept | gate.squares),
    )
    left = field.mine_total - mines.bit_count()
    if not 0 <= left <= free.bit_count():
        return _shuffled(footing, dice, crowded)
    crowded, others = free & crowded, free & ~crowded
    crowd = crowded.bit_count() * _CROWDED_PERCENT[dice.below(len(_CROWDED_PERCENT))] // 100
    crowd = max(min(crowd, left), left - others.bit_count())
    for squares, count in ((others, left - crowd), (crowded, crowd)):
        mines |= dice.shuffle_out(deck_of(squares), count) if count else 0
    return field.changed(mines=mines)
