"""Following a game to find the few opens that single numbers did not prove."""

from typing import NamedTuple

from ...engine.field import Field
from ...engine.moves import State
from ...engine.position import Position, position_of
from ...engine.squares import Squares, only
from ..solve.clues import Known, settle


class Doubt(NamedTuple):
    position: Position
    uncovered: Squares


class Onlooker:
    """What is proven stays proven, so most moves need no fresh reasoning."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._known = Known()

    def doubt(self, before: State, uncovered: Squares) -> Doubt | None:
        """None if all that a move uncovered was plainly safe. Moves must come in their order."""
        if self._field.start is not None:
            uncovered &= ~only(self._field.start)
        if uncovered & ~self._known.safe:
            position, (safe, mined) = position_of(self._field, *before[:2]), self._known
            self._known = settle(position, Known(safe & position.covered, mined))
            if uncovered & ~self._known.safe:
                return Doubt(position, uncovered)
        return None
