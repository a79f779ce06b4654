import random
import tracemalloc
from collections import Counter

import pytest

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.moves import OPENING_ACTS, Act, Move, targets
from game.engine.position import position_of
from game.engine.shape import Shape
from game.engine.squares import each, gather, only
from game.logic.deal.dealing import deal
from game.logic.deal.kinds import Kind
from game.logic.prove import tracker
from game.logic.prove.judge import WRONG_FLAG, MoveKind, judge
from game.logic.work import finish
from game.play.review.commentary import in_hindsight
from game.play.review.review import Remark, Review
from game.text.proofs.explanation import explain
from tests.engine.games import played, random_attempt
from tests.engine.random_fields import ruled_fields, small_fields

OPEN, FLAG, CHORD = Act.OPEN, Act.FLAG, Act.CHORD

# Its ends show a 1 each, and prove no safe square.
LINE = "S*...*..*."
# The start proves the mine at (2, 0), and the counter then leaves one mine in three squares.
SHORT = "S.*..*"
# The start shows a row of 1s over the mines at (1, 2) and (4, 2), with a fourth row behind.
WALL = "S..... ...... .*..*. ..*..."


def reviewed(attempt):
    review = Review(attempt)
    finish(review.judge_all())
    for index in range(review.end):
        finish(review.weighing(index))
    return review


