import random

import pytest

from game.engine.field import Field
from game.engine.rows import field_from_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather
from game.formats.errors import Unreadable
from game.logic.deal.grades import Grade, grade
from game.logic.work import finish
from game.play.editor.draft import Draft, draft_in
from game.play.editor.editor import Editor
from game.play.editor.mending import changed_squares, mending
from game.play.editor.verdict import judging
from game.play.editor.view import View

from .tabs import Tab


def field(picture):
    return field_from_rows(picture.split())


def editor_of(tab, picture=None):
    editor = Editor(tab.progress.drafts)
    if picture:
        editor.take_in(field(picture))
    return editor


def mended(field):
    return finish(mending(Draft().with_field(field, "")))


def picture_of(editor):
    return " ".join(editor.draft.rows)


def stroke(editor, sign, start, *places):
    editor.begin_stroke(start, sign)
    for place in places:
        editor.drag_to(place)
    editor.end_stroke()


def test_a_drag_skips_no_square_and_is_one_step():
    editor = editor_of(Tab(), ".... .... ....")
    stroke(editor, "*", (0, 0), (3, 0), (1, 2))
    assert picture_of(editor) == "**** ..*. .*.."
    editor.undo()
    assert picture_of(editor) == ".... .... ...."
    editor.redo()
    assert picture_of(editor) == "**** ..*. .*.."


def test_a_stroke_that_begins_on_its_own_sign_erases():
    editor = editor_of(Tab(), "**-G")
    stroke(editor, "*", (1, 0), (2, 0))
    assert picture_of(editor) == "*..G"


def test_the_start_moves_and_spares_what_it_passes_at_speed():
    editor = editor_of(Tab(), "S.*.")
    stroke(editor, "S", (1, 0), (3, 0))
    assert picture_of(editor) == "..*S"


def test_a_stroke_that_becomes_a_pinch_leaves_nothing():
    editor = editor_of(Tab())
    editor.begin_stroke((0, 0), "*")
    editor.cancel_stroke()
    assert (editor.draft, editor.can_undo) == (Draft(), False)


def test_resizing_keeps_the_corner_within_the_limits_and_can_be_undone():
    editor = editor_of(Tab(), "S.* -GQ")
    editor.resize(2, 3)
    assert picture_of(editor) == "S. -G .."
    editor.resize(99, 99)
    assert (editor.draft.width, editor.draft.height) == (40, 40)
    editor.resize(0, -1)
    assert picture_of(editor) == "S"
    for _ in range(3):
        editor.undo()
    assert picture_of(editor) == "S.* -GQ"


def test_the_work_and_its_last_steps_survive_a_reload():
    editor = editor_of(tab := Tab(), "S.* -GQ")
    for typed in ("a", "a b", "a b <i>"):
        editor.rename(typed)
    editor.switch(to_position=True)
    stroke(editor, "3", (1, 1))
    editor.set_mine_total(7)
    editor.take_in(field("..*"))
    again = editor_of(tab.another())
    assert again.draft == editor.draft
    again.undo()
    assert (again.draft.rows[1], again.draft.mine_total) == ("#3#######", 7)
    assert (again.draft.field_rows, again.draft.name) == (("S.*", "-GQ"), "a b <i>")
    for _ in range(4):
        again.undo()
    assert again.draft.name == ""


def test_two_tabs_paint_one_draft():
    one = editor_of(tab := Tab(), "...")
    other = editor_of(tab.another())
    stroke(one, "*", (0, 0))
    other.follow_store()
    stroke(other, "-", (2, 0))
    one.follow_store()
    assert picture_of(one) == "*.-"


@pytest.mark.parametrize("line", ["junk", "../. # 0 1 ", "SS # 0 1 ", ". x 1 1 ", ". # 0 -1 "])
def test_a_damaged_step_is_skipped(line):
    editor_of(tab := Tab(), "S.*")
    tab.progress.drafts.change(lambda drafts: drafts._replace(steps=f"{drafts.steps}\n{line}"))
    assert picture_of(editor_of(tab)) == "S.*"


@pytest.mark.parametrize("sides", [(100, 7), (7, 41)])
def test_a_board_with_too_long_a_side_is_refused(sides):
    with pytest.raises(Unreadable, match="holds 40×40"):
        editor_of(Tab()).take_in(Field(Shape(*sides), 1))


