import re
from random import Random

import pytest

from game.engine.position import position_of
from game.engine.rows import position_from_rows, position_rows
from game.engine.squares import each, gather, holds
from game.logic.solve.clues import ImpossiblePosition
from game.logic.solve.exact import Solver, analyse, proven
from game.logic.work import finish
from game.text.files.impossible import refusal

from .positions import all_layouts, drawn, lattice, shuffled, small_game


def test_odds_and_proofs_equal_brute_force():
    random = Random(1)
    for _ in range(3000):
        _, position = small_game(random)
        layouts = all_layouts(position)
        odds = {
            square: sum(holds(mines, square) for mines in layouts) / len(layouts)
            for square in each(position.covered)
        }
        safe = gather(square for square in odds if odds[square] == 0)
        mined = gather(square for square in odds if odds[square] == 1)
        assert analyse(position) == (safe, mined, odds, True), position
        assert proven(position) == (safe, mined, 0), position
        assert finish(Solver(position).fitting()) in layouts, position


def test_a_position_is_refused_exactly_when_no_layout_fits():
    random = Random(2)
    refused = 0
    for _ in range(1500):
        _, position = small_game(random, most_covered=9)
        if position.numbers and random.random() < 0.5:
            square = random.choice(sorted(position.numbers))
            position.numbers[square] = abs(position.numbers[square] - 1)
        else:
            position = position._replace(mine_total=random.randint(0, 6))
        if all_layouts(position):
            assert analyse(position).exact
        else:
            refused += 1
            with pytest.raises(ImpossiblePosition):
                analyse(position)
    assert refused > 500


@pytest.mark.parametrize(
    ("picture", "mines", "complaint"),
    [
        ("## #4", 3, "The 4 at row 2, column 2 cannot be met: it touches too few"),
        ("01", 0, "The 1 at row 1, column 2 cannot be met: it touches too few"),
        ("1#0", 1, "The 0 at row 1, column 3 cannot be met: it clashes"),
        ("#1# #2#", 2, "at row ., column 2 cannot be met: it clashes"),
        ("#1##1#", 1, "The mine total of 1 is too low: the numbers need at least 2."),
        ("#1##", 3, "The mine total of 3 is too high: there is room for at most 2."),
        ("#", 10**30, "is too high"),
    ],
)
def test_an_impossible_position_names_its_trouble(picture, mines, complaint):
    with pytest.raises(ImpossiblePosition) as refused:
        analyse(drawn(picture, mines))
    assert re.search(complaint, refusal(refused.value))


def test_a_lattice_meets_the_work_limit_and_gives_only_what_it_proved():
    field, position = lattice(Random(3), 30, 24)
    safe, mined, odds, exact = analyse(position)
    assert not exact
    assert not safe & field.mines and not mined & field.safe
    assert odds == dict.fromkeys(each(safe), 0.0) | dict.fromkeys(each(mined), 1.0)


def test_a_small_region_is_still_solved_beside_a_tangled_one():
    field, tangle = lattice(Random(3), 30, 24)
    beyond_the_rules = ["", "###", "12#", "-1#"]
    rows = [*position_rows(tangle), *(row.ljust(30, "-") for row in beyond_the_rules)]
    position = position_from_rows(rows, field.mine_total + 2)
    analysis = analyse(position)
    assert not analysis.exact
    assert holds(analysis.safe, position.shape.at(2, 25))


def test_the_largest_boards_are_counted_exactly():
    random = Random(4)
    field = shuffled(random, 100, 100, 2100)
    seeds = gather(random.sample(list(each(field.blanks)), 30))
    for opened in (0, field.flood(seeds), field.safe):
        safe, mined, odds, exact = analyse(position_of(field, opened))
        assert exact and not safe & field.mines and not mined & field.safe
        assert sum(odds.values()) == pytest.approx(2100)


def test_a_long_chain_of_numbers_is_counted_exactly():
    _, position = lattice(Random(5), 100, 2)
    analysis = analyse(position)
    assert analysis.exact
    assert sum(analysis.odds.values()) == pytest.approx(position.mine_total)