def quick(picture, *steps):
    """With no pause long enough to be marked."""
    attempt = played(picture, *steps)
    moves = [move._replace(time_ms=move.time_ms // 10) for move in attempt.moves]
    return reviewed(Attempt(attempt.field, moves))


@pytest.mark.parametrize(
    ("picture", "place", "kind", "odds", "best"),
    [
        (WALL, (0, 2), MoveKind.PROVEN, 0, 0),
        (WALL, (0, 3), MoveKind.GUESS_PAST_PROOF, 1 / 6, 0),
        (WALL, (1, 2), MoveKind.AGAINST_PROOF, 1, 0),
        (SHORT, (3, 0), MoveKind.FORCED_GUESS, 1 / 3, 1 / 3),
    ],
)
def test_an_open_is_judged_by_what_could_be_seen(picture, place, kind, odds, best):
    review = quick(picture, (OPEN, 0, 0), (OPEN, *place))
    assert review.judgement(1) == (kind, pytest.approx(odds), pytest.approx(best))
    assert review.tally == {kind: 1}
    assert review.remarks == ({} if kind is MoveKind.PROVEN else {1: kind.value})


@pytest.mark.parametrize("x", [0, 2])
def test_the_first_open_is_neither_guess_nor_proof_even_on_a_mine(x):
    review = quick("..*..*", (FLAG, 5, 0), (OPEN, x, 0))
    assert (review.judgement(1), finish(review.proving(1))) == (None, None)
    assert not review.tally and not review.remarks


def test_the_marked_start_is_no_guess_whenever_it_is_opened():
    assert quick(LINE, (OPEN, 9, 0), (OPEN, 0, 0)).judgement(1).kind is MoveKind.PROVEN


def test_moves_that_only_set_up_a_position_are_not_judged():
    field = played(LINE).field
    set_up = [Move(OPEN, 0), Move(OPEN, 3), Move(OPEN, 9), Move(Act.ASSIST)]
    review = reviewed(Attempt(field, [*set_up, Move(OPEN, 6, 500)]))
    assert [index for index in range(5) if review.judgement(index)] == [4]


def test_each_kind_of_move_gets_its_own_proof():
    review = quick(WALL, (OPEN, 0, 0), (OPEN, 0, 3), (OPEN, 0, 0), (OPEN, 5, 2), (OPEN, 4, 2))
    at = review.field.shape.at
    for passed_by in (1, 2):
        safe = finish(review.proving(passed_by)).safe
        assert safe and not safe & review.field.mines
    assert finish(review.proving(3)).safe & only(at(5, 2))
    assert finish(review.proving(4)).mined & only(at(4, 2))
    assert finish(quick(SHORT, (OPEN, 0, 0), (OPEN, 3, 0)).proving(1)).best in (3, 4, 5)


def test_a_proof_shows_the_unflagged_mine_that_it_counts_on():
    review = quick("S.*..* ......", (OPEN, 0, 0), (OPEN, 2, 1), (OPEN, 3, 1))
    assert review.judgement(2).kind is MoveKind.PROVEN
    proof = finish(review.proving(2))
    assert explain(proof).summary.marks.mined == only(review.field.shape.at(2, 0))


def test_a_chord_past_a_wrong_flag_gets_the_proof_that_the_flag_was_wrong():
    review = quick(WALL, (OPEN, 0, 0), (FLAG, 0, 2), (CHORD, 1, 1))
    assert review.remarks == {2: Remark.WRONG_FLAG}
    proof = finish(review.proving(2))
    assert proof.safe & proof.wrong_flag == only(review.field.shape.at(0, 2))


def test_only_the_three_longest_pauses_are_marked_and_none_hides_a_guess():
    field = played(WALL).field
    at = field.shape.at
    steps = [(OPEN, at(0, 0), 0), (OPEN, at(0, 3), 9000), (FLAG, at(1, 2), 11_000)]
    steps += [(FLAG, at(4, 2), 14_000), (OPEN, at(0, 2), 18_000)]
    review = reviewed(Attempt(field, [Move(*step) for step in steps]))
    assert review.remarks == {1: Remark.GUESS_PAST_PROOF, 3: Remark.PAUSE, 4: Remark.PAUSE}


def test_a_wasted_click_never_hides_a_guess():
    wasted = [(OPEN, 0, 0)] * 20
    review = quick(WALL, (OPEN, 0, 0), *wasted, (OPEN, 0, 3), *wasted)
    assert review.wasted_clicks == 40
    assert review.marks_spread_over(1) == [21]
    assert review.marks_spread_over(10)[-1] == review.gravest_first()[0] == 21
    assert review.mark_near(19, reach=3) == 21
    assert review.mark_near(10.2, reach=3) == 10
    assert review.mark_beside(0, 1) == review.mark_beside(40, -1) == review.mark_beside(30, 1) == 21


def test_wasted_clicks_are_stepped_through_when_they_are_the_only_marks():
    assert quick(WALL, (OPEN, 0, 0), (OPEN, 0, 0)).mark_beside(0, 1) == 1
    assert quick(WALL, (OPEN, 0, 0)).mark_beside(0, 1) is None


def test_a_take_over_begins_before_a_loss_and_never_after_a_win():
    lost = quick(SHORT, (OPEN, 0, 0), (OPEN, 2, 0), Act.REWIND, Act.BURN_OUT)
    assert [lost.playable_from(index) for index in range(5)] == [0, 1, 1, 3, 3]
    won = quick("S.*", (OPEN, 0, 0))
    assert [won.playable_from(index) for index in range(2)] == [0, None]


def test_a_game_with_no_moves_can_be_reviewed():
    review = quick(SHORT)
    assert (review.end, review.marks_spread_over(10), review.playable_from(0)) == (0, [], 0)


def random_field(rng, side, mines):
    shape = Shape(side, side)
    return Field(shape, gather(rng.sample(list(each(shape.squares)), mines)))


@pytest.mark.parametrize("seed", range(20))
def test_carrying_proofs_over_judges_as_reasoning_afresh_does(seed):
    rng = random.Random(seed)
    attempt = random_attempt(rng, random_field(rng, 7, 8), most_moves=80)
    review, hit = reviewed(attempt), 0
    for index, (before, (act, square, _), after) in enumerate(attempt.history()):
        expected, hit = None, hit | before.hit
        if act in OPENING_ACTS and before.opened and after != before:
            uncovered = targets(attempt.field, before, act, square)
            expected = judge(position_of(attempt.field, before.opened), uncovered, hit)
            expected = WRONG_FLAG if after.hit and act is CHORD else expected
        assert review.judgement(index) == expected


def lucky_win(rng, field):
    """It mostly opens squares beside open ones, so that some are proven and some are not."""
    attempt = Attempt(field)
    while covered := field.safe & ~attempt.state.opened:
        beside = covered & field.shape.spread(attempt.state.opened) if rng.random() < 0.9 else 0
        attempt.play(Move(OPEN, rng.choice(list(each(beside or covered)))))
    return attempt


def test_every_grid_and_clue_is_judged_as_reasoning_afresh_does():
    rng, kinds = random.Random(2), Counter()
    plain = [field for grid in GRIDS.values() for field in small_fields(rng, 4, 9, grid)]
    for field in [*plain, *ruled_fields(rng, 48, 5)]:
        attempt = lucky_win(rng, field)
        review = Review(attempt)
        finish(review.judge_all())
        for index, (before, (_, square, _), _) in enumerate(attempt.history()):
            if (judgement := review.judgement(index)) and square != field.start:
                position = position_of(field, before.opened, before.flags)
                assert judgement.kind is judge(position, 1 << square).kind, (field, index)
                kinds[judgement.kind] += 1
                if index % 5 == 0 and (proof := finish(review.proving(index))):
                    assert finish(in_hindsight(review, index, proof)).summary.text
    assert len(kinds) == 3
    assert min(kinds.values()) > 30


def test_a_large_win_is_judged_without_looking_at_the_whole_board(monkeypatch):
    field = finish(deal(Shape(60, 60), 700, 0, Kind.CERTIFIED, random.Random(1).randbytes))
    attempt, looks = Attempt(field), []
    for square in each(field.safe):
        if not attempt.state.opened >> square & 1:
            attempt.play(Move(OPEN, square))
    monkeypatch.setattr(tracker, "position_of", lambda *at: looks.append(at) or position_of(*at))
    review = Review(attempt)
    finish(review.judge_all())
    assert review.tally[MoveKind.GUESS_PAST_PROOF] > 20
    assert len(looks) < review.end // 100


def test_a_long_game_is_replayed_rightly_from_its_checkpoints():
    field = played(SHORT).field
    moves = [Move(OPEN, 0)] + [Move(OPEN, 2), Move(Act.REWIND), Move(OPEN, 0)] * 1400
    attempt = Attempt(field, moves)
    review = reviewed(attempt)
    assert [review.state(n) for n in range(review.end)] == [was for was, _, _ in attempt.history()]


def test_a_long_game_on_the_largest_field_keeps_no_board_for_each_move():
    field = random_field(random.Random(1), 100, 2000)
    last = max(each(field.shape.squares))
    review = Review(Attempt(field, [Move(FLAG, last), Move(Act.QUESTION, last)] * 10_000))
    tracemalloc.start()
    slices = sum(1 for _ in review.judge_all())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000  # each of the 20,000 boards takes over 1,300 bytes
    assert slices >= 200
