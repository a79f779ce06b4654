"""Finds and starts Chromium, for the tests, the benchmarks and the soak."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page, sync_playwright

from .environment import ToolError, install_debian_packages, succeeds

# Without the first two, a full Chromium draws its address bar's lists in a process of their own for
# each window, which costs as much as a start of the game. Naming any replaces Playwright's list.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,AimEnabled,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate"
)
QUIET = [
    f"--disable-features={_FEATURES_OFF}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
NO_CHROMIUM = "No Chromium was found: install one, or name it in the variable SUREFOOT_CHROMIUM."


def find_chromium(kind: BrowserType, light: bool = False) -> str | None:
    """`light` prefers the headless shell, which opens a page for less work."""
    choices = [os.environ.get("SUREFOOT_CHROMIUM", ""), "chromium-headless-shell" if light else ""]
    choices += [kind.executable_path, "chromium", "google-chrome", "chromium-browser"]
    return next(filter(None, map(shutil.which, choices)), None)


def ensure_chromium() -> None:
    """Installs Playwright's Chromium, or else Debian's, unless there is one already."""
    with sync_playwright() as playwright:
        if find_chromium(playwright.chromium):
            return
        print("Installing Chromium…", flush=True)
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if not (succeeds(*install, quiet=True) or install_debian_packages("chromium")):
            raise ToolError(NO_CHROMIUM)


@contextmanager
def chromium(*flags: str, light: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = find_chromium(playwright.chromium, light)
        if program is None:
            raise ToolError(NO_CHROMIUM)
        with playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags]) as browser:
            yield browser


def profile_context(browser: Browser, profile: Path, **options: Any) -> BrowserContext:
    """A second Chromium that keeps its settings and caches in a folder, as a player's does."""
    program = find_chromium(browser.browser_type)
    return browser.browser_type.launch_persistent_context(
        profile, executable_path=program, args=QUIET, **options
    )


def wait_until_ready(page: Page, timeout_s: float = 90) -> None:
    """Waits until Python takes moves; raises with the loader's own words if it never will."""
    page.wait_for_selector(
        "html[data-ready], html[data-failed]", state="attached", timeout=timeout_s * 1000
    )
    if page.locator("html[data-failed]").count():
        raise ToolError(page.text_content("#notice-text"))
