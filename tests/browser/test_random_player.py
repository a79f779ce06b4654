"""A seeded player who does anything at all. SUREFOOT_RANDOM_STEPS and _SEEDS make the run long."""

import os
from random import Random

import pytest

from game.logic.solve.exact import analyse
from game.text.board.play import WENT_WRONG
from tools.browsers import wait_until_ready
from tools.sweeper import Sweeper

from ..progress.helpers import FakeStorage, Tab, write_backup
from ..progress.vanishing import Watch
from .flow import FILL_STORAGE, FREE_STORAGE
from .player import PHONE, Player

STEPS = int(os.environ.get("SUREFOOT_RANDOM_STEPS", "120"))
SEEDS = range(int(os.environ.get("SUREFOOT_RANDOM_SEEDS", "2")))
KEYS = (
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"),
    *("Enter", "Enter", "Space", "Tab", "Shift+Tab", "Escape", "Escape", *"fhhddrpnmsjc+-0?"),
)
LINKS = (
    *("classic/beginner", "classic/5x5/6", "luck/6x6/20", "hard/beginner", "classic/expert"),
    *("campaign", "campaign/1", "campaign/2", "campaign/7", "campaign/13", "campaign/99"),
    *(
        "daily",
        "daily/puzzle",
        "daily/2026-01-07",
        "daily/9999-01-01",
        "practice",
        "help-strategy",
        "nonsense",
    ),
    *("field/S...-/....*/.*...", "field/.*./...", "field/S", "hard/5x5/1"),
)
BUTTONS = "button:not(.language), a[href^='#']"  # a language would reload the page

# The game's own mines come from this, so that a seed names one whole run.
SEED_THE_MINES = """(() => {
  let state = +(sessionStorage.state ?? %d) + 1;
  sessionStorage.state = state + 1000;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, i) => (bytes[i] = (state = (Math.imul(state, 1664525) + 1013904223)) >>> 24));
    return array;
  };
})()"""
GAMES_STORAGE = """() => Object.fromEntries(
  Object.entries(localStorage).filter(([key]) => key.startsWith("surefoot:")))"""
POINTS_IN_REACH = """(selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
  const box = element.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  return box.width && element.contains(document.elementFromPoint(...point)) ? [point] : [];
})"""
TRAVEL_WITHIN_THE_PAGE = """(step) => {
  const entry = navigation.entries()[navigation.currentEntry.index + step];
  return entry?.sameDocument && navigation.traverseTo(entry.key).finished.then(() => {}, () => {});
}"""
BROKEN_INVARIANTS = """(wentWrong) => {
  const one = (selector) => document.querySelector(selector);
  const count = (selector) => document.querySelectorAll(`#board ${selector}`).length;
  const { status, assisted } = one("#board").dataset, playing = one("[data-screen=play]");
  return Object.entries({
    "no fault is reported": one("#notice").hidden || one("#notice-text").textContent !== wentWrong,
    "the page does not scroll sideways": document.documentElement.scrollWidth <= innerWidth,
    "the board has one tab stop": one("#table").hidden || count("[tabindex='0']") === 1,
    "nothing stays pressed": !count("[data-pressed]") && !count("#halo[data-stage]"),
    "only a loss shows mines": !playing || status === "lost" || !count("[data-state=mine]"),
    "a win leaves nothing covered": !playing || status !== "won" || !count("[data-state=covered]"),
    "a ready board has nothing open": !playing || status !== "ready" || !count("[data-state='0']"),
    "odds are never shown in play": !playing || !count("[data-odds]"),
    "a pause covers the board": !playing || (status === "paused") !== one("#paused").hidden,
    "assistance is shown": !playing || (assisted === undefined) === one("#assisted").hidden,
    "hints mark no opened square": !count("[data-hint=safe][data-state='1']"),
  }).flatMap(([name, holds]) => (holds ? [] : [name]));
}"""


