import pytest

from game.engine.metrics import Clicks, bbbv, figures, openings, placed_a_flag
from game.engine.moves import Act
from game.engine.rows import field_from_rows

from .games import played

OPEN, CHORD, FLAG = Act.OPEN, Act.CHORD, Act.FLAG


@pytest.mark.parametrize(
    ("picture", "clicks", "opening_total"),
    [
        ("*", 0, 0),
        ("...", 1, 1),
        ("... .*. ...", 8, 0),
        ("..*..", 2, 2),
        ("..*.*", 2, 1),
        ("..-..", 2, 2),
        pytest.param("...* .... .... *...", 1, 1, id="blanks that meet at a corner"),
    ],
)
def test_3bv_and_openings(picture, clicks, opening_total):
    field = field_from_rows(picture.split())
    assert (bbbv(field), len(openings(field))) == (clicks, opening_total)


def test_the_figures_of_an_unfinished_game_count_wasted_clicks():
    steps = (OPEN, 0, 0), (OPEN, 0, 0), (FLAG, 2, 0), (CHORD, 1, 0), (OPEN, 3, 0)
    result = figures(played("..*.*..", *steps))
    assert result == (4000, 3, 2, Clicks(left=3, right=1, chord=1))
    assert (result.bbbv_per_s, result.efficiency) == (0.5, 0.4)


def test_an_opening_counts_only_once_all_its_blanks_are_open():
    assert figures(played(".....*", (FLAG, 2, 0), (OPEN, 0, 0))).solved_bbbv == 0


def test_ratios_are_left_out_where_they_would_divide_by_zero():
    assert figures(played("..*")).efficiency is None
    assert figures(played("..*", (OPEN, 0, 0))).bbbv_per_s is None


def test_hints_and_rewinds_are_not_clicks():
    assert figures(played(".*.", Act.HINT, (OPEN, 1, 0), Act.REWIND)).clicks.total == 1


def test_a_flag_counts_as_placed_even_once_lifted():
    assert placed_a_flag(played(".*.", (FLAG, 1, 0), (Act.UNMARK, 1, 0)))
    assert placed_a_flag(played(".*.", (OPEN, 0, 0), (Act.FLAG_CHORD, 0, 0)))
    assert not placed_a_flag(played(".*.", (OPEN, 0, 0), (Act.QUESTION, 1, 0)))
