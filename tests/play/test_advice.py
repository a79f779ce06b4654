"""The advice on a forced guess, as Hint, Do it and the verdict on a loss give it."""

import pytest

from game.engine.squares import only
from game.logic.work import finish
from game.text.proofs import advice as say

from ..logic.checks import as_seen
from .tabs import Tab

# The start shows a 2. The left column is a coin toss, and the other squares are safer.
TOSS_SAFE_ON_TOP = "field/..*./*.S*"
TOSS_MINED_ON_TOP = "field/*.*./..S*"
OPEN_COUNTRY = "field/S*......../....*...../..*....*../*....*...."


def hinted(link):
    tab = Tab(link).begin()
    tab.do("hint")
    return tab


def test_the_hint_says_why_and_do_it_opens_the_advised_square():
    tab = hinted(TOSS_SAFE_ON_TOP)
    assert tab.says.endswith(f"at 50% risk. {say.TOSS()} Best play wins 25% of the time.")
    assert tab.game.speech.marks.best == only(0)
    tab.do("flip")
    assert tab.game.speech.marks.supposed_safe & only(0)
    tab.do("do-it")
    assert tab.attempt.state.opened & only(0)


def test_no_chance_of_winning_is_given_where_it_is_not_exact():
    tab = hinted(OPEN_COUNTRY)
    assert "a proven move follows" in tab.says
    assert "wins" not in tab.says


def test_a_loss_by_the_advice_is_bad_luck_and_the_next_advice_knows_the_mine():
    tab = hinted(TOSS_MINED_ON_TOP)
    tab.do("do-it")
    assert tab.says.startswith("You hit a mine. Bad luck") and "No guess was better" in tab.says
    assert tab.reloaded().says == tab.says
    tab.do("rewind")
    while tab.status == "playing" and "Try" not in tab.says:
        tab.do("hint")
        assert not tab.game.speech.marks.best & only(0)
        if "Try" not in tab.says:
            tab.do("do-it")
    assert "wins 25%" not in tab.says


def test_a_loss_on_the_safest_square_names_a_better_guess():
    tab = Tab(TOSS_SAFE_ON_TOP).begin()
    tab.tap(2)
    assert as_seen(tab.says).startswith("You hit a mine. You had to guess.")
    assert "at 50% risk. With best play it wins 25% of the time" in tab.says


def test_a_flagged_mine_is_never_advised():
    tab = Tab(OPEN_COUNTRY.replace("S*........", "S*.......*")).begin()
    for _ in range(3):
        tab.do("hint")
        advised = tab.game.speech.marks.best
        assert not advised & tab.attempt.state.flags
        if advised & tab.attempt.field.mines:
            tab.flag(advised.bit_length() - 1)
    assert tab.attempt.state.flags


@pytest.mark.parametrize("meanwhile", [lambda tab: tab.tap(1), lambda tab: tab.do("pause")])
def test_advice_that_comes_too_late_is_dropped(meanwhile):
    tab = Tab(TOSS_SAFE_ON_TOP).begin()
    work = tab.game.do("hint").work
    next(work)
    meanwhile(tab)
    finish(work)
    assert "do-it" not in tab.game.commands
