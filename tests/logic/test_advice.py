from functools import cache
from random import Random

import pytest

from game.engine.position import position_showing
from game.engine.squares import each, only
from game.logic.advise.advice import Why, advise, grade
from game.logic.advise.outlook import Outlook
from game.logic.solve.clues import Known, demands_of
from game.logic.solve.effort import Budget
from game.logic.solve.exact import analyse
from game.logic.work import finish

from .positions import drawn, lattice, shuffled, stalls


def forced(position):
    analysis = analyse(position)
    return not analysis.safe and analysis.mined != position.covered


@cache
def midgames():
    random = Random(3)
    fields = (shuffled(random, 16, 12, 42) for _ in range(12))
    positions = [position for field in fields for position, _ in stalls(random, field)]
    return list(filter(forced, positions))


def test_the_odds_after_each_number_are_the_exact_solvers():
    random = Random(5)
    for position in midgames():
        shape, mined = position.shape, analyse(position).mined
        unknown, left = position.covered & ~mined, position.mine_total - mined.bit_count()
        clues = demands_of(position, Known(mined=mined))
        outlook = Outlook(shape, unknown, left, clues, Budget(10**9))
        square = random.choice(list(each(unknown & shape.spread(shape.spread(position.opened)))))
        layouts, around = 0, shape.neighbours(square)
        for odds in outlook.outcomes(square):
            number = round(sum(odds.risk(other) for other in each(around & unknown)))
            number += (around & mined).bit_count()
            numbers = {**position.numbers, square: number}
            exact = analyse(position_showing(shape, position.mine_total, numbers)).odds
            assert all(odds.risk(other) == exact[other] for other in each(unknown ^ only(square)))
            layouts += odds.layouts
        assert layouts / outlook.odds.layouts == pytest.approx(1 - outlook.odds.risk(square))


TOSS_BESIDE_A_WILDERNESS = "##-########### 11-########### ---########### ##############"


def test_a_coin_toss_is_taken_at_once_on_the_side_without_a_flag():
    position = drawn(TOSS_BESIDE_A_WILDERNESS, 9)
    for flagged, other in ((0, 1), (1, 0)):
        advice = finish(advise(position, flags=only(flagged)))
        assert (advice.square, advice.why, advice.squares) == (other, Why.TOSS, 0b11)
        assert advice.least_risk < 0.2
        assert advice.win_chance is None


def test_a_sealed_pocket_is_played_first_and_exactly():
    position = drawn("###-########## -1--########## ----########## ##############", 9)
    advice = finish(advise(position))
    assert (advice.square, advice.why, advice.squares) == (0, Why.POCKET, 0b111)
    assert finish(grade(position, 2)).as_good
    assert not finish(grade(position, 1)).as_good  # it can show only a 1


def test_a_guess_is_graded_by_looking_ahead_where_nothing_is_exact():
    position = drawn(TOSS_BESIDE_A_WILDERNESS, 9)
    at = position.shape.at
    assert finish(grade(position, at(1, 0)))[1:] == (True, None)
    assert finish(grade(position, at(8, 1)))[1:] == (False, None)


def test_there_is_no_advice_while_a_square_is_provably_safe():
    assert finish(advise(drawn("1## ###", 1))) is None


def test_long_work_comes_in_slices():
    work = advise(drawn("#### #### ####", 4))
    assert sum(1 for _ in work) > 5


def test_a_tangle_is_given_up():
    assert finish(advise(lattice(Random(1), 60, 60)[1])) is None
