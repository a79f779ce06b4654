"""Whole games and journeys, for the tests of what surrounds a move."""

import json

from playwright.sync_api import expect

from game.engine.rows import position_from_rows
from game.engine.squares import each
from game.logic.solve.steps import deduce

from .player import Player

FILL_STORAGE = """for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size >>= 1; } }"""
FREE_STORAGE = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("filler")).forEach((key) => localStorage.removeItem(key))"""


class Visitor(Player):
    def go(self, link):
        """Types a link into the address bar of the running page."""
        self.page.goto(self.page.url.partition("#")[0] + link)
        self.page.wait_for_function("() => typeof history.state === 'string'")

    def expect_link(self, link):
        expect(self.page).to_have_url(self.page.url.partition("#")[0] + link)

    def expect_title(self, title):
        expect(self.page.locator("#title")).to_have_text(title)

    def expect_assisted(self, assisted=True):
        expect(self.page.locator("#board[data-assisted], #assisted:visible")).to_have_count(
            2 * assisted
        )

    def expect_message(self, text):
        expect(self.message).to_contain_text(text)

    def status(self):
        return self.board.get_attribute("data-status")

    def open_start(self):
        self.board.locator("[data-start]").click()

    def click_all(self, places, button="left"):
        """Straight at the middle of each, which is far quicker than a locator's click."""
        for x, y in places:
            self.page.mouse.click(*self.page.evaluate(_MIDDLE_OF, [x, y]), button=button)

    def proven(self):
        """The places that the four rules show to be safe, and to be mines."""
        rows = self.rows()
        flags = "".join(rows).count("F")
        position = position_from_rows(rows, self.counter("mines-left") + flags)
        return [[position.shape.xy(s) for s in each(squares)] for squares in deduce(position)]

    def clear(self):
        """Wins a certified field that has been begun."""
        while self.status() == "playing":
            safe, _ = self.proven()
            assert safe, "\n".join(self.rows())
            self.click_all(safe)
        self.expect_message("Cleared in")

    def hit_a_mine(self):
        while not (mines := self.proven()[1]):
            self.click_all(self.proven()[0][:1])
        self.open(*mines[0])
        self.expect_status("lost")

    def open_tables(self):
        self.press("Statistics")
        self.press("Speed tables")

    def statistics(self):
        """Played, won, win rate, current streak and longest streak, for the field on the board."""
        self.open_tables()
        figures = self.page.locator("#game-totals dd:not([data-fill=lately])").all_text_contents()
        self.close_dialog()
        return figures

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def switch(self, *settings):
        self.press("Settings")
        for name in settings:
            self.page.locator(f"#settings [name={name}]").click()
        self.close_dialog()

    def second_tab(self, link=""):
        page = self.page.context.new_page()
        page.goto(self.page.url.partition("#")[0] + link)
        page.wait_for_selector("html[data-ready]", state="attached")
        return Visitor(page)

    def stored(self):
        return self.page.evaluate("() => ({ ...localStorage })")


_MIDDLE_OF = """([x, y]) => {
  const cell = document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = cell.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def with_save(site_url, texts):
    """The options for a browser whose storage already holds these texts."""
    items = [{"name": key, "value": text} for key, text in texts.items()]
    origin = "/".join(site_url.split("/")[:3])
    return {"storage_state": {"origins": [{"origin": origin, "localStorage": items}]}}


def part(data):
    return json.dumps({"version": 1, "data": data})
