"""The keyboard alone, and what a screen reader makes of it."""

from playwright.sync_api import expect

from .hands import YARD, YARD_BEGUN, after_paint, close_dialog, follow, switch, win
from .player import Player, field_link

# What is spoken: the new text of each live region that has changed.
LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
    let last = region.textContent;
    new MutationObserver(() => {
      const text = region.textContent;
      if (text != last && text.trim()) heard.push(text.trim());
      last = text;
    }).observe(region, { childList: true, subtree: true, characterData: true });
  }
}"""
FOCUSED_SQUARE = "() => [+document.activeElement.dataset.x, +document.activeElement.dataset.y]"
FOCUS_SHOWS = """() => { const style = getComputedStyle(document.activeElement);
  return style.outlineStyle != 'none' && parseFloat(style.outlineWidth) >= 2; }"""


class Typist(Player):
    def __init__(self, page):
        super().__init__(page)
        self.cdp = page.context.new_cdp_session(page)
        page.evaluate(LISTEN)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, locator):
        for _ in range(25):
            self.keys("Tab")
            assert self.page.evaluate(FOCUS_SHOWS)
            if locator.evaluate("(element) => element.contains(document.activeElement)"):
                return
        raise AssertionError(f"Tab never reaches {locator}")

    def place(self):
        return tuple(self.page.evaluate(FOCUSED_SQUARE))

    def press_on(self, x, y, key="Enter"):
        here_x, here_y = self.place()
        self.keys(*["ArrowRight"] * (x - here_x), *["ArrowLeft"] * (here_x - x))
        self.keys(*["ArrowDown"] * (y - here_y), *["ArrowUp"] * (here_y - y), key)

    def hears(self, *keys):
        after_paint(self.page)
        self.page.evaluate("heard = []")
        for key in keys:
            self.keys(key)
            self.settle()
            after_paint(self.page)
        return self.page.evaluate("heard")

    def tree(self):
        """The browser's own accessibility tree."""
        nodes = self.cdp.send("Accessibility.getFullAXTree")["nodes"]
        return [node for node in nodes if not node["ignored"]]

    def names(self, role):
        return [node["name"]["value"] for node in self.tree() if node["role"]["value"] == role]

    def focus(self):
        """The role and name of what has the focus."""
        *_, node = (
            node
            for node in self.tree()
            if any(p["name"] == "focused" and p["value"]["value"] for p in node["properties"])
        )
        return node["role"]["value"], node["name"]["value"]


def test_games_are_won_and_lost_by_keyboard(open_page):
    typist = Typist(open_page("#classic/7x7/10"))
    typist.tab_to(typist.board)
    typist.press_on(3, 3, "Space")
    typist.settle()
    win(typist, typist.press_on, lambda x, y: typist.press_on(x, y, "f"))
    expect(typist.message).to_contain_text("Cleared in")
    mine = divmod("".join(typist.rows()).index("F"), 7)[::-1]

    typist.tab_to(typist.button("Try again"))
    typist.keys("Enter", "g", "Enter")
    typist.press_on(*mine)
    typist.expect_status("lost")
    typist.settle()
    typist.keys("r")
    typist.expect_status("playing")
    typist.keys("p")
    typist.expect_status("paused")
    expect(typist.button("Resume")).to_be_focused()
    typist.keys("p")
    assert typist.place() == mine
    typist.keys("n")
    typist.expect_status("ready")
    assert typist.place() == mine


def test_the_focus_moves_about_the_board_and_dialogs_give_it_back(open_page):
    typist = Typist(open_page(field_link("S.-.. ..-.* *...-")))
    page = typist.page
    typist.tab_to(typist.board)
    for key, place in (
        ("ArrowRight", (1, 0)),
        ("ArrowRight", (3, 0)),
        ("End", (4, 0)),
        ("PageDown", (4, 1)),
        ("Home", (0, 1)),
        ("PageUp", (0, 0)),
        ("Control+End", (3, 2)),
    ):
        typist.keys(key)
        assert typist.place() == place, key
    assert typist.hears("ArrowRight", "ArrowRight") == ["Right edge", "Right edge"]
    typist.keys("Tab")
    expect(typist.board.locator(":focus")).to_have_count(0)
    typist.keys("Shift+Tab")
    assert typist.place() == (3, 2)

    typist.keys("Control+Home", "Enter", "?")
    expect(page.locator("#help")).to_be_visible()
    close_dialog(page)
    typist.expect_status("playing")
    assert typist.place() == (0, 0)

    for name in ("Statistics", "Settings", "Help", "Share or open a file"):
        typist.button(name).press("Enter")
        for key in ("Shift+Tab", "Shift+Tab", "Tab", "Tab", "Tab", "n"):
            typist.keys(key)
            assert page.evaluate("() => !!document.activeElement.closest('dialog[open]')"), name
        close_dialog(page)
        expect(typist.button(name)).to_be_focused()
    typist.expect_status("playing")

    follow(typist, "#campaign")
    expect(page.locator("#map-title")).to_be_focused()
    typist.tab_to(page.locator('#map a[href="#campaign/1"]'))
    typist.keys("Enter")
    expect(typist.board.locator("[data-start]")).to_be_focused()
    typist.keys("g")  # or so quick a second Enter would be half of a double press
    typist.keys("Enter")
    typist.expect_status("playing")
    typist.tab_to(typist.button("Coach off"))
    typist.keys("Enter")
    expect(typist.button("Coach on")).to_be_focused()


