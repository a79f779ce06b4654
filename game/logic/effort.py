"""Counting the work of a deal, so that it pauses and gives up alike on every machine."""

from .work import Work

_SLICE = 2_000


class Effort:
    """A unit is roughly what the rules spend on opening one square."""

    def __init__(self) -> None:
        self.spent = 0
        self._next_pause = _SLICE

    def spend(self, units: int) -> Work[None]:
        self.spent += units
        if self.spent >= self._next_pause:
            self._next_pause = self.spent + _SLICE
            yield
