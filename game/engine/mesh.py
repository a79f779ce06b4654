"""A grid laid over a rectangle: its neighbours, shifts and distances. `Shape` adds the holes."""

from collections.abc import Iterator
from functools import lru_cache

from .grid import Grid, UnfitSize
from .squares import Counts, Square, Squares, gather, holds


class Mesh:
    def __init__(self, grid: Grid, width: int, height: int) -> None:
        if grid.least_sides(width, height) != (width, height):
            raise UnfitSize(grid, width, height)
        self._grid = grid
        self._width = width
        self._height = height
        self._stride = width + 1
        self._neighbours: dict[Square, Squares] = {}
        self._centre: Square | None = None
        self._circles: list[Squares] = []
        # For each distance in bits, the squares that have a neighbour so far on.
        shifts: dict[int, Squares] = {}
        for sort, ring in enumerate(grid.rings):
            for right, down in ring:
                for columns, across in self._spans(width, right):
                    for rows, along in self._spans(height, down):
                        shift = along * self._stride + across
                        shifts[shift] = shifts.get(shift, 0) | self._block(columns, rows, sort)
        self._onward = [(these, shift) for shift, these in shifts.items() if these and shift > 0]
        self._back = [(these, -shift) for shift, these in shifts.items() if these and shift < 0]

    def ring(self, square: Square) -> list[Square | None]:
        """The neighbours going round clockwise, with None for each that is off the edge."""
        grid, width, height = self._grid, self._width, self._height
        y, x = divmod(square, self._stride)
        places = [(x + right, y + down) for right, down in grid.rings[grid.sort_at(x, y)]]
        if grid.wraps:
            places = [(x % width, y % height) for x, y in places]
        return [
            Square(y * self._stride + x) if 0 <= x < width and 0 <= y < height else None
            for x, y in places
        ]

    def neighbours(self, square: Square) -> Squares:
        try:
            return self._neighbours[square]
        except KeyError:
            around = gather(other for other in self.ring(square) if other is not None)
            return self._neighbours.setdefault(square, around)

    def spread(self, squares: Squares) -> Squares:
        spread = squares
        for these, shift in self._onward:
            spread |= (squares & these) << shift
        for these, shift in self._back:
            spread |= (squares & these) >> shift
        return spread

    def count_around(self, squares: Squares) -> Counts:
        ones = twos = fours = eights = 0
        moved = [(squares & these) << shift for these, shift in self._onward]
        for carry in moved + [(squares & these) >> shift for these, shift in self._back]:
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            fours, eights = fours ^ carry, eights | fours & carry
        return ones, twos, fours, eights

    def distance(self, centre: Square, other: Square) -> int:
        """Quickest when asked again and again about one centre."""
        if centre != self._centre:
            self._centre, self._circles = centre, [1 << centre]
        circles = self._circles
        while not holds(circles[-1], other):
            if (wider := self.spread(circles[-1])) == circles[-1]:
                return self._width * self._height  # a knight cannot get there
            circles.append(wider)
        return next(steps for steps, circle in enumerate(circles) if circle >> other & 1)

    def _spans(self, side: int, step: int) -> Iterator[tuple[range, int]]:
        """The places along one side that can take a step, with how far it really moves them."""
        yield range(max(0, -step), side - max(0, step)), step
        if self._grid.wraps and step:
            yield (
                (range(side - step, side), step - side) if step > 0 else (range(-step), step + side)
            )

    def _block(self, columns: range, rows: range, sort: int) -> Squares:
        sort_at = self._grid.sort_at
        two_rows = [sum(1 << x for x in columns if sort_at(x, y) == sort) for y in (0, 1)]
        return sum(two_rows[y % 2] << y * self._stride for y in rows)


mesh_of = lru_cache(maxsize=8)(Mesh)
