"""A thousand games in one page. Too long for CI: `python3 dev.py test tests/browser/soak.py -s`."""

import os
from itertools import cycle, islice
from statistics import median

from game.modes.puzzles.packs import PACKS
from tools.sweeper import Sweeper, with_more_python

GAMES = int(os.environ.get("SUREFOOT_SOAK_GAMES", "1000"))
READINGS = 10
GAMES_TO_AN_OUTING = 2 if GAMES < 100 else 10  # a short run, too, sees every screen
LINKS = (
    "classic/beginner",
    "campaign/1",
    "luck/8x8/10",
    "daily/2026-01-05",
    "hard/beginner",
    "campaign/13",
    "field/S...-/....*/.*.../.....",
    "classic/12x8/12",
    "practice",
    "easy/beginner",
    "puzzle/1/3",
    "classic/8x8/8/hexagons",
    "pack",
    "classic/10x6/6/triangles-wrap",
    "classic/8x8/8/knight",
    "pack",
    "classic/8x8/9/squares-wrap",
)
PACK_PUZZLES = cycle(
    [*(f"puzzle/{key}/4" for key in PACKS if isinstance(key, str)), "daily/puzzle"]
)
NO_MINE_GOES_OFF = ("campaign/1", "puzzle/1/3")  # the coach stops it, or it is a slip
HINT_STAGES = ("do-it", "hint")

COUNT_PYTHON_HEAP = """
import gc, js, pyodide.ffi, pyodide_js
def python_heap():
    gc.collect()
    return f"{len(gc.get_objects())} {pyodide_js._module.HEAP8.length // 1024}"
js.pythonHeap = pyodide.ffi.create_proxy(python_heap)
"""
TIME_MOVES = """
window.moveTimes = [];
let began;
addEventListener("pointerup", () => (began = performance.now()), true);
addEventListener("pointerup", ({ target }) =>
  target.dataset.x && moveTimes.push(performance.now() - began));
"""


class Soaker(Sweeper):
    def go(self, link):
        self.page.evaluate("(link) => (location.hash = link)", link)
        self.page.wait_for_function("() => history.state && !document.querySelector('[aria-busy]')")
        assert not self.page.locator("#notice:not([data-good]):visible").count(), link

    def do(self, command):
        self.push(f"[data-do={command}]")

    def push(self, selector):
        self.page.locator(f"{selector}:visible").first.click()
        self.settle()

    def follow_hints(self):
        while self.status != "won":
            offers = (self.page.locator(f"[data-do={name}]:visible") for name in HINT_STAGES)
            next(offer for offer in offers if offer.count()).first.click()
            self.settle()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        self.page.wait_for_selector("dialog[open]", state="detached")


def see_statistics(soaker):
    soaker.go("classic/beginner")
    soaker.do("statistics")
    soaker.do("to-tables")
    for column in soaker.page.locator("[data-sort]:visible").all()[:2]:
        column.click()
    soaker.close_dialog()


def see_other_dialogs(soaker):
    soaker.go("daily/2026-01-05")
    for command in ("settings", "help", "share", "calendar"):
        soaker.do(command)
        soaker.close_dialog()


def use_the_shelf(soaker):
    soaker.go("classic/intermediate")
    soaker.do("new-field")
    soaker.begin()
    soaker.do("pencil")
    soaker.advance(flagging=False)
    soaker.do("new-field")
    soaker.do("bring-back")
    soaker.go("classic/beginner")
    soaker.do("unfinished")
    soaker.close_dialog()
    soaker.go("classic/intermediate")
    soaker.do("resume")


def use_the_editor(soaker):
    soaker.go("editor")
    for x, y in ((1, 1), (3, 2)):
        soaker.push(f'#canvas [data-x="{x}"][data-y="{y}"]')
    soaker.do("try")
    soaker.do("to-editor")
    for _ in range(2):
        soaker.do("undo")


def see_the_lists(soaker):
    for link in ("campaign", "puzzle", "puzzle/1", "puzzle/liar", "learn"):
        soaker.go(link)


OUTINGS = see_statistics, see_other_dialogs, use_the_shelf, use_the_editor, see_the_lists


def play_a_game(sweeper, link, number):
    if link == "pack":
        sweeper.go(next(PACK_PUZZLES))
        if sweeper.status == "won":
            sweeper.do("new-field")
        sweeper.follow_hints()
        return
    sweeper.go(link)
    if link == "practice":
        sweeper.press("Hint")
        return
    sweeper.do("new-field")
    if link.startswith("puzzle"):
        sweeper.advance(flagging=False)
    else:
        sweeper.begin()
    if number % 3 == 0 and sweeper.status == "playing":
        sweeper.press("Hint")
        if link.startswith("puzzle"):
            sweeper.press("Hint")
        sweeper.press("Do it")
    if number % 7 < 2 and link not in NO_MINE_GOES_OFF:
        sweeper.step_on_a_mine()
        if sweeper.status == "lost":
            sweeper.press("Rewind")
    sweeper.finish(flagging=False)
    if number % 9 < 2:
        sweeper.press("Review")
        sweeper.press("Previous move")
        sweeper.press("Odds")
        sweeper.press("Leave the review")


def take_reading(page, devtools):
    objects, wasm_kb = map(int, page.evaluate("pythonHeap()").split())
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "Python objects": objects,
        "Python heap kB": wasm_kb,
        "JavaScript heap kB": devtools.send("Runtime.getHeapUsage")["usedSize"] // 1024,
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }


def test_memory_levels_off(open_page):
    def prepare(page):
        with_more_python(page, COUNT_PYTHON_HEAP)
        page.add_init_script(TIME_MOVES)

    page = open_page(before=prepare, viewport={"width": 900, "height": 700})
    sweeper, devtools = Soaker(page), page.context.new_cdp_session(page)
    readings = []
    for number, link in enumerate(islice(cycle(LINKS), GAMES), 1):
        play_a_game(sweeper, link, number)
        if number % GAMES_TO_AN_OUTING == 0:
            OUTINGS[number // GAMES_TO_AN_OUTING % len(OUTINGS)](sweeper)
        if number % (GAMES // READINGS) == 0:
            readings.append(take_reading(page, devtools))
            move_ms = median(page.evaluate("moveTimes.splice(0)"))
            print(f"{number} games: {readings[-1]}, median move {move_ms:.1f} ms", flush=True)
    settled, last = readings[READINGS // 2 - 1], readings[-1]
    assert {name: value for name, value in last.items() if value > 1.1 * settled[name]} == {}
