"""The game in Chromium: dealing beside Tatham's native Mines, hints, and real clicks to paint."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from game.engine.grid import GRIDS, SQUARES, Grid
from game.engine.position import Position
from game.engine.rows import position_rows
from game.logic.deal.sizes import size_name, suited_size
from game.modes.puzzles.packs import NAMED_PACKS

from ..browsers import chromium
from ..serving import serving
from ..sweeper import Sweeper
from .clicks import TimedSweeper, playing, share
from .dealing import DEALS_A_TURN, SIZES, TURNS, tatham_ms
from .guessing import forced_guesses
from .sites import Sites
from .solving import SEED, lattice, stalled_positions

FIRST_CLICKS = 40
LARGEST_MOVES = 100
LOSSES = 2
HINTED_POSITIONS = 500
ADVISED_GUESSES = 300
DEALS = 100

EXPOSE_TIMINGS = """
import js, pyodide.ffi
js.timeDeals = pyodide.ffi.create_proxy(time_deals)
js.timeHints = pyodide.ffi.create_proxy(time_hints)
js.timePuzzles = pyodide.ffi.create_proxy(time_puzzles)
js.timeAdvice = pyodide.ffi.create_proxy(time_advice)
js.timeOdds = pyodide.ffi.create_proxy(time_odds)
"""
FRAME_GAPS = """async (duration) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}"""
TIME_REVIEW = """() => { window.judged = new Promise((resolve) =>
  addEventListener("click", async ({ timeStamp }) => {
    while (document.querySelector("#board[aria-busy]")) await new Promise(requestAnimationFrame);
    resolve(performance.now() - timeStamp);
  }, { once: true })); }"""


def run(sites: Sites) -> None:
    timings = Path(__file__).with_name("in_browser.py").read_text() + EXPOSE_TIMINGS
    with (
        serving(sites.ours) as url,
        chromium() as browser,
    ):
        print(f"Chromium {browser.version}, headless, 1440×900.\n")
        with playing(browser, url + "#classic/expert", timings) as sweeper:
            _dealing(sweeper)
            print("\n| work, in ms | times | median | p95 | p99 | worst |")
            print("| --- | ---: | ---: | ---: | ---: | ---: |")
            _solving(sweeper)
        with playing(browser, url + "#classic/expert") as sweeper:
            _first_clicks(sweeper)
            _moves(sweeper)
            _review(sweeper)
            _motion(sweeper)
        with playing(browser, url + "#classic/100x100/2000") as sweeper:
            _largest_moves(sweeper)


def _dealing(sweeper: Sweeper) -> None:
    print("| certified deal | median ms | p99 ms | Tatham's native median ms | ratio |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for size in SIZES:
        ours, theirs = [], []
        for _ in range(TURNS):
            ours += _call(sweeper, "timeDeals", *size, "certified", DEALS_A_TURN, "squares")
            theirs += tatham_ms(size)
        peer = f"{median(theirs):.2f} | {median(ours) / median(theirs):.2g}×" if theirs else "– | –"
        print(f"| {size_name(size)} | {median(ours):.1f} | {share(ours, 0.99):.1f} | {peer} |")


def _solving(sweeper: Sweeper) -> None:
    def timed(function: str, positions: list[Position]) -> list[float]:
        spelt = [(position_rows(position), position.mine_total) for position in positions]
        return _call(sweeper, function, json.dumps(spelt))

    def dealt(name: str, kind: str, grid: Grid) -> None:
        times = _call(sweeper, "timeDeals", *suited_size(name, grid), kind, DEALS, grid.name)
        _row(f"dealing {kind} {name}, {grid.name}", times)

    dealt("expert", "hard", SQUARES)
    dealt("evil", "hard", SQUARES)
    for grid in GRIDS.values():
        dealt("expert", "certified", grid)
    puzzles = [text for pack in NAMED_PACKS for text in pack.file.read_text().splitlines()]
    _row("every hint of every pack", _call(sweeper, "timePuzzles", json.dumps(puzzles)))
    stalls = stalled_positions(HINTED_POSITIONS, SEED)
    _row("a hint where the four rules stall", timed("timeHints", stalls))
    _row("advice on an Expert guess", timed("timeAdvice", forced_guesses(ADVISED_GUESSES)))
    _row("a 30×24 lattice, to the work limit", timed("timeOdds", [lattice(30, 24, SEED)]))


def _first_clicks(sweeper: TimedSweeper) -> None:
    for _ in range(FIRST_CLICKS):
        sweeper.press("New field")
        sweeper.begin()
    _row("Expert: first click to painted opening", [click["painted"] for click in sweeper.clicks])


def _moves(sweeper: TimedSweeper) -> None:
    sweeper.press("New field")
    sweeper.begin()
    moves = sweeper.clicks = []
    sweeper.finish(flagging=False)
    _row("Expert: a move to its paint", [move["painted"] for move in moves])


def _largest_moves(sweeper: TimedSweeper) -> None:
    sweeper.begin()
    moves = sweeper.clicks = []
    for _ in range(LARGEST_MOVES):
        sweeper.advance(flagging=False)
    _row("100×100: a move to its paint", [move["painted"] for move in moves])


def _review(sweeper: Sweeper) -> None:
    sweeper.page.evaluate(TIME_REVIEW)
    sweeper.press("Review")
    _row("judging an Expert game", [sweeper.page.evaluate("judged")])
    sweeper.page.keyboard.press("Escape")


def _motion(sweeper: Sweeper) -> None:
    gaps = []
    for _ in range(LOSSES):
        sweeper.press("New field")
        sweeper.begin()
        gaps += sweeper.page.evaluate(FRAME_GAPS, 300)
        sweeper.step_on_a_mine()
        gaps += sweeper.page.evaluate(FRAME_GAPS, 1200)
    _row("Expert: between frames of a ripple or a loss", gaps)


def _call(sweeper: Sweeper, function: str, *arguments: object) -> list[float]:
    times: list[float] = json.loads(sweeper.page.evaluate(f"(a) => {function}(...a)", arguments))
    return times


def _row(name: str, times: Sequence[float]) -> None:
    figures = " | ".join(f"{share(times, part):.1f}" for part in (0.5, 0.95, 0.99, 1))
    print(f"| {name} | {len(times)} | {figures} |", flush=True)
