"""How hard each puzzle is to be, and the search for one that is."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from game.engine.field import Field
from game.engine.grid import GRIDS, SQUARES, Grid
from game.engine.shape import Shape

from .canvas import Canvas
from .drafts import Drafter, effort
from .promises import keeps_promises, with_one_idea_less
from .shapes import shape_near
from .walk import SUPPOSING

MIXTURES = [
    tuple(mixture.split("+"))
    for mixture in [
        "lines+colours",
        "hexagons+runs",
        "liar+lines",
        "quad+colours",
        "hexagons+lines",
        "knight+colours",
        "no-three+lines",
        "triangles+colours",
        "runs+quad",
        "hexagons+liar",
        "no-three+runs",
        "hexagons+colours",
        "quad+no-three",
        "knight+lines",
        "liar+colours",
        "runs+lines",
    ]
]
LARGE_MIXTURES = [
    tuple(mixture.split("+"))
    for mixture in [
        "hexagons+runs+lines",
        "quad+colours",
        "lines+colours",
        "triangles+colours",
        "runs+no-three",
        "liar+lines",
        "knight+colours+lines",
        "hexagons+runs+colours",
        "quad+lines",
        "hexagons+lines+colours",
    ]
]


class Recipe(NamedTuple):
    squares: int
    depth: int  # the most clues in a sum, or `SUPPOSING`
    efforts: range
    tries: int


# The steps of a pack, each with its count of puzzles. The first seven are also Monday to Sunday.
RAMP = [
    (Recipe(20, 2, range(2, 4), 120), 5),
    (Recipe(28, 2, range(4, 6), 200), 6),
    (Recipe(35, 3, range(6, 9), 300), 6),
    (Recipe(42, 3, range(9, 12), 400), 6),
    (Recipe(49, 4, range(12, 15), 450), 6),
    (Recipe(56, SUPPOSING, range(15, 19), 450), 5),
    (Recipe(63, SUPPOSING, range(19, 25), 500), 5),
    (Recipe(72, SUPPOSING, range(25, 34), 700), 4),
    (Recipe(82, SUPPOSING, range(34, 55), 1000), 4),
]
LARGE = Recipe(180, SUPPOSING, range(60, 110), 1500)
_ALWAYS_REACHED = 19  # an effort


class Made(NamedTuple):
    effort: int
    field: Field


def grid_for(ideas: tuple[str, ...]) -> Grid:
    return GRIDS.get(ideas[0], SQUARES)


def is_fit(field: Field, ideas: tuple[str, ...]) -> bool:
    removable = set(ideas) - {*GRIDS, "liar"}
    return len([*with_one_idea_less(field)]) == len(removable) and keeps_promises(field)


def made(seed: str, ideas: tuple[str, ...], recipe: Recipe, taken: list[Shape]) -> Made:
    """Its shape joins those `taken`."""
    found = next(it for it in _candidates(seed, ideas, recipe, taken) if is_fit(it.field, ideas))
    taken.append(found.field.shape)
    return found


def _candidates(
    seed: str, ideas: tuple[str, ...], recipe: Recipe, taken: list[Shape]
) -> Iterator[Made]:
    """A draft that is half way there is annealed on. Failures make for larger shapes and, in the
    hardest steps, a lower aim.
    """
    most = recipe.efforts[-1]
    for failures in count():
        least = max(recipe.efforts[0] * 0.96**failures, min(recipe.efforts[0], _ALWAYS_REACHED))
        random = Random(f"{seed}/{failures}")
        shape = shape_near(grid_for(ideas), recipe.squares + min(2 * failures, 16), random, taken)
        canvas, squares = Canvas(shape, ideas, random), shape.squares.bit_count()
        mines = canvas.scatter(round(squares * random.uniform(0.33, 0.41)), random)
        drafter = Drafter(canvas, recipe.depth, most, round(squares * 0.22), random)
        if not (canvas.is_whole and mines and (draft := drafter.clearable(mines))):
            continue
        for share in (0.5, 0.7, 0.8, 1):
            draft = drafter.annealed(draft, recipe.tries)
            reached = effort(drafter.walker.walk(draft)[0])
            if least <= reached <= most:
                yield Made(reached, canvas.field_of(draft))
            if not share * least <= reached < least:
                break
