"""Fresh positions for a lesson: the example is planted in a shuffled field, which is played on."""

from ...engine.field import Field
from ...engine.position import Position, position_of
from ...engine.shape import Shape
from ...engine.squares import Squares, each, gather, only
from ...logic.deal.shuffle import Dice, RandomBytes, deck_of
from ...logic.patterns.catalogue import Family, Pattern
from ...logic.patterns.examples import Example, example_of
from ...logic.patterns.naming import pattern_in
from ...logic.solve.clues import Known, settle, union
from ...logic.solve.exact import proven
from ...logic.solve.rules import follow_rules
from ...logic.solve.steps import simplest_steps
from ...logic.work import Work
from ..practice.drills import Drill, solution
from ..practice.fresh import fresh_drill
from ..practice.kinds import DrillKind
from ..practice.reshaping import TURNS, turned

_SHAPE = Shape(8, 8)
_SQUARES_TO_A_MINE = 5
_LEAST_OPENED = 14


def lesson_drill(pattern: Pattern, random_bytes: RandomBytes) -> Work[Drill]:
    """A position whose plainest way on is the pattern."""
    dice = Dice(random_bytes)
    while True:
        if pattern.family is Family.ENDINGS:  # no plant would last until the end of a game
            drill: Drill | None = yield from fresh_drill(DrillKind.COUNTER, random_bytes)
        else:
            drill = _planted_drill(example_of(pattern), dice)
        if drill and pattern_in(solution(drill)) == pattern.name:
            return drill
        yield


def _planted_drill(example: Example, dice: Dice) -> Drill | None:
    if not (planted := _planted(example, dice)):
        return None
    position = turned(planted, dice.below(TURNS))
    flags, known = settle(position).mined, proven(position)
    asks_for_mine = not example.inference.found.safe
    answers = known.mined & ~flags if asks_for_mine else known.safe
    return Drill(DrillKind.COMPARE, position, flags, answers, asks_for_mine)


def _planted(example: Example, dice: Dice) -> Position | None:
    """One try. The numbers and all that they touch are kept, and the rest is shuffled.

    Any other step is played, until the pattern is the only way on or has been spoilt.
    """
    small, (position, _, clues, found, _) = example.field.shape, example.inference
    xs, ys = zip(*map(small.xy, each(clues)), strict=True)
    right = _shift(min(xs), max(xs), small.width, _SHAPE.width, dice)
    down = _shift(min(ys), max(ys), small.height, _SHAPE.height, dice)
    kept = small.spread(clues)

    def moved(squares: Squares) -> Squares:
        return gather(
            _SHAPE.at(x + right, y + down) for x, y in map(small.xy, each(squares & kept))
        )

    rest = _SHAPE.squares & ~moved(kept)
    mines = dice.shuffle_out(deck_of(rest), rest.bit_count() // _SQUARES_TO_A_MINE)
    field = Field(_SHAPE, mines | moved(example.field.mines))
    unsettled = moved(position.covered & ~example.inference.given.mined)
    opened, more = 0, moved(position.opened)
    while more:
        opened, known_mines = follow_rules(field, opened | more, easy=True)
        if (opened | known_mines) & unsettled:
            return None
        if opened.bit_count() < _LEAST_OPENED:
            more = only(dice.one_of(rest & field.blanks & ~opened or rest & field.safe & ~opened))
            continue
        planted = position_of(field, opened)
        steps = simplest_steps(planted, Known(mined=known_mines))
        rivals = [step for step in steps if not step.squares & moved(found.squares)]
        if not rivals:
            return planted
        more = union(step.safe for step in rivals)
    return None


def _shift(low: int, high: int, side: int, new_side: int, dice: Dice) -> int:
    """Numbers that stand at an edge of the example stay at that edge."""
    if low == 0:
        return 0
    if high == side - 1:
        return new_side - side
    return 1 - low + dice.below(new_side - (high - low) - 2)
