"""Times visits to Surefoot beside a stock one-line PyScript page on the same runtime."""

import functools
import gzip
import shutil
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import ClassVar, NamedTuple

from playwright.sync_api import Browser, Page

from ..browsers import chromium, profile_context, wait_until_ready
from ..serving import SubPathHandler, serving
from ..site import runtime
from ..site.build import build

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>
"""
# Playable means the first frame after the page says that it is ready.
NOTE_WHEN_PLAYABLE = """
window.playable = new Promise((resolve) =>
  new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now())))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
"""
# Chromium keeps compiled WebAssembly only from a page that has worked, and then rested a while.
A_GAME_BY_HINTS = "n" + "hd" * 30
STAY_MS = 5000
STAYS = 3


class Device(NamedTuple):
    name: str
    repeats: int
    slowdown: int = 1
    megabits: int = 0
    latency_ms: int = 0


DEVICES = (
    Device("this computer", repeats=9),
    Device("phone: 4× slower, 9 Mbit/s, 85 ms", repeats=3, slowdown=4, megabits=9, latency_ms=85),
)


@functools.cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


class HostHandler(SubPathHandler):
    """Serves as a static host does, compressed and cacheable, and counts what it sends."""

    caching = "max-age=600"
    sent: ClassVar[dict[str, int]] = {}

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body = gzipped(path)
        self.sent[self.directory] = self.sent.get(self.directory, 0) + len(body)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return None


def write_stock_site(folder: Path) -> Path:
    shutil.copytree(runtime.PYODIDE, folder / "pyodide")
    shutil.copytree(runtime.PYSCRIPT, folder / "pyscript", ignore=shutil.ignore_patterns("*.map"))
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def slow_down(page: Page, device: Device) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    if device.megabits:
        speed = device.megabits * 1e6 / 8
        conditions = {"downloadThroughput": speed, "uploadThroughput": speed, "offline": False}
        session.send("Network.enable")
        session.send(
            "Network.emulateNetworkConditions", conditions | {"latency": device.latency_ms}
        )


class Visitor:
    """One player's browser profile, which visits one site again and again in a new tab."""

    def __init__(self, browser: Browser, site: Path, device: Device, stack: ExitStack) -> None:
        for path in site.rglob("*.*"):
            if path.is_file():
                gzipped(path)
        self.site, self.device = site, device
        self.url = stack.enter_context(serving(site, HostHandler))
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.context = stack.enter_context(profile_context(browser, profile))
        self.context.add_init_script(NOTE_WHEN_PLAYABLE)

    def visit(self, stays: bool = False) -> float:
        """Milliseconds until the page is playable. One who stays plays, if there is a game."""
        with self.context.new_page() as page:
            slow_down(page, self.device)
            page.goto(self.url)
            wait_until_ready(page)
            milliseconds: float = page.evaluate("playable")
            if (self.site / "service-worker.js").exists():
                page.wait_for_selector("html[data-offline]", state="attached")
            if stays:
                page.keyboard.type(A_GAME_BY_HINTS, delay=20)
                page.wait_for_timeout(STAY_MS)
            return milliseconds


def median_visits(visitors: list[Visitor], repeats: int) -> list[float]:
    """Taking turns spreads any other load on the computer over all of them."""
    rounds = [[visitor.visit() for visitor in visitors] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def compare(browser: Browser, sites: list[Path], device: Device) -> None:
    HostHandler.sent.clear()
    with ExitStack() as stack:
        visitors = [Visitor(browser, site, device, stack) for site in sites]
        first = [visitor.visit() for visitor in visitors]
        kilobytes = [HostHandler.sent[str(site)] / 1000 for site in sites]
        after_glances = median_visits(visitors, device.repeats)
        for visitor in visitors * STAYS:
            visitor.visit(stays=True)
        after_stays = median_visits(visitors, device.repeats)
    print(f"{device.name:<44}{'Surefoot':>10}{'stock':>10}{'ratio':>8}")
    for name, (ours, stock) in {
        "first visit, offline copy too, gzipped kB": kilobytes,
        "first visit to playable, ms": first,
        f"repeat after glances, ms, median of {device.repeats}": after_glances,
        f"repeat after stays, ms, median of {device.repeats}": after_stays,
    }.items():
        print(f"  {name:<42}{ours:>10.0f}{stock:>10.0f}{ours / stock:>8.2f}", flush=True)


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        sites = [build(Path(folder, "surefoot")), write_stock_site(Path(folder, "stock"))]
        print(f"Chromium {browser.version}. Targets: 0.85 of the bytes, 0.33 of a repeat visit.")
        for device in DEVICES:
            compare(browser, sites, device)
