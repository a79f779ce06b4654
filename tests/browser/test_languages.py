"""Choosing a language, playing in a long one and in one that runs from right to left."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game.text.dialogs.language import OFFER
from tests.languages.pseudo import LONG, RIGHT_TO_LEFT, pseudo, sources_in_pseudo_languages
from tools.browsers import wait_until_ready
from tools.serving import serving
from tools.site.build import build

from . import smoke, tour
from .hands import follow
from .player import Player

NARROW = {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}
NOTE_FIRST_WORDS = """
(function look() {
  const tab = document.querySelector("#modes a");
  if (tab?.checkVisibility()) window.firstWords = tab.textContent;
  else requestAnimationFrame(look);
})();"""
SAVE_FROM_BEFORE_LANGUAGES = """
localStorage["surefoot:settings"] ??= JSON.stringify({ version: 1, data: { welcomed: true } });"""


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    root = sources_in_pseudo_languages(tmp_path_factory.mktemp("sources"))
    return build(root / "site", root)


@pytest.fixture(scope="module")
def url(pseudo_site):
    with serving(pseudo_site) as url:
        yield url


def wait_for_language(page, code):
    page.wait_for_selector(f"html[lang={code}][data-ready]", state="attached", timeout=90_000)


def choose(page, code):
    page.click("[data-do=settings]")
    page.locator(f"#language-list [lang={code}]").click()


def test_a_newcomer_has_the_nearest_language_everywhere_and_none_of_it_cut_off(open_page, url):
    asked = []

    def before(page):
        page.add_init_script(NOTE_FIRST_WORDS)
        page.on("request", lambda request: asked.append(request.url))

    page = open_page(tour.START, url=url, before=before, locale=f"{LONG}-KZ", **NARROW)
    assert page.evaluate("() => firstWords") == pseudo(LONG, "Classic")
    assert set(re.findall(r"/languages/([^/]+)/", " ".join(asked))) == {LONG}
    assert "Surefoot" not in page.locator("#hint").evaluate("(b) => getComputedStyle(b).font")
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href"))
    assert manifest.json()["lang"] == LONG
    faults = {}
    for view in tour.views(page):
        found = page.evaluate(tour.LATIN) + page.evaluate(tour.CUT_OFF)
        faults = dict.fromkeys(found, view) | faults
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)


def test_right_to_left_mirrors_the_window_but_not_the_board_or_time(open_page, url):
    page = open_page(f"?lang={RIGHT_TO_LEFT}{tour.START}", url=url)
    player = Player(page)

    def runs_rightwards(first, second):
        box = first.bounding_box()
        return box["x"] + box["width"] <= second.bounding_box()["x"] + 1

    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert not runs_rightwards(*page.locator("#modes a").all()[:2])
    assert runs_rightwards(player.square(0, 0), player.square(1, 0))
    assert runs_rightwards(page.locator("#mines-left"), page.locator("#clock"))
    assert runs_rightwards(*page.locator("#mines-left span").all()[:2])
    player.open(0, 0)
    player.square(0, 0).focus()
    page.keyboard.press("ArrowRight")
    expect(player.square(1, 0)).to_be_focused()
    player.open(3, 1)
    page.locator("[data-do=review]").click()
    expect(page.locator("#timeline")).to_have_css("direction", "ltr")
    assert runs_rightwards(page.locator("[data-do=step-back]"), page.locator("[data-do=step-on]"))
    page.set_viewport_size(NARROW["viewport"])
    follow(player, "#classic/expert")
    page.wait_for_selector("html[data-posture=upright][data-tight]")
    assert runs_rightwards(
        page.locator(".titlebar [data-do=statistics]"), page.locator("#mines-left")
    )
    assert "language" not in page.evaluate("() => localStorage['surefoot:settings']")


def test_an_earlier_player_is_offered_the_change_once(open_page, url):
    def before(page):
        page.add_init_script(SAVE_FROM_BEFORE_LANGUAGES)

    page = open_page(smoke.LINK, url=url, before=before, locale=LONG)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#notice")).to_contain_text(pseudo(LONG, OFFER.english))
    other = page.context.new_page()
    other.goto(url)
    wait_for_language(other, "en")
    expect(other.locator("#notice")).to_be_hidden()
    other.close()
    page.click(f"#notice button[lang={LONG}]")
    wait_for_language(page, LONG)


def test_a_slow_language_shows_its_download_and_never_reloads_under_a_game(open_page, url):
    page, held = open_page(smoke.LINK, url=url), []
    page.route("**/languages/**", lambda route: held.append(route))
    choose(page, LONG)
    expect(page.locator("#notice progress")).to_be_visible()
    page.keyboard.press("Escape")
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    held.pop().continue_()
    expect(page.locator(f"#notice button[lang={LONG}]")).to_be_visible()
    expect(page.locator("#board")).to_have_attribute("data-status", "playing")
    page.unroute("**/languages/**")
    page.click(f"#notice button[lang={LONG}]")
    wait_for_language(page, LONG)


def test_a_change_keeps_the_game_and_offline_only_a_fetched_language_can_be_had(
    open_page, pseudo_site, problems
):
    problems.expect("ERR_")
    with ExitStack() as host:
        url = host.enter_context(serving(pseudo_site))
        page = open_page(f"?lang=en{smoke.LINK}", url=url, service_workers="allow")
        smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
        choose(page, LONG)
        wait_for_language(page, LONG)
        page.wait_for_selector("html[data-offline]", state="attached", timeout=90_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{url}?lang={RIGHT_TO_LEFT}{smoke.LINK}", wait_until="domcontentloaded")
    expect(page.locator("#notice")).to_contain_text("in English for now")
    page.goto(url + smoke.LINK)
    wait_until_ready(page)
    choose(page, RIGHT_TO_LEFT)
    expect(page.locator("#notice")).to_contain_text(pseudo(LONG, "could not be downloaded"))
    page.keyboard.press("Escape")
    page.locator("#resume").click()
    smoke.win(page, smoke.WINNING_CLICKS[1:])
