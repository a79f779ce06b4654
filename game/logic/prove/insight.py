"""What is provable in a position, worked out no further than it is asked for."""

from contextlib import suppress

from ...engine.position import Position
from ...engine.squares import Squares
from ..solve.clues import EVERYWHERE, Known
from ..solve.effort import OutOfWork
from ..solve.exact import LONG_SEARCH_LIMIT, Proven, Solver
from ..solve.steps import deducing
from ..work import Work
from .sums import Sum, smallest_stars, smallest_sums


class Insight:
    """`certain` holds the mines that need no proof: given, hit, or proven before."""

    def __init__(self, position: Position, certain: Squares) -> None:
        self.position = position
        self.certain = certain & position.covered | position.rules.given_mines
        self.solver = Solver(position, Known(mined=self.certain))
        self._checked = Known(mined=self.certain)

    def checking(self, flags: Squares) -> Work[Known]:
        """The flags that provably stand on safe squares, and on mines."""
        known = self._checked
        if flags & ~known.squares:
            known = yield from deducing(self.position, known)
        if doubted := flags & ~known.squares:
            known = (yield from self.solver.proving(doubted)).known.plus(*known)
        self._checked = known
        return Known(flags & known.safe, flags & known.mined)

    def proving(self, among: Squares = EVERYWHERE) -> Work[Proven]:
        return self.solver.proving(among)

    def persisting(self, among: Squares) -> Work[Proven]:
        """A far longer search for any one of these squares.

        A classic position goes without, since a game on the clock cannot wait for it.
        """
        if self.position.rules:
            found = yield from self.solver.proving(among)
            self.solver = Solver(self.position, found.known, LONG_SEARCH_LIMIT)
        return (yield from self.solver.proving(among, one_will_do=True))

    def summing(self, known: Known) -> Work[list[Sum]]:
        """The smallest sums that prove more than is `known`."""
        safe, mined, undecided = yield from self.solver.proving()
        if undecided:
            if found := (yield from smallest_stars(self.position, known)):
                return found
            with suppress(OutOfWork):
                layout = (yield from Solver(self.position, Known(safe, mined)).fitting()) or 0
                safe, mined = safe | undecided & ~layout, mined | undecided & layout
        guide = Known(safe & ~known.squares, mined & ~known.squares)
        return (yield from smallest_sums(self.position, known, guide)) if guide.squares else []