def test_a_screen_reader_hears_each_thing_once(open_page):
    typist = Typist(open_page(YARD))
    typist.tab_to(typist.board)
    assert typist.focus() == ("gridcell", "covered, start here, row 1, column 1")
    assert typist.hears("Enter") == ["9 opened"]
    assert typist.rows() == YARD_BEGUN
    assert typist.hears("j") == []
    assert typist.focus() == ("gridcell", "1, row 1, column 3")
    assert typist.hears("s") == ["2 covered: right, down right. Numbers: down 1."]
    assert typist.hears("Enter") == ["Nothing opened: this 1 has 0 flagged"]
    assert typist.hears("f") == ["Already open"]
    assert typist.hears("ArrowRight", "ArrowDown", "f") == ["Flagged, 4 left"]
    assert typist.focus() == ("gridcell", "flag, row 2, column 4")
    assert typist.hears("Enter", "Enter") == ["Flagged, so not opened"] * 2
    assert typist.hears("c")[0].startswith("Mines left: 4. Seconds: ")
    assert typist.hears("m", "m") == ["Flag mode on", "Flag mode off"]

    (hint,) = typist.hears("h")
    assert "row" in hint and "column" in hint
    assert typist.hears("a") == [hint]
    typist.keys("g")
    assert ", proven " in typist.focus()[1]
    assert len(typist.hears("d")) == 1

    typist.press_on(5, 5, "Shift")
    (verdict,) = typist.hears("Enter")
    assert verdict == typist.message.text_content().strip()
    assert typist.focus()[1].startswith("the mine you hit")

    typist.keys("r", "p")
    assert typist.names("gridcell") == []


def test_other_ways_to_reach_a_square(open_page):
    typist = Typist(open_page(YARD))
    typist.square(0, 0).evaluate("(cell) => cell.click()")  # as voice control does, with no press
    assert typist.rows() == YARD_BEGUN

    typist.square(3, 1).focus()  # as a screen reader's own cursor does
    expect(typist.board.locator('[tabindex="0"]')).to_be_focused()
    greek_f = {"type": "keyDown", "key": "\N{GREEK SMALL LETTER PHI}", "code": "KeyF"}
    typist.cdp.send("Input.dispatchKeyEvent", greek_f)
    assert typist.rows()[1] == "001F##"

    switch(typist, "click_chords")
    typist.square(2, 0).press("Enter")
    assert typist.rows()[0] == "0011##"


def test_the_page_keeps_its_public_names(open_page):
    typist = Typist(open_page(YARD))

    def has_buttons(*names):
        typist.settle()
        buttons = typist.names("button")
        assert [buttons.count(name) for name in names] == [1] * len(names), buttons

    has_buttons("New field", "Hint", "Flag mode", "Statistics", "Settings", "Help")
    expect(typist.page.get_by_role("grid")).to_have_id("board")
    expect(typist.page.get_by_role("status")).to_have_id("message")
    expect(typist.notice).to_be_hidden()
    assert len(typist.names("gridcell")) == 36
    assert (typist.counter("mines-left"), typist.counter("clock")) == (5, 0)
    typist.open(0, 0)
    assert typist.board.get_attribute("data-assisted") is None
    typist.keys("h")
    has_buttons("Do it", "Pause", "New field")
    assert typist.board.get_attribute("data-assisted") is not None
    typist.keys("p")
    has_buttons("Resume")
    typist.keys("p")
    typist.open(3, 1)
    has_buttons("Rewind", "Review", "New field")
