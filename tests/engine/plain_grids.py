"""The grids said again, from their geometry and with nothing from the game.

Hexagons are neighbours if their centres are close, and triangles if they have a corner in common.
"""

from functools import cache
from itertools import product
from math import atan2, hypot, sqrt


def centre(cells, x, y):
    if cells == "hexagons":
        return 1.5 * x, sqrt(3) * (y + x % 2 / 2)
    if cells == "triangles":
        return x / 2, sqrt(3) / 2 * (y + (1 if (x + y) % 2 else 2) / 3)
    return x, y


def corners(x, y):
    tip, base = (y + 1, y) if (x + y) % 2 else (y, y + 1)
    return {(x, tip), (x - 1, base), (x + 1, base)}


def touch(cells, one, other):
    apart = hypot(*(a - b for a, b in zip(centre(cells, *one), centre(cells, *other), strict=True)))
    if cells == "triangles":
        return one != other and bool(corners(*one) & corners(*other))
    return abs(apart - sqrt(5)) < 0.01 if cells == "knight" else 0 < apart < 1.8


@cache
def rings(name, width, height):
    """For each (x, y), its neighbours by their bearing. Some may lie off the board."""
    cells, _, wraps = name.partition("-")
    found = {}
    for x, y in product(range(width), range(height)):
        near = product(range(x - 2, x + 3), range(y - 2, y + 3))
        middle_x, middle_y = centre(cells, x, y)
        bearings = {
            atan2(centre(cells, *to)[1] - middle_y, centre(cells, *to)[0] - middle_x): to
            for to in near
            if touch(cells, (x, y), to)
        }
        ring = [bearings[bearing] for bearing in sorted(bearings)]
        found[x, y] = [(a % width, b % height) for a, b in ring] if wraps else ring
    return found
