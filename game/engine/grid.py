"""The grids, as data: which squares a number counts. Every cell is called a square, at (x, y).

On hexagons and triangles, squares are of two sorts that alternate, and each sort has its own steps.
"""

from typing import TypeAlias

# So many columns to the right, and so many rows down.
Offset: TypeAlias = tuple[int, int]


class Grid:
    """There is one of each, in `GRIDS`, so `is` compares them."""

    __slots__ = ("alternation", "cells", "code", "name", "rings", "slopes", "wraps")

    def __init__(self, row: int, wraps: bool) -> None:
        self.cells, self.alternation, self.rings, self.slopes = _ROWS[row]
        self.wraps = wraps
        self.name = f"{self.cells}-wrap" if wraps else self.cells  # as in a link
        self.code = 2 * row + wraps  # saves and links store it, so it never changes

    def __repr__(self) -> str:
        return f"GRIDS[{self.name!r}]"

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return grid_coded, (self.code,)

    @property
    def neighbour_count(self) -> int:
        return len(self.rings[0])

    def sort_at(self, x: int, y: int) -> int:
        """1 for a hexagon that sits lower and for a triangle that points down. Otherwise 0."""
        return (x * self.alternation[0] + y * self.alternation[1]) % 2

    def least_sides(self, width: int, height: int) -> tuple[int, int]:
        """The smallest board of at least this size that the grid can have.

        Round a wrapping edge the sorts must still alternate, and no neighbour may come twice.
        """
        if not self.wraps:
            return width, height
        width = max(width, 2 * max(right for right, _ in self.rings[0]) + 1)
        height = max(height, 2 * max(down for _, down in self.rings[0]) + 1)
        return width + width * self.alternation[0] % 2, height + height * self.alternation[1] % 2


class UnfitSize(ValueError):
    """A wrapping grid cannot have a board of this size."""

    def __init__(self, grid: Grid, width: int, height: int) -> None:
        super().__init__(f"{grid.name} cannot be {width} by {height}")
        self.grid = grid
        self.sides = width, height


# fmt: off
_SQUARE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_KNIGHT = ((1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2))
_HIGH_HEXAGON = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_LOW_HEXAGON = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_UP_TRIANGLE = (
    (0, -1), (1, -1), (1, 0), (2, 0), (2, 1), (1, 1),
    (0, 1), (-1, 1), (-2, 1), (-2, 0), (-1, 0), (-1, -1),
)
_DOWN_TRIANGLE = (
    (0, -1), (1, -1), (2, -1), (2, 0), (1, 0), (1, 1),
    (0, 1), (-1, 1), (-1, 0), (-2, 0), (-2, -1), (-1, -1),
)
# fmt: on

# A name; whether the sort alternates with x, and with y; and for each sort, its neighbours going
# round clockwise, and the next square on a line down and to the right. A new grid goes at the end.
_ROWS: tuple[tuple[str, Offset, tuple[tuple[Offset, ...], ...], tuple[Offset, ...]], ...] = (
    ("squares", (0, 0), (_SQUARE,), ((1, 1),)),
    ("hexagons", (1, 0), (_HIGH_HEXAGON, _LOW_HEXAGON), ((1, 0), (1, 1))),
    ("triangles", (1, 1), (_UP_TRIANGLE, _DOWN_TRIANGLE), ((0, 1), (1, 0))),
    ("knight", (0, 0), (_KNIGHT,), ((1, 1),)),
)

_BY_CODE = [Grid(row, wraps) for row in range(len(_ROWS)) for wraps in (False, True)]
GRIDS = {grid.name: grid for grid in _BY_CODE}
SQUARES = GRIDS["squares"]


def grid_coded(code: int) -> Grid:
    if not 0 <= code < len(_BY_CODE):
        raise ValueError("no grid has that code")
    return _BY_CODE[code]
