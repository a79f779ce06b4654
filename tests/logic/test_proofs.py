"""Counts and suppositions on every grid and with every clue, read by the independent reader."""

import os
from collections import Counter
from itertools import cycle, islice
from random import Random

import pytest

from game.engine.clues import LINES, Total
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.position import position_of
from game.engine.rules import Rules
from game.engine.shape import Shape
from game.engine.squares import only
from game.logic.prove.hints import hinting, hints_through, next_hint
from game.logic.solve.exact import Solver, proven
from game.logic.solve.rules import follow_rules
from game.logic.solve.steps import Rule
from game.logic.work import finish
from game.text.proofs import clues, counting
from game.text.proofs.explanation import explain

from ..engine.random_fields import random_field, ruled_fields, some_of
from .checks import as_seen, said
from .positions import drawn, shuffled, signed
from .reader import ProofReader

ROUNDS = int(os.environ.get("SUREFOOT_PROOF_ROUNDS", "1"))
CORNER = "##### ##### -13## --1## ---##"


def reader_of(position):
    return ProofReader(Field(position.shape, finish(Solver(position).fitting())))


def safe_hint(position, flags=0, hit=0):
    return finish(hinting(position, flags, hit=hit, to_safety=True))


@pytest.mark.parametrize(
    ("picture", "mines", "words", "answer"),
    [
        (
            CORNER,
            6,
            "The [3] needs 3 mines. Each of [1][1] gives it at most 1 mine, in [//][%%]. "
            "So [m] is a mine. The [3] also takes all the mines of [1][1]. So [ss] are safe.",
            "..... s..m. ..... ..... ...s.",
        ),
        (
            "--####-- --####-- 1####### ####2##1 2####### 1####### ####1###",
            11,
            "The [2] has no other squares, so it takes all the mines of [1][1].",
            "........ ........ .s...... ........ ........ ........ ss......",
        ),
        (
            "-#####- #2#31## #2##### ####3## ####### 1###### -#####-",
            14,
            "The [3] has no other squares, so it takes all the mines of [2][1]. So [ssssss] are",
            ".s...s. s....s. s....s.",
        ),
        (
            "#2## #### #4## #2##",
            6,
            "The [2] needs 2 mines, all among [////]. The [4] needs 4 mines. "
            "At least 2 of them are in [%%%]. That gives the [2] all its mines.",
            "s.s.",
        ),
    ],
)
def test_a_count_reads_as_a_strong_player_would_say_it(picture, mines, words, answer):
    position = drawn(picture, mines)
    hint = next_hint(position)
    assert (hint.method, hint.clue_count, explain(hint).pages) == ("count", 3, ())
    assert words in said(hint)
    assert (hint.safe, hint.mined) == (signed(answer, "s"), signed(answer, "m"))
    reader_of(position).check(hint)


def test_the_reader_notices_a_reversed_or_miscounted_sentence(monkeypatch):
    position = drawn(CORNER, 6)
    for module, name, words in [
        (counting, "EACH_GIVES", "Each of {numbers} gives it at least {count} mine, in {shared}."),
        (counting, "EACH_GIVES", "Each of {numbers} gives it at most 2 mines, in {shared}."),
        (clues, "NEEDS", "The {number} needs 2 mines."),
        (clues, "SO_SAFE", "So {safe} are mines."),
    ]:
        with monkeypatch.context() as patch, pytest.raises(AssertionError, match=r"false|unknown"):
            patch.setattr(getattr(module, name), "english", (words, words))
            reader_of(position).check(next_hint(position))


def test_every_page_is_true_with_every_kind_of_clue():
    kinds = Counter()
    for field in ruled_fields(Random(1), 160 * ROUNDS, 5):
        reader = ProofReader(field)
        for hint, _ in hints_through(field):
            if hint.rule is not Rule.GUESS:
                reader.check(hint)
                kinds.update(clue.kind for clue in reader.marked(hint.places, hint.counts_mines))
                kinds.update([hint.rule, hint.method])
    wanted = "number liar counting counter row column down-right down-left colour quad no-three"
    assert set(kinds) >= {*wanted.split(), "run", "compare", "count", "suppose"}


