"""Fresh drills: small fields, played to the moment that calls for one kind of reasoning."""

from collections.abc import Iterator

from ...engine.field import Field
from ...engine.position import Position, position_of
from ...engine.shape import Shape
from ...engine.squares import Squares, only
from ...logic.deal.shuffle import Dice, RandomBytes, deck_of
from ...logic.solve.clues import Known
from ...logic.solve.rules import follow_rules
from ...logic.solve.steps import deduce
from ...logic.work import Work
from .drills import Drill, drill_from, drill_of
from .kinds import DrillKind
from .reshaping import TURNS

_SIDE = 8
_MINES = 12
_LEAST_OPENED = 18


def fresh_drill(kind: DrillKind, random_bytes: RandomBytes) -> Work[Drill]:
    """A small position in which nothing simpler than `kind` finds a safe square."""
    dice = Dice(random_bytes)
    while True:
        for position in _chances(_shuffled(dice), kind):
            drill = drill_of(position)
            if drill and drill.kind is kind and _worth_asking(drill):
                return drill_from(drill.position, dice.below(TURNS))
        yield


def _shuffled(dice: Dice) -> Field:
    shape = Shape(_SIDE, _SIDE)
    start = dice.one_of(shape.squares)
    deck = deck_of(shape.squares & ~shape.spread(only(start)))
    return Field(shape, dice.shuffle_out(deck, _MINES), start)


def _chances(field: Field, kind: DrillKind) -> Iterator[Position]:
    """Play the field by the four rules, stopping where a drill of the kind may be found."""
    opened: Squares = 0
    safe = 0 if field.start is None else only(field.start)
    while safe:
        opened, mines = opened | field.flood(safe), 0
        if kind is not DrillKind.ONE_NUMBER:
            opened, mines = follow_rules(field, opened, easy=kind is not DrillKind.DEEP)
        if opened == field.safe:
            return
        position, known = position_of(field, opened), Known(mined=mines)
        yield position
        safe = deduce(position, known).safe


def _worth_asking(drill: Drill) -> bool:
    """Enough is open to search through, and at most half of the likely clicks are right."""
    choices = drill.position.covered & ~drill.flags
    if drill.kind is not DrillKind.COUNTER:
        choices &= drill.position.shape.spread(drill.position.opened)
    return (
        drill.position.opened.bit_count() >= _LEAST_OPENED
        and 2 * drill.answers.bit_count() <= choices.bit_count()
    )
