"""Times visits to Surefoot beside a stock one-line PyScript page, and any earlier release.

Every visit is in a new tab. What Chromium has kept of the compiled runtime moves one profile's
figure by a third, so each site has several profiles.
"""

import functools
import gzip
import statistics
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import ClassVar, NamedTuple

from playwright.sync_api import Browser, Page

from ..browsers import chromium, profile_context, wait_until_ready
from ..serving import SubPathHandler, serving
from .sites import Sites

# Playable means the first frame after the page says that it is ready.
NOTE_WHEN_PLAYABLE = """
window.playable = new Promise((resolve) => new MutationObserver(() => {
  const files = performance.getEntries().filter(({ entryType }) => /resource|nav/.test(entryType));
  const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  requestAnimationFrame(() => resolve([performance.now(), bytes]));
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-failed"] }));
"""
# Chromium keeps compiled WebAssembly only from a page that has made it optimise 1 MB of it.
A_GAME_BY_HINTS = "n" + "hd" * 30
STAY_MS = 5000
STAYS = 3


class Device(NamedTuple):
    name: str
    profiles: int
    repeats: int
    slowdown: int = 1
    megabits: int = 0
    latency_ms: int = 0


class Visit(NamedTuple):
    """Until the page was playable."""

    milliseconds: float
    processor_ms: float  # of the page's own thread, which other load on the computer hardly moves
    kilobytes: float


DEVICES = (
    Device("this computer", profiles=3, repeats=4),
    Device("phone: 4× slower, 9 Mbit/s, 85 ms", 1, 1, slowdown=4, megabits=9, latency_ms=85),
)


@functools.cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


class HostHandler(SubPathHandler):
    """Serves as a static host does, compressed and cacheable, and counts what it sends."""

    caching = "max-age=600"
    sent: ClassVar[Counter[str]] = Counter()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body = gzipped(path)
        self.sent[self.directory] += len(body)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return None


class Visitor:
    """One player's browser profile, which visits one site again and again in a new tab."""

    def __init__(self, browser: Browser, site: Path, device: Device, stack: ExitStack) -> None:
        for path in site.rglob("*.*"):
            if path.is_file():
                gzipped(path)
        self.is_game, self.device = (site / "service-worker.js").exists(), device
        self.url = stack.enter_context(serving(site, HostHandler))
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.context = stack.enter_context(profile_context(browser, profile))
        self.context.add_init_script(NOTE_WHEN_PLAYABLE)

    def visit(self) -> Visit:
        with self.context.new_page() as page:
            visit = self._load(page)
            if self.is_game:
                page.wait_for_selector("html[data-offline]", state="attached")
            return visit

    def play(self) -> Page:
        """A visit that is not timed, and so not slowed. The page is left open."""
        page = self.context.new_page()
        page.goto(self.url)
        wait_until_ready(page)
        if self.is_game:
            page.keyboard.type(A_GAME_BY_HINTS, delay=20)
            page.get_by_role("button", name="Statistics").click()
        return page

    def _load(self, page: Page) -> Visit:
        session, device = page.context.new_cdp_session(page), self.device
        session.send("Performance.enable")
        session.send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
        if device.megabits:
            speed = device.megabits * 1e6 / 8
            line = {"downloadThroughput": speed, "uploadThroughput": speed, "offline": False}
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", line | {"latency": device.latency_ms})
        page.goto(self.url)
        milliseconds, size = page.evaluate("playable")
        metrics = session.send("Performance.getMetrics")["metrics"]
        wait_until_ready(page)
        seconds = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")
        return Visit(milliseconds, seconds * 1000, size / 1000)


def profile_figures(browser: Browser, sites: list[Path], device: Device) -> dict[str, list[float]]:
    """Of one new profile for each site. Taking turns spreads any other load over all of them."""

    def repeats(when: str) -> dict[str, list[float]]:
        rounds = [[visitor.visit() for visitor in visitors] for _ in range(device.repeats)]
        medians = [
            Visit(*map(statistics.median, zip(*visits, strict=True)))
            for visits in zip(*rounds, strict=True)
        ]
        return {
            f"repeat after {when}, ms": [visit.milliseconds for visit in medians],
            f"repeat after {when}, ms of processor": [visit.processor_ms for visit in medians],
        }

    HostHandler.sent.clear()
    with ExitStack() as stack:
        visitors = [Visitor(browser, site, device, stack) for site in sites]
        first = [visitor.visit() for visitor in visitors]
        figures = {
            "before the first move, gzipped kB": [visit.kilobytes for visit in first],
            "with the offline copy, gzipped kB": [HostHandler.sent[str(s)] / 1000 for s in sites],
            "first visit, ms": [visit.milliseconds for visit in first],
        } | repeats("glances")
        for _ in range(STAYS):
            pages = [visitor.play() for visitor in visitors]
            pages[-1].wait_for_timeout(STAY_MS)
            for page in pages:
                page.close()
        return figures | repeats("stays")


def compare(browser: Browser, sites: dict[str, Path], device: Device) -> None:
    profiles = [profile_figures(browser, [*sites.values()], device) for _ in range(device.profiles)]
    print(f"\n| {device.name} | {' | '.join(sites)} |\n| --- |{' ---: |' * len(sites)}")
    for name in profiles[0]:
        by_site = zip(*(profile[name] for profile in profiles), strict=True)
        ours, *peers = map(statistics.median, by_site)
        cells = [name, f"{ours:.0f}", *(f"{peer:.0f} ({ours / peer:.2f}×)" for peer in peers)]
        print(f"| {' | '.join(cells)} |", flush=True)


def run(sites: Sites) -> None:
    with chromium() as browser:
        print(f"Chromium {browser.version}. In brackets, Surefoot's figure divided by the peer's.")
        for device in DEVICES:
            compare(
                browser, {"Surefoot": sites.ours, **sites.earlier, "stock": sites.stock}, device
            )
