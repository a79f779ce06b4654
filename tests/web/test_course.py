import random

import pytest

from game.engine.rows import position_from_rows, position_rows
from game.logic.work import finish
from game.modes.practice.course import MISTAKES, MIXED, Course
from game.modes.practice.kinds import DrillKind
from game.modes.practice.reshaping import TURNS, turned
from game.progress.practice import Tally
from tests.progress.helpers import Tab

WALL = position_from_rows(["000000", "111111", "######", "###2##"], 3)


@pytest.fixture
def record():
    return Tab().practice


def course_of(name, record):
    return Course(name, record, random.Random(1).randbytes)


def answered(course, right):
    question = finish(course.next_question())
    course.answer(question, right, 1000)
    return question


def other_ways_up(position):
    return [position_rows(turned(position, turn)) for turn in range(1, TURNS)]


@pytest.mark.parametrize("name", [MIXED, "compare"])
def test_a_missed_drill_comes_back_turned_between_fresh_ones_until_solved_twice(name, record):
    course = course_of(name, record)
    missed = answered(course, right=False).drill.position
    later = [answered(course, right=turn != 3) for turn in range(8)]
    assert [bool(question.missed) for question in later] == [False, True] * 3 + [False] * 2
    returns = [position_rows(question.drill.position) for question in later if question.missed]
    assert returns == other_ways_up(missed)[:3]
    assert record.waiting() == 0


def test_a_drill_missed_again_and_again_never_comes_back_as_it_was(record):
    record.add(WALL)
    course = course_of(MISTAKES, record)
    for _ in range(2 * TURNS):
        assert position_rows(answered(course, right=False).drill.position) in other_ways_up(WALL)


def test_a_course_of_one_kind_holds_nothing_else(record):
    record.add(WALL)
    course = course_of("one-number", record)
    questions = [answered(course, right=True) for _ in range(3)]
    assert {(drill.kind, missed) for drill, missed in questions} == {(DrillKind.ONE_NUMBER, None)}
    assert record.tallies() == {"one-number": Tally(3, 3, 3000)}


def test_skipping_counts_neither_way_and_brings_the_next_mistake(record):
    other = turned(WALL, 4)
    record.add(WALL)
    record.add(other)
    course = course_of(MISTAKES, record)
    course.skip(finish(course.next_question()))
    assert finish(course.next_question()).missed.position == other
    assert (record.waiting(), record.tallies()) == (2, {})


def test_a_stored_drill_with_no_answer_is_dropped(record):
    record.add(position_from_rows(["#1#"], 1))
    assert finish(course_of(MISTAKES, record).next_question()).missed is None
    assert record.waiting() == 0


def test_the_mistakes_asked_for_come_before_those_that_were_waiting(record):
    record.add(WALL)
    these = [turned(WALL, 4), turned(WALL, 2)]
    course = Course(MISTAKES, record, random.Random(1).randbytes, these)
    asked = [answered(course, right=True).missed.position for _ in range(5)]
    assert asked == [*these, *these, WALL]


def test_a_drill_that_was_on_show_is_asked_again_as_it_was(record):
    course = Course("deep", record, random.Random(1).randbytes, begin_with=WALL)
    assert answered(course, right=True).drill.position == WALL
    assert answered(course, right=True).drill.kind is DrillKind.DEEP


def test_a_drill_counts_for_its_pattern_too(record):
    one_two_one = position_from_rows(["#####", "-121-"], 2)
    answered(Course(MIXED, record, random.Random(1).randbytes, begin_with=one_two_one), True)
    assert record.tallies() == {"compare": Tally(1, 1, 1000), "1-2-1": Tally(1, 1, 1000)}
