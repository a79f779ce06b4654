"""The board in its frame: what fits, what pans, and what must never move."""

import pytest
from playwright.sync_api import expect

from .hands import after_paint, centre, follow
from .player import PHONE, Player

SCREENS = [(320, 568), (390, 844), (844, 390), (568, 320), (1440, 900)]
NOTCH = {"left": 47, "right": 47, "bottom": 21}
PARTS = ["mines-left", "face", "clock", "frame", "message", "hint", "flag-mode"]
BOXES = """(ids) => Object.fromEntries(ids.map((id) =>
  [id, document.getElementById(id).getBoundingClientRect().toJSON()]))"""
OVERFLOW = """() => { const root = document.documentElement;
  return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]; }"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    after_paint(page)
    after_paint(page)


def square_px(player):
    return player.square(0, 0).bounding_box()["width"]


def more(player):
    after_paint(player.page)
    after_paint(player.page)
    return player.page.get_attribute("#frame", "data-more").split()


def test_everything_is_in_view_and_nothing_jumps(open_page):
    player = Player(open_page("#classic/expert", **PHONE, reduced_motion="reduce"))
    page = player.page
    player.open(3, 3)
    for width, height in SCREENS:
        resize(page, width, height)
        boxes = page.evaluate(BOXES, PARTS)
        for name, box in boxes.items():
            assert 0 <= box["left"] < box["right"] <= width, (name, width)
            assert 0 <= box["top"] < box["bottom"] <= height, (name, width)
        assert square_px(player) >= 24
        assert bool(more(player)) == (width < 1440)

        page.keyboard.press("h")
        expect(player.board.locator("[data-hint]").first).to_be_in_viewport()
        assert page.evaluate(BOXES, PARTS) == boxes
        assert page.evaluate(OVERFLOW) == [0, 0], width
        page.keyboard.press("Escape")
    assert square_px(player) > 30

    follow(player, "#classic/beginner")
    for screen in SCREENS:
        resize(page, *screen)
        assert more(player) == [], screen
        assert square_px(player) >= 24
        expect(player.button("Zoom in")).to_be_hidden()

    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH}
    )
    resize(page, 844, 390)
    for name, box in page.evaluate(BOXES, PARTS).items():
        assert NOTCH["left"] <= box["left"] < box["right"] <= 844 - NOTCH["right"], name
        assert box["bottom"] <= 390 - NOTCH["bottom"], name


def test_zooming_fitting_and_the_size_of_squares(open_page):
    player = Player(open_page("#classic/expert", **PHONE))
    page = player.page
    assert more(player) == ["right"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Control+End")
    expect(player.square(29, 15)).to_be_in_viewport(ratio=1)
    assert more(player) == ["left"]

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
    resize(page, 844, 390)
    assert more(player) == []
    assert square_px(player) > fitted
    player.button("Fit to screen").tap()
    assert square_px(player) == 24

    player.button("Settings").tap()
    page.get_by_label("Square size").fill("40")
    page.keyboard.press("Escape")
    assert square_px(player) == pytest.approx(40)
