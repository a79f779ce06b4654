"""What a hint holds: a claim about some squares, and the reason for it. `text/proofs` words it."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ...engine.clues import Clue, ClueKind, counter_place, special_clues
from ...engine.position import Position
from ...engine.squares import Square, Squares, each, holds, only
from ..advise.advice import Advice
from ..solve.clues import NOTHING, Known, union
from ..solve.steps import Rule, Step, needs_of
from .arguments import Argument, Deduction
from .layouts import LayoutCount
from .sums import Sum


class Plain(Enum):
    """The reasons that need no data beyond the hint's own."""

    HIT = auto()  # the player opened this mine, and rewound
    UNPROVEN_FLAG = auto()  # the flag is wrong, though the numbers do not show it
    GUESS = auto()
    TOO_TANGLED = auto()  # the work limit


Reason: TypeAlias = Step | Sum | Argument | LayoutCount | Plain


class Hint(NamedTuple):
    """The `clues` prove that some squares are `safe` and some `mined`, once `given` is known."""

    position: Position
    rule: Rule
    reason: Reason
    clues: Squares = 0  # those that stand on squares
    safe: Squares = 0
    mined: Squares = 0
    given: Known = NOTHING
    earlier: tuple["Hint", ...] = ()  # they prove what is given, except for flagged mines
    shared: Squares = 0
    pattern: str | None = None
    off_board: Squares = 0  # the places of the totals and blocks that the proof needs
    counts_mines: bool = False  # it needs the mine counter
    in_sight: Squares = 0  # all that its clues count
    flags: Squares = 0
    wrong_flag: Squares = 0
    unproven_flags: Squares = 0  # whoever believes these would count differently
    best: Square | None = None  # in a guess, the square to play: the safest, until there is advice
    odds: float | None = None
    layouts: tuple[Squares, Squares] | None = None  # without a mine on `best`, and with one
    advice: Advice | None = None

    @property
    def places(self) -> Squares:
        """Of all its clues but the counter."""
        return self.clues | self.off_board

    @property
    def clue_count(self) -> int:
        return self.places.bit_count() + self.counts_mines

    @property
    def suppositions(self) -> int:
        """A count of layouts supposes at least two things."""
        if isinstance(self.reason, Argument):
            return self.reason.suppositions
        return 2 if isinstance(self.reason, LayoutCount) else 0

    @property
    def method(self) -> str | None:
        """Of a proof that is none of the four rules."""
        if self.rule not in (Rule.DEEP, Rule.RUN):
            return None
        return "suppose" if self.suppositions else "count"


class ClueIndex:
    """The clues of a position by their places, made only when they are asked for."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._special: dict[Square, Clue] = {}
        self.counter = counter_place(position.shape)

    def __getitem__(self, place: Square) -> Clue:
        position = self._position
        if holds(position.plain_numbers, place):
            kind, squares = ClueKind.NUMBER, position.shape.neighbours(place)
            return Clue(kind, place, squares, 1 << position.numbers[place], position.numbers[place])
        if place == self.counter:
            total = position.mine_total
            return Clue(ClueKind.COUNTER, place, position.shape.squares, 1 << total, total)
        self._special = self._special or {clue.place: clue for clue in special_clues(position)}
        return self._special[place]

    def relied_on(self, step: Deduction) -> Known:
        """The squares that a step takes as settled: it relies on those that are safe, or mined."""
        covered = self._position.covered
        if step.rule is Rule.COUNTER:
            settled = covered & ~step.squares
            return Known(mined=settled) if step.safe else Known(settled, settled)
        settled = covered & union(self[one.square].squares & ~one.unknowns for one in step.numbers)
        if step.clues & ~self._position.plain_numbers:
            return Known(settled, settled)
        return needs_of(step.rule, settled)


def hint_of(position: Position, known: Known, flags: Squares, step: Deduction) -> Hint:
    """The hint for a sum or a step of the four rules, which rests on part of what is `known`."""
    index = ClueIndex(position)
    hint = Hint(position, step.rule, step, safe=step.safe, mined=step.mined, flags=flags)
    if isinstance(step, Step):
        hint = hint._replace(shared=step.shared, pattern=step.pattern)
    safe, mined = index.relied_on(step)
    given = Known(known.safe & safe, known.mined & mined)
    return resting_on(hint, step.clues or only(index.counter), given)


def resting_on(hint: Hint, places: Squares, known: Known) -> Hint:
    """The hint with the clues at these places, and with what they see of the `known` as given."""
    index, board = ClueIndex(hint.position), hint.position.shape.squares
    in_sight = union(index[place].squares for place in each(places))
    return hint._replace(
        clues=places & board,
        off_board=places & ~(board | only(index.counter)),
        counts_mines=holds(places, index.counter),
        in_sight=in_sight,
        given=Known(known.safe & in_sight, known.mined & in_sight),
    )
