"""The page before Python runs: what it shows, and what becomes of a press."""

import json
import time

import pytest
from playwright.sync_api import expect

from tools.browsers import wait_until_ready

from .flow import with_save
from .player import PHONE, Player

WASM = "**/*.wasm"
LOOKS = """() => [...document.querySelectorAll(
    '#modes a, #title, #goal, .counter, [data-digit], #face, #field, #paused, #talk, button')]
  .filter((element) => element.checkVisibility() && !element.closest('#zoom, #move-message'))
  .map((element) => [element.id, element.id === 'talk' || element.innerText,
    element.dataset.digit, element.ariaCurrent,
    ...Object.values(element.getBoundingClientRect().toJSON()).map(Math.round)])"""


def hold_python(page):
    """Gives the function that lets Python start."""
    held = []
    page.route(WASM, lambda route: held.append(route))

    def wake():
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()
        wait_until_ready(page)
        page.unroute(WASM)

    return wake


def come_back(page, url):
    page.goto("about:blank")
    wake = hold_python(page)
    page.goto(url, wait_until="domcontentloaded")
    return wake


def test_a_daily_is_there_before_python_and_its_start_and_resume_wait(open_page, site_url):
    page = open_page("#daily", **PHONE)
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
    box, pressed_at = player.square(0, 0).bounding_box(), time.time()
    wakes[0]()
    # A press made while Python was busy reaches the page only now.
    late = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "timestamp": pressed_at}
    devtools = page.context.new_cdp_session(page)
    for kind, buttons in (("mousePressed", 1), ("mouseReleased", 0)):
        press = {"type": kind, "buttons": buttons, "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", late | press)
    player.expect_status("ready")
    expect(page.locator("#assisted")).to_be_hidden()
    expect(page.locator("#table[data-x]")).to_have_count(0)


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


def test_a_language_that_is_no_text_does_not_stop_the_start(open_page, site_url):
    save = {"surefoot:settings": json.dumps({"version": 2, "data": {"language": 5}})}
    expect(open_page(**with_save(site_url, save)).locator("#title")).to_have_text("Beginner")


def test_a_false_likeness_can_only_show_itself(open_page, site_url):
    markup = '<section id="map"><a href="https://example.org" target="_top">Go</a><form>No</form>'
    place = {"addresses": [""], "size": [9, 9], "isAway": True, "likeness": markup}
    save = {"surefoot:first-paint": json.dumps({"language": "en", "places": [place]})}
    page = open_page(wait=False, before=hold_python, **with_save(site_url, save))
    assert page.locator("#main > section").last.inner_html() == "<a>Go</a>"
