"""The line round a set of squares, on any tiling."""

from collections.abc import Iterable
from math import hypot

from ...engine.squares import Square, Squares, each
from .layout import Layout, Spot, path_of
from .tilings import Point

_INSET = 4


def outline(layout: Layout, squares: Squares, centre: Square | None = None) -> str:
    """SVG path data. On a wrapping board it goes round the `centre`, over the copies."""
    if centre is None:
        spots = [layout.shape.xy(square) for square in each(squares)]
    else:
        spots = [layout.spot_near(square, centre) for square in each(squares)]
    return path_of(loops(layout, spots, _INSET))


def loops(layout: Layout, spots: Iterable[Spot], inset: int) -> list[list[Point]]:
    """The corners round each piece of a set, and round each gap in one, drawn in by `inset`."""
    following: dict[tuple[Point, Point], Point] = {}  # from a cell's side to its next corner
    for ring in map(layout.corners, spots):
        for index, corner in enumerate(ring):
            following[ring[index - 2], ring[index - 1]] = corner
    outer = dict.fromkeys(side for side in following if side[::-1] not in following)
    found = []
    while outer:
        side, loop = next(iter(outer)), []
        while side in outer:
            del outer[side]
            start, corner = side
            end = following[side]
            while (end, corner) in following:  # swing past the sides that two cells share
                end = following[end, corner]
            loop.append(drawn_in(start, corner, end, inset))
            side = corner, end
        found.append(loop)
    return found


def drawn_in(start: Point, corner: Point, end: Point, inset: int) -> Point:
    (x, y), (other_x, other_y) = inwards(start, corner), inwards(corner, end)
    mitre = inset / (1 + x * other_x + y * other_y)
    return round(corner[0] + (x + other_x) * mitre), round(corner[1] + (y + other_y) * mitre)


def inwards(start: Point, end: Point) -> tuple[float, float]:
    right, down = end[0] - start[0], end[1] - start[1]
    length = hypot(right, down)
    return -down / length, right / length
