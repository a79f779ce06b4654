"""Dealing a field of the kind asked for: fresh shuffles first, and repair where those fail."""

from ..engine.field import Field
from ..engine.shape import Shape
from ..engine.squares import Square, holds, only
from .effort import Effort
from .grades import Grade, grade_up_to, reason
from .kinds import Kind
from .repair import repair
from .rules import Progress
from .sentences import dealing as say
from .shuffle import Dice, RandomBytes, listed
from .tosses import tossed_mines
from .work import Work

__all__ = ["CannotDeal", "Kind", "deal"]

_FRESH_SHUFFLES = 500
_MOST_EFFORT = 700_000
_LARGEST_ON_THE_PAGE = 30 * 24
_SHUFFLE_EFFORT = 15

_REFUSALS = {
    Kind.CERTIFIED: say.NONE_CERTIFIED,
    Kind.EASY: say.NONE_EASY,
    Kind.MEDIUM: say.NONE_MEDIUM,
    Kind.HARD: say.NONE_HARD,
}


class CannotDeal(ValueError):
    """Its text is a sentence for the player."""


def deal(
    shape: Shape, mine_total: int, start: Square, kind: Kind, random_bytes: RandomBytes
) -> Work[Field]:
    """A field that starts at `start`, with no mine there or next to it."""
    if not holds(shape.squares, start):
        raise CannotDeal(say.START_OFF_THE_FIELD)
    deck = listed(shape.squares & ~shape.spread(only(start)))
    if mine_total > len(deck):
        raise CannotDeal(say.NO_ROOM.format(room=len(deck)))
    dice, effort = Dice(random_bytes), Effort()

    def shuffled() -> Work[Field]:
        yield from effort.spend(_SHUFFLE_EFFORT + mine_total // 2)
        return Field(shape, dice.shuffle_out(deck, mine_total), start)

    if kind is Kind.LUCK:
        return (yield from shuffled())
    level = Grade.MEDIUM if kind is Kind.CERTIFIED else Grade(kind)

    def passes(field: Field) -> Work[bool]:
        if tossed_mines(field):
            return False
        if kind is Kind.CERTIFIED:
            opened, _ = yield from reason(level, field, Progress(only(start)), effort)
            return opened == field.safe
        return (yield from grade_up_to(level, field, Progress(only(start)), effort)) is level

    area = shape.squares.bit_count()
    if not _hopeless(area, mine_total, level):
        for _ in range(_FRESH_SHUFFLES):
            field = yield from shuffled()
            if (yield from passes(field)):
                return field
    while effort.spent < _MOST_EFFORT * max(1, area / _LARGEST_ON_THE_PAGE):
        mended = yield from repair((yield from shuffled()), start, level, dice, effort)
        if mended and (kind is Kind.CERTIFIED or (yield from passes(mended))):
            return mended
    raise CannotDeal(_REFUSALS[kind])


def _hopeless(area: int, mine_total: int, level: Grade) -> bool:
    """Whether fewer than about one shuffle in 200 would pass, by a fit to measured rates."""
    crowding = mine_total**4 / area**3
    return crowding > (0.7 if level is Grade.EASY else 2.2)
