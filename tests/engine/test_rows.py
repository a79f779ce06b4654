from random import Random

import pytest

from game.engine.position import position_of
from game.engine.rows import (
    field_from_rows,
    field_rows,
    position_from_rows,
    position_rows,
    squares_signed,
)
from game.engine.squares import each, only

from .random_fields import small_fields


def test_a_field_is_read_with_x_across_and_y_down():
    field = field_from_rows(["S...-", "....*", ".*..."])
    shape = field.shape
    assert (shape.width, shape.height, shape.xy(field.start)) == (5, 3, (0, 0))
    assert [shape.xy(square) for square in each(field.mines)] == [(4, 1), (1, 2)]
    assert [shape.xy(square) for square in each(shape.holes)] == [(4, 0)]


def test_fields_and_positions_come_back_from_their_rows():
    for field in small_fields(Random(3), 300, longest=10):
        assert field_from_rows(field_rows(field)) == field
        position = position_of(field, field.flood(only(field.start)))
        assert position_from_rows(position_rows(position), field.mine_total) == position


def test_flags_are_drawn_but_are_no_part_of_a_position():
    flagged = ["01F", "-1#"]
    position = position_from_rows(flagged, 1)
    assert position == position_from_rows(["01#", "-1#"], 1)
    assert position.covered.bit_count() == 2
    assert position_rows(position, squares_signed(flagged, "F")) == flagged


@pytest.mark.parametrize("rows", [[], [""], ["..", "."], [".x"], ["S.S"], ["." * 101], [". ."]])
def test_rows_that_are_no_field_are_refused(rows):
    with pytest.raises(ValueError):
        field_from_rows(rows)


@pytest.mark.parametrize("rows", [["9#"], ["1*"], ["1#", "#"]])
def test_rows_that_are_no_position_are_refused(rows):
    with pytest.raises(ValueError):
        position_from_rows(rows, 1)
