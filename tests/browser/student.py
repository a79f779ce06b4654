"""A player who reviews, drills and shares."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player

# The start opens a row of 1s, which prove the two mines under them. One more lies behind.
WALL = "S..... ...... .*..*. ..*..."
MARKS = "[data-hint], [data-odds], [data-cursor], [data-shared], [data-suppose], [data-best]"


class Student(Player):
    def __init__(self, page):
        super().__init__(page)
        self.title = page.locator("#title")
        self.timeline = page.get_by_role("slider", name="Timeline")
        self.marks = self.board.locator(MARKS)

    def choose(self, name):
        """A button in a dialog's list, whose name goes on with a note."""
        self.page.locator("dialog[open]").get_by_role("button", name=name).click()
        self.settle()

    def follow(self, link):
        self.page.evaluate("(link) => { location.hash = link }", link)

    def bring(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.set_input_files("#open-file", file)

    def expect_screen(self, name):
        expect(self.page.locator("#main")).to_have_attribute("data-screen", name)
        self.settle()

    def expect_move(self, index):
        expect(self.timeline).to_have_value(str(index))

    def stored(self, *parts):
        """The stored text of every key with one of these words in its name."""
        storage = json.loads(self.page.evaluate("() => JSON.stringify(localStorage)"))
        return {key: text for key, text in storage.items() if any(part in key for part in parts)}
