"""A huge field is written a slice at a time, so that the page stays alive."""

from collections.abc import Callable, Iterable
from itertools import islice

from ...engine.squares import Square, Squares, each, only
from ..platform.timers import Timer

SQUARES_IN_A_SLICE = 800  # more than any named size


class Backlog:
    def __init__(
        self, write: Callable[[Iterable[Square]], None], on_wait: Callable[[], None]
    ) -> None:
        """`on_wait` is told when `is_writing` may have changed."""
        self._on_wait = on_wait
        self._write = write
        self._waiting: Squares = 0
        self._timer = Timer(self._write_some)

    @property
    def is_writing(self) -> bool:
        return bool(self._waiting)

    def write(self, squares: Squares) -> None:
        """At once, unless they are too many."""
        if squares.bit_count() <= SQUARES_IN_A_SLICE:
            self._write(each(squares))
        else:
            self._waiting |= squares
            self._timer.start(0)
            self._on_wait()

    def clear(self) -> None:
        self._waiting = 0
        self._timer.stop()
        self._on_wait()

    def _write_some(self) -> None:
        squares = list(islice(each(self._waiting), SQUARES_IN_A_SLICE))
        self._waiting &= -only(squares[-1]) << 1
        if self._waiting:
            self._timer.start(0)
        self._write(squares)
        self._on_wait()
