"""The squares that exist: a rectangle of some grid, less any holes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .grid import SQUARES, Grid
from .squares import Counts, Square, Squares, holds

if TYPE_CHECKING:
    from .mesh import Mesh

LONGEST_SIDE = 100


class Shape:
    """Square (x, y) is bit `y * stride + x`. A spare column keeps shifts from wrapping.

    The square grid has quick arithmetic of its own here. Every other grid goes through a `Mesh`.
    """

    __slots__ = ("_mesh", "_ring", "grid", "height", "holes", "squares", "stride", "width")

    def __init__(self, width: int, height: int, holes: Squares = 0, grid: Grid = SQUARES) -> None:
        if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
            raise ValueError(f"no shape is {width} by {height}")
        self.grid = grid
        self.width = width
        self.height = height
        self.stride = width + 1
        row = (1 << width) - 1
        rectangle = sum(row << y * self.stride for y in range(height))
        if holes & ~rectangle:
            raise ValueError("a hole lies outside the shape")
        self.holes = holes
        self.squares: Squares = rectangle & ~holes
        self._ring = 0b111 | 0b101 << self.stride | 0b111 << 2 * self.stride
        self._mesh = None if grid is SQUARES else self._whole_mesh()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and self._outline() == other._outline()

    def __hash__(self) -> int:
        return hash(self._outline())

    def __repr__(self) -> str:
        return f"Shape{self._outline()}"

    def _outline(self) -> tuple[int, int, Squares, Grid]:
        return self.width, self.height, self.holes, self.grid

    def _whole_mesh(self) -> "Mesh":
        from .mesh import mesh_of  # a classic game never needs it

        return mesh_of(self.grid, self.width, self.height)

    def with_holes(self, holes: Squares) -> "Shape":
        """The same rectangle, with these holes and no others."""
        return self if holes == self.holes else Shape(self.width, self.height, holes, self.grid)

    def without(self, squares: Squares) -> "Shape":
        return self.with_holes(self.holes | squares)

    def at(self, x: int, y: int) -> Square:
        return Square(y * self.stride + x)

    def xy(self, square: Square) -> tuple[int, int]:
        y, x = divmod(square, self.stride)
        return x, y

    def has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and holds(self.squares, self.at(x, y))

    def distance(self, one: Square, other: Square) -> int:
        """How many steps from neighbour to neighbour lie between two squares, holes or not."""
        if self._mesh:
            return self._mesh.distance(one, other)
        (x, y), (other_x, other_y) = self.xy(one), self.xy(other)
        return max(abs(x - other_x), abs(y - other_y))

    def ring(self, square: Square) -> list[Square | None]:
        """The neighbours going round clockwise, with None for a hole or a place off the edge."""
        ring = self._whole_mesh().ring(square)
        return [at if at is not None and holds(self.squares, at) else None for at in ring]

    def neighbours(self, square: Square) -> Squares:
        if self._mesh:
            return self._mesh.neighbours(square) & self.squares
        return self._ring << square >> self.stride + 1 & self.squares

    def spread(self, squares: Squares) -> Squares:
        """The squares together with all their neighbours."""
        if self._mesh:
            return self._mesh.spread(squares) & self.squares
        wide = squares | squares << 1 | squares >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.squares

    def count_around(self, squares: Squares) -> Counts:
        """How many of the squares each square touches. Counts off the shape mean nothing."""
        if self._mesh:
            return self._mesh.count_around(squares)
        stride = self.stride
        left, right = squares << 1, squares >> 1
        row_ones, row_twos = _add(left, squares, right)
        ones, carry = _add(row_ones << stride, left ^ right, row_ones >> stride)
        pairs, fours = _add(row_twos << stride, left & right, row_twos >> stride)
        return ones, pairs ^ carry, fours ^ pairs & carry, fours & pairs & carry

    def connected(self, seeds: Squares, within: Squares) -> Squares:
        """The seeds, and all of `within` that they reach from neighbour to neighbour."""
        while (grown := seeds | self.spread(seeds) & within) != seeds:
            seeds = grown
        return seeds

    def regions(self, squares: Squares) -> Iterator[Squares]:
        """The groups of a set that hang together from neighbour to neighbour."""
        while squares:
            region = self.connected(squares & -squares, squares)
            yield region
            squares ^= region


def _add(one: Squares, two: Squares, three: Squares) -> tuple[Squares, Squares]:
    odd = one ^ two
    return odd ^ three, one & two | odd & three
