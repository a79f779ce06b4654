"""The editor on every grid and with every clue."""

import random
from itertools import combinations

import pytest

from game.engine.grid import GRIDS
from game.engine.position import position_of
from game.engine.rows import field_from_rows
from game.engine.squares import each
from game.formats.contents import Snapshot
from game.formats.own.field_text import write_field_text, write_position_text
from game.logic.deal.grades import Grade, grade
from game.logic.work import finish
from game.play.editor.draft import Draft, draft_in, draft_line
from game.play.editor.extras import APART, MARKED, OTHER_LIE, TOGETHER, Tag
from game.play.editor.mending import mending, tell_changes
from game.play.editor.verdict import judging, playable_field
from game.play.editor.view import View
from tests.engine.random_fields import ruled_fields, small_fields, some_of

from .tabs import Tab
from .test_editor import editor_of, mended, stroke


def position(picture, total):
    return Draft(position_rows=tuple(picture.split()), is_position=True, mine_total=total)


def test_any_field_and_position_comes_through_a_stored_draft_whole():
    rng = random.Random(1)
    for field in ruled_fields(rng, 120, 6):
        opened = some_of(rng, field.safe, 0.4)
        snapshot = Snapshot(position_of(field, opened, field.mines), field.mines)
        draft = Draft().with_field(field, "A name").with_position(snapshot)
        assert draft_in(draft_line(draft)) == draft
        for copy, text in (
            (write_field_text(draft.field), write_field_text(field)),
            (write_position_text(draft.snapshot), write_position_text(snapshot)),
        ):
            assert set(copy.splitlines()) == set(text.splitlines())


@pytest.mark.parametrize(
    "extras", ["x;", "squares", "hexagons-wrap;", "squares;;row,3,0,0,0", "squares;;row,0"]
)
def test_a_draft_with_damaged_clues_is_skipped(extras):
    assert draft_in("S.* # 0 1 \tsquares;\tsquares;")
    assert draft_in(f"S.* # 0 1 \t{extras}\tsquares;") is None


def test_clues_are_painted_taken_off_and_kept_through_a_resize():
    editor = editor_of(Tab(), "S..* .... *...")
    stroke(editor, Tag("row"), (2, 0), (2, 2))
    stroke(editor, Tag("row"), (3, 1))
    stroke(editor, Tag("column"), (3, 2))
    stroke(editor, Tag("colour"), (0, 2), (2, 2))
    stroke(editor, Tag("colour", mark=1), (2, 2), (3, 2))
    stroke(editor, Tag(MARKED, mark=TOGETHER), (2, 0), (3, 0))  # a mine takes no mark
    editor.resize(5, 3)
    assert write_field_text(editor.draft.field).splitlines()[:-3] == [
        *("marked: 2,0", "row: 0,0", "row: 0,2", "column: 3,0"),
        *("colour: 0,2 1,2", "colour: 2,2 3,2"),
    ]


def test_a_colour_that_is_painted_out_leaves_no_gap():
    editor = editor_of(Tab(), "S.*")
    stroke(editor, Tag("colour"), (0, 0))
    stroke(editor, Tag("colour", mark=1), (1, 0))
    stroke(editor, "-", (0, 0))
    assert editor.draft.extras.tags == {Tag("colour", 1, 0)}


def test_a_view_knows_every_square_that_a_change_redraws():
    rng = random.Random(7)
    for field in ruled_fields(rng, 24, 5):
        draft = Draft().with_field(field, "")
        squares = list(each(field.shape.squares | field.shape.holes))
        for brush in ("*", "-", "Q", Tag("colour"), Tag(MARKED, mark=TOGETHER), Tag(OTHER_LIE)):
            before = View(draft)
            after = View(draft := draft.painted([field.shape.xy(rng.choice(squares))], brush))
            unlike = {at for at in squares if before.attributes(at) != after.attributes(at)}
            assert unlike <= after.changes_from(before)


def test_a_lie_can_be_turned_round():
    editor = editor_of(Tab(), "S*. ...")
    editor.set_rule("liar", True)
    before = editor.draft.field.number(2)
    stroke(editor, Tag(OTHER_LIE), (2, 0))
    assert {before, editor.draft.field.number(2)} == {0, 2}


