import pytest

from game.logic.deal.kinds import Kind
from game.logic.deal.refusals import NotASize
from game.logic.deal.sizes import Size, mine_range, read_size, size_name, size_problem
from game.text.board.dealing import refusal


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("beginner", Size(9, 9, 10)),
        ("intermediate", Size(16, 16, 40)),
        ("expert", Size(30, 16, 99)),
        ("20x12/50", Size(20, 12, 50)),
        ("16x30/99", Size(16, 30, 99)),
        ("100x100/2500", Size(100, 100, 2500)),
    ],
)
def test_names_go_both_ways(name, size):
    assert size_name(size) == name
    assert read_size(name) == size


@pytest.mark.parametrize("text", ["Expert", " EXPERT\n", "30X16/99", "30×16/99", "30 x 16 / 99"])
def test_sizes_are_read_as_people_type_them(text):
    assert size_name(read_size(text)) == "expert"


@pytest.mark.parametrize("text", ["", "huge", "9x9", "9x9/-1", "9x9/1.5", "9x9/²", "9\n9" * 5000])
def test_other_text_gets_one_short_line_with_an_example(text):
    with pytest.raises(NotASize) as refused:
        read_size(text)
    said = refusal(refused.value)
    assert "20x12/50" in said and len(said) < 160 and "\n" not in said


@pytest.mark.parametrize("text", ["0x9/1", "9x101/1"])
def test_a_side_that_no_shape_has_is_refused(text):
    with pytest.raises(NotASize) as refused:
        read_size(text)
    assert "1 to 100" in refusal(refused.value)


def test_mines_go_up_to_a_quarter_or_to_all_but_nine():
    assert mine_range(5, 5, Kind.CERTIFIED) == range(1, 7)
    assert mine_range(5, 5, Kind.LUCK) == range(1, 17)
    assert mine_range(30, 24, Kind.CERTIFIED) == range(1, 181)


@pytest.mark.parametrize(
    ("size", "kind"),
    [((5, 5, 1), Kind.CERTIFIED), ((30, 24, 180), Kind.CERTIFIED), ((30, 24, 711), Kind.LUCK)],
)
def test_the_limits_themselves_are_allowed(size, kind):
    assert size_problem(Size(*size), kind) is None


@pytest.mark.parametrize(
    ("size", "kind", "words"),
    [
        ((4, 9, 1), Kind.CERTIFIED, "width must be from 5 to 100"),
        ((101, 9, 1), Kind.CERTIFIED, "width must be from 5 to 100"),
        ((9, 4, 1), Kind.LUCK, "height must be from 5 to 100"),
        ((9, 101, 1), Kind.LUCK, "height must be from 5 to 100"),
        ((9, 9, 0), Kind.CERTIFIED, "from 1 to 20 mines"),
        ((30, 24, 181), Kind.CERTIFIED, "from 1 to 180 mines"),
        ((5, 5, 1), Kind.HARD, "Use at least 3"),
        ((30, 24, 1), Kind.MEDIUM, "Use at least 28"),
        ((30, 24, 712), Kind.LUCK, "from 1 to 711 mines"),
    ],
)
def test_a_value_outside_them_is_explained(size, kind, words):
    assert words in refusal(size_problem(Size(*size), kind))


def test_a_size_that_is_only_sometimes_dealt_is_allowed_but_not_offered():
    sparse = Size(30, 24, 10)
    assert size_problem(sparse, Kind.HARD) is None
    assert size_problem(sparse, Kind.HARD, dependable=True)
    assert size_problem(sparse, Kind.EASY, dependable=True) is None
