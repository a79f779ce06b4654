"""Positions for the solver's tests, and a plain count of layouts to check it against."""

from itertools import combinations

from game.engine.field import Field
from game.engine.position import position_of
from game.engine.rows import position_from_rows, squares_signed
from game.engine.shape import Shape
from game.engine.squares import each, gather


def drawn(picture, mines):
    return position_from_rows(picture.split(), mines)


def signed(picture, sign):
    return squares_signed(picture.split(), sign)


def small_game(random, most_covered=11):
    """A field of up to 6 by 5, often with holes, and a position on it with few squares covered."""
    whole = Shape(random.randint(1, 6), random.randint(1, 5))
    hole_rate, density = random.choice([0, 0.15]), random.uniform(0.1, 0.45)
    holes = gather(square for square in each(whole.squares) if random.random() < hole_rate)
    shape = Shape(whole.width, whole.height, holes)
    squares = list(each(shape.squares))
    covered = random.sample(squares, min(len(squares), random.randint(0, most_covered)))
    field = Field(shape, gather(square for square in covered if random.random() < density))
    return field, position_of(field, shape.squares & ~gather(covered))


def fits(position, mines, clues=None):
    return all(
        (position.shape.neighbours(square) & mines).bit_count() == position.numbers[square]
        for square in (position.numbers if clues is None else each(clues))
    )


def all_layouts(position, clues=None):
    layouts = map(gather, combinations(each(position.covered), position.mine_total))
    return [mines for mines in layouts if fits(position, mines, clues)]
