"""Dealt fields of every grid, confirmed by rules and geometry that owe nothing to the game.

SUREFOOT_TIMES=300 makes these thousands of fields a grid.
"""

import os
from itertools import combinations, product
from random import Random

import pytest

from game.engine.grid import GRIDS
from game.engine.metrics import bbbv
from game.engine.position import position_of
from game.engine.rows import field_rows
from game.engine.shape import Shape
from game.engine.squares import each
from game.logic.deal.grades import grade
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import EVIL, NAMED_SIZES, named_size, size_problem, suited_size
from game.logic.solve.exact import proven
from tools.stall_rates import stall_rate

from ..engine.plain_grids import rings
from .plain_rules import clears, plain_rules
from .test_dealing import dealt

TIMES = int(os.environ.get("SUREFOOT_TIMES", 1))
on_every_grid = pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)


def deal_anywhere(size, grid, kind, rng):
    shape = Shape(size.width, size.height, grid=grid)
    return dealt(shape, size.mines, rng.choice(list(each(shape.squares))), kind, rng)


@on_every_grid
def test_the_plain_rules_clear_what_is_dealt_at_just_its_grade(grid):
    rng = Random(1)
    for _, name in product(range(TIMES), NAMED_SIZES):
        for kind in (Kind.CERTIFIED, Kind.EASY, Kind.MEDIUM):
            rows = field_rows(deal_anywhere(suited_size(name, grid), grid, kind, rng))
            assert clears(rows, kind is Kind.EASY, grid.name), rows
            assert kind is not Kind.MEDIUM or not clears(rows, True, grid.name), rows


@on_every_grid
def test_a_hard_field_needs_a_deep_step_early(grid):
    rng = Random(2)
    for _, name in product(range(1 + TIMES // 30), ("intermediate", "expert")):
        field = deal_anywhere(named_size(name, grid), grid, Kind.HARD, rng)
        opened, _ = plain_rules(field_rows(field), grid=grid.name)
        assert len(opened) < 0.8 * field.safe.bit_count() and grade(field) == "hard"


def plain_counts(field, opened, mines):
    """The squares that some sum of up to four clues proves. It tries all that hang together."""
    shape = field.shape
    ring = rings(shape.grid.name, shape.width, shape.height)
    unknown = ring.keys() - opened - mines
    mined = {shape.xy(mine) for mine in each(field.mines)}
    groups = {frozenset(unknown.intersection(ring[square])) for square in opened} - {frozenset()}
    groups.add(frozenset(unknown))
    sets = {frozenset([group]) for group in groups}
    for _ in range(3):
        sets = {s | {g} for s in sets for g in groups - s if any(g & other for other in s)}
        for chosen in sets:
            for added in (c for n in range(1, len(chosen)) for c in combinations(chosen, n)):
                weights = dict.fromkeys(frozenset().union(*chosen), 0)
                for group in chosen:
                    for square in group:
                        weights[square] += 1 if group in added else -1
                weighted = {square for square, weight in weights.items() if weight}
                if weighted and all((weights[at] > 0) == (at in mined) for at in weighted):
                    return weighted
    return set()


def test_evil_needs_three_early_deep_steps_each_with_a_count():
    rng = Random(3)
    for _ in range(1 + TIMES // 10):
        field = deal_anywhere(EVIL, GRIDS["squares"], Kind.HARD, rng)
        shape, safe, shares = field.shape, field.outset, []
        while True:
            rows = [list(row) for row in field_rows(field)]
            for x, y in map(shape.xy, each(safe)):
                rows[y][x] = "S"
            opened, mines = plain_rules(rows)
            if len(opened) == field.safe.bit_count():
                break
            shares.append(len(opened) / field.safe.bit_count())
            assert plain_counts(field, opened, mines)
            safe = sum(1 << shape.at(*place) for place in opened)
            safe |= (more := proven(position_of(field, safe)).safe)
            assert more
        assert shares[2] < 0.8


@on_every_grid
def test_3bv_is_the_fewest_clicks_on_any_grid(grid):
    field = deal_anywhere(named_size("intermediate", grid), grid, Kind.LUCK, Random(4))
    ring, mines = rings(grid.name, 16, 16), set(map(field.shape.xy, each(field.mines)))
    closed, clicks = ring.keys() - mines, 0
    for square in sorted(closed, key=lambda square: bool(mines.intersection(ring[square]))):
        clicks += square in closed
        waiting = [square]
        while waiting:
            if (at := waiting.pop()) in closed:
                closed.remove(at)
                waiting += [] if mines.intersection(ring[at]) else ring[at]
    assert bbbv(field) == clicks


@on_every_grid
def test_the_choosers_sizes_stall_about_as_often_as_on_squares(grid):
    size = suited_size("intermediate", grid)
    usual = stall_rate(NAMED_SIZES["intermediate"], GRIDS["squares"], 100)
    assert 0.6 < stall_rate(size, grid, 100) / usual < 1.6
    for name, kind in product([*NAMED_SIZES, "evil"], Kind):
        assert not size_problem(suited_size(name, grid), kind, dependable=True, grid=grid)
