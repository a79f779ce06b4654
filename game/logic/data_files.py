"""Data that the page fetches only when it is wanted: every file in a folder named `fetched`."""

from collections.abc import Callable
from pathlib import Path

from .work import Work

FOLDER = "fetched"
# The page names a way to fetch a file. Everywhere else the files are on disk.
sources: list[Callable[[Path], Work[None]]] = []


def fetching(path: Path) -> Work[None]:
    """After this the file can be read like any other. It raises `Unreadable` if it cannot come."""
    for source in sources:
        if not path.exists():
            yield from source(path)
