"""One table of every feature, through the page and the commands, at usual size and ten times it.

Times are of the processor, which other load on the computer hardly moves.
"""

import re
import sys
from collections.abc import Sequence
from subprocess import CalledProcessError

from playwright.sync_api import Error

from ...browsers import chromium
from ...environment import ToolError
from ...serving import serving
from ..sites import Sites
from .meters import Reading, Stage, run_command
from .rows import ROWS, Row

HEADINGS = "ms", "ms at 10×", "growth", "longest task, ms", "at 10×", "MB", "at 10×"


def run(sites: Sites, pattern: str = "") -> None:
    rows = [row for row in ROWS if re.search(pattern, row.name, re.IGNORECASE)]
    run_command(["deal", "beginner"])  # which compiles the modules
    print(f"| feature | through | {' | '.join(HEADINGS)} |")
    print(f"| --- | --- |{' ---: |' * len(HEADINGS)}")
    with serving(sites.ours) as url, chromium() as browser, Stage(browser, url) as stage:
        failed = [row.name for row in rows if not _measure(row, stage)]
    if failed:
        raise ToolError(f"These could not be timed: {'; '.join(failed)}.")


def _measure(row: Row, stage: Stage) -> bool:
    """A row that fails does not cost the rest of the table."""
    try:
        if row.page:
            _print(row.name, "page", [stage.play(row.page, scale) for scale in row.scales])
        if row.command:
            _print(row.name, "command", [run_command(row.command(scale)) for scale in row.scales])
    except (Error, CalledProcessError) as error:
        print(f"{row.name}: {error}", file=sys.stderr)
        stage.close()
        return False
    return True


def _print(name: str, through: str, readings: Sequence[Reading]) -> None:
    def figures(values: Sequence[float | None]) -> list[str]:
        return [*("" if value is None else f"{value:,.0f}" for value in values), ""][:2]

    times, longest, memory = (figures(values) for values in zip(*readings, strict=True))
    growth = f"{readings[1].ms / readings[0].ms:.1f}×" if readings[1:] else ""
    print(f"| {' | '.join([name, through, *times, growth, *longest, *memory])} |", flush=True)
