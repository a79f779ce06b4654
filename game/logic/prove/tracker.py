"""Following a game, to tell of each open whether it was proven, at a cost that stays near it.

The onlooker has the field before it, so it can ask the rules about sets, as `solve/rules.py`
explains. It concludes only what the player could have. What is proven stays proven.
"""

from contextlib import suppress
from typing import NamedTuple

from ...engine.field import Field
from ...engine.moves import State
from ...engine.position import Position, position_of
from ...engine.squares import Squares, each, only
from ..solve.clues import Demand, Known, union, unknowns_of
from ..solve.effort import ITEMS_IN_A_SLICE, Budget, OutOfWork
from ..solve.exact import SEARCH_LIMIT, Solver
from ..solve.search import Search
from ..solve.steps import comparisons
from ..work import Work
from .judge import MoveKind


class Doubt(NamedTuple):
    position: Position
    uncovered: Squares


class Onlooker:
    """Questions must come in the order of play."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._start = 0 if field.start is None else only(field.start)
        # Both hold only the squares that are still unknown.
        self._safe = field.safe
        self._mines = field.mines ^ field.rules.given_mines

    def sees(self, before: State, squares: Squares) -> bool:
        """Whether single numbers, and comparisons near by, show what all these squares are."""
        if not squares & (self._safe | self._mines):
            return True
        spread, numbers = self._field.shape.spread, before.opened & self._field.honest
        self._forget(before.opened)
        while squares & (self._safe | self._mines):
            self._mines ^= self._mines & spread(numbers ^ numbers & spread(self._safe))
            settled = self._safe & spread(numbers ^ numbers & spread(self._mines))
            if not (self._safe and self._mines):  # the counter
                settled = self._safe | self._mines
            if not settled and squares & (self._safe | self._mines):
                near = spread(spread(spread(squares))) & numbers & spread(self._safe)
                settled = union(step.squares for step in comparisons(self._demands(near)))
                if not settled:
                    return False
            self._forget(settled)
        return True

    def doubt(self, before: State, uncovered: Squares) -> Doubt | None:
        """None if all that a move uncovered was plainly safe."""
        uncovered &= ~self._start
        if not uncovered & self._field.mines and self.sees(before, uncovered):
            return None
        return Doubt(self._position(before), uncovered)

    def judging(self, before: State, uncovered: Squares, hit: Squares = 0) -> Work[MoveKind]:
        """As `judge` does, but without the odds, which take the whole board to work out."""
        field, uncovered = self._field, uncovered & ~self._start
        self._forget(hit)
        if not uncovered & field.mines:
            if self.sees(before, uncovered):
                return MoveKind.PROVEN
            if not field.rules and (kind := (yield from self._judging_near(before, uncovered))):
                return kind
        position = self._position(before)
        known = position.covered & ~(self._safe | self._mines)
        solver = Solver(position, Known(known & field.safe, known & field.mines))
        safe, mined, undecided = yield from solver.proving(uncovered)
        if uncovered & ~safe and not (safe or uncovered & mined):
            safe, mined, undecided = yield from solver.proving()
        self._forget(safe | mined)
        if not uncovered & ~safe:
            return MoveKind.PROVEN
        if uncovered & mined:
            return MoveKind.AGAINST_PROOF
        if safe and uncovered & ~safe & ~undecided:
            return MoveKind.GUESS_PAST_PROOF
        return MoveKind.UNKNOWN if undecided else MoveKind.FORCED_GUESS

    def _judging_near(self, before: State, uncovered: Squares) -> Work[MoveKind | None]:
        """By the numbers that hang together with the move. None if it takes the whole board."""
        field, spread = self._field, self._field.shape.spread
        unknown, honest = self._safe | self._mines, before.opened & field.honest
        region, numbers = uncovered & unknown, 0
        while (reached := spread(region) & honest) != numbers:
            numbers, region = reached, region | spread(reached) & unknown
        if numbers.bit_count() > ITEMS_IN_A_SLICE:
            yield
        demands = self._demands(numbers)
        search, loose = Search(demands, field.mines), unknown & ~spread(honest)
        with suppress(OutOfWork):
            for square in map(only, each(uncovered & unknown)):
                layout: Squares | None = square
                if square & unknowns_of(demands):
                    layout = yield from search.finding(Budget(SEARCH_LIMIT), Known(mined=square))
                if layout is None:
                    self._forget(square | search.certain.squares)
                    continue
                # The squares that touch no number must be able to make up the mine total.
                changing = unknowns_of(demands) | square
                spare = loose & ~changing
                left = (self._mines & (changing | spare)).bit_count() - layout.bit_count()
                had_a_proof = field.safe & ~(before.opened | self._safe)
                is_needless = had_a_proof and 0 <= left <= spare.bit_count()
                return MoveKind.GUESS_PAST_PROOF if is_needless else None
            return MoveKind.PROVEN
        return None

    def _forget(self, known: Squares) -> None:
        self._safe ^= self._safe & known
        self._mines ^= self._mines & known

    def _demands(self, numbers: Squares) -> list[Demand]:
        unknown, mines = self._safe | self._mines, self._mines
        arounds = ((number, self._field.shape.neighbours(number)) for number in each(numbers))
        return [Demand(at, ring & unknown, (ring & mines).bit_count()) for at, ring in arounds]

    def _position(self, state: State) -> Position:
        return position_of(self._field, state.opened, state.flags)
