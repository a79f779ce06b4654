import pytest

from game.engine.orientation import Orientation
from game.engine.squares import each
from game.formats.own.field_text import read_field_text
from game.play.drawing.layout import Layout
from game.play.picture import picture_of_field
from game.text.board.squares import EDGES
from game.web.input.cursor import ahead, next_among, next_total, step, surroundings, unfinished

from ..play.pictures import picture, places

BOARD = picture("""
    01F-#
    12#-#
    ###-#
""")
SHAPE = BOARD.shape
UPRIGHT, TURNED = Orientation(SHAPE), Orientation(SHAPE, turned=True)


def test_a_line_passes_over_holes_and_ends_at_the_edge():
    assert ahead(SHAPE, SHAPE.at(1, 0), (1, 0)) == [SHAPE.at(2, 0), SHAPE.at(4, 0)]
    assert ahead(SHAPE, SHAPE.at(4, 0), (1, 0)) == []
    assert ahead(SHAPE, SHAPE.at(0, 1), (-1, 0)) == []


def test_jumps_go_round_the_unfinished_numbers():
    numbers = unfinished(BOARD)
    assert places(SHAPE, numbers) == [(1, 0), (0, 1), (1, 1)]
    assert next_among(numbers, SHAPE.at(1, 0), UPRIGHT) == SHAPE.at(0, 1)
    assert next_among(numbers, SHAPE.at(1, 1), UPRIGHT) == SHAPE.at(1, 0)
    assert next_among(numbers, SHAPE.at(1, 0), UPRIGHT, backwards=True) == SHAPE.at(1, 1)
    assert next_among(unfinished(picture("##")), 0, UPRIGHT) is None


def test_a_square_walled_in_by_flags_can_be_found():
    board = picture("01F#")
    assert places(board.shape, unfinished(board)) == [(3, 0)]


def test_the_surroundings_are_read_by_kind():
    assert surroundings(BOARD, SHAPE.at(1, 1), UPRIGHT) == (
        "4 covered: right, down left, down, down right. 1 flagged: up right. Numbers: up 1, left 1."
    )
    assert surroundings(picture("00"), 0, UPRIGHT) == "Nothing but blanks around."


def test_words_and_reading_order_follow_a_turned_board():
    assert surroundings(BOARD, SHAPE.at(1, 1), TURNED) == (
        "4 covered: up left, left, down left, down. 1 flagged: down right. Numbers: up 1, right 1."
    )
    assert next_among(unfinished(BOARD), SHAPE.at(1, 1), TURNED) == SHAPE.at(1, 0)
    assert next_among(unfinished(BOARD), SHAPE.at(1, 0), TURNED) == SHAPE.at(0, 1)


def board_on(grid, rows):
    return picture_of_field(read_field_text(f"grid: {grid}/{rows}"))


@pytest.mark.parametrize(
    ("grid", "turned", "heard"),
    [
        ("hexagons", False, "6 covered: up, up left, up right, down left, down right, down."),
        ("hexagons", True, "6 covered: up left, up right, left, right, down left, down right."),
        (
            "knight",
            False,
            "8 covered: 2 up 1 left, 2 up 1 right, 1 up 2 left, 1 up 2 right, 1 down",
        ),
        ("triangles", False, "12 covered: up left, up, up right, 2 left, left, right, 2 right, 1"),
    ],
)
def test_neighbours_are_named_as_they_lie(grid, turned, heard):
    board = board_on(grid, "*..../...../..G../...../.....")
    shown = Orientation(board.shape, turned)
    assert surroundings(board, board.shape.at(2, 2), shown).startswith(heard)


def test_a_wrapping_edge_is_no_edge():
    board = board_on("squares wrap", "G.../..../..*./....")
    shape = board.shape
    assert step(shape, shape.at(0, 0), (-1, 0)) == shape.at(3, 0)
    assert step(shape, shape.at(1, 3), (0, 1)) == shape.at(1, 0)
    assert surroundings(board, 0, Orientation(shape)).startswith("8 covered: up left, up, up right")


def test_arrows_reach_squares_that_share_no_line():
    shape = board_on("hexagons", "S.---/--.--/----*/---.-").shape
    for start in each(shape.squares):
        reached = {start}
        for _ in range(5):
            reached |= {step(shape, at, arrow) for at in reached for arrow in EDGES} - {None}
        assert reached == set(each(shape.squares))


def test_a_square_s_totals_are_read_in_turn():
    board = board_on("squares", "row: 0,0 marked/column: 2,0/*.*/...")
    layout, corner = Layout(Orientation(board.shape), board.rules.totals), board.shape.at(2, 0)
    row, words = next_total(layout, board._replace(flags=1), corner, None)
    assert words == "Row 1: 2 mines, 1 flagged, apart"
    column, words = next_total(layout, board, corner, row)
    assert words == "Column 3: 1 mine, 0 flagged"
    assert next_total(layout, board, corner, column)[0] == row
    assert next_total(layout, board, board.shape.at(0, 1), None)[0] is None
