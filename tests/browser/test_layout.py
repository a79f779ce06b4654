"""The board in its frame: what fits, what pans, and what must never move."""

import pytest
from playwright.sync_api import Locator, expect

from .hands import Phone, after_paint, centre, follow
from .player import PHONE, Player, field_link

SCREENS = [
    (320, 568),
    (390, 664),
    (390, 720),
    (360, 740),
    (844, 390),
    (768, 1024),
    (1024, 700),
    (1366, 650),
]
TOO_SMALL_FOR_EXPERT = [(320, 568), (390, 664)]
SATURDAY = "#daily/2026-10-03"
NOTCH = {"left": 47, "right": 47, "bottom": 21}
BUTTONS = ["New field", "Hint", "Pause", "Flag mode", "Statistics", "Settings", "Help"]
PARTS = ["mines-left", "face", "clock", "frame", "hint", "flag-mode"]
BOXES = """(ids) => Object.fromEntries(ids.map((id) =>
  [id, document.getElementById(id).getBoundingClientRect().toJSON()]))"""
OVERFLOW = """() => { const root = document.documentElement;
  return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]; }"""
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return part.checkVisibility() && [top + 3, bottom - 3].some((y) =>
    !part.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((part) => part.ariaLabel ?? part.textContent)"""
WIDTHS_WITH_A_LONE_STOP = """(message) => {
  const isStopped = (token) => /^[.,]/.test(token.nextSibling?.data);
  const token = [...message.querySelectorAll('.token')].find(isStopped);
  const stop = token.nextSibling, range = new Range();
  range.setStart(stop, 0);
  range.setEnd(stop, 1);
  return Array.from({ length: 200 }, (_, more) => 100 + more).filter((width) => {
    message.style.width = `${width}px`;
    return range.getBoundingClientRect().left < token.getBoundingClientRect().left;
  });
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    after_paint(page)
    after_paint(page)


def square_px(player):
    return player.board.locator("[data-x]").first.bounding_box()["width"]


def more(player):
    after_paint(player.page)
    after_paint(player.page)
    return player.page.get_attribute("#frame", "data-more").split()


def hidden(page, selector):
    """Those of the elements that are off the screen or under another."""
    after_paint(page)
    return page.evaluate(HIDDEN, selector)


def test_the_field_gets_the_screen_and_nothing_jumps(open_page):
    player = Player(open_page("#classic/expert", **PHONE, reduced_motion="reduce"))
    page = player.page
    assert hidden(page, "#board [data-x]") == []
    untouched = page.evaluate(BOXES, ["field"])
    player.open(27, 3)
    assert page.evaluate(BOXES, ["field"]) == untouched
    for screen in SCREENS:
        resize(page, *screen)
        boxes = page.evaluate(BOXES, PARTS)
        for name in BUTTONS:
            expect(player.button(name)).to_be_in_viewport(ratio=1)
        assert square_px(player) >= 20
        assert bool(more(player)) == (screen in TOO_SMALL_FOR_EXPERT), screen

        field = page.evaluate(BOXES, ["field"])
        page.keyboard.press("h")
        expect(player.button("Do it")).to_be_in_viewport(ratio=1)
        assert hidden(page, "#board [data-hint]") == [], screen
        assert page.evaluate(BOXES, PARTS) == boxes
        assert more(player) or page.evaluate(BOXES, ["field"]) == field
        assert page.evaluate(OVERFLOW) == [0, 0], screen
        page.keyboard.press("Escape")

    resize(page, 360, 740)
    for link in ("#classic/intermediate", SATURDAY):
        follow(player, link)
        player.settle()
        assert more(player) == [], link
        assert square_px(player) >= 20
    player.button("Ways to play").tap()
    page.get_by_role("link", name="Campaign").tap()
    expect(page.locator("#map")).to_be_visible()

    follow(player, "#classic/beginner")
    for screen in SCREENS:
        resize(page, *screen)
        assert more(player) == [], screen
        expect(player.button("Zoom in")).to_be_hidden()

    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH}
    )
    resize(page, 844, 390)
    for name, box in page.evaluate(BOXES, PARTS).items():
        assert NOTCH["left"] <= box["left"] < box["right"] <= 844 - NOTCH["right"], name
        assert box["bottom"] <= 390 - NOTCH["bottom"], name


