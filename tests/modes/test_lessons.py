from random import Random

import pytest

from game.engine.squares import each, first, holds
from game.logic.patterns.catalogue import PATTERNS
from game.logic.patterns.naming import pattern_in
from game.logic.solve.clues import settle
from game.logic.solve.exact import proven
from game.logic.work import finish
from game.modes.learn.lesson import RUN, PatternRun, next_to_learn
from game.modes.learn.planting import lesson_drill
from game.modes.practice.drills import mark, solution
from tests.progress.helpers import Tab


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_a_lesson_asks_for_its_pattern_in_fresh_true_positions(pattern):
    random = Random(1)
    drills = [finish(lesson_drill(pattern, random.randbytes)) for _ in range(3)]
    assert len({drill.position.opened for drill in drills}) == 3
    for drill in drills:
        known = proven(drill.position)
        assert pattern_in(solution(drill)) == pattern.name
        assert not settle(drill.position).safe
        assert not drill.flags & ~known.mined
        assert drill.answers == (known.mined & ~drill.flags if drill.asks_for_mine else known.safe)
        assert mark(drill, first(drill.answers)).right


def test_where_a_mine_is_asked_for_no_other_square_is_right():
    drill = finish(lesson_drill(PATTERNS["1-2"], Random(1).randbytes))
    assert "must be a mine" in drill.question
    for square in each(drill.position.covered & ~drill.flags):
        assert mark(drill, square).right == holds(drill.answers, square)


def run(record, answers, is_timed=False, time_ms=1000):
    lesson = PatternRun(PATTERNS["1-2-1"], is_timed, record, Random(1).randbytes)
    for right in answers:
        lesson.answer(right, time_ms)
    return lesson


def test_only_an_unbroken_run_masters_a_pattern():
    record = Tab().practice
    assert not run(record, [True] * (RUN - 1) + [False, True]).is_done
    assert record.mastered() == {}
    assert run(record, [False] + [True] * RUN).is_done
    assert record.mastered() == {"1-2-1": 0}
    assert next_to_learn(record, after="1-2r") == "1-2-2-1"
    assert record.tallies()["1-2-1"].tried == 2 * RUN + 2


def test_the_best_time_against_the_clock_is_kept():
    record = Tab().practice
    for is_timed, time_ms in (False, 10), (True, 900), (True, 700), (True, 800), (False, 10):
        run(record, [True] * RUN, is_timed, time_ms)
    assert record.mastered() == {"1-2-1": RUN * 700}
