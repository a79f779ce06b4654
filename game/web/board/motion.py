"""Tells the styles where a move spread from. The squares have already changed; this only follows.

An opening is painted first, and then a few rings ripple over it: animating hundreds of squares one
by one would cost frames. A chain of flags or explosions also starts a ring at a time.
"""

from collections.abc import Callable, Iterator
from math import ceil

from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, only
from ...play.drawing.layout import Layout
from ...play.picture import Picture
from ..platform import dom
from ..platform.timers import Chores, Timer

_RIPPLE_RINGS = 8
_CHAIN_RINGS = 13
_RING_MS = 60
_SMALLEST_RIPPLE = 9
_RIPPLE_MS = 500
_MOST_MOVED = 800  # more squares than this change without a show, which would cost frames


class Motion:
    def __init__(self, cell: Callable[[Square], dom.Element], chores: Chores) -> None:
        self._cell = cell
        self._chores = chores
        self._waves = dom.by_id("waves")
        self._board = dom.by_id("board")
        self._fresh: Squares = 0
        self._waiting: list[Squares] = []
        self._timer = Timer(self._start_next_ring)
        self._opening: tuple[Layout, Square, Squares] | None = None
        # Spent rings would still be laid out and hit-tested at every move.
        self._calm = Timer(lambda: self._waves.replaceChildren())

    def clear(self) -> None:
        self._opening = None
        self._waves.replaceChildren()
        self._stop_chain()
        self._settle(self._fresh)

    def show(self, before: Picture, after: Picture, origin: Square | None, layout: Layout) -> None:
        if (self._fresh or self._waiting) and (changed := after.changes_from(before)):
            self._stop_chain()
            self._settle(changed)
        if origin is None:
            return
        opened = after.opened & ~before.opened
        if _SMALLEST_RIPPLE <= opened.bit_count() <= _MOST_MOVED:
            self._opening = layout, origin, opened
            self._chores.add(self._ripple)
        if opened and after.opened | after.flags == after.shape.squares:
            self._settle(after.flags)
            self._board.setAttribute("data-raising", "")
            self._chain(after.shape, origin, after.flags)
        elif mines := (after.mines & ~before.mines) | (after.hit & ~before.hit):
            self._chain(after.shape, origin, mines)

    def _settle(self, squares: Squares) -> None:
        """Nothing may be left behind, or it would give the mines away after a rewind."""
        for square in each(self._fresh & squares):
            self._cell(square).removeAttribute("data-fresh")
        self._fresh &= ~squares

    def _ripple(self) -> None:
        if not self._opening:
            return
        (layout, origin, opened), self._opening = self._opening, None
        self._calm.start(_RIPPLE_MS)
        self._waves.innerHTML = "".join(
            f'<svg class="wave" viewBox="{layout.view_box}"><path d="{layout.fill(ring)}"/></svg>'
            for ring in _rings(layout.shape, origin, opened, _RIPPLE_RINGS)
        )

    def _chain(self, shape: Shape, origin: Square, squares: Squares) -> None:
        self._waiting = list(_rings(shape, origin, squares, _CHAIN_RINGS))
        self._start_next_ring()

    def _start_next_ring(self) -> None:
        self._start(self._waiting.pop(0))
        if self._waiting:
            self._timer.start(_RING_MS)
        else:
            self._board.removeAttribute("data-raising")

    def _stop_chain(self) -> None:
        if self._waiting:
            self._waiting = []
            self._timer.stop()
            self._board.removeAttribute("data-raising")

    def _start(self, squares: Squares) -> None:
        for square in each(squares):
            self._cell(square).setAttribute("data-fresh", "")
        self._fresh |= squares


def _rings(shape: Shape, origin: Square, squares: Squares, most: int) -> Iterator[Squares]:
    """The squares by their distance from the origin, in at most `most` rings."""
    rectangle = Shape(shape.width, shape.height)
    reaches = [only(origin)]
    while squares & ~reaches[-1]:
        reaches.append(rectangle.spread(reaches[-1]))
    step = ceil(len(reaches) / most)
    for reach in reversed(reaches[::-step]):
        yield squares & reach
        squares &= ~reach
