"""One table of every feature, through the page and the commands, at usual size and ten times it.

Times are of the processor, which other load on the computer hardly moves.
"""

import re
from collections.abc import Sequence

from ...browsers import chromium
from ...serving import serving
from ..sites import Sites
from .meters import Reading, Stage, run_command
from .rows import ROWS

HEADINGS = "ms", "ms at 10×", "growth", "longest task, ms", "at 10×", "MB", "at 10×"


def run(sites: Sites, pattern: str = "") -> None:
    rows = [row for row in ROWS if re.search(pattern, row.name, re.IGNORECASE)]
    print(f"| feature | through | {' | '.join(HEADINGS)} |")
    print(f"| --- | --- |{' ---: |' * len(HEADINGS)}")
    with serving(sites.ours) as url, chromium() as browser, Stage(browser, url) as stage:
        for row in rows:
            if row.page:
                _print(row.name, "page", [stage.play(row.page, scale) for scale in row.scales])
            if row.command:
                readings = [run_command(row.command(scale)) for scale in row.scales]
                _print(row.name, "command", readings)


def _print(name: str, through: str, readings: Sequence[Reading]) -> None:
    def figures(values: Sequence[float | None]) -> list[str]:
        return [*("" if value is None else f"{value:,.0f}" for value in values), ""][:2]

    times, longest, memory = (figures(values) for values in zip(*readings, strict=True))
    growth = f"{readings[1].ms / readings[0].ms:.1f}×" if readings[1:] else ""
    print(f"| {' | '.join([name, through, *times, growth, *longest, *memory])} |", flush=True)
