"""The order of play, which no change of the clock can upset.

A *turn* is the time in ms, or one more than the last turn if the clock is behind that. So turns
only grow on one device, and those of two devices fall in the order of their times.
"""

from collections.abc import Callable, Iterable

from .merging import plus
from .moment import Moment
from .store import Part, Store


class Turns:
    def __init__(self, store: Store, now: Callable[[], Moment]) -> None:
        self._last: Part[int] = store.part("turn")
        self._now = now

    def take(self, after: Iterable[int] = ()) -> int:
        turn = max(self._now().ms, plus(max([self._last.get(), *after])))
        self._last.replace(turn, unless=lambda stored: stored > turn)
        return turn

    def follow(self, turn: int) -> None:
        """One that came from an older save or another device."""
        if turn > max(self._now().ms, self._last.get()):
            self.take([turn])
