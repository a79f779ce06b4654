"""Real touches: no accident costs a game."""

import pytest
from playwright.sync_api import expect

from .hands import YARD, YARD_BEGUN, Phone, centre, close_dialog, switch, win

NOTE_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"
ANDROID_MENU = """(cell) => cell.dispatchEvent(
  new PointerEvent('contextmenu', { bubbles: true, cancelable: true, pointerType: 'touch' }))"""
SCROLLED_PAST = "(left) => document.getElementById('viewport').scrollLeft > left"


def is_untouched(phone):
    return set("".join(phone.rows())) == {"#"}


def square_at(phone, point):
    return phone.page.evaluate(
        "([x, y]) => { const cell = document.elementFromPoint(x, y);"
        " return [+cell.dataset.x, +cell.dataset.y]; }",
        point,
    )


def test_games_are_won_and_lost_by_touch(open_page):
    phone = Phone(open_page, "#classic/beginner")
    phone.tap(4, 4)
    win(phone, phone.tap, phone.hold)
    expect(phone.message).to_contain_text("Cleared in")
    phone.wait(1000)
    expect(phone.board.locator("[data-fresh]")).to_have_count(10)
    assert phone.board.get_attribute("data-raising") is None
    mines = [(x, y) for y, row in enumerate(phone.rows()) for x in range(9) if row[x] == "F"]

    phone.tap_button("Try again")
    phone.press_at(centre(phone.board.locator("[data-start]")), 60)
    phone.tap(*mines[0])
    phone.expect_status("lost")
    expect(phone.square(*mines[0])).to_have_attribute("data-state", "hit")


def test_a_hold_flags_once_and_only_when_it_has_counted(open_page):
    phone = Phone(open_page, YARD, before=lambda page: page.add_init_script(NOTE_BUZZES))
    page, mine = phone.page, phone.square(3, 1)
    phone.tap(0, 0)

    phone.touch("Start", centre(mine))
    phone.wait(420)
    expect(phone.page.locator("#halo")).to_have_attribute("data-stage", "holding")
    expect(page.locator("#halo")).to_have_css("animation-name", "hold")
    phone.touch("End")
    phone.wait(350)
    assert phone.rows() == YARD_BEGUN
    expect(phone.page.locator("#halo[data-stage], [data-pressed]")).to_have_count(0)
    assert page.evaluate("buzzes") == 0

    phone.touch("Start", centre(mine))  # as on iOS
    phone.wait(460)
    assert phone.rows()[1] == "001F##"
    expect(phone.page.locator("#halo")).to_have_attribute("data-stage", "held")
    phone.wait(2000)
    phone.touch("End")
    expect(phone.page.locator("#halo[data-stage]")).to_have_count(0)
    assert phone.rows()[1] == "001F##"
    assert page.evaluate("buzzes") == 1
    expect(phone.board.locator(":focus-visible")).to_have_count(0)

    for menu_at_ms, row in ((400, "#F####"), (500, "######")):  # as on Android
        phone.touch("Start", centre(phone.square(1, 3)))
        phone.wait(menu_at_ms)
        assert not phone.square(1, 3).evaluate(ANDROID_MENU)
        phone.wait(200)
        phone.touch("End")
        phone.wait(100)
        assert phone.rows()[3] == row

    phone.tap_button("Settings")
    page.get_by_label("Hold time").fill("900")
    page.locator("[name=vibration]").click()
    close_dialog(page)
    page.evaluate("buzzes = 0")
    phone.wait(350)
    phone.tap(1, 3, ms=850)
    assert phone.rows()[3] == "######"
    phone.tap(1, 3, ms=910)
    assert phone.rows()[3] == "#F####"
    assert page.evaluate("buzzes") == 0


def test_other_devices_flag_and_paint_and_a_cell_may_have_any_shape(open_page):
    phone = Phone(open_page, YARD)
    page = phone.page
    phone.tap(0, 0)

    def press(cell, ms, device, size):
        """As Apple's devices send it, and some tablets: no size at the end, and always a click."""
        x, y = centre(cell)
        facts = {"pointerType": device, "isPrimary": True, "clientX": x, "clientY": y}
        cell.dispatch_event("pointerdown", facts | {"buttons": 1, "width": size, "height": size})
        phone.wait(ms)
        cell.dispatch_event("pointerup", facts | {"width": 0, "height": 0})
        cell.dispatch_event("click", {"detail": 1})
        phone.wait(400)

    devices = ("touch", 40), ("pen", 0.5), ("touch", 0)
    for device in devices:
        for row in ("001F##", "001###"):
            press(phone.square(3, 1), 900, *device)
            assert phone.rows()[1] == row, device

    # Half of one square is cut away, and its neighbour is slid under that half.
    box = phone.square(3, 1).bounding_box()
    triangle = "clip-path: polygon(0 0, 100% 0, 0 100%); margin-right: -50px; z-index: 1"
    phone.square(3, 1).evaluate("(cell, style) => { cell.style.cssText = style; }", triangle)
    phone.press_at((box["x"] + box["width"] - 10, box["y"] + box["height"] - 10), 60)
    assert phone.rows()[1] == "001#1#"

    page.evaluate("location.hash = 'editor'")
    for x, device in enumerate(devices):
        cell = page.locator(f'#canvas [data-x="{x}"][data-y="0"]')
        expect(cell).to_be_visible()
        phone.wait(400)
        press(cell, 80, *device)
        expect(cell).to_have_attribute("data-sign", "*")


