"""Fingers, a stopped clock and a head for the four rules, for the tests of input."""

import time

from ..engine.plain_grids import rings
from ..logic import plain_rules
from .player import PHONE, Player, field_link

YARD = field_link("""
    S.....
    ...*..
    ......
    .*.*..
    ......
    *....*
""")
YARD_BEGUN = ["001###", "001###", "113###", "######", "######", "######"]
CENTRES = """() => Object.fromEntries([...document.querySelectorAll('[data-x]')].map((cell) => {
  const box = cell.getBoundingClientRect();
  return [[cell.dataset.x, cell.dataset.y], [box.x + box.width / 2, box.y + box.height / 2]];
}))"""
FRAMES = (
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame("
    "() => setTimeout(done))))"
)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def centres(page):
    """Where each square is on the screen."""
    places = page.evaluate(CENTRES)
    return {tuple(map(int, square.split(","))): place for square, place in places.items()}


def after_paint(page):
    """Waits for the work that the page puts off until a frame is drawn."""
    page.evaluate(FRAMES)


def follow(player, link):
    """Goes to a link without starting the page again."""
    player.page.evaluate(
        """(link) => new Promise((done) => {
          addEventListener('hashchange', () => done(), { once: true });
          location.hash = link;
        })""",
        link,
    )
    player.settle()


def switch(player, *settings):
    """Turns over these check boxes of the settings."""
    player.button("Settings").click()
    for name in settings:
        player.page.locator(f"#settings [name={name}]").click()
    close_dialog(player.page)


def close_dialog(page):
    """Waits for the close event too, which comes a frame after the dialog has gone."""
    page.locator("dialog[open]").last.evaluate("""(dialog) => { window.hasClosed = false;
      dialog.addEventListener('close', () => { hasClosed = true; }, { once: true }); }""")
    page.keyboard.press("Escape")
    page.wait_for_function("() => hasClosed")


def proven(player):
    """The safe squares and the mines that the four rules find next, from what is on show."""
    rows = player.rows()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    ring = rings("squares", len(rows[0]), len(rows))
    neighbours = {square: set(ring[square]) for square in signs}
    covered = {square for square, sign in signs.items() if sign in "#F"}
    flags = {square for square in covered if signs[square] == "F"}
    total, mines = player.counter("mines-left") + len(flags), set()
    while unknown := covered - mines:
        clues = {
            square: (around & unknown, int(sign) - len(around & mines))
            for square, sign in signs.items()
            if sign.isdigit() and (around := neighbours[square]) & unknown
        }
        safe, mined = plain_rules.satisfied(clues), plain_rules.full(clues)
        if not (safe or mined):
            safe, mined = plain_rules.compare(clues, neighbours)
        if not (safe or mined):
            safe, mined = plain_rules.counter(unknown, total - len(mines))
        assert safe or mined, "a guess is needed:\n" + "\n".join(player.rows())
        mines |= mined
        if safe:
            return sorted(safe), sorted(mines - flags)
    return [], sorted(mines - flags)


def is_playing(player):
    return player.board.get_attribute("data-status") == "playing"


def win(player, dig, flag=None):
    """Clears a field that has been begun, with these ways to open and to flag a square."""
    while is_playing(player):
        before = player.rows()
        safe, mines = proven(player)
        for square in mines if flag else ():
            flag(*square)
        for square in safe:
            dig(*square)
        assert player.rows() != before
    player.expect_status("won")


class Phone(Player):
    """Real touches, on a page whose clock moves only when the test lets time pass."""

    def __init__(self, open_page, link, before=lambda page: None, **options):
        def prepare(page):
            page.clock.install(time=0)
            before(page)

        super().__init__(open_page(link, before=prepare, **PHONE | options))
        self.page.clock.pause_at(3600)
        self._cdp = self.page.context.new_cdp_session(self.page)
        self._touched_s = 0
        self.wait(100)

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def touch(self, kind, *points, after_ms=8):
        """`after_ms` is the time that the browser's own scrolling sees since the last touch."""
        self._touched_s += after_ms / 1000
        if kind == "Start" and len(points) == 1:
            self._touched_s = max(self._touched_s, time.time())
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._cdp.send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": self._touched_s},
        )

    def press_at(self, point, ms):
        self.touch("Start", point)
        self.wait(ms)
        self.touch("End")
        self.wait(350)

    def tap(self, x, y, ms=60):
        self.press_at(centre(self.square(x, y)), ms)

    def hold(self, x, y):
        self.tap(x, y, ms=600)

    def tap_button(self, name):
        self.button(name).tap()
        self.wait(350)

    def drag(self, start, by, rest_ms=300):
        self.touch("Start", start)
        for step in range(1, 6):
            self.touch("Move", (start[0] + by[0] * step / 5, start[1] + by[1] * step / 5))
        self.wait(rest_ms)
        self.touch("End", after_ms=rest_ms)

    def scroll_left(self):
        return self.page.evaluate("() => document.getElementById('viewport').scrollLeft")