def test_every_page_is_true_on_every_grid():
    random, methods = Random(2), Counter()
    for grid in islice(cycle(GRIDS.values()), 24 * ROUNDS):
        field = random_field(random, Shape(6, 6, grid=grid), 0.25)
        reader = ProofReader(field)
        for hint, _ in hints_through(field, nearby=True):
            if hint.rule is not Rule.GUESS:
                reader.check(hint)
                methods[hint.method] += 1
    assert methods["count"]


def test_nothing_is_supposed_where_a_sum_of_four_clues_proves_a_square():
    random, methods = Random(3), Counter()
    for _ in range(250 * ROUNDS):
        field = random_field(random, Shape(5, 4), 0.35)
        opened, flags = follow_rules(field, some_of(random, field.safe, 0.5))
        hint = next_hint(position_of(field, opened), flags)
        if hint and hint.method:
            reader = ProofReader(field)
            reader.check(hint)
            is_short_count = hint.method == "count" and hint.clue_count <= 4
            assert is_short_count == reader.has_a_count()
            methods[hint.method] += 1
    assert methods["count"] > 10 and methods["suppose"]


def test_one_hint_reaches_a_safe_square_whenever_one_is_provable():
    random, ghosts = Random(4), 0
    fields = [shuffled(random, 8, 8, 14) for _ in range(12 * ROUNDS)]
    for field in [*fields, *ruled_fields(random, 40 * ROUNDS, 5)]:
        opened, reader = field.flood(field.outset), ProofReader(field)
        while opened != field.safe:
            position = position_of(field, opened)
            provable = proven(position)
            hint = safe_hint(position, some_of(random, provable.mined, 0.3))
            assert bool(hint.safe) == bool(provable.safe)
            if not hint.safe:
                break
            reader.check(hint)
            ghosts += explain(hint).summary.marks.ghosts.bit_count()
            opened |= field.flood(hint.safe)
    assert ghosts > 100


def test_each_ghost_has_its_own_page():
    summary, pages, _ = explain(safe_hint(drawn("1#2#1 --#--", 2)))
    assert as_seen(summary.text) == (
        "The [2] already touches its 2 mines: [gg]. So [s] is safe. "
        "Step through to see why [gg] are mines."
    )
    assert sorted(page.marks.mined for page in pages) == [0b10, 0b1000]


def test_a_mine_that_was_hit_is_a_ghost_too():
    summary, pages, _ = explain(safe_hint(drawn("#1#", 1), hit=1))
    assert (summary.marks.ghosts, summary.marks.safe) == (1, 0b100)
    assert as_seen(pages[0].text) == "You have hit [m], so it is a mine."


def test_no_flag_is_ticked_as_safe_without_being_called_wrong():
    picture = "0001## 1122## FFFF## ######"
    hint = safe_hint(drawn(picture, 5), signed(picture, "F"))
    assert hint.wrong_flag and hint.safe & hint.flags == hint.wrong_flag
    assert said(hint).startswith("The flag [x] is wrong.")


@pytest.mark.parametrize(
    ("seed", "quiet", "given", "method"), [(2, 0.5, 0.3, "count"), (4, 0.6, 0.5, "suppose")]
)
def test_a_short_proof_is_found_among_lines_too_tangled_for_the_solver(seed, quiet, given, method):
    random, shape = Random(seed), Shape(22, 22, grid=GRIDS["hexagons"])
    mines = some_of(random, shape.squares, 0.4)
    safe = shape.squares ^ mines
    quiet, given = some_of(random, safe, quiet), some_of(random, safe, given)
    heads = [(kind, x, 0) for x in range(22) for kind in LINES[1:]]
    heads += [(kind, x, y) for kind, x in ((LINES[2], 0), (LINES[3], 21)) for y in range(1, 22)]
    rules = Rules(
        no_flood=True,
        marked=some_of(random, safe ^ quiet, 0.15),
        counting_mines=some_of(random, mines, 0.08),
        totals=tuple(Total(kind, only(shape.at(x, y))) for kind, x, y in heads),
    )
    field = Field(shape, mines, None, given, quiet, rules)
    hint = next(hint for hint, _ in hints_through(field) if hint.rule is Rule.DEEP)
    assert hint.method == method and proven(hint.position).undecided
    ProofReader(field).check(hint)
