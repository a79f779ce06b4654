"""The solver against brute force, on every grid and with every kind of clue."""

import os
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_
from random import Random

import pytest

from game.engine.clues import LINES, ClueKind, Total, clues_in
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.position import position_of
from game.engine.rules import Rules
from game.engine.shape import Shape
from game.engine.squares import each, gather, holds, only
from game.logic.deal.grades import Grade, grade
from game.logic.deal.stalls import count_stalls
from game.logic.prove.hints import next_hint
from game.logic.solve import exact
from game.logic.solve.clues import ImpossiblePosition, Known
from game.logic.solve.effort import OutOfWork
from game.logic.solve.exact import Solver, analyse, proven, refuting
from game.logic.solve.steps import deduce
from game.logic.work import finish
from game.text.proofs.explanation import explain

from ..engine.random_fields import ruled_fields, small_fields, some_of
from .plain_clues import PlainBoard

TIMES = int(os.environ.get("SUREFOOT_TIMES", 1))


@cache
def games():
    """Each is a field, a position with few squares covered, its flags, and all layouts that fit."""
    rng, found = Random(1), []
    plain = [field for grid in GRIDS.values() for field in small_fields(rng, 15 * TIMES, 5, grid)]
    for field in [*plain, *ruled_fields(rng, 400 * TIMES, 4)]:
        room = max(2, 11 - field.mine_total)
        closed = list(each(field.safe & ~field.given))
        opened = field.safe ^ gather(rng.sample(closed, min(len(closed), room)))
        flags = some_of(rng, field.mines, 0.5) | field.rules.given_mines
        layouts = PlainBoard(field).layouts(opened, flags)
        found.append((field, position_of(field, opened, flags), flags, layouts))
    return found


def certain(position, layouts):
    return Known(position.covered & ~reduce(or_, layouts), reduce(and_, layouts))


@pytest.fixture(params=["counting", "searching"])
def method(request, monkeypatch):
    if request.param == "searching":
        monkeypatch.setattr(exact, "_FIRST_TRY", 0)
        monkeypatch.setattr(exact, "WORK_LIMIT", 0)


def test_odds_equal_brute_force():
    for field, position, _, layouts in games():
        odds = {
            square: sum(holds(mines, square) for mines in layouts) / len(layouts)
            for square in each(position.covered)
        }
        assert analyse(position) == (*certain(position, layouts), odds, True), field


def test_the_clues_allow_just_the_layouts_that_fit():
    for field, position, _, layouts in games()[::3]:
        clues, given = clues_in(position).values(), position.rules.given_mines
        every = map(gather, combinations(each(position.covered), field.mine_total))
        allowed = {m for m in every if m & given == given and all(c.allows(m) for c in clues)}
        assert allowed == set(layouts), field


def test_proofs_and_layouts_equal_brute_force(method):
    rng = Random(2)
    for field, position, _, layouts in games():
        assert proven(position) == (*certain(position, layouts), 0), field
        solver = Solver(position)
        for _ in range(2):
            safe = some_of(rng, position.covered, 0.1)
            given = Known(safe, some_of(rng, position.covered ^ safe, 0.1))
            fitting = [m for m in layouts if not m & safe and m & given.mined == given.mined]
            assert finish(solver.fitting(given, like=rng.getrandbits(40))) in (fitting or [None])


def test_a_wrong_total_is_refused_just_when_nothing_fits(method):
    for field, position, _, _ in games()[::2]:
        position = position._replace(mine_total=field.mine_total + 1)
        clues, given = clues_in(position).values(), position.rules.given_mines
        every = map(gather, combinations(each(position.covered), position.mine_total))
        if any(m & given == given and all(c.allows(m) for c in clues) for m in every):
            finish(Solver(position).checking())
        else:
            with pytest.raises(ImpossiblePosition):
                finish(Solver(position).checking())


def test_the_rules_and_hints_say_only_what_is_certain():
    for field, position, flags, layouts in games():
        safe, mined = certain(position, layouts)
        found, hint = deduce(position), next_hint(position, flags & mined)
        assert not found.safe & ~safe and not found.mined & ~mined, field
        if hint:
            assert explain(hint).summary.text
            assert not hint.safe & ~safe and not hint.mined & ~mined, field
            assert bool(hint.safe | hint.mined) == bool(safe | mined & ~flags), field
            assert set(hint.layouts or ()) <= set(layouts)


