"""Measures one piece of work: in the page from Chromium's trace, or as a command."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeAlias

from playwright.sync_api import Browser, Page

from ...browsers import wait_until_ready
from ...environment import ROOT
from ..clicks import DESK

# A task in the background runs only once no slice of work is waiting.
_UNTIL_DONE = """async (selector) => {
  const isDone = () => document.querySelector(selector) && !document.querySelector("[aria-busy]");
  const patience = AbortSignal.timeout(60_000);
  for (let quiet = 0; quiet < 2; quiet = isDone() ? quiet + 1 : 0) {
    await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => {}, { priority: "background", delay: 10, signal: patience });
  }
}"""
_HEAP_BYTES = "async () => (await surefoot.python)._module.HEAP8.length"
# A child's peak memory starts from its parent's, so the parent is a small process of its own.
_LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


class File(NamedTuple):
    name: str
    content: bytes


Arguments: TypeAlias = Sequence[str | File]


class Reading(NamedTuple):
    ms: float
    longest_ms: float | None
    megabytes: float


def run_command(arguments: Arguments) -> Reading:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", _LAUNCHER, sys.executable, "-m", "game"]
        for argument in arguments:
            if isinstance(argument, File):
                Path(folder, argument.name).write_bytes(argument.content)
            command.append(argument if isinstance(argument, str) else f"{folder}/{argument.name}")
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed command has bytecode
        seconds, size = map(float, subprocess.check_output(command, cwd=ROOT, env=env).split())
    return Reading(seconds * 1000, None, size / 1e6)


class Stage(AbstractContextManager["Stage"]):
    """One page for row after row. It starts afresh once its heap has grown, since none shrinks."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser = browser
        self._url = url
        self._page: Page | None = None
        self._first_heap = 0
        self._timings: list[tuple[float, float]] = []

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def page(self) -> Page:
        return self._page or self.start({})

    def play(self, scene: Callable[["Stage", int], None], scale: int) -> Reading:
        """Of a scene that times its work more than once, the median time and the longest task."""
        self._timings = []
        scene(self, scale)
        heap = self.page.evaluate(_HEAP_BYTES)
        if heap > self._first_heap:
            self.close()
        times, longest = zip(*self._timings, strict=True)
        return Reading(median(times), max(longest), heap / 1e6)

    def start(self, storage: Mapping[str, str]) -> Page:
        """A new page. One that starts with a save serves no other row."""
        self.close()
        entries: Any = [{"name": name, "value": text} for name, text in storage.items()]
        origin = "/".join(self._url.split("/")[:3])
        page = self._page = self._browser.new_page(
            viewport=DESK,
            service_workers="block",
            storage_state={"origins": [{"origin": origin, "localStorage": entries}]},
        )
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: print(error, file=sys.stderr))
        page.goto(self._url + "#classic/beginner")
        wait_until_ready(page)
        self.wait()
        self._first_heap = 0 if storage else page.evaluate(_HEAP_BYTES)
        return page

    def wait(self, until: str = "html") -> None:
        self.page.evaluate(_UNTIL_DONE, until)

    def go(self, link: str) -> None:
        self.page.evaluate(
            """(link) => new Promise((resolve) => {
              addEventListener("hashchange", () => resolve(), { once: true });
              if (location.hash === `#${link}`) resolve();
              location.hash = link; })""",
            link,
        )
        self.wait()

    def press(self, selector: str) -> None:
        self.page.locator(f"{selector}:visible").first.click()
        self.wait()

    def time_link(self, link: str) -> None:
        self.go("campaign")
        with self.timing():
            self.go(link)

    def time_press(self, selector: str, until: str = "html") -> None:
        target = self.page.locator(f"{selector}:visible").first
        target.hover()
        self.wait()
        with self.timing():
            self.page.mouse.down()
            self.page.mouse.up()
            self.wait(until)

    def time_file(self, file: File, until: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, file.name)).write_bytes(file.content)
            box = self.page.wait_for_selector("#open-file", state="attached")
            assert box
            with self.timing():
                box.set_input_files(path)
                self.wait(until)

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Every task of the page's thread, drawing included."""
        page = self.page
        self._browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
        page.evaluate("() => void performance.mark('timed')")
        try:
            yield
        finally:
            events = json.loads(self._browser.stop_tracing())["traceEvents"]
        mark = next(event for event in events if event["name"] == "timed")
        tasks = [
            event.get("tdur", 0) / 1000
            for event in events
            if event["name"] == "ThreadControllerImpl::RunTask"
            and (event["pid"], event["tid"]) == (mark["pid"], mark["tid"])
            and event["ts"] > mark["ts"]
        ]
        self._timings.append((sum(tasks), max(tasks)))

    def close(self) -> None:
        if self._page:
            self._page.close()
            self._page = None
