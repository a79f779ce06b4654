"""Coin tosses: mines that could trade places with safe squares and change no other number.

No reasoning tells the two layouts apart, so a field with one needs a guess whatever else it holds.
Looking for the two commonest patterns costs a small part of following the rules.
"""

from ...engine.field import Field
from ...engine.squares import Squares
from ..solve.rules import columns_of, is_classic, rows_of


def tossed_mines(field: Field) -> Squares:
    """The mines in a coin toss. What is safe from the outset is never part of one."""
    if not is_classic(field):
        return 0
    shape = field.shape
    safe = field.safe ^ field.outset
    return (
        _in_pairs(field.mines, safe, columns_of(shape, field.safe), step=1)
        | _in_pairs(field.mines, safe, rows_of(field.safe), step=shape.stride)
        | _in_blocks(field, safe)
    )


def _in_pairs(mines: Squares, safe: Squares, seen: Squares, step: int) -> Squares:
    """A mine beside a safe square, with no number in the strip of three at either end."""
    pairs = (mines & safe >> step | safe & mines >> step) & ~(seen << step | seen >> 2 * step)
    return mines & (pairs | pairs << step)


def _in_blocks(field: Field, safe: Squares) -> Squares:
    """Two mines on a diagonal of a 2×2 block, with no number off any of its four corners."""
    mines, down = field.mines, field.shape.stride
    mine_safe, safe_mine = mines & safe >> 1, safe & mines >> 1
    crossed = mine_safe & safe_mine >> down | safe_mine & mine_safe >> down
    above = field.safe << down + 1 | field.safe << down >> 2
    below = field.safe >> 2 * down - 1 | field.safe >> 2 * down + 2
    blocks = crossed & ~(above | below)
    top_rows = blocks | blocks << 1
    return mines & (top_rows | top_rows << down)
