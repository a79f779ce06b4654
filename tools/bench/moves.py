"""Moves on a large field with the processor slowed, beside any earlier release.

They take turns at the same moves. Only the one whose turn it is runs slowed, since Chromium
slows a page by keeping a core busy.
"""

from contextlib import ExitStack

from ..browsers import chromium
from ..serving import serving
from .clicks import TimedSweeper, playing, share
from .sites import Sites

LINK = "#classic/30x24/180"
SLOWDOWN = 4
TURNS = 5
MOVES_A_TURN = 50
MEASURES = {"painted": "to its paint", "saved": "to painted and saved"}

SAME_BYTES = """() => { let state = 1;
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++)
      array[index] = (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
    return array;
  }; }"""


def take_turn(sweeper: TimedSweeper) -> None:
    devtools = sweeper.page.context.new_cdp_session(sweeper.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(MOVES_A_TURN):
        sweeper.advance()
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def run(sites: Sites) -> None:
    sweepers = {}
    with chromium() as browser, ExitStack() as stack:
        for name, site in {"Surefoot": sites.ours, **sites.earlier}.items():
            url = stack.enter_context(serving(site))
            sweeper = sweepers[name] = stack.enter_context(playing(browser, url + LINK))
            sweeper.page.evaluate(SAME_BYTES)
            sweeper.begin()
            sweeper.clicks = []
        for sweeper in [*sweepers.values()] * TURNS:
            take_turn(sweeper)
        fields = len({sweeper.look()[1] for sweeper in sweepers.values()})
        print(f"Chromium {browser.version}, {len(sweeper.clicks)} moves each, {fields} field(s).\n")
    print(f"| 30×24 slowed {SLOWDOWN}×, ms | {' | '.join(sweepers)} |")
    print(f"| --- |{' ---: |' * len(sweepers)}")
    for measure, title in MEASURES.items():
        for part, figure in ((0.5, "median"), (0.99, "p99")):
            ours, *peers = (
                share([move[measure] for move in it.clicks], part) for it in sweepers.values()
            )
            cells = [f"{ours:.1f}", *(f"{peer:.1f} ({ours / peer:.2f}×)" for peer in peers)]
            print(f"| {title}, {figure} | {' | '.join(cells)} |")
