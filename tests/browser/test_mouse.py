"""The mouse, as in the classic game."""

from playwright.sync_api import expect

from .hands import YARD, YARD_BEGUN, after_paint, centre, centres, proven, switch, win
from .player import Player

NOTE_MENUS = """() => { window.menus = [];
  addEventListener('contextmenu', (event) => menus.push(!event.defaultPrevented)); }"""
COVERED_MARKUP = """() => [...document.querySelectorAll('#board [data-state=covered]')].map(
  (cell) => cell.outerHTML.replace(/-?\\d+/g, ''))"""


def pressed(player):
    return player.board.locator("[data-pressed]").count()


def move_to(player, x, y):
    player.page.mouse.move(*centre(player.square(x, y)))


def test_a_certified_expert_field_is_won_with_no_guess(open_page):
    player = Player(open_page("#classic/expert", viewport={"width": 1440, "height": 900}))
    player.open(15, 8)
    places = centres(player.page)
    win(player, lambda *square: player.page.mouse.click(*places[square]))
    assert "".join(player.rows()).count("F") == 99
    assert player.counter("mines-left") == 0
    expect(player.message).to_contain_text("Cleared in")
    assert centres(player.page) == places


def test_a_loss_shows_the_mines_and_nothing_else_ever_does(open_page):
    player = Player(open_page(YARD))
    page = player.page
    player.open(0, 0)
    assert len(set(page.evaluate(COVERED_MARKUP))) == 1

    player.flag(3, 3)
    player.flag(3, 0)
    player.open(2, 0)  # a chord on the wrong flag
    player.expect_status("lost")
    assert player.rows() == ["001W##", "001X##", "113###", "#*#F##", "######", "*####*"]
    player.open(5, 0)
    assert player.rows()[0] == "001W##"

    player.press("Rewind")
    player.expect_status("playing")
    assert len(set(page.evaluate(COVERED_MARKUP))) == 1

    player.open(3, 1)
    player.press("New field")
    player.open(0, 0)
    assert player.rows() == YARD_BEGUN
    assert len(set(page.evaluate(COVERED_MARKUP))) == 1


def test_buttons_act_when_and_where_they_do_in_the_classic_game(open_page):
    player = Player(open_page(YARD))
    mouse, wince = player.page.mouse, player.page.locator("#wince")
    player.page.evaluate(NOTE_MENUS)
    player.open(0, 0)

    move_to(player, 3, 1)
    mouse.down()
    expect(player.square(3, 1)).to_have_attribute("data-pressed", "")
    expect(wince).to_have_css("opacity", "1")
    mouse.move(2, 2)
    assert pressed(player) == 0
    mouse.up()
    assert player.rows() == YARD_BEGUN
    expect(wince).to_have_css("opacity", "0")

    move_to(player, 3, 1)
    mouse.down()
    move_to(player, 4, 1)
    mouse.up()
    assert player.rows()[1] == "001#1#"

    move_to(player, 2, 1)
    mouse.down(button="middle")
    assert pressed(player) == 3
    mouse.up(button="middle")
    assert player.rows()[:3] == ["001###", "001#1#", "113###"]

    move_to(player, 3, 1)
    mouse.down(button="right")
    assert player.rows()[1] == "001F1#"
    mouse.up(button="right")
    player.open(3, 1)
    assert player.rows()[1] == "001F1#"
    assert player.counter("mines-left") == 4

    player.open(2, 2)  # too few flags
    assert player.rows()[2:4] == ["113###", "######"]
    player.square(2, 0).click(button="middle")
    assert player.rows()[0] == "0011##"

    move_to(player, 2, 1)
    mouse.down(button="right")
    mouse.down()
    assert pressed(player) == 1
    mouse.up(button="right")
    assert player.rows()[2] == "1132##"
    move_to(player, 3, 3)
    mouse.up()  # the second button to come up opens nothing
    player.square(1, 3).click(modifiers=["Control"])
    assert player.rows()[3] == "#F####"

    move_to(player, 3, 3)
    for press in (mouse.down, mouse.up):  # the left comes up first, and brings a click
        press()
        press(button="right")
    assert player.rows()[3] == "#F####"

    box = player.board.bounding_box()
    mouse.move(box["x"] - 2, box["y"] + 20)
    mouse.down()
    mouse.down(button="right")
    move_to(player, 0, 2)
    mouse.up()
    mouse.up(button="right")
    assert player.rows()[3] == "1F####"

    for x, y in ((box["x"] + 20, box["y"] - 6), (box["x"] + 20, box["y"] + box["height"] + 6)):
        mouse.click(x, y, button="right")
    assert set(player.page.evaluate("menus")) == {False}


def test_accidents_open_nothing(open_page):
    player = Player(open_page(YARD))
    page = player.page
    player.open(0, 0)
    player.press("Pause")
    page.mouse.dblclick(*centre(player.button("Resume")))
    player.expect_status("playing")
    assert player.rows() == YARD_BEGUN

    # The button comes up while another window is in front.
    x, y = centre(player.square(3, 1))
    page.mouse.move(x, y)
    page.mouse.down()
    page.context.new_cdp_session(page).send(
        "Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x + 1, "y": y, "buttons": 0}
    )
    expect(player.board.locator("[data-pressed]")).to_have_count(0)
    assert player.rows() == YARD_BEGUN


def test_settings_change_what_a_click_does(open_page):
    player = Player(open_page(YARD))
    player.open(0, 0)
    player.open(0, 3)
    player.open(0, 2)
    assert player.rows()[3] == "1#####"

    switch(player, "flag_chords", "question_marks", "click_chords")
    player.open(0, 2)
    assert player.rows()[3] == "1F####"
    player.open(1, 2)
    assert player.rows()[3] == "1F####"
    player.square(1, 2).click(button="middle")
    assert player.rows()[3] == "1F2###"

    for sign in "F?#":
        player.flag(5, 0)
        assert player.rows()[0][5] == sign


def test_motion_follows_a_move_and_can_be_reduced(open_page):
    player = Player(open_page("#classic/intermediate"))
    page = player.page
    page.evaluate("""() => { window.moving = new Set();
      addEventListener('animationstart', (event) => moving.add(event.animationName), true); }""")

    def lose():
        page.evaluate("moving.clear()")
        player.open(8, 8)
        while not (found := proven(player))[1]:
            player.open(*found[0][0])
        player.flag(*found[1][0])
        after_paint(page)
        player.flag(*found[1][0])
        player.open(*found[1][0])
        player.expect_status("lost")
        after_paint(page)
        return set(page.evaluate("[...moving]"))

    # Even with every animation held at its first frame, the moves go through.
    cdp = page.context.new_cdp_session(page)
    cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})
    assert {"ripple", "explode"} <= lose()

    player.press("New field")
    page.emulate_media(reduced_motion="reduce")
    assert lose() == set()

    player.press("New field")
    switch(player, "motion")
    page.emulate_media(reduced_motion="no-preference")
    assert lose() == set()


def test_the_focus_follows_flags_with_no_ring_and_the_ripple_leaves_nothing(open_page):
    player = Player(open_page("#classic/intermediate"))
    page = player.page
    player.open(8, 8)
    page.keyboard.press("c")
    covered = page.locator("#board [data-state=covered]")
    for _ in range(3):
        x, y = (covered.first.get_attribute(name) for name in ("data-x", "data-y"))
        player.flag(x, y)
        expect(player.square(x, y)).to_be_focused()
        expect(page.locator(":focus-visible")).to_have_count(0)
    expect(page.locator(".wave")).to_have_count(0)
