"""A player for tests: real input in, and only what the page shows out."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

READ_BOARD = """() => { const rows = [];
  for (const { dataset } of document.querySelectorAll('#board [role=gridcell]'))
    (rows[dataset.y] ??= [])[dataset.x] = dataset.state;
  return rows; }"""
IS_IDLE = "() => !document.querySelector(':is(#board, #main, #overview, #tables)[aria-busy]')"
SIGNS = {
    "covered": "#",
    "flag": "F",
    "question": "?",
    "hole": "-",
    "mine": "*",
    "hit": "X",
    "wrong-flag": "W",
}


def field_link(picture):
    """The link to a field drawn in field text."""
    return "#field/" + "/".join(picture.split())


class Player:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.message = page.locator("#message")
        self.notice = page.locator("#notice")

    def square(self, x, y):
        return self.board.locator(f'[data-x="{x}"][data-y="{y}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def open(self, x, y):
        self.square(x, y).click()
        self.settle()

    def flag(self, x, y):
        self.square(x, y).click(button="right")

    def settle(self):
        self.page.wait_for_function(IS_IDLE)

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("html[data-ready]", state="attached")

    def rows(self):
        """The board as a position's rows, with the signs above for what those lack."""
        states = self.page.evaluate(READ_BOARD)
        return ["".join(SIGNS.get(state, state) for state in row) for row in states]

    def hinted(self, kind):
        return {
            tuple(place)
            for place in self.board.locator(f'[data-hint="{kind}"]').evaluate_all(
                "(cells) => cells.map((cell) => [+cell.dataset.x, +cell.dataset.y])"
            )
        }

    def counter(self, name):
        return int(self.page.get_attribute(f"#{name}", "data-value"))

    def expect_status(self, status):
        expect(self.board).to_have_attribute("data-status", status)
