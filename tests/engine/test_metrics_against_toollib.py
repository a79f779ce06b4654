from random import Random

import pytest

from game.engine.metrics import bbbv, openings
from game.engine.rows import field_rows
from game.engine.shape import Shape

from .random_fields import random_field

ms_toollib = pytest.importorskip("ms_toollib")


@pytest.mark.parametrize(("width", "height"), [(5, 5), (9, 9), (16, 16), (30, 16), (5, 24)])
def test_numbers_3bv_and_openings_agree(width, height):
    rng, shape = Random(width * height), Shape(width, height)
    for _ in range(100):
        field = random_field(rng, shape, rng.uniform(0.02, 0.4))
        board = [
            [-1 if sign == "*" else field.number(shape.at(x, y)) for x, sign in enumerate(row)]
            for y, row in enumerate(field_rows(field))
        ]
        mines_alone = [[min(number, 0) for number in row] for row in board]
        assert board == ms_toollib.cal_board_numbers(mines_alone)
        assert bbbv(field) == ms_toollib.cal_bbbv(board)
        assert len(openings(field)) == ms_toollib.cal_op(board)
