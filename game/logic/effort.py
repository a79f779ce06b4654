"""Counting work, so that a deal pauses and gives up alike on every machine."""

from math import inf

from ..engine.shape import Shape
from .work import Work

_SLICE = 2_500


class Effort:
    """A unit is about what the rules spend on opening one square."""

    def __init__(self, limit: float = inf) -> None:
        self._limit = limit
        self._spent = 0
        self._next_pause = _SLICE

    @property
    def share_left(self) -> float:
        return max(0, 1 - self._spent / self._limit)

    def spend(self, units: int) -> Work[None]:
        self._spent += units
        if self._spent >= self._next_pause:
            self._next_pause = self._spent + _SLICE
            yield


def overhead(shape: Shape) -> int:
    """The units in one look over the whole shape, however little it finds."""
    return 30 + shape.width * shape.height // 32
