from random import Random

import pytest

from game.engine.attempt import Attempt, IllegalMove, Status
from game.engine.clues import ClueKind, Total
from game.engine.field import Field
from game.engine.moves import Act, Move
from game.engine.rules import Rules
from game.engine.shape import Shape

from .games import played, random_attempt, seen
from .random_fields import small_fields

OPEN, CHORD, FLAG = Act.OPEN, Act.CHORD, Act.FLAG


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ([], Status.READY),
        ([(FLAG, 1, 0)], Status.READY),
        ([(OPEN, 0, 0)], Status.PLAYING),
        ([(OPEN, 0, 0), (FLAG, 1, 0)], Status.PLAYING),
        ([(OPEN, 0, 0), (FLAG, 2, 0)], Status.PLAYING),
        ([(OPEN, 0, 0), (OPEN, 2, 0)], Status.WON),
        ([(OPEN, 1, 0)], Status.LOST),
        ([(OPEN, 0, 0), Act.BURN_OUT], Status.LOST),
    ],
)
def test_status(steps, status):
    attempt = played(".*.", *steps)
    assert attempt.status is status
    assert attempt.over == (status in (Status.WON, Status.LOST))
    assert not attempt.assisted


def test_a_rewind_undoes_all_of_a_losing_chord_and_nothing_before_it():
    steps = (OPEN, 1, 1), (FLAG, 2, 2), (CHORD, 1, 1), Act.REWIND
    attempt = played("*.. ... ...", *steps)
    assert (seen(attempt), attempt.status) == ("### #1# ##F", Status.PLAYING)
    assert attempt.time_ms == 3000


@pytest.mark.parametrize("help_taken", [[Act.HINT], [Act.ASSIST], [(OPEN, 1, 0), Act.REWIND]])
def test_help_marks_an_attempt_for_good(help_taken):
    attempt = played(".*.", (OPEN, 0, 0), *help_taken, (OPEN, 2, 0))
    assert attempt.status is Status.WON
    assert attempt.assisted


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        ([(FLAG, 0, 0), (FLAG, 1, 0)], Move(OPEN, 2, 999), "backwards"),
        ([], Move(OPEN), "has a square"),
        ([], Move(Act.HINT, 0), "has a square"),
        ([], Move(OPEN, 3), "not on the field"),
        ([], Move(OPEN, 4), "not on the field"),
        ([], Move(OPEN, -1), "not on the field"),
        ([], Move(Act.REWIND), "no mine"),
        ([Act.BURN_OUT], Move(Act.REWIND), "no mine"),
        ([(OPEN, 1, 0), Act.REWIND], Move(Act.REWIND, None, 1000), "no mine"),
        ([(OPEN, 1, 0)], Move(OPEN, 0), "over"),
        ([(OPEN, 0, 0), (OPEN, 2, 0)], Move(Act.HINT, None, 1000), "over"),
    ],
)
def test_an_illegal_move_is_refused_and_leaves_no_trace(steps, move, reason):
    attempt = played(".*.-", *steps)
    with pytest.raises(IllegalMove, match=reason):
        attempt.play(move)
    assert vars(attempt) == vars(played(".*.-", *steps))


def test_random_games_keep_their_invariants_and_replay_alike():
    rng = Random(4)
    for field in small_fields(rng, 300, longest=7):
        attempt = random_attempt(rng, field)
        assert vars(Attempt(field, attempt.moves)) == vars(attempt)
        history = list(attempt.history())
        assert [move for _, move, _ in history] == attempt.moves
        assert history[-1][-1] == attempt.state
        for before, move, (opened, flags, questions, hit) in history:
            assert not opened & ~field.safe
            assert not hit & ~field.mines
            assert not (opened | hit) & flags
            assert not (opened | flags) & questions
            assert move.act is Act.REWIND or not before.opened & ~opened


def test_under_rules_a_flag_begins_a_game_that_has_nothing_open():
    field = Field(Shape(3, 1), 0b001, rules=Rules(totals=(Total(ClueKind.COLOUR, 0b001),)))
    assert Attempt(field).status is Status.READY
    assert Attempt(field, [Move(Act.FLAG, 0)]).status is Status.PLAYING
