from functools import cache
from random import Random

import pytest

from game.engine.attempt import Attempt
from game.engine.moves import Act, Move
from game.engine.rows import field_from_rows, position_from_rows, position_rows
from game.engine.squares import each, holds
from game.logic.solve.clues import ImpossiblePosition, settle
from game.logic.solve.exact import proven
from game.logic.solve.steps import deduce
from game.logic.work import finish
from game.modes.campaign.chapters import stage
from game.modes.practice.drills import drill_from, drill_of, mark, solution
from game.modes.practice.fresh import fresh_drill
from game.modes.practice.kinds import DrillKind
from game.modes.practice.mistakes import mistakes
from game.modes.practice.reshaping import cropped, turned
from tools.model_players import play

every_kind = pytest.mark.parametrize("kind", DrillKind)


@cache
def fresh(kind):
    random = Random(1)
    return [finish(fresh_drill(kind, random.randbytes)) for _ in range(20)]


def safe_whatever_the_total(position):
    safe = position.covered
    for total in range(position.covered.bit_count() + 1):
        try:
            safe &= proven(position._replace(mine_total=total)).safe
        except ImpossiblePosition:
            continue
    return safe


@every_kind
def test_fresh_drills_are_small_varied_and_true(kind):
    assert len({tuple(position_rows(drill.position)) for drill in fresh(kind)}) == 20
    for drill_kind, position, flags, answers, _ in fresh(kind):
        known = proven(position)
        assert drill_kind is kind
        assert max(position.shape.width, position.shape.height) <= 9
        assert answers == known.safe != 0
        assert not flags & ~known.mined
        assert 2 * answers.bit_count() <= (position.covered & ~flags).bit_count()


@every_kind
def test_only_the_first_kind_yields_to_one_number(kind):
    for drill in fresh(kind):
        assert bool(settle(drill.position).safe) == (kind is DrillKind.ONE_NUMBER)


def test_compare_drills_yield_to_the_four_rules_and_deep_ones_do_not():
    assert all(deduce(drill.position).safe for drill in fresh(DrillKind.COMPARE))
    assert not any(deduce(drill.position).safe for drill in fresh(DrillKind.DEEP))


@every_kind
def test_only_counter_drills_need_the_mine_total(kind):
    for drill in fresh(kind):
        assert bool(safe_whatever_the_total(drill.position)) == (kind is not DrillKind.COUNTER)


@every_kind
def test_only_a_proven_square_is_right_and_every_answer_gets_a_proof(kind):
    for drill in fresh(kind)[:3]:
        for square in each(drill.position.covered):
            right, told = mark(drill, square)
            marks = told.summary.marks
            assert right == holds(drill.answers, square) == holds(marks.safe, square)
            assert right or holds(marks.mined | marks.supposed_mines, square)


def test_the_solution_of_a_one_number_drill_takes_one_number():
    for drill in fresh(DrillKind.ONE_NUMBER):
        proof = solution(drill)
        assert {step.rule for step in (*proof.earlier, proof)} <= {"full", "satisfied"}


def test_a_mine_and_an_unproven_square_are_told_apart():
    drill = drill_from(position_from_rows(["1#1####"], 3), 0)
    assert mark(drill, 3).right
    assert "it is a mine" in mark(drill, 1).told.summary.text
    assert "nothing proves it" in mark(drill, 5).told.summary.text


def test_a_position_with_no_safe_square_is_no_drill():
    with pytest.raises(ValueError, match="provably safe"):
        drill_from(position_from_rows(["11", "##"], 1), 0)


def test_there_are_eight_turns_and_then_they_come_round():
    position = position_from_rows(["1#-", "###"], 1)
    pictures = ["/".join(position_rows(turned(position, turn))) for turn in range(10)]
    assert pictures[:2] == pictures[8:] == ["1#-/###", "-#1/###"]
    assert pictures[4] == "1#/##/-#"
    assert len(set(pictures)) == 8


@every_kind
def test_a_turn_changes_neither_the_kind_nor_the_count_of_answers(kind):
    drill = fresh(kind)[0]
    for turn in range(8):
        again = drill_from(drill.position, turn)
        assert (again.kind, again.answers.bit_count()) == (kind, drill.answers.bit_count())


def test_cropping_drops_the_numbers_that_look_outside():
    field = field_from_rows(["S..*..", "...*.*", "......", "*.*..."])
    position = Attempt(field, [Move(Act.OPEN, 0)]).position()
    assert position_rows(position) == ["002###", "002###", "122###", "######"]
    part = cropped(field, position, field.shape.at(2, 2), 3)
    assert (position_rows(part), part.mine_total) == (["0-#", "-2#", "###"], 2)


def mistakes_after(*squares):
    field = field_from_rows(["S.*...*.*."])
    attempt = Attempt(field, [Move(Act.OPEN, square) for square in squares])
    return [position_rows(position) for position in finish(mistakes(attempt))]


@pytest.mark.parametrize("last", [[2], [6], [7], [7, 9]], ids=["mine", "loss", "luck", "twice"])
def test_passing_over_a_proof_is_one_mistake_however_it_ends(last):
    ((row,),) = mistakes_after(0, 3, *last)
    assert row.startswith("01#1###")


def test_a_forced_guess_is_no_mistake():
    assert mistakes_after(0, 6) == mistakes_after(0, 3) == []


def test_a_square_that_a_rewound_mine_proves_is_no_mistake():
    field = field_from_rows(["S...", "*..*", ".*.."])
    start, mine, *proven = (
        Move(Act.OPEN, field.shape.at(x, y)) for x, y in [(0, 0), (0, 1), (1, 0), (1, 1)]
    )
    assert finish(mistakes(Attempt(field, [start, mine, Move(Act.REWIND), *proven]))) == []


def test_opening_the_marked_start_late_is_no_mistake():
    field = field_from_rows(["..*...*S*."])
    attempt = Attempt(field, [Move(Act.OPEN, square) for square in (0, 3, 7)])
    assert finish(mistakes(attempt)) == []


def test_a_proven_game_has_no_mistakes():
    assert finish(mistakes(play(stage(12).field, Random(1), chording=True))) == []


def guessing_game(field, random):
    attempt = Attempt(field, [Move(Act.OPEN, field.start)])
    for move in play(field, random, chording=True).moves[1:]:
        if not attempt.over and random.random() < 0.05:
            lucky = attempt.position().covered & field.safe
            attempt.play(Move(Act.OPEN, random.choice(list(each(lucky)))))
        if not attempt.over:
            attempt.play(move._replace(time_ms=0))
    return attempt


def test_mistakes_on_a_large_field_become_a_few_short_drills():
    found = [finish(mistakes(guessing_game(stage(24).field, Random(seed)))) for seed in range(8)]
    assert max(map(len, found)) == 3
    for position in (position for positions in found for position in positions):
        assert drill_of(position).answers
        assert max(position.shape.width, position.shape.height) <= 11
