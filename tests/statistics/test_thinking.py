from random import Random

from game.engine.attempt import Attempt
from game.engine.moves import Act, Move
from game.logic.work import finish
from game.modes.practice.kinds import DrillKind
from game.play.statistics.skills import Form, skills, weakest
from game.play.statistics.thinking import thinking
from game.progress.reasoning import GAMES_KEPT, ReasoningRecord, Showing, merge_reasoning
from tests.engine.games import played
from tests.progress.helpers import DAY, Tab

from .players import dealt, won

OPEN, FLAG = Act.OPEN, Act.FLAG
ONE_TWO_ONE = "*.* ... ..."
ONE_TWO_TWO_ONE = ".**. .... ...."


def judged(field, *steps):
    """A pattern's step counts as a comparison too, which is checked here and then left out."""
    found = finish(thinking(played(field, (OPEN, 0, 2), *steps)))
    for pattern in found.keys() & {"1-2-1", "1-2-2-1"}:
        assert found.pop("compare") == found[pattern]
    return found


def test_a_pattern_counts_once_whether_it_ends_in_a_flag_or_an_open():
    assert judged(ONE_TWO_ONE, (OPEN, 1, 0)) == {"1-2-1": (1, 0, 1000)}
    assert judged(ONE_TWO_TWO_ONE, (FLAG, 1, 0), (OPEN, 0, 0), (OPEN, 3, 0)) == {
        "1-2-2-1": (1, 0, 1000),
        "one-number": (2, 0, 1000),
    }


def test_time_runs_through_a_click_that_changes_nothing():
    assert judged(ONE_TWO_ONE, (OPEN, 0, 2), (OPEN, 1, 0)) == {"1-2-1": (1, 0, 2000)}


def test_opening_a_proven_mine_or_flagging_a_proven_square_is_an_error_of_that_kind():
    assert judged(ONE_TWO_ONE, (OPEN, 0, 0)) == {"1-2-1": (0, 1, 0)}
    assert judged(ONE_TWO_TWO_ONE, (FLAG, 0, 0)) == {"1-2-2-1": (0, 1, 0)}


def test_guesses_past_one_proof_are_one_error_and_a_forced_guess_is_none():
    far = "*.*--.*.*.*. ...--------- ...---------"
    assert judged(far, (OPEN, 5, 0), (OPEN, 11, 0)) == {"1-2-1": (0, 1, 0)}
    assert judged("*. .. ..", (OPEN, 1, 0)) == {}


def test_the_counter_is_a_kind_of_its_own():
    assert judged("*-. .-- .--", (OPEN, 2, 0)) == {
        "counter": (1, 0, 1000),
        "none-left": (1, 0, 1000),
    }


def test_nothing_counts_after_help():
    assert judged(ONE_TWO_ONE, Act.HINT, (OPEN, 1, 0)) == {}


def test_a_player_who_only_makes_proven_moves_makes_no_error():
    for seed in range(4):
        attempt = won(dealt(seed, 16, 16, 40), Random(seed), 0.5, 0.5)
        found = finish(thinking(attempt))
        showings = [found[kind] for kind in DrillKind if kind in found]
        assert sum(showing.right for showing in showings) == len(attempt.moves) - 1
        assert not any(showing.wrong for showing in showings)
    assert finish(thinking(Attempt(attempt.field, [Move(OPEN, attempt.field.start)]))) == {}


def record_of(*games):
    record = ReasoningRecord(Tab().store)
    for number, showings in enumerate(games):
        record.add(f"game {number}", DAY, showings)
    return record


def test_the_latest_games_are_set_against_those_before():
    slow, quick = {"compare": Showing(3, 1, 5000)}, {"compare": Showing(4, 0, 2000)}
    found = {skill.name: skill for skill in skills(record_of(*[slow] * 30, *[quick] * 20))}
    assert found[DrillKind.COMPARE][1:] == (Form(80, 0, 2000), Form(120, 0.25, 5000))
    assert found[DrillKind.DEEP][1:] == (None, None)
    assert skills(record_of(slow, quick, quick))[1].before is None


def test_the_weakest_kind_weighs_errors_with_time_and_wants_a_few_steps():
    game = {"compare": Showing(9, 0, 4000), "1-2-1": Showing(3, 1, 900), "deep": Showing(0, 1, 0)}
    progress = Tab()
    assert weakest(progress) is None
    progress.reasoning.add("game", DAY, game)
    assert weakest(progress) == "1-2-1"
    for _ in range(3):
        progress.practice.count_try("counter", False, 1000)
    assert weakest(progress) == "counter"


def test_a_game_counts_once_however_it_is_judged_or_merged():
    record = record_of(*[{"compare": Showing(1, 0, ms)} for ms in range(GAMES_KEPT + 5)])
    kept = record.part.get()
    record.add("game 50", DAY, {"compare": Showing(1, 0, 50)})
    assert record.part.get() == kept == merge_reasoning(kept, kept)
    assert [showing.usual_ms for showing in record.showings("compare")] == [*range(5, 105)]
