from random import Random

import pytest

from game.engine.rows import field_from_rows, squares_signed
from game.engine.shape import Shape
from game.engine.squares import each, gather, only

from .random_fields import random_shape


def test_neighbours_and_spreading_follow_the_geometry_and_never_wrap():
    rng = Random(1)
    for _ in range(150):
        shape = random_shape(rng, longest=7)
        squares = list(each(shape.squares))
        for square in squares:
            x, y = shape.xy(square)
            block = [(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
            near = gather(shape.at(*place) for place in block if shape.has(*place))
            assert shape.at(x, y) == square
            assert shape.spread(only(square)) == near
            assert shape.neighbours(square) == near ^ only(square)
            assert gather(other for other in squares if shape.distance(square, other) <= 1) == near


def test_a_shape_has_neither_its_holes_nor_what_lies_outside():
    shape = field_from_rows([".-", ".."]).shape
    places = [(x, y) for y in range(-2, 4) for x in range(-2, 5)]
    assert [place for place in places if shape.has(*place)] == [(0, 0), (0, 1), (1, 1)]


def test_regions_join_at_corners_but_not_round_the_edge():
    rows = ["a..b", ".a.b", "....", "c..d"]
    everything = gather(square for sign in "abcd" for square in each(squares_signed(rows, sign)))
    assert list(Shape(4, 4).regions(everything)) == [squares_signed(rows, sign) for sign in "abcd"]


def test_connected_keeps_its_seeds_and_stays_within_bounds():
    assert Shape(6, 1).connected(0b000001, within=0b110110) == 0b000111


def test_shapes_are_equal_by_outline():
    assert len({Shape(3, 2), Shape(3, 2), Shape(2, 3), Shape(3, 2, holes=1)}) == 3


@pytest.mark.parametrize("outline", [(0, 5), (5, 0), (101, 5), (5, 101), (2, 2, 0b100), (2, 2, -1)])
def test_impossible_shapes_are_refused(outline):
    with pytest.raises(ValueError):
        Shape(*outline)
