"""The four rules, applied to the whole field at once."""

from typing import NamedTuple

from ..engine.field import Field
from ..engine.shape import Shape
from ..engine.squares import Squares, only


class Progress(NamedTuple):
    opened: Squares
    known_mines: Squares


def certified(field: Field) -> bool:
    return field.start is not None and follow_rules(field, only(field.start)).opened == field.safe


def follow_rules(
    field: Field, opened: Squares, known_mines: Squares = 0, *, easy: bool = False
) -> Progress:
    """Where the rules stall. With `easy`, only satisfied and full are used."""
    shape = field.shape
    spread = shape.spread
    safe, mines = field.safe & ~opened, field.mines & ~known_mines
    while safe:
        full = opened & ~spread(safe)
        found = spread(full) & mines
        mines ^= found
        freed = spread(opened & ~spread(mines)) & safe
        if not freed:
            if easy:
                break
            freed, found = _compare(shape, opened, safe, mines) if mines else (safe, 0)
            if not freed | found:
                break
            mines ^= found
        safe ^= freed
        opened |= freed
    return Progress(opened, field.mines & ~mines if safe else field.mines)


def _compare(shape: Shape, opened: Squares, safe: Squares, mines: Squares) -> tuple[int, int]:
    from ..engine.squares import each

    freed = found = 0
    frontier = opened & shape.spread(safe | mines)
    for a in each(frontier):
        near_a = shape.neighbours(a)
        for b in each(shape.spread(near_a) & frontier):
            near_b = shape.neighbours(b)
            if not (near_a & ~near_b & safe or near_b & ~near_a & mines):
                freed |= near_b & ~near_a & safe
                found |= near_a & ~near_b & mines
    return freed, found