def test_what_lies_over_the_board_never_digs_or_hides(open_page):
    phone = Phone(open_page, "#classic/expert", viewport={"width": 390, "height": 664})
    page = phone.page
    arrow = centre(page.locator('#arrows [data-down="1"]'))
    phone.press_at((arrow[0], arrow[1] - 14), 60)  # just off it
    for _ in range(3):  # it has gone by now
        phone.wait(600)
        phone.press_at(arrow, 60)
    assert page.get_attribute("#frame", "data-more") == "up"
    phone.expect_status("ready")

    page.clock.resume()
    resize(page, 390, 844)
    follow(phone, "#nowhere/1")
    expect(phone.notice).to_be_visible()
    assert hidden(page, ":is(#tools, #strip) button") == []
    frame, notice = page.locator("#viewport").bounding_box(), phone.notice.bounding_box()
    assert frame["y"] + frame["height"] <= notice["y"] + 1
    phone.press("Dismiss")

    # A proof by the mine counter, about squares at both ends of the field.
    corner, clear = [".*" + "." * 14, "**" + "." * 14], ["." * 16] * 12
    rows = [*corner, *clear, "." * 15 + "S", "." * 16, *clear, *reversed(corner)]
    follow(phone, field_link(" ".join(rows)))
    phone.open(15, 14)
    phone.press("Hint")
    while not phone.hinted("safe"):
        assert hidden(page, "#board [data-hint]") == []
        phone.press("Do it")
        phone.press("Hint")
    assert phone.hinted("safe") == {(0, 0), (0, 29)}
    assert hidden(page, "#board [data-hint]") == []


def test_zooming_fitting_and_the_size_of_squares(open_page):
    player = Player(
        open_page("#classic/expert", **PHONE | {"viewport": {"width": 390, "height": 664}})
    )
    page = player.page
    assert more(player) == ["down"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Control+End")
    expect(page.locator("#board :focus")).to_be_in_viewport(ratio=1)
    assert more(player) == ["up"]

    middle = centre(page.locator("#viewport"))
    column_at = "([x, y]) => document.elementFromPoint(x, y).dataset.x"
    column = page.evaluate(column_at, middle)
    player.button("Zoom in").tap()
    assert square_px(player) == 30
    assert page.evaluate(column_at, middle) == column
    player.button("Zoom out").tap()
    assert square_px(player) == 24

    player.button("Fit to screen").tap()
    assert more(player) == []
    fitted = square_px(player)
    player.button("Zoom out").tap()
    assert square_px(player) == fitted
    player.button("Fit to screen").tap()
    resize(page, 390, 700)
    assert more(player) == []
    assert square_px(player) > fitted
    player.button("Fit to screen").tap()
    assert square_px(player) == 24

    player.button("Settings").tap()
    page.get_by_label("Square size").fill("40")
    page.keyboard.press("Escape")
    assert square_px(player) == pytest.approx(40)


def test_a_hint_on_a_full_screen_is_low_and_closes(open_page):
    phone = PHONE | {"viewport": {"width": 390, "height": 720}}
    player = Player(open_page("#classic/expert", **phone))
    player.press("Hint")
    assert player.page.locator("#talk").bounding_box()["height"] <= 3.5 * square_px(player)
    player.press("Close the hint")
    assert hidden(player.page, "#board [data-x]") == []


def test_no_line_begins_with_the_stop_after_a_token(open_page):
    player = Player(open_page(field_link("S.* ...")))
    player.open(0, 0)
    player.press("Hint")
    assert player.message.evaluate(WIDTHS_WITH_A_LONE_STOP) == []


def test_on_a_desk_the_title_and_the_tabs_stay_put(open_page):
    player = Player(open_page(viewport={"width": 1440, "height": 900}))
    heads = player.page.locator("h1, #modes a")
    seen = []
    for link in ("classic/expert", "campaign", "daily", "puzzle", "practice", "editor"):
        follow(player, f"#{link}")
        seen.append([(box["x"], box["y"]) for box in map(Locator.bounding_box, heads.all())])
    for places in zip(*seen, strict=True):
        xs, ys = zip(*places, strict=True)
        assert max(xs) == min(xs) and max(ys) - min(ys) <= 2  # the lit tab stands up
