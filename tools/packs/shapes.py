"""Shapes that look designed: small drawings, and symmetric figures cut from any grid."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby, product
from math import atan2, cos, hypot, pi, sqrt
from pathlib import Path
from random import Random
from typing import TypeAlias

from game.engine.grid import GRIDS, Grid
from game.engine.shape import Shape
from game.engine.squares import gather

Place: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]
# How far out a point lies, in a figure's own measure: the figure is all points up to some value.
Gauge: TypeAlias = Callable[[float, float], float]

_WIDEST_AND_TALLEST = 13.6, 17.1  # in squares' widths, for a phone
_SPAN = range(-16, 17)


def centre_of(grid: Grid, x: int, y: int) -> Point:
    if grid.cells == "hexagons":
        return x * sqrt(3) / 2, y + x % 2 / 2
    if grid.cells == "triangles":
        return x / 2, (y - grid.sort_at(x, y) / 3) * sqrt(3) / 2
    return x, y


def shape_near(grid: Grid, size: int, random: Random, taken: list[Shape]) -> Shape:
    """One of about this many squares, and if there is one, not yet `taken`."""
    figures, drawings = _figures(grid), _drawings(grid)
    for shapes in (drawings, figures) if random.random() < 0.5 else (figures,):
        near = [it for it in shapes if abs(it.squares.bit_count() - size) <= 2 + size // 10]
        if fresh := [shape for shape in near if shape not in taken]:
            return random.choice(fresh)
    return random.choice(sorted(figures, key=lambda it: abs(it.squares.bit_count() - size))[:8])


@cache
def _drawings(grid: Grid) -> list[Shape]:
    """The file has each one's left half and middle column."""
    if any(grid.alternation):
        return []
    shapes = []
    for line in Path(__file__).with_name("drawings.txt").read_text(encoding="utf-8").splitlines():
        rows = [half + half[-2::-1] for half in line.split()[1:]]
        places = {(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "#"}
        shapes.append(_shape_of(grid, places))
    return shapes


@cache
def _figures(grid: Grid) -> list[Shape]:
    if grid.cells == "knight":
        return [Shape(it.width, it.height, it.holes, grid) for it in _figures(GRIDS["squares"])]
    found = {frozenset(places): None for places in _cuts(grid)}
    shapes = (_shape_of(grid, set(places)) for places in found if _is_sturdy(grid, places))
    return [shape for shape in dict.fromkeys(shapes) if len([*shape.regions(shape.squares)]) == 1]


def _cuts(grid: Grid) -> Iterator[set[Place]]:
    middles, gauges = _MIDDLES[grid.cells], _SIXFOLD if any(grid.alternation) else _FOURFOLD
    for (left, top), gauge in product(middles, gauges):
        points = {
            place: (x - left, y - top)
            for place in product(_SPAN, _SPAN)
            for x, y in [centre_of(grid, *place)]
        }
        ranked = sorted((round(gauge(*point), 5), place) for place, point in points.items())
        layers = [{at for _, at in layer} for _, layer in groupby(ranked, lambda it: it[0])]
        figure: set[Place] = set()
        for layer in layers:
            figure |= layer
            sides = zip(*(points[place] for place in figure), strict=True)
            spans = [max(side) - min(side) + 1 for side in sides]
            if len(figure) > 240 or any(map(float.__lt__, _WIDEST_AND_TALLEST, spans)):
                break
            yield figure
            core: set[Place] = set()
            for inner in layers[:4]:
                core |= inner
                if len(figure) >= 7 * len(core) + 10 and len(core) * 40 > len(figure):
                    yield figure - core


def _is_sturdy(grid: Grid, places: frozenset[Place]) -> bool:
    """A square that hangs on by one side looks like an accident. A triangle may be a tip."""

    def beside(x: int, y: int) -> list[Place]:
        if grid.cells == "triangles":
            return [(x - 1, y), (x + 1, y), (x, y + 1 - 2 * grid.sort_at(x, y))]
        ring = grid.rings[grid.sort_at(x, y)]
        return [(x + a, y + b) for a, b in ring if grid.cells == "hexagons" or not a * b]

    holds = [sum(other in places for other in beside(*place)) for place in places]
    return min(holds) > 0 and holds.count(1) <= 6 * (grid.cells == "triangles")


def _shape_of(grid: Grid, places: set[Place]) -> Shape:
    left, top = min(x for x, _ in places), min(y for _, y in places)
    if grid.cells == "hexagons" and left % 2:  # the columns change sorts, so every other one moves
        return _shape_of(grid, {(x + 1, y + x % 2) for x, y in places})
    left -= grid.sort_at(left, top)
    whole = Shape(max(x for x, _ in places) - left + 1, max(y for _, y in places) - top + 1)
    squares = gather(whole.at(x - left, y - top) for x, y in places)
    return Shape(whole.width, whole.height, whole.squares ^ squares, grid)


def _polygon(sides: int, turn: float = 0, tall: float = 1) -> Gauge:
    step = 2 * pi / sides
    return lambda x, y: (
        hypot(x, y / tall) * cos((atan2(x, y / tall) + step * (turn + 0.5)) % step - step / 2)
    )


def _flower(petals: int, depth: float) -> Gauge:
    return lambda x, y: hypot(x, y) / (1 + depth * cos(petals * atan2(x, y)))


def _either(one: Gauge, other: Gauge) -> Gauge:
    return lambda x, y: min(one(x, y), other(x, y))


def _twins(gauge: Gauge, right: float, down: float) -> Gauge:
    return lambda x, y: min(gauge(x - right, y - down), gauge(x + right, y + down))


_BOX, _DIAMOND, _HEXAGON = _polygon(4), _polygon(4, 0.5), _polygon(6)
_FOURFOLD: list[Gauge] = [
    *(_BOX, _DIAMOND, hypot, _polygon(8), _polygon(4, 0, 1.3), _polygon(8, 0, 1.25)),
    *(_flower(4, 0.2), _flower(4, -0.25), _polygon(6, 0.5), _twins(_BOX, 1, 1)),
    *(_twins(_DIAMOND, 0, 2), _twins(hypot, 0, 3)),
    lambda x, y: min(_BOX(x, 2 * y), _BOX(2 * x, y)),
]
_SIXFOLD: list[Gauge] = [
    *(_HEXAGON, _polygon(6, 0.5), hypot, _polygon(3), _polygon(3, 0.5), _polygon(4, 0.5, sqrt(3))),
    *(_either(_polygon(3), _polygon(3, 0.5)), _flower(6, 0.15), _flower(6, -0.15)),
    *(_flower(3, 0.2), _flower(3, -0.2), _twins(_polygon(6, 0.5), 0, 1), _BOX),
    _twins(_HEXAGON, 0, sqrt(3)),
]
_MIDDLES: dict[str, list[Point]] = {
    "squares": [(0, 0), (0.5, 0.5), (0, 0.5)],
    "hexagons": [(0, 0), (0, 0.5)],
    "triangles": [(0, 0), (0, -sqrt(3) / 3)],
}
