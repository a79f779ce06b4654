"""Dealing a field of the kind asked for."""

from ..engine.field import Field
from ..engine.shape import Shape
from ..engine.squares import Square, only
from .grades import grade
from .kinds import Kind
from .rules import certified
from .sentences import dealing as say
from .shuffle import Dice, RandomBytes, listed
from .work import Work

__all__ = ["CannotDeal", "Kind", "deal"]


class CannotDeal(ValueError):
    """Its text is a sentence for the player."""


def deal(
    shape: Shape, mine_total: int, start: Square, kind: Kind, random_bytes: RandomBytes
) -> Work[Field]:
    deck = listed(shape.squares & ~shape.spread(only(start)))
    if mine_total > len(deck):
        raise CannotDeal(say.NO_ROOM.format(room=len(deck)))
    dice = Dice(random_bytes)
    for _ in range(10000):
        field = Field(shape, dice.shuffle_out(deck, mine_total), start)
        if kind is Kind.LUCK:
            return field
        if certified(field) if kind is Kind.CERTIFIED else str(grade(field)) == kind:
            return field
        yield
    raise CannotDeal(say.NONE_CERTIFIED)
