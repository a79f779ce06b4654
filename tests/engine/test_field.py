from random import Random

import pytest

from game.engine.field import Field
from game.engine.position import position_of
from game.engine.rows import field_from_rows, position_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather, only

from .random_fields import small_fields


def test_numbers_count_the_eight_neighbours():
    field = field_from_rows(["***.-", "*.*..", "***.."])
    assert position_rows(position_of(field, field.safe)) == ["###2-", "#8#30", "###20"]


def test_a_flood_opens_what_a_square_by_square_search_does():
    rng = Random(2)
    for field in small_fields(rng, 400, longest=10):
        barred = gather(square for square in each(field.safe) if rng.random() < 0.1)
        barred &= ~only(field.start)
        reached = [field.start]
        for square in reached:
            if field.number(square) == 0:
                reached += each(field.shape.neighbours(square) & ~barred & ~gather(reached))
        assert field.flood(only(field.start), barred) == gather(reached)


def test_fields_are_equal_by_shape_mines_and_start():
    pictures = ["S.*", "S.*", "..*", "S*.", "S-*"]
    assert len({field_from_rows([picture]) for picture in pictures}) == 4


@pytest.mark.parametrize(
    ("mines", "start"), [(0b010, None), (0b1000, None), (0b001, 0), (0, 1), (0, 3), (0, -1)]
)
def test_mines_and_the_start_must_be_on_the_shape(mines, start):
    with pytest.raises(ValueError):
        Field(Shape(3, 1, holes=0b010), mines, start)
