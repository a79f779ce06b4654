"""Keeps Python from starting, so that a test can play with the page before it."""

from tools.browsers import wait_until_ready

WASM = "**/*.wasm"


def hold_python(page):
    """Gives the function that lets Python start."""
    held = []
    page.route(WASM, lambda route: held.append(route))

    def wake():
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()
        wait_until_ready(page)
        page.unroute(WASM)

    return wake


def come_back(page, url):
    page.goto("about:blank")
    page.unroute(WASM)
    wake = hold_python(page)
    page.goto(url, wait_until="domcontentloaded")
    return wake


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def click_at(page, place, seconds):
    """A click that was made at that time, however late the page hears of it."""
    devtools = page.context.new_cdp_session(page)
    for kind, buttons in (("mousePressed", 1), ("mouseReleased", 0)):
        press = {"type": kind, "button": "left", "buttons": buttons, "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", place | press | {"timestamp": seconds})
