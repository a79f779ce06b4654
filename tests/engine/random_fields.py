"""Seeded fields that owe nothing to the game's own dealer."""

from itertools import cycle, islice

from game.engine.clues import LINES, ClueKind, Total, blocks
from game.engine.field import Field
from game.engine.grid import GRIDS, SQUARES
from game.engine.rules import Rules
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


def some_of(rng, squares, share):
    return gather(square for square in each(squares) if rng.random() < share)


def ruled_field(rng, shape):
    """A field with a random mix of every kind of clue that its grid can have."""

    def sometimes(squares):
        return some_of(rng, squares, 0.4) if rng.random() < 0.4 else 0

    has_blocks = shape.grid.cells in ("squares", "knight")
    quad, no_three = (has_blocks and rng.random() < 0.3 for _ in range(2))
    rules = Rules(rng.random() < 0.3, quad, no_three, rng.random() < 0.3)
    mines = some_of(rng, shape.squares, rng.uniform(0.2, 0.5))
    for _ in range(200):
        if broken := [block for block in blocks(shape, rules) if not block.allows(mines)]:
            mines ^= only(rng.choice(list(each(rng.choice(broken).squares))))
        else:
            break
    else:
        return ruled_field(rng, shape)
    quiet = sometimes(shape.squares ^ mines)
    numbered = shape.squares ^ mines ^ quiet
    places = list(each(shape.squares | shape.holes))
    totals = [
        Total(rng.choice(LINES), only(rng.choice(places)), rng.random() < 0.6)
        for _ in range(rng.choice((0, 0, 1, 4)))
    ]
    if colour := sometimes(shape.squares):
        totals.append(Total(ClueKind.COLOUR, colour))
    rules = rules._replace(
        high=some_of(rng, numbered, 0.5) if rules.liar else 0,
        marked=sometimes(numbered),
        given_mines=sometimes(mines),
        counting_mines=sometimes(mines),
        totals=tuple(totals),
    )
    return Field(shape, mines, None, some_of(rng, shape.squares ^ mines, 0.3), quiet, rules)


def ruled_fields(rng, count, longest):
    """On every grid in turn."""
    for grid in islice(cycle(GRIDS.values()), count):
        if (shape := random_shape(rng, longest, grid)).squares:
            yield ruled_field(rng, shape)
