"""The game starts, is won and keeps its save in Chromium, Firefox and WebKit.

The last two are slow to start, so one visit also plays each grid and a pack, and restores a backup.
"""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import wait_until_ready

from . import clumsy, smoke

BACKUP = Path(__file__).parents[1] / "progress" / "fixtures" / "backup-2.json"
GRIDS = ("hexagons", "triangles", "knight", "squares-wrap")
# What a player who follows every hint presses next.
NEXT_PRESS = """
if (document.querySelector("[aria-busy]")) return null;
if (document.querySelector("#board[data-status=won]")) return "won";
return ["#board [data-hint=safe]", "[data-do=do-it]", "#hint"]
  .map((selector) => document.querySelector(selector)).find((it) => it?.offsetWidth);
"""
NOTE_PROBLEMS = """
window.problems = [];
console.error = (...parts) => problems.push(parts.join(" "));
addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
"""
RUN_A_SCRIPT_IN_MARKUP = """
document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}));
return window.ran ?? false;
"""


@pytest.fixture
def firefox(program):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def display(program):
    """A virtual screen, since WebKit's browser has no headless mode."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x1024x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(program, display):
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser"
    )
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield driver


def find(driver, selector):
    return WebDriverWait(driver, 90, 0.1).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector
    )


def notice_in(driver):
    """WebKit's driver finds no text in it."""
    return driver.execute_script("return notice.hidden ? '' : notice.textContent")


def wait_for_start(driver):
    find(driver, "html[data-ready], html[data-failed]")
    assert notice_in(driver) == ""
    driver.execute_script(NOTE_PROBLEMS)


def open_squares(driver, places):
    for place in places:
        find(driver, smoke.square(*place)).click()
        find(driver, smoke.square(*place) + ':not([data-state="covered"])')


def go(driver, link):
    driver.execute_script("location.hash = arguments[0]", link)
    wait(driver, "return history.state === arguments[0]", link)


def wait(driver, script, *arguments):
    return WebDriverWait(driver, 30, 0.02).until(
        lambda _: driver.execute_script(script, *arguments), script
    )


def win_by_hints(driver):
    for _ in range(200):
        if (target := wait(driver, NEXT_PRESS)) == "won":
            return
        target.click()
    raise AssertionError(find(driver, "#message").text)


def play_the_rest(driver):
    for grid in GRIDS:
        go(driver, f"classic/6x6/3/{grid}")
        assert find(driver, "#board").get_attribute("data-grid") in grid
        open_squares(driver, [(3, 3)])
        win_by_hints(driver)
    go(driver, "puzzle/lines/1")
    win_by_hints(driver)
    find(driver, "#open-file").send_keys(str(BACKUP))
    find(driver, "#main:not([aria-busy]) #notice:not([hidden])")
    assert "has been merged" in notice_in(driver), driver.execute_script("return problems")
    go(driver, "campaign/2")  # which the backup has unlocked


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_field_is_begun_reloaded_and_won(request, engine, site_url, program):
    driver = request.getfixturevalue(engine)
    driver.get(site_url + smoke.LINK)
    wait_for_start(driver)
    open_squares(driver, smoke.WINNING_CLICKS[:1])
    find(driver, "html[data-offline]")
    assert driver.execute_script("return problems") == []

    driver.refresh()
    wait_for_start(driver)
    find(driver, '#board[data-status="paused"]')
    assert "paused" in driver.execute_script("return localStorage['surefoot:first-paint']")
    find(driver, "#resume").click()
    open_squares(driver, smoke.WINNING_CLICKS[1:])
    find(driver, '#board[data-status="won"]')
    if engine == "firefox":
        mouse, *fingers = (clumsy.driven_hand(driver, kind) for kind in ("mouse", "touch"))
    else:
        display = request.getfixturevalue("display")
        mouse, fingers = clumsy.screen_mouse(driver, program("xdotool"), display), []
    clumsy.press_clumsily(driver, mouse, fingers)
    assert notice_in(driver) == ""
    play_the_rest(driver)
    assert driver.execute_script("return problems") == []
    assert driver.execute_script(RUN_A_SCRIPT_IN_MARKUP) is False


def test_a_field_is_begun_reloaded_and_won_in_chromium(open_page):
    page = open_page(smoke.LINK)
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    page.reload()
    wait_until_ready(page)
    page.get_by_role("button", name="Resume").click()
    smoke.win(page, smoke.WINNING_CLICKS[1:])
