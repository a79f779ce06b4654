"""How each grid is drawn, as data. tools/art/tiles.py writes the styles from the same figures.

Lengths are in hundredths of the style `--square`, and every cell has about that square's area.
"""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]

UNIT = 100


class Tiling(NamedTuple):
    """Shifts, corners and middles go by the sort of cell, and from the corner of its box."""

    name: str  # its `data-tiling`; plain squares need none
    box: Point
    pitch: Point  # from one column to the next, and from one row to the next
    shifts: tuple[Point, ...]
    corners: tuple[tuple[Point, ...], ...]  # clockwise
    middles: tuple[Point, ...]  # where a numeral stands
    hides_neighbours: bool = False  # they do not touch, so they are always outlined

    def extent(self, columns: int, rows: int) -> Point:
        right, down = map(max, zip(*self.shifts, strict=True))
        return (
            (columns - 1) * self.pitch[0] + self.box[0] + right,
            (rows - 1) * self.pitch[1] + self.box[1] + down,
        )

    def turned(self) -> "Tiling":
        """A quarter clockwise."""
        height, drop = self.box[1], max(down for _, down in self.shifts)
        return Tiling(
            self.name and f"{self.name}-turned",
            self.box[::-1],
            self.pitch[::-1],
            tuple((drop - down, right) for right, down in self.shifts),
            tuple(tuple((height - y, x) for x, y in corners) for corners in self.corners),
            tuple((height - y, x) for x, y in self.middles),
            self.hides_neighbours,
        )


_SQUARE = (0, 0), (100, 0), (100, 100), (0, 100)
_HEXAGON = (29, 0), (87, 0), (116, 50), (87, 100), (29, 100), (0, 50)
_UP, _DOWN = ((80, 0), (160, 138), (0, 138)), ((0, 0), (160, 0), (80, 138))
_SQUARES = Tiling("", (100, 100), (100, 100), ((0, 0),), (_SQUARE,), ((50, 50),))

TILINGS = {
    "squares": _SQUARES,
    "hexagons": Tiling(
        "hexagons", (116, 100), (87, 100), ((0, 0), (0, 50)), (_HEXAGON,) * 2, ((58, 50),) * 2
    ),
    "triangles": Tiling(
        "triangles", (160, 138), (80, 138), ((0, 0),) * 2, (_UP, _DOWN), ((80, 94), (80, 44))
    ),
    "knight": _SQUARES._replace(hides_neighbours=True),
}
