"""What the editor says of a draft, and which squares it marks."""

from contextlib import suppress
from typing import NamedTuple

from ...engine.clues import Clue
from ...engine.field import Field
from ...engine.position import Position, position_of
from ...engine.rule_checks import BrokenRule, check_rules
from ...engine.squares import Squares, first, only
from ...logic.deal.grades import Grade, grade_up_to
from ...logic.deal.stalls import count_stalls
from ...logic.solve.clues import ImpossiblePosition, Known, Misfit, union
from ...logic.solve.effort import Budget, OutOfWork
from ...logic.solve.exact import LONG_SEARCH_LIMIT, Solver
from ...logic.solve.rules import Headway
from ...logic.work import Work
from ...text.files import clues, impossible
from ...text.screens import editor as say
from .clashes import smallest_clash
from .draft import Draft


class Assessment(NamedTuple):
    text: str
    is_good: bool = False
    marked: Squares = 0  # where reasoning stops, or the numbers that clash
    can_be_mended: bool = False


def judging(draft: Draft) -> Work[Assessment]:
    try:
        if draft.is_position:
            return (yield from _judging_position(draft.snapshot.position))
        return (yield from _judging_field(draft.field))
    except BrokenRule as broken:
        return Assessment(clues.refusal(broken), False, broken.squares, bool(broken.squares))


def playable_field(draft: Draft) -> Field | None:
    """The field on show, if it keeps its rules and has both a mine and a square to open."""
    with suppress(BrokenRule):
        if not draft.is_position and is_playable(field := draft.field) and field.mines:
            return field
    return None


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
        if (yield from _is_undecided(field, stalls.reached)):
            return Assessment(say.TOO_TANGLED(), False, marked, True)
        x, y = field.shape.xy(first(marked))
        return Assessment(say.NEEDS_GUESS(row=y + 1, column=x + 1), False, marked, True)
    grade = yield from grade_up_to(Grade.HARD, field, Headway(field.outset), Budget())
    figures = say.STALLS(stalls=stalls.total, deep=stalls.deep)
    return Assessment(f"{say.GRADES.get(grade, say.GRADES[Grade.HARD])()} {figures}", True)


def _is_undecided(field: Field, reached: Headway) -> Work[bool]:
    """Whether it was the work limit, and not a guess, that stopped the reasoning."""
    known = Known(mined=reached.known_mines)
    solver = Solver(position_of(field, *reached), known, LONG_SEARCH_LIMIT)
    return bool((yield from solver.proving()).undecided)


def _judging_position(position: Position) -> Work[Assessment]:
    if not position.shape.squares:
        return Assessment(say.ALL_HOLES())
    if position.rules:
        check_rules(position.whole_shape, position.rules, position.opened, position.covered)
    try:
        solver = Solver(position, search_limit=LONG_SEARCH_LIMIT)
        yield from solver.checking()
        yield from solver.fitting()
    except OutOfWork:
        return Assessment(say.TOO_TANGLED(), True)
    except ImpossiblePosition as error:
        clash = yield from smallest_clash(position)
        return _of_clash(position, clash) if clash else Assessment(impossible.refusal(error))
    has_clues = position.opened or position.rules.totals
    return Assessment(say.POSITION_FITS() if has_clues else say.ENTER_NUMBERS(), True)


def _of_clash(position: Position, clash: list[Clue]) -> Assessment:
    """A clue that is no number is shown by its squares."""
    marked = union(only(c.place) if c.place in position.numbers else c.squares for c in clash)
    if len(clash) == 1 or not marked:
        unmet = ImpossiblePosition(position, Misfit.TOO_FEW_SQUARES, clash[0].place)
        return Assessment(impossible.refusal(unmet), marked=marked)
    x, y = position.shape.xy(first(marked))
    return Assessment(say.CLASH(len(clash), row=y + 1, column=x + 1), marked=marked)
