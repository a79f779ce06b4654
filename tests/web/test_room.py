"""How a field is laid out for a window, and what its holes are drawn as."""

import pytest

from game.engine.orientation import Orientation
from game.engine.rows import field_from_rows
from game.engine.shape import Shape
from game.play.drawing.layout import Layout
from game.play.drawing.terrain import terrain
from game.web.board.room import Room

EXPERT, SHAFT = Shape(30, 16), Shape(11, 26)


@pytest.mark.parametrize(
    ("window", "shape", "posture", "turned", "tight"),
    [
        ((390, 844), EXPERT, "upright", True, True),
        ((390, 844), Shape(16, 16), "upright", False, False),
        ((390, 844), Shape(6, 2), "upright", False, False),
        ((360, 740), Shape(15, 13), "upright", False, False),  # a picture that fits as it is
        ((390, 844), SHAFT, "upright", False, True),
        ((390, 664), Shape(9, 9), "upright", False, False),
        ((768, 1024), EXPERT, "upright", False, False),
        ((844, 390), EXPERT, "sideways", False, True),
        ((844, 390), Shape(16, 16), "sideways", False, False),
        ((844, 390), SHAFT, "sideways", True, True),
        ((1440, 900), EXPERT, "desk", False, False),
        ((1440, 900), SHAFT, "desk", False, False),
        ((390, 844, 32), EXPERT, "upright", True, False),  # text twice the size
    ],
)
def test_a_field_lies_as_its_window_asks(window, shape, posture, turned, tight):
    room = Room(*window)
    assert (room.posture, room.turns(Layout(Orientation(shape)))) == (posture, turned)
    assert room.is_tight(Layout(Orientation(shape, turned))) == tight


def test_surrounded_holes_are_pillars_and_ponds():
    shape = field_from_rows(["-......*", "..--.-..", "..--.--.", "S......."]).shape
    drawn = {shape.xy(square): name for square, name in terrain(Layout(Orientation(shape))).items()}
    assert drawn == {
        (2, 1): "pillar-nw",
        (3, 1): "pillar-ne",
        (2, 2): "pillar-sw",
        (3, 2): "pillar-se",
    } | dict.fromkeys([(5, 1), (5, 2), (6, 2)], "pond")
    assert terrain(Layout(Orientation(shape, turned=True)))[shape.at(2, 2)] == "pillar-nw"
