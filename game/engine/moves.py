"""Moves, and what each does to the squares of a field."""

from enum import IntEnum
from typing import NamedTuple

from .field import Field
from .rules import PLAIN
from .squares import Square, Squares, holds, only


class Act(IntEnum):
    """Saves and links store these numbers, so they never change."""

    OPEN = 0
    CHORD = 1
    FLAG = 2
    QUESTION = 3
    UNMARK = 4
    FLAG_CHORD = 5
    HINT = 6
    REWIND = 7
    ASSIST = 8  # any other help: a second try, a take-over, a fuse switched off
    BURN_OUT = 9  # the fuse reached zero
    SLIP = 10  # a click that the mode refused, and that changed nothing


OPENING_ACTS = frozenset({Act.OPEN, Act.CHORD})
MARKING_ACTS = frozenset({Act.FLAG, Act.QUESTION, Act.UNMARK, Act.FLAG_CHORD})
CLICKS = OPENING_ACTS | MARKING_ACTS | {Act.SLIP}
ASSISTS = frozenset({Act.HINT, Act.REWIND, Act.ASSIST})


class Move(NamedTuple):
    """Only a click has a square. The time is the game clock's, so 0 until the first open."""

    act: Act
    square: Square | None = None
    time_ms: int = 0


class State(NamedTuple):
    opened: Squares = 0
    flags: Squares = 0
    questions: Squares = 0
    hit: Squares = 0


def can_be_chorded(field: Field, opened: Squares, square: Square) -> bool:
    return holds(opened & field.honest, square)


def targets(field: Field, state: State, act: Act, square: Square) -> Squares:
    """The squares that an open or a chord uncovers, before any blank spreads."""
    opened, flags, _, _ = state
    if act is Act.OPEN:
        return 0 if holds(opened | flags, square) else only(square)
    if not can_be_chorded(field, opened, square):
        return 0
    around = field.shape.neighbours(square)
    openable = around ^ around & (opened | flags)
    return openable if openable and (around & flags).bit_count() == field.number(square) else 0


def after_click(field: Field, state: State, act: Act, square: Square) -> State:
    opened, flags, questions, hit = state
    if act in OPENING_ACTS:
        uncovered = targets(field, state, act, square)
        if not uncovered:
            return state
        opened |= field.flood(uncovered & field.safe, barred=opened | flags)
        return State(opened, flags, questions & ~opened, uncovered & field.mines)
    if act is Act.FLAG_CHORD:
        covered = field.shape.neighbours(square) & ~opened
        all_mines = covered.bit_count() == field.number(square)
        marked = covered if all_mines and can_be_chorded(field, opened, square) else 0
    else:
        marked = 0 if act is Act.SLIP or holds(opened, square) else only(square)
    if field.rules is not PLAIN:  # a flag that has told something stays
        marked &= ~(flags & (field.rules.given_mines | field.rules.counting_mines))
    if not marked:
        return state
    flags ^= flags & marked
    questions ^= questions & marked
    if act is Act.QUESTION:
        questions |= marked
    elif act is not Act.UNMARK:
        flags |= marked
    return State(opened, flags, questions, hit)
