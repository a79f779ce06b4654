"""Clumsy presses by real input, in the engines that Selenium drives.

In a script, `L`, `M` or `R` is a button going down, `l`, `m` or `r` is one coming up, and a dot is
a fifth of a second.
"""

import os
import subprocess

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from .hands import YARD, YARD_BEGUN
from .player import READ_BOARD, SIGNS
from .smoke import square

_COUNT_RELEASES = "addEventListener('pointerup', () => window.releases++, true);"
_CENTRE = """const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""


def _wait(driver, script):
    return WebDriverWait(driver, 30, 0.02).until(lambda _: driver.execute_script(script), script)


def driven_hand(driver, device):
    def press(element, script):
        actions = ActionBuilder(driver, PointerInput(device, device), duration=0)
        hand = actions.pointer_action.move_to(element)
        for sign in script:
            if sign == ".":
                hand.pause(0.2)
            else:
                act = hand.pointer_down if sign.isupper() else hand.pointer_up
                act("LMR".index(sign.upper()))
        actions.perform()

    return press


def screen_mouse(driver, xdotool, display):
    """The virtual screen's own mouse. WebKit's driver can let go of no button but the left."""

    def run(*words):
        env = os.environ | {"DISPLAY": display}
        subprocess.run([xdotool, *map(str, words)], env=env, check=True)

    driver.execute_script("onpointermove = (event) => { window.pointer = [event.x, event.y]; }")
    run("mousemove", 300, 300)
    left, top = (300 - place for place in _wait(driver, "return window.pointer"))

    def press(element, script):
        x, y = driver.execute_script(_CENTRE, element)
        words = ["mousemove", left + x, top + y]
        for sign in script:
            verb = "mousedown" if sign.isupper() else "mouseup"
            words += ["sleep", 0.2] if sign == "." else [verb, "LMR".index(sign.upper()) + 1]
        run(*words)

    return press


def press_clumsily(driver, mouse, fingers):
    def press(hand, selector, script, presses=1):
        """Gives the board's rows afterwards."""
        driver.execute_script("window.releases = 0")
        hand(driver.find_element(By.CSS_SELECTOR, selector), script)
        _wait(driver, f"return window.releases == {presses}")
        states = driver.execute_script(f"return ({READ_BOARD})()")
        return ["".join(SIGNS.get(state, state) for state in row) for row in states]

    mine = square(3, 1)
    driver.execute_script(_COUNT_RELEASES + "location.hash = arguments[0]", YARD)
    _wait(driver, "return document.querySelector('#board[data-status=ready]')")
    assert press(mouse, square(0, 0), "Ll") == YARD_BEGUN
    for both_buttons in ("LRlr", "LRrl"):
        assert press(mouse, mine, both_buttons) == YARD_BEGUN
    press(mouse, "#pause", "Ll")
    _wait(driver, "return document.querySelector('#board[data-status=paused]')")
    assert press(mouse, "#resume", "Ll..Ll...Ll", presses=3) == YARD_BEGUN
    for finger in fingers:
        assert [press(finger, mine, "L...l")[1] for _ in range(2)] == ["001F##", "001###"]
    assert press(mouse, mine, "Rr")[1] == "001F##"
    assert press(mouse, square(2, 0), "Mm")[0] == "0011##"
    assert press(mouse, square(2, 1), "RLlr")[2] == "1132##"
    for finger in fingers:
        assert press(finger, square(4, 1), "Ll")[1] == "001F1#"
