import pytest

from game.play.gesture import Gesture, Intent
from game.play.groups import GroupPencil

from .pictures import picture, places

BOARD = picture("""
    2###
    F###
""")
AT = BOARD.shape.at


def drawn(pencil, board=BOARD):
    return [
        (places(board.shape, squares), mines) for squares, mines in pencil.shown(board).values()
    ]


def tap(pencil, *spots):
    return [pencil.press(Gesture(Intent.TAP, AT(*spot)), BOARD) for spot in spots][-1]


def test_taps_take_squares_in_and_out_and_the_count_goes_round():
    notes = {}
    pencil = GroupPencil(notes, "groups")
    assert tap(pencil, (2, 0), (3, 0)) == "group of 2 with 1 mine"
    assert [pencil.raise_count(BOARD) for _ in range(2)] == [
        "group of 2 with 2 mines",
        "group of 2 with 0 mines",
    ]
    assert drawn(GroupPencil(dict(notes), "groups")) == [([(2, 0), (3, 0)], 0)]
    assert tap(pencil, (2, 0), (3, 0)) == "Pencil mark removed"
    assert notes == {}


def test_a_number_gives_what_it_lacks_and_groups_may_overlap():
    pencil = GroupPencil({}, "groups")
    tap(pencil, (0, 0))
    pencil.in_hand = None
    tap(pencil, (1, 1), (2, 1))
    pencil.press(Gesture(Intent.MARK, AT(1, 0)), BOARD)
    assert drawn(pencil) == [([(1, 0), (1, 1)], 2), ([(1, 1), (2, 1)], 1)]


def test_a_group_follows_the_game_and_comes_back_with_a_rewind():
    pencil = GroupPencil({}, "groups")
    tap(pencil, (1, 0), (2, 0), (3, 0))
    assert drawn(pencil, picture("2F1#\nF###")) == [([(3, 0)], 0)]
    assert drawn(pencil, picture("2F10\nF###")) == []
    assert drawn(pencil) == [([(1, 0), (2, 0), (3, 0)], 1)]


@pytest.mark.parametrize("note", ["x", "6", "6=1=2", "6=", "f0000000=1"])
def test_a_damaged_note_draws_nothing(note):
    assert drawn(GroupPencil({"groups": note}, "groups")) == []
