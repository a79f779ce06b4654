"""`dev.py bench [PART...] [--against RELEASE]`: prints the hardware, then runs each part."""

import argparse
import importlib
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from ..browsers import ensure_chromium
from ..environment import ToolError, install_debian_packages
from .sites import Sites

# Each is a module beside this one, whose `run` prints its figures.
WITH_SITES = ("features", "startup", "page", "moves")
PARTS = (*WITH_SITES, "dealing", "solving", "guessing")
DEBIAN_GAMES = "/usr/games"


def processor() -> str:
    description = Path("/proc/cpuinfo")
    lines = description.read_text().splitlines() if description.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def fetch_tathams_mines() -> None:
    os.environ["PATH"] += os.pathsep + DEBIAN_GAMES
    if not shutil.which("sgt-mines") and not install_debian_packages("sgt-puzzles"):
        print("Simon Tatham’s Mines was not found: install sgt-puzzles to compare with it.")


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dev.py bench", description="Times Surefoot beside its peers.")
    parser.add_argument(
        "parts",
        metavar="PART",
        nargs="*",
        default=PARTS,
        help=f"any of {', '.join(PARTS)}; features:PATTERN runs the rows that match",
    )
    parser.add_argument(
        "--against", metavar="RELEASE", help="also time this commit, tag or built site"
    )
    return parser


def main(options: argparse.Namespace) -> None:
    parts = [part.split(":", 1) for part in options.parts]
    for part, *rows in parts:
        if part not in PARTS or (rows and part != "features"):
            raise ToolError(f"There is no benchmark called {part}: choose from {', '.join(PARTS)}.")
    ensure_chromium()
    fetch_tathams_mines()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"{processor()}, {os.cpu_count()} cores, {platform.system()}, {python}")
    with tempfile.TemporaryDirectory() as folder:
        sites = Sites(Path(folder), options.against)
        for part, *rows in parts:
            print(f"\n## {part.capitalize()}\n", flush=True)
            needs = (sites, *rows) if part in WITH_SITES else ()
            importlib.import_module(f".{part}", __package__).run(*needs)


if __name__ == "__main__":
    try:
        main(command_line().parse_args())
    except ToolError as error:
        sys.exit(str(error))
