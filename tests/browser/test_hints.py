"""Hints, verdicts, rewinding and the assisted mark."""

import re

from playwright.sync_api import expect

from .flow import Visitor
from .player import field_link

ONE_TWO_ONE = field_link("S.. ... *.*")
FIFTY_FIFTY = field_link("S..* ....")
DEEP = field_link("S.*** ..... *...* .....")
ONE_ROW = field_link("..*..")


def test_a_hint_shows_its_proof_on_the_board_whatever_the_position(open_page):
    player = Visitor(open_page(ONE_TWO_ONE))
    page = player.page
    player.press("Hint")
    assert player.hinted("safe") == {(0, 0)}
    player.press("Do it")
    player.expect_assisted(False)
    player.press("Hint")
    player.expect_assisted()
    assert (1, 1) in player.hinted("clue")
    assert player.hinted("mine") == {(0, 2), (2, 2)}
    for x, ring in enumerate("123"):  # each number has its own ring, and so has its copy
        expect(player.square(x, 1)).to_have_attribute("data-ring", ring)
        copy = player.message.locator(f'[data-ring="{ring}"]').first
        expect(copy).to_have_attribute("data-face", "121"[x])
    player.press("Help")
    page.keyboard.press("Escape")
    player.expect_message("The 2 (row 2, column 2) needs 2 mines")
    player.press("Do it")
    expect(page.locator("#board [data-ring]")).to_have_count(0)
    expect(page.locator("#board [data-hint]")).to_have_count(0)

    player.go(DEEP)
    player.open_start()
    player.press("Hint")
    assert player.hinted("safe") == {(2, 2)}
    for shading in "12":  # each group of the count has its own, and so has its copy
        expect(page.locator(f'#board [data-shared="{shading}"]')).to_have_count(2)
    expect(player.message.locator('[data-face="shared-2"]')).to_have_count(2)
    player.press("Do it")
    assert player.rows()[2] == "#101#"

    player.go(FIFTY_FIFTY)
    player.open_start()
    player.press("Hint")
    player.expect_message(re.compile("guess.*50"))
    assert player.hinted("safe") == player.hinted("mine") == set()
    layouts = set()
    for _ in range(2):
        player.press("Other layout")
        layouts.add(page.locator("[data-suppose=mine]").get_attribute("data-y"))
    assert layouts == {"0", "1"}

    player.go(ONE_ROW)
    player.click_all([(1, 0), (3, 0)])
    player.press("Hint")
    player.expect_message("The field has 1 mine left")
    assert player.hinted("safe") == {(0, 0)}
    expect(page.locator("#mines-left")).to_have_attribute("data-clue", "")
    player.press("Do it")
    player.press("Hint")
    player.press("Do it")
    player.expect_message(re.compile(r"Cleared in [\d.]+ s, assisted"))


def test_a_puzzle_asks_first_and_a_supposition_is_read_page_by_page(open_page):
    player = Visitor(open_page("#puzzle/5/80"))
    player.press("Hint")
    player.expect_message("Press Hint again")
    player.press("Hint")
    (safe,) = player.hinted("safe")
    player.press("Next step")
    player.expect_message("Step 1 of 2. Suppose")
    expect(player.square(*safe)).to_have_attribute("data-suppose", "mine")
    player.press("Next step")
    player.expect_message("cannot be a mine")
    player.press("Previous step")
    player.press("Do it")
    expect(player.square(*safe)).not_to_have_attribute("data-state", "covered")


def test_a_mine_with_no_flag_is_a_ghost_with_its_own_page(open_page):
    player = Visitor(open_page(field_link("S.- .*. -.-")))
    player.open_start()
    player.click_all([(1, 0), (0, 1)])
    player.press("Hint")
    expect(player.square(1, 1)).to_have_attribute("data-ghost", "")
    assert player.hinted("safe")
    player.press("Next step")
    player.expect_message("So (row 2, column 2) is a mine")
    expect(player.page.locator("#board [data-ghost]")).to_have_count(0)


def test_two_stages_and_a_wrong_flag(open_page):
    player = Visitor(open_page(ONE_TWO_ONE))
    player.switch("two_stage_hints")
    player.open_start()
    player.press("Hint")
    player.expect_assisted()
    assert player.hinted("clue")
    assert player.hinted("safe") == player.hinted("mine") == set()
    expect(player.button("Do it")).to_be_hidden()
    player.expect_message("Press Hint again")
    player.press("Hint")
    assert player.hinted("mine")

    player.flag(1, 2)
    player.press("Hint")
    assert player.hinted("wrong-flag") == set()
    player.press("Hint")
    assert player.hinted("wrong-flag") == {(1, 2)}
    player.press("Do it")
    assert player.rows()[2] == "###"


def test_a_loss_gets_its_verdict_and_proofs_and_a_rewind_undoes_only_that_move(open_page):
    player = Visitor(open_page(ONE_TWO_ONE))
    player.open_start()
    player.flag(1, 2)
    player.flag(2, 2)
    before = player.rows()
    player.open(1, 1)  # a chord, on a wrong flag
    assert player.rows()[2] == "XWF"
    player.expect_message("The flag (row 3, column 2) was wrong")
    player.press("Show why")
    assert player.hinted("wrong-flag") == {(1, 2)}
    player.press("Done")
    assert player.rows()[2] == "XWF"
    player.expect_assisted(False)
    player.press("Rewind")
    player.expect_status("playing")
    player.expect_assisted()
    assert player.rows() == before
    assert player.hinted("wrong-flag") == {(1, 2)}

    player.go(FIFTY_FIFTY)
    player.open_start()
    player.open(3, 0)
    player.expect_message(re.compile("had to guess.*50"))
    expect(player.button("Show why")).to_be_hidden()


def test_a_classic_field_is_tried_again_as_assisted_and_hints_alone_clear_it(open_page):
    player = Visitor(open_page("#classic/beginner"))
    player.open(4, 4)
    opening = player.rows()
    player.hit_a_mine()
    player.press("Try again")
    player.expect_assisted()
    player.open(0, 0)
    player.expect_message("marked square")
    player.open_start()
    assert player.rows() == opening
    for _ in range(81):
        player.page.keyboard.type("hd")
        if player.status() != "playing":
            break
    player.expect_message(re.compile(r"Cleared in [\d.]+ s, assisted\."))
    assert player.statistics() == ["1", "0", "0%", "0", "0"]
    player.press("New field")
    player.expect_assisted(False)
