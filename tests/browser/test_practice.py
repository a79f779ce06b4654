from playwright.sync_api import expect

from game.engine.rows import position_from_rows, position_rows
from game.engine.squares import each, first
from game.logic.patterns.catalogue import PATTERNS
from game.logic.solve.clues import settle
from game.logic.solve.exact import proven
from game.modes.practice.reshaping import TURNS, turned
from tests.browser.player import PHONE, field_link
from tests.browser.student import WALL, Student


def position_shown(student):
    rows = student.rows()
    total = student.counter("mines-left") + "".join(rows).count("F")
    return position_from_rows(rows, total)


def answer(student, right):
    """Gives the position that was asked."""
    expect(student.message).to_contain_text("Find a square")
    position, rows = position_shown(student), student.rows()
    safe = proven(position).safe
    places = map(position.shape.xy, each(safe if right else position.covered & ~safe))
    student.open(*next((x, y) for x, y in places if rows[y][x] == "#"))
    expect(student.message).to_contain_text("Right!" if right else "Not that one")
    if not right:
        student.press("A safe square")
    assert student.hinted("safe") <= set(map(position.shape.xy, each(safe)))
    assert student.hinted("safe")
    return position


def is_turned(position, original):
    ways = [position_rows(turned(original, turn)) for turn in range(1, TURNS)]
    return position_rows(position) in ways


def test_a_guess_in_a_game_comes_back_turned_until_it_is_solved_twice(open_page):
    student = Student(page := open_page(field_link(WALL), **PHONE))
    student.open(0, 0)
    missed = position_shown(student)
    student.open(1, 2)
    page.get_by_role("link", name="Practice").click()
    student.press("Drills")
    student.choose("Your mistakes Waiting: 1")
    expect(student.title).to_have_text("Practice: your mistake")

    # Five squares in six of the hidden row are safe, but none provably.
    shown = [answer(student, right=False)]
    student.press("Next drill")
    expect(student.marks).to_have_count(0)
    shown.append(answer(student, right=True))
    student.reload()
    expect(student.message).to_contain_text("Once more")
    shown.append(answer(student, right=True))
    assert all(is_turned(position, missed) for position in shown)
    assert len({tuple(position_rows(position)) for position in shown}) > 1

    student.press("Drills")
    expect(student.button("Your mistakes None waiting")).to_be_disabled()
    expect(page.locator('#drills [value="compare"]')).to_contain_text("67% right of 3")


def test_drills_of_one_kind_are_scored_and_bring_back_what_was_missed(open_page):
    student = Student(page := open_page("#practice"))
    student.press("Drills")
    student.choose("Deep")
    expect(student.title).to_have_text("Practice: Deep")
    missed = position_shown(student)
    student.reload()  # as a change of language does
    expect(student.message).to_contain_text("Find a square")
    assert position_shown(student) == missed
    student.press("Hint")
    expect(student.message).to_contain_text("Here is a safe square.")
    student.button("Next drill").press("Enter")
    student.settle()
    expect(student.board.locator(":focus")).to_have_count(1)
    answer(student, right=True)
    page.keyboard.press("n")
    expect(student.title).to_have_text("Practice: your mistake")
    assert is_turned(answer(student, right=True), missed)

    student.press("Drills")
    card = page.locator('#drills [value="deep"]')
    expect(card).to_contain_text("67% right of 3")
    expect(page.locator("#drills .badge:visible")).to_have_count(1)
    expect(card).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Campaign").click()
    expect(student.marks).to_have_count(0)


def test_a_lesson_shows_its_idea_and_is_mastered_by_five_in_a_row(open_page):
    student = Student(page := open_page("#learn", **PHONE))
    expect(page.locator("#families a")).to_have_count(len(PATTERNS))
    page.get_by_role("link", name="1-2-1", exact=True).click()
    expect(student.message).to_contain_text("The mines face the 1s")
    assert student.hinted("safe") == {(0, 0), (2, 0), (4, 0)}
    student.press("Against the clock")
    for right in [True, False, True, True, True, True]:
        answer(student, right)
        student.press("Next drill")
    expect(page.locator("#goal")).to_have_text("In a row: 4 of 5")
    position = position_shown(student)
    student.open(*position.shape.xy(first(proven(position).safe)))
    expect(student.message).to_contain_text("5 in a row: mastered! Your time is")
    page.get_by_role("link", name="Next lesson").click()
    expect(student.title).to_have_text("1-2-2-1")
    student.reload()
    page.get_by_role("link", name="Patterns").click()
    expect(page.locator("#families [data-mastered]")).to_contain_text("1-2-1 Mastered, in")


def test_a_lesson_that_asks_for_a_mine_takes_a_flag_and_an_unknown_one_says_so(open_page):
    student = Student(page := open_page("#learn/1-2"))
    student.press("Try it")
    expect(student.message).to_contain_text("must be a mine")
    position = position_shown(student)
    student.flag(*position.shape.xy(first(proven(position).mined & ~settle(position).mined)))
    expect(student.message).to_contain_text("Right!")
    page.evaluate("location.hash = 'learn/9-9'")
    expect(student.notice).to_contain_text("There is no pattern called “9-9”.")
    expect(page.locator("#learn")).to_be_visible()
