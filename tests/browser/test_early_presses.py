"""Clumsy and impatient presses, made before Python runs, mean what they would mean after."""

import time

import pytest
from playwright.sync_api import expect

from game.engine.squares import first
from game.modes.registry import challenge_named
from tests.play.tabs import Tab

from .flow import part, with_save
from .player import PHONE, Player, field_link
from .waking import click_at, come_back, middle_of

PUZZLE = "puzzle/1/1"
WITH_START = field_link("S.*.... ..*.... ******* .......")


def a_mine_of_the_puzzle(player):
    field = challenge_named(PUZZLE, Tab().player).field
    return player.square(*field.shape.xy(first(field.mines)))


def expect_a_flag_and_no_slip(player):
    expect(a_mine_of_the_puzzle(player)).to_have_attribute("data-state", "flag")
    expect(player.board).to_have_attribute("data-slips", "0")


def begun(page):
    player = Player(page)
    player.open(8, 8)
    player.expect_status("playing")
    return player


def test_a_tap_between_two_presses_of_flag_mode_is_a_flag(open_page, site_url):
    player = Player(open_page(f"#{PUZZLE}", **PHONE))
    wake = come_back(player.page, site_url)
    player.button("Flag mode").tap()
    a_mine_of_the_puzzle(player).tap()
    expect(a_mine_of_the_puzzle(player)).to_have_attribute("data-pressed", "flag")
    player.button("Flag mode").tap()
    wake()
    expect_a_flag_and_no_slip(player)
    expect(player.button("Flag mode")).to_have_attribute("aria-pressed", "false")


def test_a_square_pressed_again_while_python_is_busy_counts_once(open_page, site_url):
    player = Player(open_page(f"#{PUZZLE}"))
    wake = come_back(player.page, site_url)
    a_mine_of_the_puzzle(player).click(modifiers=["Meta"])
    player.button("Flag mode").click()
    place, pressed_at = middle_of(a_mine_of_the_puzzle(player)), time.time()
    wake()
    click_at(player.page, place, pressed_at)
    expect_a_flag_and_no_slip(player)


def test_a_hold_is_as_long_as_the_player_has_set_it(open_page, site_url):
    save = with_save(site_url, {"surefoot:settings": part({"hold_ms": 200})})
    player = Player(open_page(f"#{PUZZLE}", **PHONE, **save))
    wake = come_back(player.page, site_url)
    devtools, place = player.page.context.new_cdp_session(player.page), a_mine_of_the_puzzle(player)
    landed = time.time()
    for kind, points, after in ("touchStart", [middle_of(place)], 0), ("touchEnd", [], 0.25):
        touch = {"type": kind, "touchPoints": points, "timestamp": landed + after}
        devtools.send("Input.dispatchTouchEvent", touch)
    expect(place).to_have_attribute("data-pressed", "flag")
    wake()
    expect_a_flag_and_no_slip(player)


def test_a_flag_on_the_marked_start_gives_way_to_a_click(open_page, site_url):
    player = Player(open_page(WITH_START))
    wake = come_back(player.page, site_url)
    player.flag(0, 0)
    player.square(0, 0).click()
    player.square(5, 0).click()
    wake()
    player.expect_status("playing")


@pytest.mark.parametrize(
    ("link", "pressed", "result"),
    [
        (WITH_START, "[data-start]", "#board[data-status=playing]"),
        ("#puzzle/2", "a[href='#puzzle/2/7']:visible", "#board[data-slips]"),
    ],
)
def test_a_click_that_ends_after_python_wakes_counts(open_page, site_url, link, pressed, result):
    page = open_page(link)
    wake = come_back(page, site_url)
    page.hover(pressed)
    page.mouse.down()
    wake()
    page.mouse.up()
    expect(page.locator(result)).to_be_visible()


def test_resume_outlasts_the_lit_tab_and_the_help(open_page, site_url):
    player = begun(open_page("#classic/intermediate"))
    page = player.page
    wake = come_back(page, site_url)
    player.button("Resume").click()
    page.get_by_role("link", name="Classic").click()
    page.wait_for_url("**/#classic")
    expect(player.button("Resume")).to_have_attribute("data-pressed", "")
    player.button("Help").click()
    wake()
    player.expect_status("paused")
    page.keyboard.press("Escape")
    player.expect_status("playing")


@pytest.mark.parametrize("bookmark", ["#classic/intermediate", "#classic"])
def test_a_bookmark_shows_a_game_that_waits_on_the_shelf(open_page, site_url, bookmark):
    player = begun(open_page("#classic/intermediate"))
    player.page.get_by_role("link", name="Campaign").click()
    expect(player.board).to_be_hidden()
    wake = come_back(player.page, site_url + bookmark)
    expect(player.page.locator("#title")).to_have_text("Intermediate")
    player.button("Resume").click()
    wake()
    player.expect_status("playing")


def test_a_reload_in_a_review_shows_the_finished_game(open_page, site_url):
    player = Player(open_page(WITH_START))
    player.open(0, 0)
    player.open(2, 0)
    rows = player.rows()
    player.press("Review")
    expect(player.page.locator("#main")).to_have_attribute("data-screen", "review")
    come_back(player.page, site_url)
    player.expect_status("lost")
    assert player.rows() == rows
