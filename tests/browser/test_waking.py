"""The page before Python runs: what it shows, and what becomes of a press."""

import json
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.web.input.bindings import key_name
from tests.web.test_bindings import LAYOUTS
from tools.environment import ROOT

from .flow import with_save
from .player import PHONE, Player, field_link
from .waking import NOTE_WAKING, click_at, come_back, hold_python, middle_of

LOOKS = """() => [...document.querySelectorAll(
    '#modes a, #title, #goal, .counter, [data-digit], #face, #field, #paused, #talk, button')]
  .filter((element) => element.checkVisibility() && !element.closest('#zoom, #move-message'))
  .map((element) => [element.id, element.id === 'talk' || element.innerText,
    element.dataset.digit, element.ariaCurrent,
    ...Object.values(element.getBoundingClientRect().toJSON()).map(Math.round)])"""
NAME_KEYS = """async ([source, keys]) => {
  const { keyName } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return keys.map(([key, code, shiftKey]) => keyName({ key, code, shiftKey })); }"""


def test_a_daily_is_there_before_python_and_its_start_and_resume_wait(open_page, site_url):
    near_noon = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"
    page = open_page("#daily", timezone_id=near_noon, **PHONE)
    player = Player(page)
    rows, looks = player.rows(), page.evaluate(LOOKS)

    wake = come_back(page, site_url)
    assert (player.rows(), page.evaluate(LOOKS)) == (rows, looks)
    page.tap("[data-start]")
    expect(page.locator("[data-start]")).to_have_attribute("data-pressed", "")
    wake()
    player.expect_status("playing")

    wake = come_back(page, site_url)
    assert player.rows() == rows
    player.button("Resume").tap()
    player.button("Flag mode").tap()
    expect(player.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    wake()
    player.expect_status("playing")
    expect(player.button("Flag mode")).to_have_attribute("aria-pressed", "true")


def test_a_newcomer_has_the_rules_and_may_press_a_tab_and_a_button(open_page):
    wakes = []
    page = open_page(wait=False, before=lambda page: wakes.append(hold_python(page)))
    expect(page.locator("#rules li")).to_have_count(3)
    expect(page.locator("#rules")).to_be_visible()
    page.get_by_role("link", name="Daily field").click()
    expect(page.locator("[aria-current]")).to_have_text("Daily field")
    expect(page.locator("#title")).to_be_hidden()
    expect(page.locator("#board")).to_be_hidden()
    Player(page).button("Settings").click()
    wakes[0]()
    expect(page.locator("dialog#settings")).to_be_visible()
    expect(page.locator("[data-start]")).to_have_count(1)


def test_a_false_note_stays_text_digs_nothing_and_leaves_no_trace(open_page, site_url):
    link = "field/*../.../..."
    place = {
        "addresses": [link],
        "size": [3, 3],
        "sight": f"{link} ready 0",
        "takesPress": True,
        "changes": [["#assisted", {"hidden": None, "onclick": "1"}], ["#table", {"data-x": "1"}]],
        "words": [["#title", {}, ["<b>Bold</b>", ["script", {}, "1"]]]],
    }
    save = {"surefoot:first-paint": json.dumps({"language": "en", "places": [place]})}
    wakes = []
    page = open_page(
        f"#{link}",
        wait=False,
        before=lambda page: wakes.append(hold_python(page)),
        **with_save(site_url, save),
    )
    player = Player(page)
    expect(page.locator("#title")).to_have_text("<b>Bold</b>1")
    expect(page.locator("#title :is(b, script), [onclick]")).to_have_count(0)
    player.square(0, 0).click()
    place, pressed_at = middle_of(player.square(0, 0)), time.time()
    wakes[0]()
    click_at(page, place, pressed_at)
    player.expect_status("ready")
    expect(page.locator("#assisted")).to_be_hidden()
    expect(page.locator("#table[data-x]")).to_have_count(0)


def test_after_an_early_resume_only_further_presses_on_its_spot_are_dropped(open_page, site_url):
    page = open_page(field_link("S.*.... ..*.... ******* ******* ******* ******* ......."))
    player = Player(page)
    player.open(0, 0)

    for x, impatient_ms, meant_ms in [(0, [], 50), (6, [100, 350], 360)]:
        wake = come_back(page, site_url)
        player.button("Resume").click()
        over_a_mine, corner = middle_of(player.button("Resume")), middle_of(player.square(x, 6))
        page.evaluate(NOTE_WAKING)
        wake()
        woke_at = page.evaluate("() => wokeAt")
        for ms in impatient_ms:
            click_at(page, over_a_mine, woke_at + ms / 1000)
        click_at(page, corner, woke_at + meant_ms / 1000)
        expect(player.square(x, 6)).to_have_attribute("data-state", "2")


def test_shortcuts_wait_as_their_buttons_do(open_page, site_url):
    page = open_page("#classic/intermediate")
    player = Player(page)
    player.square(8, 8).click()
    player.expect_status("playing")
    rows = player.rows()

    wake = come_back(page, site_url)
    page.keyboard.type("p p")  # an impatient player must not pause it again, or dig
    expect(player.button("Resume")).to_have_attribute("data-pressed", "")
    wake()
    player.expect_status("playing")
    assert player.rows() == rows
    expect(page.locator("#board :focus")).to_have_count(1)

    wake = come_back(page, site_url)
    page.keyboard.press("3")
    wake()
    expect(page.locator("#title")).to_have_text("Expert")

    wake = come_back(page, site_url)
    page.keyboard.press("1")
    player.square(12, 2).click()
    player.button("Settings").click()
    page.keyboard.press("r")
    wake()
    expect(page.locator("dialog#settings")).to_be_visible()
    expect(page.locator("#title")).to_have_text("Beginner")
    player.expect_status("ready")


def test_the_loader_names_a_key_as_python_does(browser):
    keys = [(key, code, shifted) for key, code, shifted, _ in LAYOUTS] + [(" ", "Space", False)]
    source = (ROOT / "static/boot/key-name.js").read_text(encoding="utf-8")
    with closing(browser.new_page()) as page:
        assert page.evaluate(NAME_KEYS, [source, keys]) == [key_name(*key) for key in keys]


@pytest.mark.parametrize(
    ("link", "onward", "title"),
    [("campaign", "#campaign/1", "1"), ("puzzle/2", "#puzzle/2/7", "7")],
)
def test_a_list_is_there_before_python_and_its_links_work(open_page, site_url, link, onward, title):
    page = open_page(f"#{link}", **PHONE)
    section = page.locator("#main > section:visible")
    seen = section.aria_snapshot(), section.bounding_box()

    wake = come_back(page, site_url)
    assert (section.aria_snapshot(), section.bounding_box()) == seen
    section.locator(f"a[href='{onward}']").focus()
    last = section.get_by_role("listitem").last
    last.scroll_into_view_if_needed()
    scrolled_to = last.bounding_box()
    wake()
    assert (section.aria_snapshot(), last.bounding_box()) == (seen[0], scrolled_to)
    expect(page.locator(":focus")).to_have_attribute("href", onward)

    wake = come_back(page, site_url)
    section.locator(f"a[href='{onward}']").tap()
    wake()
    expect(page.locator("#title")).to_contain_text(title)
    expect(section).to_have_count(0)


def test_a_link_to_the_help_takes_the_focus_before_python(open_page):
    page = open_page("#help", wait=False, before=hold_python)
    expect(page.locator("dialog#help :focus, dialog#help:focus")).to_have_count(1)


def test_the_help_holds_up_no_start_and_closes_though_python_was_busy(open_page):
    wakes = []

    def before(page):
        wakes.append(hold_python(page))

    page = open_page(wait=False, before=before)
    page.click("#open-help")
    place = middle_of(page.locator("#help [data-do=close-dialog]").first)
    pressed_at = time.time()
    wakes[0]()
    click_at(page, place, pressed_at)
    expect(page.locator("dialog#help")).to_be_hidden()


def test_a_language_that_is_no_text_does_not_stop_the_start(open_page, site_url):
    save = {"surefoot:settings": json.dumps({"version": 2, "data": {"language": 5}})}
    expect(open_page(**with_save(site_url, save)).locator("#title")).to_have_text("Beginner")


def test_a_false_likeness_can_only_show_itself(open_page, site_url):
    markup = '<section id="map"><a href="https://example.org" target="_top">Go</a><form>No</form>'
    place = {"addresses": [""], "size": [9, 9], "isAway": True, "likeness": markup}
    save = {"surefoot:first-paint": json.dumps({"language": "en", "places": [place]})}
    page = open_page(wait=False, before=hold_python, **with_save(site_url, save))
    assert page.locator("#main > section").last.inner_html() == "<a>Go</a>"
