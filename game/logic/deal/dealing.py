"""Dealing a field of the kind asked for: fresh shuffles first, and repair where those fail."""

from ...engine.field import Field
from ...engine.grid import SQUARES
from ...engine.shape import Shape
from ...engine.squares import Square, holds, only
from ..solve.effort import Budget, OutOfWork, overhead
from ..solve.rules import Headway
from ..work import Work
from .grades import Grade, grade_up_to, reason
from .kinds import Kind
from .refusals import CannotDeal, Cause
from .repair import Footing, repair
from .shuffle import Dice, RandomBytes, deck_of
from .sizes import EARLY_FROM_AREA
from .tosses import tossed_mines

_FRESH_SHUFFLES = 500
_FRESH_SHUFFLES_ELSEWHERE = 40  # on other grids, where each is slow and `_hopeless` knows little
_EFFORT_LIMIT = 500_000
_USUAL_AREA = 720  # a larger field gets more effort, and so does one with more mines
_MOST_EFFORT = 25_000_000

_REFUSALS = {
    Kind.CERTIFIED: Cause.NONE_CERTIFIED,
    Kind.EASY: Cause.NONE_EASY,
    Kind.MEDIUM: Cause.NONE_MEDIUM,
    Kind.HARD: Cause.NONE_HARD,
}


def deal(
    shape: Shape, mine_total: int, start: Square, kind: Kind, random_bytes: RandomBytes
) -> Work[Field]:
    """A field that starts at `start`, with no mine there or next to it."""
    dealer = _Dealer(shape, mine_total, start, kind, Dice(random_bytes))
    if kind is Kind.LUCK:
        return (yield from dealer.shuffle())
    try:
        return (yield from dealer.by_fresh_shuffles()) or (yield from dealer.by_repair())
    except OutOfWork:
        raise CannotDeal(_REFUSALS[kind]) from None


class _Dealer:
    def __init__(
        self, shape: Shape, mine_total: int, start: Square, kind: Kind, dice: Dice
    ) -> None:
        if not holds(shape.squares, start):
            raise CannotDeal(Cause.START_OFF_THE_FIELD)
        self.deck = deck_of(shape.squares & ~shape.spread(only(start)))
        if mine_total > len(self.deck):
            raise CannotDeal(Cause.NO_ROOM, most=len(self.deck))
        self.shape = shape
        self.area = shape.squares.bit_count()
        self.mine_total = mine_total
        self.start = start
        self.any_grade = kind is Kind.CERTIFIED
        self.level = Grade.MEDIUM if self.any_grade else Grade(kind)
        self.needs_early_steps = kind is Kind.HARD and self.area >= EARLY_FROM_AREA
        self.dice = dice
        effort = _EFFORT_LIMIT * max(self.area, _USUAL_AREA) // _USUAL_AREA
        self.budget = Budget(min(effort * (1 + mine_total // 3), _MOST_EFFORT))
        self.kept_for_repair = self.budget.units - _EFFORT_LIMIT // 2

    def shuffle(self) -> Work[Field]:
        yield from self.budget.spending(overhead(self.shape) + self.mine_total // 2)
        return Field(self.shape, self.dice.shuffle_out(self.deck, self.mine_total), self.start)

    def by_fresh_shuffles(self) -> Work[Field | None]:
        """Every field of the kind is equally likely, which is not so after repair."""
        most = _FRESH_SHUFFLES if self.shape.grid is SQUARES else _FRESH_SHUFFLES_ELSEWHERE
        for _ in range(0 if self._hopeless() or self.needs_early_steps else most):
            field = yield from self.shuffle()
            if not tossed_mines(field) and (yield from self._is_wanted(field)):
                return field
            if self.budget.units < self.kept_for_repair:
                break
        return None

    def by_repair(self) -> Work[Field]:
        """Repair takes stalls away. Where that leaves too few, they are made to order first."""
        while True:
            shuffled = yield from self.shuffle()
            footing = Footing(
                shuffled, Headway(shuffled.outset), self.shape.spread(shuffled.outset)
            )
            if not self.needs_early_steps:
                field = yield from repair(footing, self.level, self.dice, self.budget)
                # A repaired field is cleared at the level asked for, but may be at a lower one too.
                if field and (self.any_grade or (yield from self._is_wanted(field))):
                    return field
            if not self.any_grade and self.level is not Grade.EASY:
                from .stages import staged  # a certified field never needs it

                if field := (yield from staged(footing, self.level, self.dice, self.budget)):
                    return field

    def _is_wanted(self, field: Field) -> Work[bool]:
        outset = Headway(only(self.start))
        if self.any_grade:
            opened, _ = yield from reason(self.level, field, outset, self.budget)
            return opened == field.safe
        return (yield from grade_up_to(self.level, field, outset, self.budget)) is self.level

    def _hopeless(self) -> bool:
        """Whether fewer than about one shuffle in 200 would pass, by a fit to counted rates."""
        crowding = self.mine_total * (self.mine_total / self.area) ** 3
        return crowding > (0.7 if self.level is Grade.EASY else 2.2)
