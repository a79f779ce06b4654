import random

import pytest

from game.engine.field import Field
from game.engine.metrics import bbbv
from game.engine.rows import field_from_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather, holds
from game.engine.zini import zini


@pytest.mark.parametrize(
    ("picture", "clicks"),
    [
        (".", 1),
        ("*", 0),
        (".... ...* ...*", 2),
        ("... .*. ...", 5),  # a flag and two chords beat eight clicks
        (".*.", 2),
        (".-. --- .-*", 3),
    ],
)
def test_small_fields(picture, clicks):
    assert zini(field_from_rows(picture.split())) == clicks


def random_fields(count):
    stream = random.Random(7)
    for _ in range(count):
        shape = Shape(stream.randint(1, 30), stream.randint(1, 16))
        density = stream.choice([0.05, 0.12, 0.2, 0.3, 0.6])
        yield Field(shape, gather(s for s in each(shape.squares) if stream.random() < density))


def test_never_takes_more_clicks_than_3bv():
    assert all(zini(field) <= bbbv(field) for field in random_fields(50))


def test_agrees_with_ms_toollib():
    toollib = pytest.importorskip("ms_toollib")
    for field in random_fields(300):
        shape = field.shape
        rows = [[shape.at(x, y) for x in range(shape.width)] for y in range(shape.height)]
        board = [[-1 if holds(field.mines, s) else field.number(s) for s in row] for row in rows]
        assert zini(field) == toollib.cal_zini(board), field
