from itertools import product

import pytest

from game.engine.rows import position_from_rows
from game.engine.squares import each, only
from game.logic.patterns.catalogue import PATTERNS
from game.logic.patterns.examples import example_of, proof_in
from game.logic.patterns.naming import pattern_in, pattern_of
from game.logic.prove.proofs import proof_of
from game.logic.solve.clues import Known
from game.text.modes.patterns import FAMILIES, IDEAS

every_pattern = pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)


def proved_by(inference, clues, counts_mines):
    """By trying every layout of the squares that those clues can see."""
    position, given, *_ = inference
    shape, unknown = position.shape, position.covered & ~given.mined
    seen = unknown if counts_mines else unknown & shape.spread(clues)
    safe = mined = seen
    for choice in product(*((0, only(square)) for square in each(seen))):
        mines = sum(choice) | given.mined
        fits = all(
            (shape.neighbours(clue) & mines).bit_count() == position.numbers[clue]
            for clue in each(clues)
        )
        if fits and (not counts_mines or mines.bit_count() == position.mine_total):
            safe, mined = safe & ~mines, mined & mines
    return Known(safe, mined)


def turnings(example):
    rows = example.split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield "/".join(rows)
        yield "/".join(rows[::-1])


def test_there_are_over_twenty_and_each_has_its_words():
    assert len(PATTERNS) == 23
    assert IDEAS.keys() == PATTERNS.keys()
    assert FAMILIES.keys() == {pattern.family for pattern in PATTERNS.values()}


@every_pattern
def test_an_example_proves_just_what_it_marks(pattern):
    _, inference = example = example_of(pattern)
    assert pattern_in(proof_in(example)) == pattern.name
    assert proved_by(inference, inference.clues, inference.counts_mines) == inference.found


@every_pattern
def test_an_example_could_be_met_in_play(pattern):
    field, inference = example_of(pattern)
    digits = [int(sign) for sign in pattern.example if sign.isdigit()]
    assert [field.number(clue) for clue in each(inference.clues)] == digits
    opened = inference.position.opened
    assert field.flood(opened) == opened


@every_pattern
def test_a_pattern_keeps_its_name_in_any_turn_or_mirror(pattern):
    for example in turnings(pattern.example):
        assert pattern_of(example_of(pattern._replace(example=example)).inference) == pattern.name


@pytest.mark.parametrize(
    ("like", "example", "name"),
    [
        ("1-2-1", "smsms/.232./..F..", "1-2-1"),
        ("1-3-1-corner", "*s*#m/..24#/..F2*/....s/....*", "1-3-1-corner"),
        ("1-1", "*#s*#/22.../F....", "1-1r"),
        ("1-2", "*#m#/13m#/...#", "1-2-plus"),
    ],
)
def test_known_mines_are_taken_off_first(like, example, name):
    inference = example_of(PATTERNS[like]._replace(example=example)).inference
    assert pattern_of(inference) == name


@pytest.mark.parametrize(
    ("rows", "mines", "target", "name"),
    [
        ("#####/#####/-13##/--1##/---##", 6, (3, 1), "1-3-1-corner"),
        ("#####/-121-/-----", 2, (1, 0), "1-2-1"),
        ("1#", 1, (1, 0), None),
    ],
)
def test_a_proof_is_named(rows, mines, target, name):
    position = position_from_rows(rows.split("/"), mines)
    assert pattern_in(proof_of(position, position.shape.at(*target))) == name