def test_a_refutation_is_enough_and_has_no_clue_to_spare():
    rng, sizes = Random(3), set()
    for field, position, _, layouts in games():
        given = position.rules.given_mines
        unknown = list(each(position.covered ^ given))
        if not 0 < len(unknown) <= 9:
            continue
        square = only(rng.choice(unknown))
        is_mine = bool(square & field.mines)
        supposed = Known(safe=square) if is_mine else Known(mined=square)
        places = finish(refuting(position, supposed))
        assert (places is None) == (not square & certain(position, layouts).squares), field
        if places is not None:
            every = [given]
            for other in map(only, unknown):
                every += [mines | other for mines in every]
            every = [mines for mines in every if bool(mines & square) != is_mine]
            clues = [clues_in(position)[place] for place in each(places)]
            failed = {tuple(c for c in clues if not c.allows(mines)) for mines in every}
            assert () not in failed and {(clue,) for clue in clues} <= failed, field
            sizes.add(len(clues))
    assert sizes >= {1, 2, 3}


def test_a_field_is_cleared_by_reasoning_just_if_brute_force_clears_it():
    grades = set()
    for field in ruled_fields(Random(4), 300 * TIMES, 4):
        if field.shape.squares.bit_count() > 13 or not field.can_be_reasoned:
            continue
        board, reached, known = PlainBoard(field), None, (field.given, 0)
        while known != reached:
            reached, layouts = known, board.layouts(*known)
            known = field.shape.squares & ~reduce(or_, layouts), reduce(and_, layouts)
        grades.add(grade(field))
        assert (grade(field) is not Grade.LUCK) == (reached[0] == field.safe), field
        assert finish(count_stalls(field)).reached.opened == reached[0], field
    assert grades == set(Grade)


def long_lines(rng, width, height):
    """Hexagons under long lines in three directions, with few numbers: too much to count."""
    shape = Shape(width, height, grid=GRIDS["hexagons"])
    mines = some_of(rng, shape.squares, 0.4)
    heads = [shape.at(x, 0) for x in range(width)]
    totals = [Total(kind, only(head), rng.random() < 0.2) for head in heads for kind in LINES[1:]]
    safe = shape.squares ^ mines
    rules = Rules(no_flood=True, totals=tuple(rng.sample(totals, width)))
    return Field(shape, mines, None, some_of(rng, safe, 0.5), some_of(rng, safe, 0.3), rules)


def test_search_reaches_what_counting_cannot():
    field = long_lines(Random(5), 24, 18)
    position = position_of(field, field.given)
    assert not analyse(position).exact
    solver = Solver(position, search_limit=exact.LONG_SEARCH_LIMIT)
    safe, mined, undecided = finish(solver.proving())
    assert not undecided and not safe & field.mines and not mined & field.safe
    assert (safe | mined) & ~deduce(position).squares
    unproven = next(each(field.safe & position.covered & ~safe))
    layout = finish(solver.fitting(Known(mined=only(unproven))))
    board = PlainBoard(field)
    assert holds(layout, unproven) and layout.bit_count() == field.mine_total
    assert all(test(board.places(layout)) for test in board.tests(board.places(field.given)))


def test_at_the_work_limit_the_solver_says_so():
    field = long_lines(Random(5), 24, 18)
    position = position_of(field, field.given)
    whole = finish(Solver(position, search_limit=exact.LONG_SEARCH_LIMIT).proving())
    part = finish(Solver(position, search_limit=100).proving())
    missed = whole.known.squares & ~part.known.squares
    assert missed and not missed & ~part.undecided
    with pytest.raises(OutOfWork):
        finish(Solver(position, search_limit=100).fitting())


def test_a_total_may_count_more_than_a_number_can():
    shape = Shape(20, 2)
    row = gather(shape.at(x, 0) for x in range(20))
    rules = Rules(totals=(Total(ClueKind.ROW, only(shape.at(0, 0))),))
    analysis = analyse(position_of(Field(shape, row ^ 1 | only(shape.at(0, 1)), rules=rules), 0))
    assert set(analysis.odds.values()) == {19 / 20, 1 / 20}
