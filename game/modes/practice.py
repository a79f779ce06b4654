"""Where drills come from: fresh fields played to the right moment, and the player's mistakes."""

from collections.abc import Iterator

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.moves import OPENING_ACTS, targets
from ..engine.position import Position, position_of
from ..engine.shape import Shape
from ..engine.squares import Square, Squares, each, first, gather, only
from ..logic.clues import Known, settle
from ..logic.rules import follow_rules
from ..logic.shuffle import Dice, RandomBytes, deck_of
from ..logic.steps import deduce, simplest_steps
from ..logic.work import Work
from .drills import Drill as Drill
from .drills import DrillKind as DrillKind
from .drills import drill_from as drill_from
from .drills import drill_of
from .drills import mark as mark
from .reshaping import TURNS, cropped

_SIDE = 8
_MINES = 12
_LEAST_OPENED = 18
# The covered squares that a pattern faces. Few shuffles would bring one about unaided.
_WALLS = {DrillKind.ONE_TWO_ONE: ".*.*.", DrillKind.ONE_TWO_TWO_ONE: "..**.."}

_MOST_MISTAKES = 3
_CROP_SIDES = (9, 11)
_CROPS_TRIED = 4


def fresh_drill(kind: DrillKind, random_bytes: RandomBytes) -> Work[Drill]:
    """A small position in which nothing simpler than `kind` finds a safe square."""
    dice = Dice(random_bytes)
    while True:
        for position in _chances(_shuffled(kind, dice), kind):
            drill = drill_of(position)
            if drill and drill.kind is kind and _worth_asking(drill):
                return drill_from(drill.position, dice.below(TURNS))
        yield


def mistakes(attempt: Attempt) -> Work[list[Position]]:
    """Where the player opened an unproven square though a safe one was provable, the last first."""
    field = attempt.field
    found: list[Position] = []
    drilled = 0
    for before, (act, square, _), _ in reversed(list(attempt.history())):
        if square is None or act not in OPENING_ACTS or not before.opened:
            continue
        yield
        position = position_of(field, before.opened)
        uncovered = targets(field, before, act, square)
        if not uncovered & ~settle(position).safe:
            continue
        drill = drill_of(position)
        # A run of guesses past the same proof is one mistake.
        if drill and uncovered & ~drill.answers and not drill.answers & drilled:
            drilled |= drill.answers
            found.append((yield from _shortened(field, drill, first(uncovered & ~drill.answers))))
            if len(found) == _MOST_MISTAKES:
                break
    return found


def _shuffled(kind: DrillKind, dice: Dice) -> Field:
    shape = Shape(_SIDE, _SIDE)
    if wall := _WALLS.get(kind):
        left, top = dice.below(_SIDE - len(wall) + 1), dice.below(_SIDE - 2)
        xs = range(left, left + len(wall))
        start = shape.at(left + 2, top + 2)
        planted = gather(shape.at(x, top) for x in xs if wall[x - left] == "*")
        fixed = gather(shape.at(x, top + below) for x in xs for below in range(3))
    else:
        start, planted, fixed = dice.one_of(shape.squares), 0, 0
    deck = deck_of(shape.squares & ~fixed & ~shape.spread(only(start)))
    return Field(shape, planted | dice.shuffle_out(deck, _MINES - planted.bit_count()), start)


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
        if kind in _WALLS:
            steps = simplest_steps(position, known)
            if steps and all(step.pattern == kind for step in steps):
                yield position
            return  # play on, and the planted wall is gone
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


def _shortened(field: Field, drill: Drill, guessed: Square) -> Work[Position]:
    """A small part of the position that takes the same kind of reasoning, else all of it."""
    position = drill.position
    proof = mark(drill, guessed).proof
    centres = [*each(proof.clues), *each(proof.safe)][:_CROPS_TRIED]
    for side in _CROP_SIDES:
        for centre in centres:
            yield
            part = cropped(field, position, centre, side)
            if (shorter := drill_of(part)) and shorter.kind is drill.kind:
                return part
    return position
