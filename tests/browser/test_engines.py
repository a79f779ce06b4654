"""The game starts, is won and keeps its save in Chromium, Firefox and WebKit."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import wait_until_ready

from . import smoke
from .hands import YARD, YARD_BEGUN
from .player import READ_BOARD, SIGNS

NOTE_PROBLEMS = """
window.problems = [];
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


def wait_for_start(driver):
    find(driver, "html[data-ready], html[data-failed]")
    assert find(driver, "#notice").text == ""
    driver.execute_script(NOTE_PROBLEMS)


def open_squares(driver, places):
    for place in places:
        find(driver, smoke.square(*place)).click()
        find(driver, smoke.square(*place) + ':not([data-state="covered"])')


def press(driver, selector, script, device="mouse"):
    """In the script, `L`, `M` or `R` is a button going down, `l`, `m` or `r` one coming up, and a
    dot is a fifth of a second. Gives the board's rows afterwards."""
    actions = ActionBuilder(driver, PointerInput(device, device), duration=0)
    hand = actions.pointer_action.move_to(find(driver, selector))
    for sign in script:
        if sign == ".":
            hand.pause(0.2)
        else:
            (hand.pointer_down if sign.isupper() else hand.pointer_up)("LMR".index(sign.upper()))
    actions.perform()
    states = driver.execute_script(f"return ({READ_BOARD})()")
    return ["".join(SIGNS.get(state, state) for state in row) for row in states]


def press_clumsily(driver, fingers):
    mine = smoke.square(3, 1)
    driver.execute_script("location.hash = arguments[0]", YARD)
    find(driver, '#board[data-status="ready"]')
    assert press(driver, smoke.square(0, 0), "Ll") == YARD_BEGUN
    # WebKit's driver forgets the first of two buttons, unless it is named again.
    for both_buttons in ("LRlRr", "LRrLl"):
        assert press(driver, mine, both_buttons) == YARD_BEGUN
    press(driver, "#pause", "Ll")
    assert press(driver, "#resume", "Ll..Ll...Ll") == YARD_BEGUN
    for finger in fingers:
        assert [press(driver, mine, "L...l", finger)[1] for _ in "12"] == ["001F##", "001###"]
    assert press(driver, mine, "Rr")[1] == "001F##"
    assert press(driver, smoke.square(2, 0), "Mm")[0] == "0011##"
    assert press(driver, smoke.square(2, 1), "RLlRr")[2] == "1132##"
    for finger in fingers:
        assert press(driver, smoke.square(4, 1), "Ll", finger)[1] == "001F1#"
    assert find(driver, "#notice").text == ""


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_field_is_begun_reloaded_and_won(request, engine, site_url):
    driver = request.getfixturevalue(engine)
    driver.get(site_url + smoke.LINK)
    wait_for_start(driver)
    open_squares(driver, smoke.WINNING_CLICKS[:1])
    find(driver, "html[data-offline]")
    assert driver.execute_script("return problems") == []

    driver.refresh()
    wait_for_start(driver)
    find(driver, '#board[data-status="paused"]')
    find(driver, "#resume").click()
    open_squares(driver, smoke.WINNING_CLICKS[1:])
    find(driver, '#board[data-status="won"]')
    press_clumsily(driver, ["touch"] if engine == "firefox" else [])  # WebKit's driver has none
    assert driver.execute_script("return problems") == []
    assert driver.execute_script(RUN_A_SCRIPT_IN_MARKUP) is False


def test_a_field_is_begun_reloaded_and_won_in_chromium(open_page):
    page = open_page(smoke.LINK)
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    page.reload()
    wait_until_ready(page)
    page.get_by_role("button", name="Resume").click()
    smoke.win(page, smoke.WINNING_CLICKS[1:])