def test_stray_fingers_make_no_move(open_page):
    phone = Phone(open_page, YARD)
    phone.tap(0, 0)
    mine, other = centre(phone.square(3, 1)), centre(phone.square(1, 3))

    for second in (other, centre(phone.message)):
        for ms in (60, 600):
            phone.touch("Start", mine)
            phone.touch("Start", mine, second)
            phone.wait(ms)
            phone.touch("End")
            phone.wait(350)
    phone.drag(mine, (40, 0), rest_ms=10)  # this board has nowhere to scroll
    phone.wait(600)
    phone.touch("Start", mine)
    phone.touch("Cancel")
    phone.wait(600)
    assert phone.rows() == YARD_BEGUN

    phone.tap_button("Pause")
    resume = centre(phone.button("Resume"))
    for gap_ms in (100, 400, 1000, 1400, 1600):
        phone.touch("Start", resume)
        phone.wait(50)
        phone.touch("End")
        phone.expect_status("playing")
        phone.wait(gap_ms)
    assert phone.rows() == YARD_BEGUN

    phone.touch("Start", other := centre(phone.square(4, 1)))  # a tap may wobble
    phone.touch("Move", (other[0] + 4, other[1] + 4))
    phone.touch("End")
    assert phone.rows()[1] == "001#1#"


def test_flag_mode_and_chords(open_page):
    phone = Phone(open_page, YARD)
    mode = phone.button("Flag mode")

    def sign():
        return mode.locator(".switch").evaluate(
            "(knob) => getComputedStyle(knob, '::after').maskImage"
        )

    phone.tap(0, 0)
    spade = sign()
    phone.tap_button("Flag mode")
    expect(mode).to_have_attribute("aria-pressed", "true")
    assert sign() != spade
    phone.tap(3, 1)
    phone.tap(2, 0)
    phone.tap(2, 1)
    assert phone.rows()[:3] == ["0011##", "001F##", "1132##"]
    phone.tap_button("Flag mode")

    phone.tap(3, 2)  # a 2 with one flag
    phone.tap(2, 3)
    phone.tap(0, 3)
    phone.tap(2, 2)  # a 3 with three covered neighbours
    assert phone.rows()[1:4] == ["001F##", "1132##", "1#2###"]
    phone.expect_status("playing")

    switch(phone, "flag_chords", "click_chords")
    phone.wait(350)
    phone.tap(2, 2)
    assert phone.rows()[1:4] == ["001F##", "1132##", "1F2F##"]
    phone.tap(2, 3)
    assert phone.rows()[4] == "######"
    phone.hold(2, 3)
    assert phone.rows()[4] == "#221##"


def test_a_drag_scrolls_and_a_tap_stops_a_glide(open_page):
    phone = Phone(open_page, "#classic/30x24/100", viewport={"width": 320, "height": 568})
    page = phone.page
    point = centre(page.locator("#frame"))
    page.keyboard.type("++++")  # so that no edge cuts the glide short
    page.evaluate("() => { document.getElementById('viewport').scrollLeft = 0; }")
    phone.wait(1000)

    phone.drag(point, (-40, 0), rest_ms=700)
    page.wait_for_function(SCROLLED_PAST, arg=10)
    phone.wait(1000)
    assert is_untouched(phone)

    left = phone.scroll_left()
    phone.drag(point, (-100, 0), rest_ms=0)
    page.wait_for_function(SCROLLED_PAST, arg=left + 120)
    phone.press_at(point, 60)
    assert is_untouched(phone)

    phone.wait(1000)  # the glide's last frame may have come late
    x, y = square_at(phone, point)
    phone.press_at(point, 60)
    expect(phone.square(x, y)).to_have_attribute("data-state", "0")


def test_a_pinch_keeps_the_same_squares_under_the_fingers(open_page):
    phone = Phone(open_page, "#classic/30x24/100")
    one, other = centre(phone.square(8, 17)), centre(phone.square(12, 14))
    width = phone.square(0, 0).bounding_box()["width"]

    def fingers(scale, shift):
        middle = [(a + b) / 2 for a, b in zip(one, other, strict=True)]
        return [
            tuple(m + (p - m) * scale + shift for p, m in zip(point, middle, strict=True))
            for point in (one, other)
        ]

    phone.touch("Start", one)
    phone.touch("Start", one, other)
    for scale, shift in ((1.25, 0), (1.5, -10), (2, -20), (2, 20), (1.5, 10)):
        phone.touch("Move", *(points := fingers(scale, shift)))
        phone.wait(200)
        expect(phone.square(0, 0)).to_have_css("width", f"{width * scale:g}px")
        assert [square_at(phone, point) for point in points] == [[8, 17], [12, 14]]
    phone.touch("End", points[0])
    phone.wait(600)
    phone.touch("End")
    phone.wait(600)
    assert is_untouched(phone)
    assert phone.page.evaluate("visualViewport.scale") == pytest.approx(1)
