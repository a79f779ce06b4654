"""Fields and positions as rows of signs, in their one clean spelling.

The grid and the rules are not in the rows. Text as people type and save it is read by
`formats`, which tidies it into these rows.
"""

from collections.abc import Callable, Sequence

from .field import Field
from .grid import SQUARES, Grid
from .position import Position, position_showing
from .shape import Shape
from .squares import Square, Squares, first, holds

FIELD_SIGNS = ".*-SGQ"
NUMBER_SIGNS = "0123456789ABC"
POSITION_SIGNS = "012345678#F-"  # on squares


def position_signs(grid: Grid, liar: bool = False) -> str:
    return NUMBER_SIGNS[: grid.neighbour_count + liar + 1] + "#F-"


def field_rows(field: Field) -> list[str]:
    def sign(square: Square) -> str:
        for squares, found in ((field.mines, "*"), (field.quiet, "Q"), (field.given, "G")):
            if holds(squares, square):
                return found
        return "S" if square == field.start else "."

    return _draw(field.shape, sign)


def position_rows(position: Position, flags: Squares = 0) -> list[str]:
    def sign(square: Square) -> str:
        if square in position.numbers:
            return NUMBER_SIGNS[position.numbers[square]]
        return "F" if holds(flags, square) else "#"

    return _draw(position.shape, sign)


def field_from_rows(rows: Sequence[str], grid: Grid = SQUARES) -> Field:
    shape = _shape_of(rows, FIELD_SIGNS, grid)
    starts = squares_signed(rows, "S")
    if starts.bit_count() > 1:
        raise ValueError("a field has at most one start")
    mines, given, quiet = (squares_signed(rows, sign) for sign in "*GQ")
    return Field(shape, mines, first(starts) if starts else None, given, quiet)


def position_from_rows(
    rows: Sequence[str], mine_total: int, grid: Grid = SQUARES, liar: bool = False
) -> Position:
    """Flags are no part of a position: `squares_signed(rows, "F")` finds them."""
    shape = _shape_of(rows, position_signs(grid, liar), grid)
    signs = enumerate(" ".join(rows))
    numbers = {Square(at): NUMBER_SIGNS.index(sign) for at, sign in signs if sign in NUMBER_SIGNS}
    return position_showing(shape, mine_total, numbers)


def squares_signed(rows: Sequence[str], sign: str) -> Squares:
    # The space between two rows is the shape's spare column.
    return int("".join("01"[found == sign] for found in reversed(" ".join(rows))), 2)


def _shape_of(rows: Sequence[str], signs: str, grid: Grid) -> Shape:
    widths = {len(row) for row in rows}
    if len(widths) != 1 or 0 in widths or not set("".join(rows)) <= set(signs):
        raise ValueError(f"rows must be equally long and made of {signs}")
    return Shape(widths.pop(), len(rows), squares_signed(rows, "-"), grid)


def _draw(shape: Shape, sign: Callable[[Square], str]) -> list[str]:
    return [
        "".join(sign(shape.at(x, y)) if shape.has(x, y) else "-" for x in range(shape.width))
        for y in range(shape.height)
    ]
