"""The tools to think with, and the keys on a turned board."""

import pytest
from playwright.sync_api import expect

from .hands import YARD, YARD_BEGUN, centre, follow, switch
from .player import PHONE, Player, field_link


def aids(player):
    return player.board.locator("[data-aid]").evaluate_all(
        """(cells) => Object.fromEntries(cells.map(
          ({ dataset: { x, y, aid } }) => [`${x},${y}`, aid]))"""
    )


def test_pencil_marks_counted_flags_and_a_numbers_outline(open_page):
    player = Player(open_page(YARD, **PHONE))
    page = player.page
    player.open(0, 0)
    player.button("Pencil").tap()
    player.square(3, 1).tap()  # a mine
    player.flag(4, 4)
    player.square(5, 5).hover()
    page.keyboard.press("Enter")
    pencilled = {"3,1": "mine", "4,4": "safe", "5,5": "mine"}
    assert aids(player) == pencilled
    expect(player.square(4, 4)).to_have_accessible_name(
        "covered, pencilled as safe, row 5, column 5"
    )
    assert player.rows() == YARD_BEGUN
    expect(player.board).not_to_have_attribute("data-assisted", "")
    player.reload()
    expect(player.button("Clear marks")).to_be_hidden()
    player.press("Resume")
    assert aids(player) == pencilled
    player.press("Clear marks")
    assert aids(player) == {}

    switch(player, "dim_finished", "show_overflagged")
    player.flag(3, 1)
    player.flag(3, 0)
    player.flag(1, 3)
    assert aids(player) == {
        "2,0": "overflagged",
        "2,1": "overflagged",
        "0,2": "finished",
        "1,2": "finished",
    }

    page.mouse.move(*centre(player.square(2, 2)))
    page.mouse.down()
    corner, outline = player.square(1, 1).bounding_box(), page.locator("#neighbours")
    around = corner | dict.fromkeys(("width", "height"), 3 * corner["width"])
    assert outline.bounding_box() == pytest.approx(around, abs=2)
    page.mouse.up()
    expect(outline).to_be_hidden()

    follow(player, "#practice")
    player.settle()
    player.press("Pencil")
    player.board.locator('[data-state="covered"]').first.tap()
    expect(player.board.locator('[data-aid="mine"]')).to_have_count(1)


WIDE = " ".join(row.ljust(22, ".") for row in ("S..*", "...*", "...*......*"))


def test_keys_and_words_follow_a_turned_board(open_page):
    player = Player(open_page(field_link(WIDE), **PHONE))
    page, focused = player.page, player.board.locator(":focus")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_accessible_name("covered, start here, row 1, column 3")
    for key in ("Enter", "ArrowDown", "ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(player.square(2, 1)).to_be_focused()
    expect(focused).to_have_accessible_name("3, row 3, column 2")
    expect(page.get_by_role("row")).to_have_count(22)
    page.keyboard.press("s")
    expect(page.locator("#announcer")).to_contain_text("3 covered: down left, down, down right.")

    switch(player, "turn_fields")
    expect(page.get_by_role("row")).to_have_count(3)
    expect(player.square(2, 1)).to_have_accessible_name("3, row 2, column 3")
