"""No slip of the hand, odd device or odd keyboard costs a game."""

import time

from playwright.sync_api import expect

from .hands import YARD, YARD_BEGUN, after_paint, centre, close_dialog, follow
from .player import Player

MINE, OTHER_MINE = (3, 1), (1, 3)
PRESS_OF_A_SCREEN_READER = """(cell, [clientX, clientY]) => {
  const facts = { bubbles: true, pointerType: 'touch', isPrimary: true, width: 0, height: 0 };
  const events = ['pointerdown', 'pointerup'].map((kind) =>
    new PointerEvent(kind, { ...facts, clientX, clientY }));
  for (const event of events) document.elementFromPoint(clientX, clientY).dispatchEvent(event);
  cell.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
}"""


def begun(open_page):
    player = Player(open_page(YARD))
    player.open(0, 0)
    return player


def state(player, square):
    return player.square(*square).get_attribute("data-state")


def test_modifiers_pens_and_screen_readers_dig_only_when_they_mean_to(open_page):
    player = begun(open_page)
    page, devtools = player.page, player.page.context.new_cdp_session(player.page)
    states = []
    for modifier in ("Control", "Meta", "Alt", "Shift"):
        player.square(*MINE).click(modifiers=[modifier])
        states.append(state(player, MINE))
    assert states == ["flag", "covered"] * 2

    x, y = centre(player.square(*MINE))
    for button, buttons, after in (("middle", 4, "covered"), ("right", 2, "flag")):
        pen = {"x": x, "y": y, "pointerType": "pen", "button": button, "clickCount": 1}
        devtools.send(
            "Input.dispatchMouseEvent", pen | {"type": "mousePressed", "buttons": buttons}
        )
        devtools.send("Input.dispatchMouseEvent", pen | {"type": "mouseReleased"})
        assert state(player, MINE) == after

    page.dblclick("#title")  # only what a hand selects can be pasted
    x, y = centre(player.square(1, 1))
    chord = {"x": x, "y": y, "button": "middle", "clickCount": 1, "timestamp": time.time() - 1}
    for kind, buttons in (("mousePressed", 4), ("mouseReleased", 0)):  # as a slow page hears it
        devtools.send("Input.dispatchMouseEvent", chord | {"type": kind, "buttons": buttons})
    after_paint(page)
    expect(player.notice).to_be_hidden()

    for wrong_place, square in (([0, 0], (4, 1)), (centre(player.square(*OTHER_MINE)), (3, 2))):
        player.square(*square).evaluate(PRESS_OF_A_SCREEN_READER, wrong_place)
        assert state(player, square).isdigit()
    player.square(5, 0).dispatch_event("click")
    assert state(player, (5, 0)).isdigit()
    assert state(player, OTHER_MINE) == "covered"


def test_keys_act_only_where_they_are_seen_to_and_can_be_changed(open_page):
    player = begun(open_page)
    page, keys = player.page, player.page.keyboard
    player.flag(*MINE)
    player.square(*OTHER_MINE).hover()
    keys.press("f")
    assert (state(player, MINE), state(player, OTHER_MINE)) == ("flag", "flag")

    player.flag(*MINE)
    player.button("Hint").focus()
    keys.press("Enter")
    expect(player.button("Do it")).to_be_visible()
    keys.press("Escape")

    player.flag(*MINE)
    player.flag(*MINE)
    page.mouse.move(0, 0)
    keys.press("Space")
    player.expect_status("playing")
    expect(player.square(*MINE)).to_be_focused()
    hindi = {"type": "keyDown", "key": "\u093f", "code": "KeyF"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", hindi)
    assert state(player, MINE) == "flag"

    player.press("Settings")
    player.press("Change shortcuts")
    page.get_by_role("button", name="Pause or resume").click()
    keys.press("z")
    expect(page.locator("#shortcuts-status")).to_have_text("Pause or resume: Z.")
    close_dialog(page)
    close_dialog(page)
    keys.press("p")
    player.expect_status("playing")
    keys.press("z")
    player.expect_status("paused")

    player.reload()
    keys.press("Enter")
    player.expect_status("playing")
    keys.press("3")
    assert len(page.locator("[data-x]").all()) == 30 * 16
    expect(player.button("Bring it back")).to_be_visible()


def test_the_second_half_of_a_double_press_does_nothing(open_page):
    player = begun(open_page)
    page = player.page
    player.press("Pause")
    player.button("Resume").dblclick()
    player.expect_status("playing")
    assert player.rows() == YARD_BEGUN

    player.square(*MINE).click(delay=0)
    player.expect_status("lost")
    player.button("Rewind").focus()
    pressed_s = page.evaluate("() => Date.now() / 1000")
    devtools = page.context.new_cdp_session(page)
    for index, kind in enumerate(("keyDown", "keyUp") * 2):
        enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}
        when = {"type": kind, "timestamp": pressed_s + index * 0.05}
        devtools.send("Input.dispatchKeyEvent", enter | when)
    player.expect_status("playing")

    follow(player, "#campaign")
    page.locator("a[href='#campaign/13']").dblclick()
    player.expect_status("ready")
    expect(player.board).not_to_have_attribute("data-assisted", "")
