"""Long work in slices. Python shares the page's one thread, so it must stop often for air."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
# It yields None between slices, or a future that it must wait for: see data_files.py.
Work: TypeAlias = Generator[Any, None, Result]


def finish(work: Work[Result]) -> Result:
    """Do all the slices at once, where nothing else is waiting."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def at_most(slices: int, work: Work[Result]) -> Result | None:
    """Do the work at once, or give None if it takes more slices than these."""
    try:
        for _ in range(slices):
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
    return None
