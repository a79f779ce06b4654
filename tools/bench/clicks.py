"""Times real clicks on the board, from the input to the paint and the save."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from playwright.sync_api import Browser, ViewportSize

from ..browsers import wait_until_ready
from ..sweeper import Sweeper, with_more_python

PRESS_MS = 50
BUTTONS: tuple[Literal["left"], Literal["right"]] = "left", "right"
DESK: ViewportSize = {"width": 1440, "height": 900}

# `painted` is the end of the frame that shows the move, and `saved` when it was in storage too.
WATCH_CLICKS = """
window.savedAt = 0;
let waitingForSave = () => {};
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  setItem.call(this, key, value);
  if (/^surefoot:(shelf|tail):/.test(key)) { savedAt = performance.now(); waitingForSave(); }
};
// Asked for before the game hears the input, so that it ends before the game's work after a paint.
const frame = () => new Promise((resolve) => requestAnimationFrame(() => {
  const end = () => resolve(performance.now());
  setTimeout(end);
  scheduler.postTask(end, { priority: "user-blocking" });
}));
window.measure = async ({ timeStamp: input }) => {
  let paintedAt = await frame();
  while (document.getElementById("board").dataset.status === "ready") paintedAt = await frame();
  if (savedAt < input) await new Promise((resolve) => (waitingForSave = resolve));
  const saved = Math.max(paintedAt, savedAt) - input;
  console.debug(JSON.stringify({ painted: paintedAt - input, saved }));
};
for (const [kind, button] of [["pointerup", 0], ["pointerdown", 2]])
  addEventListener(kind, (event) => {
    if (event.button === button && event.target.dataset.x) measure(event);
  }, { capture: true });
"""


class TimedSweeper(Sweeper):
    clicks: list[dict[str, float]]

    def click(self, x: int, y: int, right: bool = False) -> None:
        """Arrives, presses and lets go as a hand does, and asks the page nothing meanwhile."""
        mouse, button = self.page.mouse, BUTTONS[right]
        mouse.move(*self.aim(x, y))
        self.page.wait_for_timeout(PRESS_MS)
        with self.page.expect_console_message(lambda said: said.type == "debug") as report:
            mouse.down(button=button)
            self.page.wait_for_timeout(PRESS_MS)
            mouse.up(button=button)
        self.clicks.append(json.loads(report.value.text))
        self.settle()


@contextmanager
def playing(browser: Browser, url: str, python: str = "") -> Iterator[TimedSweeper]:
    with browser.new_context(viewport=DESK, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(WATCH_CLICKS)
        if python:
            with_more_python(page, python)
        page.goto(url)
        wait_until_ready(page)
        sweeper = TimedSweeper(page)
        sweeper.clicks = []
        yield sweeper


def share(times: Sequence[float], part: float) -> float:
    """The time within which this part of them lie."""
    return sorted(times)[min(len(times) - 1, int(part * len(times)))]
