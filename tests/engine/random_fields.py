"""Seeded fields that owe nothing to the game's own dealer."""

from game.engine.field import Field
from game.engine.grid import SQUARES
from game.engine.shape import Shape
from game.engine.squares import each, gather, only


def random_shape(rng, longest, grid=SQUARES):
    """Every third one has holes, which may cut it into islands."""
    whole = Shape(*grid.least_sides(rng.randint(1, longest), rng.randint(1, longest)), grid=grid)
    squares = list(each(whole.squares))
    hole_total = len(squares) // rng.choice((3, 5, 10)) if rng.randrange(3) == 0 else 0
    return whole.without(gather(rng.sample(squares, hole_total)))


def random_field(rng, shape, density):
    """Most starts are blanks, as in a deal. Some are numbers, as in a field that was typed."""
    start = rng.choice(list(each(shape.squares)))
    clear = shape.spread(only(start)) if rng.randrange(8) else only(start)
    mines = gather(square for square in each(shape.squares & ~clear) if rng.random() < density)
    return Field(shape, mines, start)


def small_fields(rng, count, longest, grid=SQUARES):
    for _ in range(count):
        yield random_field(rng, random_shape(rng, longest, grid), rng.uniform(0.05, 0.35))
