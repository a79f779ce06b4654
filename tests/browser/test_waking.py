"""The page before Python runs: what it shows, and what becomes of a press."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tools.environment import ROOT

from .flow import with_save
from .player import PHONE, Player, field_link
from .waking import click_at, come_back, hold_python, middle_of

LOOKS = """() => [...document.querySelectorAll("#window :is(a, button, h2, [role=gridcell])")]
  .filter((element) => element.checkVisibility())
  .map((element) => [element.innerText, element.dataset.state,
    ...Object.values(element.getBoundingClientRect().toJSON()).map(Math.round)])"""
NOTE_WAKING = """() => new MutationObserver(() => { window.wokeAt = Date.now() / 1000; })
  .observe(document.documentElement, { attributeFilter: ['data-ready'] })"""
# Resume lies over mines, and the last row is safe.
MINED = field_link("S.*.... ..*.... ******* ******* ******* ******* .......")


def begun(page):
    player = Player(page)
    player.open(0, 0)
    player.expect_status("playing")
    return player


def newcomer(open_page, link="", **options):
    wakes = []
    page = open_page(link, wait=False, before=lambda it: wakes.append(hold_python(it)), **options)
    return page, wakes[0]


def test_the_loader_knows_nothing_of_the_game():
    scripts = " ".join(path.read_text() for path in (ROOT / "static/boot").glob("*.js"))
    assert not re.findall(r"(?i)\b(?:mines?|board|squares?|flag|gridcell|daily|resume)\b", scripts)


def test_a_newcomer_has_the_rules_and_the_last_press_is_carried_out(open_page):
    page, wake = newcomer(open_page)
    expect(page.locator("#rules li:visible")).to_have_count(3)
    expect(page.locator("#loading-bar")).to_be_visible()
    expect(page.locator("#board")).to_be_hidden()
    Player(page).button("Settings").click()
    page.click("[data-mode=campaign]")
    expect(page.locator("[data-pressed]")).to_have_text("Campaign")
    wake()
    expect(page.locator("[aria-current=page]")).to_have_text("Campaign")
    expect(page.locator("dialog[open], [data-pressed]")).to_have_count(0)


@pytest.mark.parametrize("link", ["#daily", "#campaign"])
def test_a_returning_player_sees_the_screen_as_it_will_be(open_page, site_url, link):
    near_noon = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"
    page = open_page(link, timezone_id=near_noon, **PHONE)
    wake = come_back(page, site_url)
    expect(page.locator("html")).to_have_attribute("data-waking", "noted")
    page.evaluate("async () => { document.body.offsetWidth; await document.fonts.ready; }")
    looks = page.evaluate(LOOKS)
    wake()
    assert page.evaluate(LOOKS) == looks


def test_another_link_window_or_day_gets_the_plain_frame(open_page, site_url):
    page = open_page("#daily")

    def shown(link=""):
        come_back(page, site_url + link)
        expect(page.locator("#window")).to_be_visible()
        return page.get_attribute("html", "data-waking")

    assert [shown(), shown("#daily"), shown("#classic")] == ["noted", "noted", "plain"]
    size = page.viewport_size
    page.set_viewport_size({"width": 400, "height": size["height"]})
    assert shown() == "plain"
    page.set_viewport_size(size)
    page.clock.set_system_time(time.time() + 86_400)
    assert shown() == "plain"


def test_only_the_first_square_of_an_untouched_field_is_opened_unseen(open_page, site_url):
    player = Player(open_page("#classic/expert", **PHONE))
    wake = come_back(player.page, site_url)
    player.square(2, 6).tap()
    place, pressed_at = middle_of(player.square(25, 12)), time.time()
    wake()
    expect(player.square(2, 6)).to_have_attribute("data-state", "0")
    rows = player.rows()
    click_at(player.page, place, pressed_at)
    assert player.rows() == rows


def test_a_paused_board_has_no_numbers_and_switches_outlast_other_presses(open_page, site_url):
    player = begun(open_page(MINED, **PHONE))
    wake = come_back(player.page, site_url)
    assert player.rows() == []
    for name in ("Flag mode", "New field", "Resume"):
        player.button(name).tap()
    expect(player.page.locator("[data-pressed]")).to_have_text("Resume")
    expect(player.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    wake()
    player.expect_status("playing")
    expect(player.button("Flag mode")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("gap_s", [0.1, 0.4, 1.2])
def test_impatient_presses_on_resume_never_dig(open_page, site_url, gap_s):
    player = begun(open_page(MINED))
    wake = come_back(player.page, site_url)
    player.button("Resume").click()
    over_a_mine, began = middle_of(player.button("Resume")), time.time()
    player.page.evaluate(NOTE_WAKING)
    wake()
    woke_at = player.page.evaluate("() => wokeAt")
    assert began < woke_at
    for beat in range(-2, 5):
        click_at(player.page, over_a_mine, woke_at + beat * gap_s)
    click_at(player.page, middle_of(player.square(0, 6)), woke_at + 5 * gap_s)
    expect(player.square(0, 6)).to_have_attribute("data-state", "2")
    player.expect_status("playing")


def test_a_press_on_a_screen_that_is_out_of_date_costs_no_game(open_page, site_url):
    page = open_page(MINED)
    page.reload()
    stale = page.evaluate("() => localStorage['surefoot:first-paint']")
    page.wait_for_selector("html[data-ready]")
    player = begun(page)
    page.add_init_script(
        f"if (location.host) localStorage['surefoot:first-paint'] = {json.dumps(stale)}"
    )
    wake = come_back(page, site_url)
    player.page.click("#face")
    wake()
    player.expect_status("paused")


def test_the_keyboard_keeps_its_place_and_its_press(open_page, site_url):
    page = open_page("#campaign", **PHONE)
    wake = come_back(page, site_url)
    page.locator("a[href='#campaign/1']:visible").first.focus()
    wake()
    expect(page.locator(":focus")).to_have_attribute("href", "#campaign/1")
    wake = come_back(page, site_url)
    page.locator("a[href='#campaign/1']:visible").first.press("Enter")
    wake()
    expect(page.locator("#board")).to_be_visible()


@pytest.mark.parametrize(
    "save",
    [
        {"surefoot:first-paint": '{"places": []}'},
        {"surefoot:settings": json.dumps({"version": 2, "data": {"language": 5}})},
    ],
)
def test_a_damaged_store_does_not_stop_the_start(open_page, site_url, save):
    page = open_page("#help", **with_save(site_url, save))
    expect(page.locator("dialog#help :focus, dialog#help:focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("gridcell")).to_have_count(81)