def test_a_position_is_told_its_totals_and_runs():
    draft = position("#2# ###", 2).painted([(1, 0)], Tag(MARKED, mark=APART))
    assert finish(judging(draft.painted([(0, 0)], Tag("row", mines=2)))).is_good
    verdict = finish(judging(draft.painted([(0, 1)], Tag("row", mines=3))))
    assert verdict.text.startswith("2 clues cannot all hold")


def test_a_wrapping_grid_only_ever_has_sides_that_it_can():
    editor = editor_of(Tab())
    editor.set_grid(GRIDS["triangles-wrap"])
    sizes = [(editor.draft.width, editor.draft.height)]
    for width, height in ((9, 10), (9, 10), (1, 1), (99, 99)):
        editor.resize(width, height)
        sizes.append((editor.draft.width, editor.draft.height))
    assert sizes == [(10, 10), (8, 10), (10, 10), (6, 4), (40, 40)]


def test_a_number_too_high_for_a_new_grid_is_named():
    verdict = finish(judging(position("### #8# ###", 8).on_grid(GRIDS["hexagons"])))
    assert verdict.text.startswith("The 8 at row 2, column 2 cannot be met")


def can_all_hold(position, numbers):
    covered = list(each(position.covered))
    layouts = (
        sum(1 << square for bit, square in enumerate(covered) if bits >> bit & 1)
        for bits in range(1 << len(covered))
    )
    wanted = [(position.shape.neighbours(at), position.numbers[at]) for at in numbers]
    return any(all((mines & ring).bit_count() == n for ring, n in wanted) for mines in layouts)


def test_a_typing_slip_marks_a_smallest_set_of_numbers_that_cannot_all_hold():
    rng, sizes = random.Random(3), []
    drafts = [position("1# " * 6 + "2# " * 3, 4)]
    for _ in range(60):
        rows = [
            "".join(rng.choices("11222", k=4)),
            "####",
            "####",
            "".join(rng.choices("112", k=4)),
        ]
        drafts.append(position(" ".join(rows[:2] + rows[2 + rng.randrange(2) :]), 3))
    for draft in drafts:
        verdict, shown = finish(judging(draft)), draft.snapshot.position
        assert can_all_hold(shown, shown.numbers) == (not verdict.marked)
        if size := verdict.marked.bit_count():
            assert not can_all_hold(shown, each(verdict.marked))
            assert all(can_all_hold(shown, few) for few in combinations(shown.numbers, size - 1))
            sizes.append(size)
    assert len(set(sizes)) > 2


def test_mending_keeps_the_total_or_says_so():
    for picture, keeps in (
        ("S...-.... ....-.*.. ..*.-...* ....-*... *..*-..*.", True),
        ("S.-.* ..-*.", False),
    ):
        after = mended(before := field_from_rows(picture.split()))
        assert (after.mine_total == before.mine_total) == keeps
        assert ("mine total went from" in tell_changes(before, after)) != keeps


@pytest.mark.parametrize("rules", [["quad"], ["no-three"], ["quad", "no-three", "liar"]])
def test_a_broken_rule_is_shown_and_mended(rules):
    draft = Draft(("S.....", ".***..", "......", ".*..*.", "*....*", "..**.*"))
    for rule in rules:
        draft = draft.with_rule(rule, True)
    verdict = finish(judging(draft))
    assert (verdict.marked.bit_count() > 2, verdict.can_be_mended) == (True, True)
    assert playable_field(draft) is None
    after = finish(mending(draft))
    assert (set(after.rules.names), after.mine_total) == (set(rules), 10)
    assert grade(after) not in (None, Grade.LUCK)


def test_any_grid_and_clue_is_mended_and_keeps_them():
    rng, changed = random.Random(5), 0
    plain = [field for grid in GRIDS.values() for field in small_fields(rng, 3, 7, grid)]
    for field in [*plain, *ruled_fields(rng, 64, 5)]:
        editor = editor_of(Tab())
        editor.take_in(field)
        if playable_field(editor.draft) and (after := finish(mending(editor.draft))):
            editor.take_mended(after)
            assert finish(judging(editor.draft)).is_good or not after.mines, field
            assert (after.shape, after.rules.names) == (field.shape, field.rules.names)
            assert set(after.rules.totals) == set(field.rules.totals)
            changed += after.outset != field.outset or after.mines != field.mines
    assert changed > 20
