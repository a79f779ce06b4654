"""The packs and the daily puzzles, by a SAT solver that reads only their JSON."""

import json
import os
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from game.cli.reports import of_field
from game.engine.clues import LINES, TOTALS
from game.engine.squares import each
from game.formats.own.field_text import read_field_text
from game.logic.prove.hints import hints_through
from game.logic.prove.reasons import ClueIndex
from game.modes.puzzles import dailies
from game.modes.puzzles.packs import NAMED_PACKS, PACKS
from tools.packs import recipes

from .sat import COUNTER, Formula

DAYS = [dailies.FIRST_MONDAY + timedelta(days) for days in range(735)]
EVERY_ORDER = bool(os.environ.get("SUREFOOT_LONG"))  # hints by the last move too, as in the page
by_pack = pytest.mark.parametrize("pack", NAMED_PACKS, ids=lambda pack: pack.key)


def fields_in(pack):
    return [pack.field(number) for number in pack.numbers]


def json_of(field):
    return json.loads(json.dumps(of_field(field).facts))


def ideas_in(field):
    rules, kinds = field.rules, {total.kind for total in field.rules.totals}
    shows = {"lines": kinds & {*LINES}, "colours": kinds - {*LINES}, "runs": rules.marked}
    return {field.shape.grid.name, *rules.names, *filter(shows.get, shows)} - {"squares"}


def cells_of(field, squares):
    return frozenset(map(field.shape.xy, each(squares)))


def keys_of(field, hint):
    """The formula's names for the clues that a hint cites."""
    keys = [COUNTER] * hint.counts_mines
    keys += [("number", at) for at in cells_of(field, hint.clues)]
    for place in each(hint.off_board):
        clue = ClueIndex(hint.position)[place]
        keys.append(("total" if clue.kind in TOTALS else clue.kind, cells_of(field, clue.squares)))
    return keys


def check_hints(field, formula, nearby):
    """What is known grows only by what the solver confirms, and by what a true 0 opens."""
    opened, known = set(formula.given), set(formula.given)
    for hint, _ in hints_through(field, nearby=nearby):
        keys = keys_of(field, hint)
        assert len(keys) <= 6 and hint.suppositions <= 1
        assert cells_of(field, hint.clues) <= opened - formula.quiet
        keys += [
            key for at in cells_of(field, hint.clues) if (key := ("mark", at)) in formula.switches
        ]
        safe, mined = cells_of(field, hint.safe), cells_of(field, hint.mined)
        assert safe | mined and safe <= formula.safe and mined <= formula.mines
        assert all(formula.proves(keys, known, cell) for cell in safe | mined)
        opened |= cells_of(field, field.flood(hint.safe))
        known |= opened | mined
    assert opened == formula.safe


def check(field, pack):
    formula, ideas = Formula(json_of(field)), ideas_in(field)
    assert len(ideas) > 1 if pack.key == "mixed" else ideas == {pack.key}
    assert formula.fits_its_mines()
    for nearby in (False, True)[: 1 + EVERY_ORDER]:
        check_hints(field, formula, nearby)
    assert not any(formula.can_be_cleared(without=keys) for keys in formula.ideas.values())


def digest(fields):
    text = "".join(json_of(field)["text"] for field in fields)
    return sha256(text.encode()).hexdigest()[:32]


def weight(field):
    """How much of it takes more than one clue."""
    return sum(hint.clue_count - 1 for hint, _ in hints_through(field))


def test_no_puzzle_ever_changes():
    """Players' links and results name these by number and by date. Never change a digest."""
    in_packs = (field for pack in NAMED_PACKS for field in fields_in(pack))
    assert digest(in_packs) == "eb48b2e1fab0a5688ec740dd42c4e0c9"
    assert digest(map(dailies.daily_puzzle, DAYS)) == "2e2ca296d1a8959ad145ddff9223a2aa"


@by_pack
def test_a_pack_is_cleared_by_short_true_hints_and_not_without_its_idea(pack):
    for field in fields_in(pack):
        check(field, pack)


@pytest.mark.parametrize("file", range(dailies.FILES))
def test_so_is_each_daily_puzzle(file):
    for day in DAYS[file * dailies.IN_A_FILE :][: dailies.IN_A_FILE]:
        check(dailies.daily_puzzle(day), dailies.daily_pack(day))


@by_pack
def test_a_pack_opens_with_tiny_lessons_and_rises_through_many_shapes(pack):
    fields = fields_in(pack)
    assert len(pack.file.read_text().splitlines()) == pack.size >= 50
    assert 3 <= len(pack.lessons) <= 5
    assert all(field.shape.squares.bit_count() <= 24 for field in fields[: len(pack.lessons)])
    assert len({field.shape for field in fields}) >= 40
    early, middle, late = (sum(map(weight, fields[at : at + 3])) for at in (3, 25, 47))
    assert 2 * early < middle < late * 2 / 3


def test_mixed_ends_with_ten_large_boards():
    assert all(field.shape.squares.bit_count() >= 150 for field in fields_in(PACKS["mixed"])[-10:])


def test_no_puzzle_comes_twice_in_two_years_or_is_in_a_pack():
    fields = [*map(dailies.daily_puzzle, DAYS), *(f for p in NAMED_PACKS for f in fields_in(p))]
    assert DAYS[0] == date(2027, 1, 4) and DAYS[-1] >= date(2029, 1, 4)
    assert len({(field.shape, field.mines) for field in fields}) == len(fields)


def test_every_date_has_a_puzzle_and_the_week_grows_harder():
    for day in (date.min, date(2027, 1, 3), date.max):
        assert dailies.daily_puzzle(day).given
    weights = [sum(weight(dailies.daily_puzzle(d)) for d in DAYS[at:70:7]) for at in range(7)]
    assert all(earlier < later for earlier, later in pairwise(weights))


@pytest.mark.parametrize(
    ("text", "idea"),
    [
        ("row: 0,1/G.../*..*", "totals"),
        ("rules: quad/*G/.*/.Q", None),
        ("G*/..", None),
    ],
)
def test_the_solver_finds_a_guess(text, idea):
    formula = Formula(json_of(read_field_text(text)))
    assert formula.can_be_cleared() == bool(idea)
    assert not formula.can_be_cleared(without=formula.ideas.get(idea, ()))


def test_the_solver_refuses_a_hint_that_lacks_a_clue():
    field = PACKS["lines"].field(2)
    formula, (hint, _) = Formula(json_of(field)), next(hints_through(field))
    keys, cell = keys_of(field, hint), min(cells_of(field, hint.safe | hint.mined))
    assert formula.proves(keys, formula.given, cell)
    assert not formula.proves(keys[:-1], formula.given, cell)


@pytest.mark.parametrize("ideas", [("quad",), ("hexagons", "runs", "lines"), ("liar", "colours")])
def test_the_maker_still_makes_sound_puzzles(ideas):
    field = recipes.made("test", ideas, recipes.RAMP[1][0], []).field
    check(field, PACKS["mixed" if ideas[1:] else ideas[0]])
