"""A huge field is made and written a slice at a time, so that the page stays alive."""

from collections.abc import Callable, Iterable
from itertools import islice

from ...engine.squares import Square, Squares, each, only
from ..platform.timers import Timer
from .cells import Cells

SQUARES_IN_A_SLICE = 800  # more than any named size


class Backlog:
    def __init__(
        self, cells: Cells, write: Callable[[Iterable[Square]], None], on_slice: Callable[[], None]
    ) -> None:
        """`on_slice` is also called when the wait begins."""
        self._cells = cells
        self._on_slice = on_slice
        self._write = write
        self._waiting: Squares = 0
        self._timer = Timer(self._write_some)

    @property
    def is_writing(self) -> bool:
        return bool(self._waiting) or self._cells.has_empty_rows

    def write(self, squares: Squares) -> None:
        """At once, unless they are too many."""
        squares &= self._cells.made
        if squares.bit_count() <= SQUARES_IN_A_SLICE:
            self._write(each(squares))
        else:
            self._waiting |= squares
            self._go_on()

    def follow_build(self) -> None:
        self._waiting = 0
        self._go_on()

    def _go_on(self) -> None:
        if self.is_writing:
            self._timer.start(0)
        self._on_slice()

    def _write_some(self) -> None:
        if squares := list(islice(each(self._waiting), SQUARES_IN_A_SLICE)):
            self._waiting &= -only(squares[-1]) << 1
            self._write(squares)
        else:
            self._cells.make_more(SQUARES_IN_A_SLICE)
        self._go_on()
