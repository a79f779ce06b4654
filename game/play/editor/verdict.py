"""What the editor says of a draft, and which squares it marks."""

from contextlib import suppress
from typing import NamedTuple

from ...engine.field import Field
from ...engine.position import Position
from ...engine.squares import Square, Squares, first, only
from ...logic.deal.grades import Grade, grade_up_to
from ...logic.deal.stalls import count_stalls
from ...logic.solve.clues import NO_SQUARE, NOTHING, ImpossiblePosition, demand_at
from ...logic.solve.effort import Budget, OutOfWork
from ...logic.solve.exact import Solver, refuting
from ...logic.solve.rules import Headway
from ...logic.work import Work
from ...text.files import impossible
from ...text.screens import editor as say
from .draft import Draft


class Assessment(NamedTuple):
    text: str
    is_good: bool = False
    marked: Squares = 0  # where reasoning stops, or the numbers that clash
    can_be_mended: bool = False


def judging(draft: Draft) -> Work[Assessment]:
    if draft.is_position:
        return _judging_position(draft.snapshot.position)
    return _judging_field(draft.field)


def is_playable(field: Field) -> bool:
    return bool(field.safe & ~field.given)


def in_the_way(field: Field, reached: Headway) -> Squares:
    """The undecided squares at the edge of what reasoning reached, or else those beyond it."""
    undecided = field.shape.squares & ~(reached.opened | reached.known_mines)
    return undecided & field.shape.spread(reached.opened) or undecided


def _judging_field(field: Field) -> Work[Assessment]:
    if not is_playable(field):
        return Assessment(say.NOTHING_TO_OPEN())
    if not field.mines:
        return Assessment(say.PAINT_MINES())
    if not field.can_be_reasoned:
        return Assessment(say.NO_START(), can_be_mended=True)
    stalls = yield from count_stalls(field)
    if stalls.reached.opened != field.safe:
        marked = in_the_way(field, stalls.reached)
        x, y = field.shape.xy(first(marked))
        return Assessment(say.NEEDS_GUESS(row=y + 1, column=x + 1), False, marked, True)
    grade = yield from grade_up_to(Grade.HARD, field, Headway(field.outset), Budget())
    figures = say.STALLS(stalls=stalls.total, deep=stalls.deep)
    return Assessment(f"{say.GRADES.get(grade, say.GRADES[Grade.HARD])()} {figures}", True)


def _judging_position(position: Position) -> Work[Assessment]:
    if not position.shape.squares:
        return Assessment(say.ALL_HOLES())
    try:
        yield from Solver(position).checking()
    except ImpossiblePosition as error:
        marked = 0 if error.square == NO_SQUARE else (yield from _clashing(position, error.square))
        return Assessment(impossible.refusal(error), marked=marked)
    return Assessment(say.POSITION_FITS() if position.opened else say.ENTER_NUMBERS(), True)


def _clashing(position: Position, square: Square) -> Work[Squares]:
    """Numbers that cannot all be met, with none to spare; or else the one that was blamed."""
    with suppress(OutOfWork):
        if not demand_at(position, square).forced():
            return only(square)
        if culprits := (yield from refuting(position, NOTHING)):
            return culprits & position.opened
    return only(square)
