from itertools import product
from random import Random

import pytest

from game.engine.grid import GRIDS, UnfitSize, grid_coded
from game.engine.packing import Unpacker, pack_shape
from game.engine.shape import Shape
from game.engine.squares import each, gather, holds, only

from .plain_grids import rings
from .random_fields import random_shape

every_grid = pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)


def test_codes_never_change():
    cells = ("squares", "hexagons", "triangles", "knight")
    assert [grid_coded(code).name for code in range(8)] == [
        name + wrap for name in cells for wrap in ("", "-wrap")
    ]
    with pytest.raises(ValueError):
        grid_coded(8)


@every_grid
def test_neighbours_rings_spreading_and_counts_follow_the_geometry(grid):
    rng = Random(1)
    for _ in range(25):
        shape = random_shape(rng, 7, grid)
        some = gather(square for square in each(shape.squares) if rng.random() < 0.6)
        counts = shape.count_around(some)
        for square in each(shape.squares):
            plain = rings(grid.name, shape.width, shape.height)[shape.xy(square)]
            ring = [shape.at(*place) if shape.has(*place) else None for place in plain]
            around = gather(other for other in ring if other is not None)
            assert shape.ring(square) in [ring[turn:] + ring[:turn] for turn in range(len(ring))]
            assert shape.neighbours(square) == around
            assert shape.spread(only(square)) == around | only(square)
            counted = sum(holds(plane, square) << bit for bit, plane in enumerate(counts))
            assert counted == (around & some).bit_count()
        assert Unpacker(pack_shape(shape)).shape() == shape


@every_grid
def test_distance_counts_steps_between_neighbours(grid):
    shape = Shape(8, 6, grid=grid)
    for centre in (shape.at(0, 0), shape.at(3, 2)):
        reached, steps = only(centre), 0
        while reached != shape.squares:
            near = (
                other for other in each(shape.squares) if shape.distance(centre, other) <= steps
            )
            assert gather(near) == reached
            reached, steps = shape.spread(reached), steps + 1


def test_what_a_knight_cannot_reach_is_far():
    shape = Shape(3, 3, grid=GRIDS["knight"])
    assert shape.distance(shape.at(0, 0), shape.at(1, 1)) > shape.distance(0, shape.at(2, 2))


@pytest.mark.parametrize("grid", [grid for grid in GRIDS.values() if grid.wraps], ids=str)
def test_a_board_wraps_only_if_its_neighbours_are_distinct_and_mutual(grid):
    for width, height in product(range(1, 8), repeat=2):
        around = rings(grid.name, width, height)
        is_sound = all(
            len({place, *ring}) == len(ring) + 1 and all(place in around[other] for other in ring)
            for place, ring in around.items()
        )
        if is_sound and min(width, height) >= 5:
            assert Shape(width, height, grid=grid).neighbours(0).bit_count() == grid.neighbour_count
        if not is_sound:
            with pytest.raises(UnfitSize):
                Shape(width, height, grid=grid)


def test_a_shape_keeps_its_grid():
    hexagons = Shape(4, 4, grid=GRIDS["hexagons"])
    assert hexagons != Shape(4, 4)
    assert hexagons.without(1).with_holes(0) == hexagons
