"""Moves on the largest field with the processor slowed, beside release 1.0.

The two take turns at the same moves. Only the one whose turn it is runs slowed, since Chromium
slows a page by keeping a core busy.
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from ..browsers import chromium
from ..serving import serving
from ..site.build import build
from .clicks import TimedSweeper, playing, share
from .startup import build_first_release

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


def run() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser, ExitStack() as stack:
        sweepers = []
        for site in (build(Path(name, "surefoot")), build_first_release(Path(name, "first"))):
            url = stack.enter_context(serving(site))
            sweeper = stack.enter_context(playing(browser, url + LINK))
            sweeper.page.evaluate(SAME_BYTES)
            sweeper.begin()
            sweeper.clicks = []
            sweepers.append(sweeper)
        for sweeper in sweepers * TURNS:
            take_turn(sweeper)
        ours, theirs = sweepers
        fields = "one field" if ours.look()[1] == theirs.look()[1] else "different fields"
        print(f"Chromium {browser.version}, {len(ours.clicks)} moves each on {fields}.\n")
    print(f"| 30×24 slowed {SLOWDOWN}×, ms | median | 1.0 | ratio | p99 | 1.0 | ratio |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for measure, title in MEASURES.items():
        cells = [title]
        for part in (0.5, 0.99):
            now, then = (share([move[measure] for move in it.clicks], part) for it in sweepers)
            cells += [f"{now:.1f}", f"{then:.1f}", f"{now / then:.2f}"]
        print(f"| {' | '.join(cells)} |")
