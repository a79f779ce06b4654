"""The coach, the map, stars, the fuse, the ending and the themes that stars unlock."""

import re

import pytest
from playwright.sync_api import expect

from game.modes.campaign.chapters import stage

from .flow import Visitor, part, with_save
from .player import PHONE


def follow_the_coach(player):
    """Asks to be shown each answer, and does as told."""
    said = ""
    player.open_start()
    while player.status() == "playing":
        said += player.message.text_content()
        player.page.mouse.move(0, 0)  # or the key would go to the square under the pointer
        player.button("Show me").press("Enter")
        line = player.message.text_content()
        if "Right-click" in line:
            player.click_all(player.hinted("mine"), button="right")
        else:
            kind = "clue" if "the number" in line else "safe" if "to open" in line else "mine"
            player.click_all(sorted(player.hinted(kind))[:1])
        assert player.message.text_content() != line
    player.expect_message("Cleared in")
    return said


def stars_on(card):
    return card.locator(".star[data-won]").count()


def test_a_newcomer_clears_the_first_lessons_by_following_the_coach(open_page):
    player = Visitor(open_page())
    page, cards = player.page, player.page.locator("#map .stage")
    page.get_by_role("link", name="Learn to play").click()
    for lesson in ("eight squares around it", "Right-click to flag", "A chord opens"):
        assert lesson in follow_the_coach(player)
        player.expect_message("One for using no hint or rewind.")
        page.get_by_role("link", name="Next field").click()
        player.expect_message("bonus star")
    player.expect_title("4. One, Two, One")
    page.get_by_role("link", name="Campaign").click()
    expect(cards).to_have_count(24)
    opened = page.locator("#map [href] .stage-number").all_text_contents()
    assert opened == ["1", "2", "3", "4", "7", "13", "19"]
    assert stars_on(cards.nth(0)) == stars_on(cards.nth(2)) == 3  # the goals that no clock decides
    cards.nth(4).click()
    expect(cards.nth(4)).to_contain_text("Clear 4 first")
    expect(cards.first).to_contain_text(re.compile(r"\d\.\d s"))
    player.open_tables()
    page.get_by_role("button", name="Review: 1. First Steps").first.click()
    expect(page.locator("#title")).to_contain_text("First Steps")
    expect(page.locator("#timeline")).to_be_visible()


def test_a_visit_that_begins_on_the_map_leads_to_a_field_with_the_focus_on_its_start(open_page):
    player = Visitor(open_page("#campaign"))
    player.page.get_by_role("link", name=re.compile("Lily Pond")).press("Enter")
    expect(player.board.locator("[data-start]")).to_be_focused()


def test_the_start_the_goal_and_the_coach_on_a_phone(open_page):
    player = Visitor(open_page("#campaign/1", **PHONE))
    page, goal = player.page, player.page.locator("#goal")
    player.expect_message("Tap (row 2, column 2) to begin")
    player.square(3, 0).tap()
    player.expect_message("cost you nothing")
    player.expect_status("ready")
    player.board.locator("[data-start]").tap()
    opening = player.rows()
    player.expect_message("Which square must be the mine?")
    outline, square = player.page.locator("#outlined"), player.square(0, 0).bounding_box()
    assert outline.bounding_box()["width"] == pytest.approx(3 * square["width"], abs=2)
    player.square(1, 4).tap()
    player.expect_message("No harm done")
    assert player.rows() == opening
    player.press("Coach off")
    assert not player.hinted("clue")
    player.flag(3, 0)
    expect(goal).to_have_text("A flag was placed")
    player.press("Hint")
    page.get_by_role("link", name="Campaign").click()
    page.get_by_role("link", name=re.compile("First Steps.*Unfinished")).press("Enter")
    expect(player.button("Resume")).to_be_focused()
    player.press("Resume")
    player.clear()
    expect(page.locator("#message-stars")).to_have_accessible_name("1 of 3 stars")

    player.press("New field")
    player.expect_assisted(False)
    expect(goal).to_have_text("No flags placed")
    player.press("Flag mode")
    player.open_start()
    assert player.rows() == opening
    player.press("Flag mode")
    player.clear()
    expect(page.locator("#message-stars")).to_have_accessible_name("3 of 3 stars")


def test_the_fuse_burns_warns_waits_for_a_pause_and_can_be_switched_off(open_page):
    page = open_page("#campaign/13", before=lambda page: page.clock.install(time=0))
    player, clock, fuse = Visitor(page), page.clock, page.locator("#fuse")
    fuse_s = stage(13).fuse_s
    clock.pause_at(3_600)
    assert player.counter("clock") == fuse_s
    player.open_start()
    clock.fast_forward((fuse_s - 10) * 1000)
    expect(fuse).to_have_attribute("data-warning", "")
    player.press("Pause")
    clock.fast_forward(60_000)
    player.press("Resume")
    player.click_all(player.proven()[1][:1])
    clock.run_for(100)
    player.press("Rewind")
    assert player.counter("clock") == 10
    clock.run_for(10_100)
    player.expect_status("lost")
    player.expect_message("burnt out")
    expect(player.button("Rewind")).to_be_hidden()

    player.press("Fuse off")
    player.expect_assisted()
    expect(fuse).to_be_hidden()
    player.open_start()
    clock.fast_forward(2 * fuse_s * 1000)
    player.expect_status("playing")
    player.press("New field")
    player.expect_assisted(False)
    player.switch("fuse")
    player.expect_assisted()
    player.switch("fuse")
    player.expect_assisted(False)
    expect(fuse).to_be_visible()


def test_the_last_field_has_an_ending(open_page, site_url):
    save = {"surefoot:campaign": part({23: [True, False, False, None]})}
    player = Visitor(open_page("#campaign/24", **with_save(site_url, save)))
    player.open_start()
    player.clear()
    player.press("Finish")
    expect(player.page.locator("#ending")).to_contain_text(re.compile("[34] of 72 stars"))
    player.page.get_by_role("link", name="Play Expert").click()
    player.expect_title("Expert")
    expect(player.page.locator("#ending")).to_be_hidden()


def test_stars_buy_themes_and_the_saved_one_is_there_before_python(open_page, site_url):
    save = {"surefoot:campaign": part({number: [True, True, True, 9000] for number in range(1, 5)})}
    page = open_page("#classic/expert", color_scheme="dark", **with_save(site_url, save))
    player, html = Visitor(page), page.locator("html")
    expect(html).to_have_attribute("data-theme", "midnight")
    player.press("Settings")
    expect(page.get_by_role("radio", name="Blueprint 30 stars (you have 12)")).to_be_disabled()
    page.get_by_role("radio", name="Meadow").check()
    expect(html).to_have_attribute("data-theme", "meadow")

    page.route("**/*.wasm", lambda route: None)  # never answered, so Python never starts
    page.goto(site_url, wait_until="domcontentloaded")
    assert html.get_attribute("data-theme") == "meadow"
    assert (len(player.rows()[0]), len(player.rows())) == (30, 16)
    assert html.get_attribute("data-ready") is None
