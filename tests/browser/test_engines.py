"""The game starts, is won and keeps its save in Chromium, Firefox and WebKit."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import wait_until_ready

from . import clumsy, smoke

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
    find(driver, "#resume").click()
    open_squares(driver, smoke.WINNING_CLICKS[1:])
    find(driver, '#board[data-status="won"]')
    if engine == "firefox":
        mouse, *fingers = (clumsy.driven_hand(driver, kind) for kind in ("mouse", "touch"))
    else:
        display = request.getfixturevalue("display")
        mouse, fingers = clumsy.screen_mouse(driver, program("xdotool"), display), []
    clumsy.press_clumsily(driver, mouse, fingers)
    assert find(driver, "#notice").text == ""
    assert driver.execute_script("return problems") == []
    assert driver.execute_script(RUN_A_SCRIPT_IN_MARKUP) is False


def test_a_field_is_begun_reloaded_and_won_in_chromium(open_page):
    page = open_page(smoke.LINK)
    smoke.open_squares(page, smoke.WINNING_CLICKS[:1])
    page.reload()
    wait_until_ready(page)
    page.get_by_role("button", name="Resume").click()
    smoke.win(page, smoke.WINNING_CLICKS[1:])