class RandomPlayer:
    def __init__(self, page, random):
        self.random = random
        self.other_page = None
        self.backups = []
        self.is_full = False
        self.watch = Watch()
        self.turn_to(page)

    def turn_to(self, page):
        self.page = page
        self.player, self.sweeper = Player(page), Sweeper(page)
        self.devtools = page.context.new_cdp_session(page)

    def act(self):
        weights = {
            self.click_a_square: 10,
            self.touch_a_square: 8,
            self.play_well: 12,
            self.use_a_control: 30,
            self.press_a_key: 18,
            self.follow_a_link: 4,
            self.travel: 2,
            self.reload: 1,
            self.press_twice: 6,
            self.change_tabs: 3,
            self.restore_a_backup: 2,
            self.fill_or_free_storage: 10 if self.is_full else 2,
        }
        (action,) = self.random.choices(list(weights), list(weights.values()))
        action()
        self.sweeper.settle()
        return action.__name__

    def point(self, selector):
        return self.random.choice(self.page.evaluate(POINTS_IN_REACH, selector) or [(1, 1)])

    def in_play(self, *statuses):
        shown = self.page.locator("body:not(:has(dialog[open])) [data-screen=play]").count()
        return shown and self.sweeper.status in statuses

    def click_a_square(self):
        button = self.random.choice(["left", "left", "right", "middle"])
        self.page.mouse.click(*self.point("[role=gridcell]"), button=button)

    def touch_a_square(self):
        x, y = self.point("[role=gridcell]")
        one, other = {"x": x, "y": y, "id": 0}, {"x": x + 30, "y": y + 30, "id": 1}
        path = self.random.choice(
            [
                [[one]],
                [[one], [one | {"x": x + 45}]],
                [[one, other], [one, other | {"x": x + 70}]],
            ]
        )
        kinds = ["touchStart", *["touchMove"] * (len(path) - 1), "touchEnd"]
        for kind, points in zip(kinds, [*path, []], strict=True):
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def play_well(self):
        if self.in_play("ready"):
            self.sweeper.begin()
        for _ in range(6):
            if self.in_play("playing"):
                self.sweeper.advance(flagging=False)

    def use_a_control(self):
        self.page.mouse.click(*self.point(f"{BUTTONS}, input, #ticks"))

    def press_twice(self):
        self.page.mouse.dblclick(*self.point(f"{BUTTONS}, [data-start]"))

    def change_tabs(self):
        left, page = self.page, self.other_page
        if page is None:
            page = left.context.new_page()
            page.add_init_script(SEED_THE_MINES % self.random.randrange(10**6, 10**7))
            page.on("filechooser", lambda _: None)
            page.goto(left.url)
            wait_until_ready(page)
        page.bring_to_front()
        self.other_page = left
        self.turn_to(page)

    def restore_a_backup(self):
        """One of this moment, or of any earlier one at which this was done."""
        self.backups.append(write_backup(Tab(FakeStorage(self.stored()))))
        file = {"name": "backup.json", "mimeType": "application/json"}
        self.page.locator("#notice-text").evaluate("(earlier) => earlier.replaceChildren()")
        self.page.set_input_files("#open-file", file | {"buffer": self.random.choice(self.backups)})
        self.page.locator("#notice-text", has_text="backup").wait_for(state="attached")

    def fill_or_free_storage(self):
        """Once there is room again, both tabs are to write what waits as they are left."""
        self.is_full = not self.is_full
        self.page.evaluate(f"() => {{ {FILL_STORAGE} }}" if self.is_full else FREE_STORAGE)
        if not self.is_full:
            for page in filter(None, (self.other_page, self.page)):
                page.reload()
                wait_until_ready(page)

    def stored(self):
        return self.page.evaluate(GAMES_STORAGE)

    def press_a_key(self):
        is_on_a_language = self.page.locator(".language:focus").count()
        self.page.keyboard.press("Tab" if is_on_a_language else self.random.choice(KEYS))

    def follow_a_link(self):
        self.page.evaluate("(link) => (location.hash = link)", self.random.choice(LINKS))

    def travel(self):
        self.page.evaluate(TRAVEL_WITHIN_THE_PAGE, self.random.choice([-1, 1]))

    def reload(self):
        """Whatever was in progress comes back as it was, and paused if it has a clock."""
        if self.is_full:
            return
        kept = not self.other_page and self.in_play("playing", "paused") and self.snapshot()
        self.page.reload()
        wait_until_ready(self.page)
        if kept:
            status = "playing" if self.page.locator("#table[data-untimed]").count() else "paused"
            assert (self.snapshot(), self.sweeper.status) == (kept, status)

    def snapshot(self):
        return self.player.rows(), self.player.board.get_attribute("data-assisted")


@pytest.mark.parametrize("seed", SEEDS)
def test_anything_a_player_does_leaves_the_page_sound(open_page, problems, seed):
    def prepare(page):
        page.add_init_script(SEED_THE_MINES % seed)
        page.on("filechooser", lambda _: None)

    screen = PHONE if seed % 2 else {"has_touch": True}
    page = open_page(before=prepare, **screen)
    player, deeds = RandomPlayer(page, Random(seed)), []
    for _ in range(STEPS):
        deeds.append(player.act())
        page = player.page
        broken = page.evaluate(BROKEN_INVARIANTS, WENT_WRONG()) + problems.unexpected()
        assert not broken, f"step {len(deeds)} at {page.url}, after {deeds[-5:]}"
        player.watch.check(player.stored())
        if player.in_play("playing"):
            analyse(player.sweeper.look()[0])  # raises if the numbers and the counter disagree
