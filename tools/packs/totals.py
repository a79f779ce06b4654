"""The totals that a shape may show: patches of colour that make a pattern, and whole lines."""

from collections.abc import Callable, Iterator
from math import atan2, hypot, pi
from random import Random

from game.engine.clues import ClueKind, Total
from game.engine.shape import Shape
from game.engine.squares import Squares, each, gather

from .shapes import centre_of

_MOST_COLOURS = 5
# Each gives the patch that a point belongs to, from its place beside the middle of the shape.
_PAINTINGS: list[Callable[[float, float], object]] = [
    lambda x, y: int(max(abs(x), abs(y)) + 0.1),
    lambda x, y: int(abs(x) + abs(y) + 0.1),
    lambda x, y: int(hypot(x, y) + 0.3),
    lambda x, y: (x > 0, y > 0) if min(abs(x), abs(y)) > 0.2 else None,
    lambda x, y: (x > y, x > -y) if abs(abs(x) - abs(y)) > 0.2 else None,
    lambda x, y: (x > 0, y > 0) if min(abs(x), abs(y)) > 1.2 else hypot(x, y) < 1.6 or None,
    lambda x, y: (x > y, x > -y) if abs(abs(x) - abs(y)) > 1.2 else hypot(x, y) < 1.6 or None,
    lambda x, y: (y + abs(x) + 0.1) // 2,
    lambda x, y: (y - abs(x) + 0.1) // 1,
    lambda x, y: (y + x + 0.1) // 2,
    lambda x, y: (atan2(x, y) + hypot(x, y) / 3) // (pi / 2) % 4 if hypot(x, y) > 0.3 else None,
    lambda x, y: (round(abs(x) / 2.01), round(abs(y) / 2.01)),
    lambda x, y: (round(x / 3), round(y / 3)) if round(x / 3) % 2 == round(y / 3) % 2 else None,
]


def colours(shape: Shape, random: Random) -> list[Total]:
    """None at all, if the pattern does not suit the shape."""
    points = {at: centre_of(shape.grid, *shape.xy(at)) for at in each(shape.squares)}
    left, top = ((min(side) + max(side)) / 2 for side in zip(*points.values(), strict=True))
    paint, patches = random.choice(_PAINTINGS), dict[object, Squares]()
    for square, (x, y) in points.items():
        patch = paint(round(x - left, 3), round(y - top, 3))
        patches[patch] = patches.get(patch, 0) | 1 << square
    patches.pop(None, None)
    largest = 9 + len(points) // 10
    fit = [squares for squares in patches.values() if 3 <= squares.bit_count() <= largest]
    if len(fit) > _MOST_COLOURS:
        fit = fit[::2]
    is_fit = min(2, len(points) // 12) <= len(fit) <= _MOST_COLOURS
    return [Total(ClueKind.COLOUR, squares) for squares in fit] if is_fit else []


def lines(shape: Shape, random: Random) -> list[Total]:
    """No two have their labels in one place."""
    labelled = list(_whole_lines(shape))
    random.shuffle(labelled)
    return sorted(dict(labelled).values())


def _whole_lines(shape: Shape) -> Iterator[tuple[tuple[int, int], Total]]:
    is_hexagons = shape.grid.cells == "hexagons"
    across = (ClueKind.DOWN_RIGHT, ClueKind.DOWN_LEFT) if is_hexagons else (ClueKind.ROW,)
    for kind in (ClueKind.COLUMN, *across):
        runs = [Total(kind, 1 << square).in_order(shape) for square in each(shape.squares)]
        followers = gather(square for line in runs for square in line[1:])
        for line in runs:
            if len(line) >= 3 and not followers >> line[0] & 1:
                x, y = shape.xy(line[0])
                if kind in across:
                    x, y = x + (1 if kind is ClueKind.DOWN_LEFT else -1), y
                    y -= is_hexagons and x % 2
                else:
                    y -= 1
                yield (x, y), Total(kind, 1 << line[0])
