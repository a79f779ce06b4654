"""The thousand puzzles, by a checker that shares no code with the solver."""

from hashlib import sha256

import pytest

from game.engine.rows import field_rows
from game.logic.deal.stalls import count_stalls
from game.logic.work import finish
from game.modes.puzzles.packs import LEVELS, PACKS
from tools.packs.promises import has_short_hints
from tools.puzzles import checker, search

NUMBERS = range(1, 201)


def puzzle_field(level, number):
    return PACKS[level].field(number)


def rows_in(level):
    return [field_rows(puzzle_field(level, number)) for number in NUMBERS]


def test_no_puzzle_ever_changes():
    """Players' links and results name these by number. The digest must never be changed."""
    everything = "\n".join("/".join(rows) for level in LEVELS for rows in rows_in(level))
    assert sha256(everything.encode()).hexdigest()[:32] == "7bb32bf7bbc3decd7b99ba6e3e7a2967"


@pytest.mark.parametrize("level", LEVELS)
def test_every_puzzle_keeps_the_promises_of_its_level(level):
    assert [(rows, *checker.faults(level, rows)) for rows in rows_in(level)] == [
        (rows,) for rows in rows_in(level)
    ]


def test_no_puzzle_is_another_turned_or_mirrored():
    turns = {tuple(checker.plainest_turn(rows)) for level in LEVELS for rows in rows_in(level)}
    assert len(turns) == 1000
    assert checker.plainest_turn(["*G.", "Q.."]) == checker.plainest_turn(["..", ".G", "Q*"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_game_counts_stalls_as_the_checker_does_and_they_rise_through_a_level(level):
    weights = []
    for number in NUMBERS[9::10]:
        field = puzzle_field(level, number)
        total, deep, _ = finish(count_stalls(field))
        assert (total, deep) == checker.count(field_rows(field), checker.by_all_layouts)
        weights.append(total + 2 * deep)
    assert weights == sorted(weights)
    assert weights[0] < weights[-1]


@pytest.mark.parametrize("level", LEVELS)
def test_the_hints_are_short_from_start_to_end(level):
    for number in NUMBERS[9::10]:
        assert has_short_hints(puzzle_field(level, number))


@pytest.mark.parametrize(
    ("level", "puzzle", "fault"),
    [
        (1, "G..../...../...../...*./....*", "too few stalls"),
        (1, "G*.../.*.../...../...../....*", "needs a guess"),
        (1, (3, 1), "wrong count of deep stalls"),
        (3, (2, 200), "wrong count of deep stalls"),
        (5, (1, 1), "wrong size"),
    ],
)
def test_the_checker_finds_faults(level, puzzle, fault):
    rows = puzzle.split("/") if isinstance(puzzle, str) else field_rows(puzzle_field(*puzzle))
    assert any(fault in found for found in checker.faults(level, rows))


def test_the_checker_finds_a_proof_that_is_too_long(monkeypatch):
    monkeypatch.setattr(checker, "MOST_NUMBERS", 2)
    assert "it needs a long proof" in checker.faults(5, field_rows(puzzle_field(5, 200)))


def test_the_search_still_makes_a_shipped_puzzle(capsys):
    search.main(level=1, seed=0, count=1)
    assert capsys.readouterr().out.split()[-1].split("/") in rows_in(1)
