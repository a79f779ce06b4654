"""A huge field is written a slice at a time, so that the page stays alive."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from ...engine.squares import Square, Squares, each, only
from ..platform.timers import Timer

SQUARES_IN_A_SLICE = 800  # more than any named size


class Backlog:
    def __init__(
        self,
        write: Callable[[Iterable[Square]], None],
        on_slice: Callable[[Sequence[Square]], None],
    ) -> None:
        """`on_slice` is told of each that was written, and of none when the wait begins or ends."""
        self._on_slice = on_slice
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
            self._on_slice(())

    def clear(self) -> None:
        self._waiting = 0
        self._timer.stop()
        self._on_slice(())

    def _write_some(self) -> None:
        squares = list(islice(each(self._waiting), SQUARES_IN_A_SLICE))
        self._waiting &= -only(squares[-1]) << 1
        if self._waiting:
            self._timer.start(0)
        self._write(squares)
        self._on_slice(squares)
