"""What a hint holds: a claim about some squares, and the reason for it. `text/proofs` words it."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ...engine.position import Position
from ...engine.squares import Square, Squares
from ..advise.advice import Advice
from ..solve.clues import NOTHING, Known, union
from ..solve.steps import Rule, Step, needs_of
from .arguments import Argument
from .counting import LayoutCount, Leftover


class Plain(Enum):
    """The reasons that need no data beyond the hint's own."""

    LAST_MINE = auto()  # it must touch all the clues
    HIT = auto()  # the player opened this mine, and rewound
    UNPROVEN_FLAG = auto()  # the flag is wrong, though the numbers do not show it
    BY_CLUES = auto()  # it follows from clues that are not plain numbers
    GUESS = auto()
    TOO_TANGLED = auto()  # the work limit


class Steps(NamedTuple):
    """Steps by the same rule, none of which rests on another. Mostly there is just one."""

    steps: tuple[Step, ...]


Reason: TypeAlias = Steps | Leftover | Argument | LayoutCount | Plain


class Hint(NamedTuple):
    """The `clues` prove that some squares are `safe` and some `mined`, once `given` is known."""

    position: Position
    rule: Rule
    reason: Reason
    clues: Squares = 0
    safe: Squares = 0
    mined: Squares = 0
    given: Known = NOTHING
    earlier: tuple["Hint", ...] = ()  # they prove what is given, except for flagged mines
    shared: Squares = 0
    pattern: str | None = None
    counts_mines: bool = False  # the proof needs the mine counter
    flags: Squares = 0
    wrong_flag: Squares = 0
    unproven_flags: Squares = 0  # whoever believes these would count differently
    best: Square | None = None  # in a guess, the square to play: the safest, until there is advice
    odds: float | None = None
    layouts: tuple[Squares, Squares] | None = None  # without a mine on `best`, and with one
    advice: Advice | None = None


def hint_of(position: Position, known: Known, flags: Squares, *steps: Step) -> Hint:
    """The hint for steps of the four rules, which rest on part of what is `known`."""
    step, given = steps[0], NOTHING
    for one in steps:
        safe, mined = relied_on(position, one)
        given = given.plus(safe & known.safe, mined & known.mined)
    return Hint(
        position,
        step.rule,
        Steps(steps),
        union(one.clues for one in steps),
        union(one.safe for one in steps),
        union(one.mined for one in steps),
        given,
        shared=step.shared,
        pattern=step.pattern,
        counts_mines=step.rule is Rule.COUNTER,
        flags=flags,
    )


def relied_on(position: Position, step: Step) -> Known:
    """The squares that a step takes as settled: it relies on those that are safe, or mined."""
    if step.rule is Rule.COUNTER:
        settled = position.covered & ~step.squares
        return Known(mined=settled) if step.safe else Known(settled, settled)
    neighbours = position.shape.neighbours
    settled = union(neighbours(clue.square) & ~clue.unknowns for clue in step.numbers)
    return needs_of(step.rule, settled & position.covered)
