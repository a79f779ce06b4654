"""All that the game calls best or exact, against brute force.

`SUREFOOT_BEST_PLAY=30000` checks so many positions.
"""

import os
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.moves import Act, Move
from game.engine.rows import position_from_rows
from game.engine.squares import each, gather, only
from game.logic.advise import advice as adviser
from game.logic.advise.advice import Why, advise, grade
from game.logic.prove.judge import verdict
from game.logic.work import finish
from game.play.review.commentary import in_hindsight
from game.play.review.review import Review
from game.text.proofs import advice as say
from game.text.proofs.verdicts import BAD_LUCK, tell_verdict
from game.text.units import chance_name

from .best_play import BestPlay, forced_guesses

POSITIONS = int(os.environ.get("SUREFOOT_BEST_PLAY", "400"))

# The two sides of a toss show different numbers, so one of them wins more often.
UNEVEN_TOSSES = [
    (5, "####/13F#/02#F/01#2", (3, 1), 3 / 6),
    (8, "01#2F2/01#22F/121111/F3#100/###210/##2F10", (1, 5), 2 / 3),
]


@cache
def cases():
    """Each position, its brute force, and the chance of winning from each square."""
    plays = [BestPlay(rows.split("/"), mines) for mines, rows, _, _ in UNEVEN_TOSSES]
    plays.append(BestPlay(["##--#-", "2##-21", "####-#"], 5))  # with a pocket, which is rare
    plays += islice(forced_guesses(Random(23)), POSITIONS)
    for grid in ("hexagons", "triangles", "knight", "hexagons-wrap"):
        plays += islice(forced_guesses(Random(24), grid=grid), POSITIONS // 20)
    found = []
    for play in plays:
        position = position_from_rows(play.rows, play.mines, GRIDS[play.grid])
        chances = {position.shape.at(*at): float(chance) for at, chance in play.chances().items()}
        found.append((position, play, chances))
    return found


@pytest.mark.parametrize(("mines", "rows", "best", "chance"), UNEVEN_TOSSES)
def test_the_better_side_of_a_toss_is_advised(mines, rows, best, chance):
    position = position_from_rows(rows.split("/"), mines)
    advice = finish(advise(position))
    assert (position.shape.xy(advice.square), advice.win_chance) == (best, chance)


def test_the_advice_is_best_play_whatever_is_flagged():
    whys, riskier, holed = set(), 0, 0
    for position, play, chances in cases():
        advice = finish(advise(position))
        for given in (advice, finish(advise(position, flags=only(advice.square)))):
            assert given.win_chance == chances[given.square] == max(chances.values()), play.rows
        whys.add(advice.why)
        riskier += advice.risk > advice.least_risk
        holed += bool(position.shape.holes)
    assert whys == set(Why)
    assert riskier and holed


def test_the_reason_for_the_advice_is_true():
    for position, play, _ in cases():
        advice = finish(advise(position))
        place, named = position.shape.xy(advice.square), advice.squares
        named = {position.shape.xy(square) for square in each(named)}
        outcomes = play.outcomes(place)
        assert advice.risk == float(play.risks[place])
        assert advice.least_risk == float(min(play.risks.values()))
        if advice.why is Why.SETTLES:
            assert all(len({mines & named for mines in part}) == 1 for part in outcomes)
        elif advice.why is Why.PROSPECTS:
            others = play.risks.keys() - {place}
            onward = [part for part in outcomes if others.difference(*part)]
            assert advice.progress == sum(map(len, onward)) / sum(map(len, outcomes))
        elif advice.why in (Why.TOSS, Why.SAFE_OR_TOSS):
            for mines in play.layouts:
                if place in mines:
                    assert mines ^ named in play.layouts
                    assert _look_alike(play, mines, mines ^ named)


def _look_alike(play, one, other):
    """No square that is safe in both layouts tells them apart."""
    safe = play.risks.keys() - one - other
    return all(len(play.outcomes(place, (one, other))) == 1 for place in safe)


def test_every_guess_is_graded_exactly():
    for position, play, chances in cases():
        for square, chance in chances.items():
            graded = finish(grade(position, square))
            right = (chance == max(chances.values()), chance) if chance else None
            assert (graded and (graded.as_good, graded.win_chance)) == right, play.rows


def test_a_loss_and_its_review_call_only_the_best_guess_best():
    random = Random(4)
    for position, play, chances in cases():
        shape, best = position.shape, max(chances.values())
        square = random.choice([square for square, chance in chances.items() if chance])
        mines = next(mines for mines in play.layouts if shape.xy(square) in mines)
        field = Field(shape, gather(shape.at(*at) for at in mines), given=position.opened)
        attempt = Attempt(field, [Move(Act.OPEN, square)])
        review = Review(attempt)
        finish(review.judge_all())
        on_the_loss = tell_verdict(verdict(attempt))
        assert (BAD_LUCK() in on_the_loss) == (chances[square] == best)
        for told in (
            on_the_loss,
            finish(in_hindsight(review, 0, finish(review.proving(0)))).summary.text,
        ):
            assert (say.WAS_BEST(chance=chance_name(best)) in told) == (chances[square] == best)
            if chances[square] < best - 0.02:
                own = chance_name(chances[square])
                assert say.WINS_MORE(chance=chance_name(best), own_chance=own) in told


def test_a_mine_that_was_hit_and_rewound_is_known_to_best_play():
    for position, play, chances in cases()[: POSITIONS // 4]:
        mine = next(square for square, chance in chances.items() if chance)
        x, y = position.shape.xy(mine)
        knowing = BestPlay(play.rows, play.mines, hit={(x, y)}, grid=play.grid)
        advice = finish(advise(position, hit=only(mine)))
        if advice:
            left = knowing.chances()
            assert advice.win_chance == float(max(left.values()))
            assert left[position.shape.xy(advice.square)] == max(left.values())
        else:
            assert 0 in knowing.risks.values()


def test_looking_ahead_alone_wins_more_than_the_safest_square_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(adviser, "MOST_LAYOUTS", 0)
    gain = 0
    for position, play, chances in cases():
        advice, safest = finish(advise(position)), min(play.risks, key=play.risks.get)
        assert advice.win_chance is None
        assert finish(grade(position, advice.square)).win_chance is None
        gain += chances[advice.square] - chances[position.shape.at(*safest)]
    assert gain > POSITIONS / 250
