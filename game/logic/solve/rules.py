"""The four rules, applied to the whole field at once.

This is the checker, which has the field before it; hints come from a solver that has not. Knowing
the mines lets each rule's arithmetic be asked as a question about sets, with the same answer:

    satisfied   missing is 0                    no unknown of the number is a mine
    full        missing equals the unknowns     no unknown of the number is safe
    compare     missing(A) - missing(B) equals  no unknown that only A has is safe,
                the unknowns that only A has    and none that only B has is a mine
    counter     no mine is left unproven        all that is unknown is safe

That is written out in shifts for a classic field, where dealing spends its time. Any other grid or
clue takes the path in `general_rules.py`.

Below, `safe` and `mines` are the squares of each sort that are still unknown.
"""

from typing import NamedTuple

from ...engine.field import Field
from ...engine.grid import SQUARES
from ...engine.rules import PLAIN
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each
from ..work import Work, finish
from .effort import Budget, overhead

# From a number to each later one, not side by side, with which it can share two squares or more.
# Where two numbers share a single square, satisfied and full prove all that a comparison would.
_PARTNERS = ((2, 0), (-2, 1), (-1, 1), (1, 1), (2, 1), (-1, 2), (0, 2), (1, 2))


class Headway(NamedTuple):
    """How far reasoning has got on a field."""

    opened: Squares
    known_mines: Squares = 0


def is_classic(field: Field) -> bool:
    """The one test that chooses the quick path."""
    return field.shape.grid is SQUARES and field.rules is PLAIN


def certified(field: Field) -> bool:
    return field.can_be_reasoned and follow_rules(field, field.outset).opened == field.safe


def follow_rules(
    field: Field, opened: Squares, known_mines: Squares = 0, *, easy: bool = False
) -> Headway:
    """Go on from safe squares and true mines to where the rules stall, or to the cleared field.

    With `easy`, only one clue is used at a time, and not the counter.
    """
    if is_classic(field):
        return _follow_quickly(field, opened, known_mines, easy)
    return finish(following_rules(field, Headway(opened, known_mines), Budget(), easy=easy))


def following_rules(
    field: Field, headway: Headway, budget: Budget, *, easy: bool = False
) -> Work[Headway]:
    """The same, as counted work."""
    if is_classic(field):
        reached = _follow_quickly(field, *headway, easy)
    else:
        from .general_rules import following_on_any_field

        reached = Headway(*(yield from following_on_any_field(field, *headway, easy, budget)))
    newly_opened = reached.opened ^ headway.opened
    yield from budget.spending(overhead(field.shape) + newly_opened.bit_count())
    return reached


def _follow_quickly(field: Field, opened: Squares, known_mines: Squares, easy: bool) -> Headway:
    shape = field.shape
    down, quiet = shape.stride, field.quiet
    safe, mines = field.safe & ~opened, field.mines & ~known_mines
    while safe:
        # `a ^ a & b` is `a & ~b`, without the negative number that makes that twice as slow.
        numbers = opened ^ opened & quiet if quiet else opened
        # Each pair of lines holds a `Shape.spread`, written out because dealing lives in this loop.
        wide = safe | safe << 1 | safe >> 1
        full = numbers ^ numbers & (wide | wide << down | wide >> down)
        wide = full | full << 1 | full >> 1
        mines ^= mines & (wide | wide << down | wide >> down)
        wide = mines | mines << 1 | mines >> 1
        satisfied = numbers ^ numbers & (wide | wide << down | wide >> down)
        wide = satisfied | satisfied << 1 | satisfied >> 1
        freed = safe & (wide | wide << down | wide >> down)
        if not freed:
            settled = (
                0 if easy else _compare(shape, numbers ^ satisfied, safe, mines) if mines else safe
            )
            if not settled:
                return Headway(opened, field.mines ^ mines)
            mines ^= mines & settled
            freed = safe & settled
        safe ^= freed
        opened |= freed
    return Headway(opened, field.mines)


def _compare(shape: Shape, numbers: Squares, safe: Squares, mines: Squares) -> Squares:
    """Unknowns that comparing settles, once satisfied and full have stalled at these numbers.

    Numbers side by side settle most, and for a third of the work, so they are tried first.
    """
    down, unknown = shape.stride, safe | mines
    safe_x, mine_x = columns_of(shape, safe), columns_of(shape, mines)
    safe_y, mine_y = rows_of(safe), rows_of(mines)
    beside = columns_of(shape, _ends_of_pairs(numbers, safe_x, mine_x, 1))
    above_and_below = rows_of(_ends_of_pairs(numbers, safe_y, mine_y, down))
    if settled := unknown & (beside | above_and_below):
        return settled
    no_safe_x, no_safe_y = _none_behind(numbers, safe_x, 1), _none_behind(numbers, safe_y, down)
    no_mine_x, no_mine_y = _none_behind(numbers, mine_x, 1), _none_behind(numbers, mine_y, down)
    for x, y in _PARTNERS:
        step = y * down + x
        as_a = no_safe_x[x] & no_safe_y[y] & (no_mine_x[-x] & no_mine_y[-y]) >> step
        as_b = no_mine_x[x] & no_mine_y[y] & (no_safe_x[-x] & no_safe_y[-y]) >> step
        # A pair that works both ways round shares all its unknowns, and proves nothing.
        if as_a != as_b:
            for number in each(as_a ^ as_b):
                settled |= shape.neighbours(number) ^ shape.neighbours(Square(number + step))
    return settled & unknown


def _ends_of_pairs(numbers: Squares, safe: Squares, mines: Squares, step: int) -> Squares:
    """The middles of the strips at both ends of two numbers in a line, where comparing works.

    `safe` and `mines` are the middles of the strips that hold one.
    """
    pairs, far = numbers & numbers >> step, 2 * step
    pairs ^= pairs & (safe << step | mines >> far) & (mines << step | safe >> far)
    return pairs >> step | pairs << far


def _none_behind(numbers: Squares, strips: Squares, step: int) -> list[Squares]:
    """The numbers with nothing in the strips, be they columns or rows, that a partner misses.

    The list is indexed by how far off the partner is, from -2 to 2. A partner one to the right
    misses a number's left column; one two to the right misses its middle column as well.
    """
    middle = numbers ^ numbers & strips
    before = numbers ^ numbers & strips << step
    after = numbers ^ numbers & strips >> step
    return [numbers, before, before & middle, after & middle, after]


def columns_of(shape: Shape, squares: Squares) -> Squares:
    """The squares, each with the places above and below it."""
    return squares | squares << shape.stride | squares >> shape.stride


def rows_of(squares: Squares) -> Squares:
    """The squares, each with the places to its left and right."""
    return squares | squares << 1 | squares >> 1