def test_a_long_draft_of_an_earlier_release_still_opens():
    assert draft_in("/".join(["." * 100] * 7) + " # 0 10 Long").width == 100


@pytest.mark.parametrize(
    ("picture", "said", "marked"),
    [
        ("...", "Paint some mines", []),
        ("G*", "no safe square left", []),
        ("..*", "first click is a guess", []),
        ("S.*", "Easy, with no guess. Stalls: 0. Deep stalls: 0.", []),
        ("GGG *.*", "Medium, with no guess. Stalls: 1. Deep stalls: 0.", []),
        ("S.... ....*", "Needs a guess", [(4, 0), (4, 1)]),
        ("SQ. ..*", "Needs a guess", [(2, 0), (2, 1)]),
    ],
)
def test_the_verdict_on_a_field(picture, said, marked):
    verdict = finish(judging(Draft(tuple(picture.split()))))
    assert said in verdict.text
    assert [field(picture).shape.xy(square) for square in each(verdict.marked)] == marked


@pytest.mark.parametrize(
    ("picture", "total", "said", "marked"),
    [
        ("1# 1#", 1, "fit", 0),
        ("03 ##", 1, "row 1, column 2", 0b10),
        ("0#3### #####1", 4, "fit", 0),
        ("0#5##1 ######", 5, "2 clues cannot all hold", 0b101),
        ("1# 1#", 2, "too high", 0),
    ],
)
def test_the_verdict_on_a_position(picture, total, said, marked):
    draft = Draft(position_rows=tuple(picture.split()), is_position=True, mine_total=total)
    verdict = finish(judging(draft))
    assert (said in verdict.text, verdict.marked, verdict.is_good) == (True, marked, said == "fit")


def test_each_square_says_what_it_is():
    view = View(Draft(("S.GQ*-", "*....*")), marked=0b10, changed=0b100)
    assert [view.attributes(x)["aria-label"].partition(", row")[0] for x in range(6)] == [
        *("start 1", "safe 1, undecided", "given 0, changed", "quiet", "mine", "hole")
    ]


def test_a_coin_toss_is_mended_by_moving_one_mine():
    before = field("S.... ..... ..... ..*.. *.*..")
    after = mended(before)
    assert (after.mine_total, changed_squares(before, after).bit_count()) == (3, 2)


@pytest.mark.parametrize("is_puzzle", [False, True])
def test_any_field_is_mended_and_keeps_its_shape(is_puzzle):
    changes = []
    for seed in range(60):
        stream = random.Random(seed)
        signs = "......**-" + "GQ" * is_puzzle if seed % 3 else ".*-"
        width, height = stream.randint(2, 9), stream.randint(2, 9)
        rows = ["".join(stream.choices(signs, k=width)) for _ in range(height)]
        before = field_from_rows(["." + rows[0][1:], *rows[1:]])
        after = mended(before)
        assert after.shape == before.shape
        assert grade(after) not in (None, Grade.LUCK), rows
        assert after == before or grade(before) in (None, Grade.LUCK)
        changes.append(changed_squares(before, after).bit_count())
    assert max(changes) > 2


def test_an_intermediate_field_takes_few_changes():
    shape, changes = Shape(16, 16), []
    for seed in range(20):
        mines = random.Random(seed).sample([*each(shape.squares & ~shape.spread(1))], 40)
        after = mended(before := Field(shape, gather(mines), 0))
        changes.append(changed_squares(before, after).bit_count())
    assert 0 < sum(changes) <= 3 * len(changes)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("field/S..../....*", "This field needs a guess. Open the marked"),
        ("field/S.*", "Open the marked"),
        ("field/GGG/*.*", "Begin from the numbers"),
        ("field/G./.*", "This field needs a guess. Begin from the numbers"),
    ],
)
def test_a_shared_field_says_before_the_first_move_if_it_needs_a_guess(link, said):
    assert Tab(link).says.startswith(said)


def test_a_field_being_tried_leads_back_to_the_editor():
    editor_of(tab := Tab(), "S.* ...")
    tab.go("field/S.*/...")
    assert "to-editor" in tab.game.speech.offers
    tab.go("field/S.*/..*")
    assert "to-editor" not in tab.game.speech.offers


def test_looking_into_a_game_not_yet_begun_is_help_that_a_reload_keeps():
    tab = Tab("daily")
    tab.show(tab.game.count_as_helped())
    assert tab.reloaded().attempt.assisted
