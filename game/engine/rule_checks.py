"""Whether some rules make sense on a board, and whether a field keeps them."""

from enum import Enum, auto

from .clues import ClueKind, blocks
from .rules import Rules
from .shape import Shape
from .squares import Squares, first

MOST_RULED_SQUARES = 1000
MOST_TOTALS = 300


class Breach(Enum):
    TOO_LARGE = auto()
    NEEDS_SQUARE_CELLS = auto()  # quad and no-three speak of blocks and diagonals
    HIGH_WITHOUT_LIAR = auto()
    NOT_A_NUMBER = auto()  # a square is marked or high, but shows no number
    NOT_A_MINE = auto()  # a given or counting mine
    BAD_TOTAL = auto()
    EMPTY_QUAD = auto()
    THREE_IN_A_LINE = auto()


class BrokenRule(ValueError):
    """`squares` are where, if the trouble has a place."""

    def __init__(self, shape: Shape, breach: Breach, squares: Squares = 0) -> None:
        super().__init__(breach)
        self.breach = breach
        self.squares = squares
        self.xy = shape.xy(first(squares)) if squares else None


def check_rules(shape: Shape, rules: Rules, numbered: Squares, mines: Squares) -> None:
    """For a position, `mines` are the squares that may be mines."""
    if shape.squares.bit_count() > MOST_RULED_SQUARES or len(rules.totals) > MOST_TOTALS:
        raise BrokenRule(shape, Breach.TOO_LARGE)
    if (rules.quad or rules.no_three) and any(shape.grid.alternation):
        raise BrokenRule(shape, Breach.NEEDS_SQUARE_CELLS)
    if rules.high and not rules.liar:
        raise BrokenRule(shape, Breach.HIGH_WITHOUT_LIAR)
    if stray := (rules.marked | rules.high) & ~numbered:
        raise BrokenRule(shape, Breach.NOT_A_NUMBER, stray)
    if stray := (rules.given_mines | rules.counting_mines) & ~mines:
        raise BrokenRule(shape, Breach.NOT_A_MINE, stray)
    for kind, squares, marked in rules.totals:
        is_colour = kind is ClueKind.COLOUR
        stray = squares & ~(shape.squares if is_colour else shape.squares | shape.holes)
        if stray or not squares or (marked if is_colour else squares.bit_count() > 1):
            raise BrokenRule(shape, Breach.BAD_TOTAL, stray or squares)


def check_blocks(shape: Shape, rules: Rules, mines: Squares) -> None:
    for block in blocks(shape, rules):
        if not block.allows(mines):
            breach = Breach.EMPTY_QUAD if block.kind is ClueKind.QUAD else Breach.THREE_IN_A_LINE
            raise BrokenRule(shape, breach, block.squares)
