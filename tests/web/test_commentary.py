import pytest

from game.engine.metrics import figures
from game.engine.moves import Act
from game.logic.work import finish
from game.play.review import commentary
from game.text.tokens import spell, upright
from tests.logic.checks import as_seen
from tests.modes.test_review import SHORT, WALL, played, quick, reviewed

OPEN = Act.OPEN

WILDERNESS = "S*........ ....*..... ..*....*.. *....*...."


@pytest.mark.parametrize(
    ("picture", "place", "opinion"),
    [
        (WALL, (0, 2), "Proven."),
        (WALL, (0, 0), "A wasted click."),
        (WALL, (0, 3), "A needless guess, at 17% risk."),
        (WALL, (1, 2), "Lost here. That was provably a mine."),
        (SHORT, (3, 0), "A forced guess, at 33% risk."),
        ("S*.. .... ..*.", (1, 1), "A forced guess, at 33% risk."),
    ],
)
def test_the_opinion_of_an_open(picture, place, opinion):
    assert commentary.opinion(quick(picture, (OPEN, 0, 0), (OPEN, *place)), 1) == opinion


def test_a_mine_under_the_first_open_is_not_called_proven():
    opinion = commentary.opinion(quick(".*", (OPEN, 1, 0)), 0)
    assert opinion == "Lost here. The first open, with nothing to go on yet."


def test_a_pause_before_a_wasted_click_tells_both_and_shows_the_proof():
    review = reviewed(played(WALL, (OPEN, 0, 0), (OPEN, 0, 0)))
    assert commentary.opinion(review, 1) == "A pause of 1.0 s. A wasted click."
    said = finish(commentary.in_hindsight(review, 1, finish(review.proving(1)))).summary
    assert said.text.startswith("A pause of 1.0 s. A wasted click. This proof was there to find. ")
    assert spell(said.where, upright(review.field.shape)).startswith(
        "Move 2 of 2, at 1.000 s. Open blank (row 1, column 1)."
    )


@pytest.mark.parametrize(
    ("picture", "place", "words", "points"),
    [
        ("S*.. .... ..*.", (1, 1), "The best guess was", True),
        ("S*.. .... ..*.", (3, 0), "No guess was better", False),
        (WILDERNESS, (1, 1), "The hint would have advised", True),
        (WILDERNESS, (9, 0), "As far as the hint can tell", False),
    ],
)
def test_a_forced_guess_is_graded_and_best_is_said_only_if_exact(picture, place, words, points):
    review = quick(picture, (OPEN, 0, 0), (OPEN, *place))
    said = finish(commentary.in_hindsight(review, 1, finish(review.proving(1)))).summary
    assert words in said.text
    assert bool(said.marks.best) == points
    assert ("best" in as_seen(said.text)) == (picture != WILDERNESS)


def test_a_chord_on_a_wrong_flag_names_the_flag_and_no_guess():
    review = quick("*S.", (OPEN, 1, 0), (Act.FLAG, 2, 0), (Act.CHORD, 1, 0))
    said = finish(commentary.in_hindsight(review, 2, finish(review.proving(2)))).summary
    assert as_seen(said.text).startswith("Lost here. The chord trusted a wrong flag. The flag [x]")
    assert said.marks.wrong_flag == 0b100 and review.remarks[2] == "wrong-flag"


def test_the_summary_counts_the_opens_without_a_proof():
    attempt = played(SHORT, (OPEN, 0, 0), (OPEN, 3, 0), (OPEN, 4, 0))
    summary = commentary.summary(reviewed(attempt), attempt, figures(attempt))
    assert summary.startswith("Won in 2.000 s.")
    assert "3 of 3 done, at 1.50 3BV/s" in summary and "Opens without a proof: 1." in summary


def test_a_field_set_for_thought_is_reviewed_with_no_time_and_no_3bv():
    attempt = played("G. G* G.", (OPEN, 1, 0), (OPEN, 1, 2))
    review = reviewed(attempt)
    assert commentary.summary(review, attempt, figures(attempt)) == "No move was a guess."
    assert commentary.moment(review, 1) == "Move 2 of 2"
    assert commentary.account(review, 1).startswith("Move 2 of 2. Open")
    assert not review.remarks
