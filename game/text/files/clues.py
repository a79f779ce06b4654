"""Why a board's grid, rules or clues cannot be read. Names of grids, rules and keys are typed in
English in every language.
"""

from ...engine.rule_checks import MOST_RULED_SQUARES, MOST_TOTALS, Breach, BrokenRule
from ..message import Message

NOT_A_GRID = Message(
    "Line {line} names the grid “{text}”. Use squares, hexagons, triangles or knight, "
    "and add wrap if it wraps."
)
SECOND_GRID = Message("Line {line} names a second grid.")
NOT_A_RULE = Message("Line {line} names the rule “{text}”. Use liar, quad, no-three or no-flood.")
BAD_LINE = Message("Line {line} cannot be read. Write it like “{example}”.")
OFF_THE_BOARD = Message("Line {line} names {x},{y}, which is off the board. Count from 0,0.")
ONLY_IN_A_POSITION = Message("Line {line} has “{key}”, which only a position can have.")
ONLY_IN_A_FIELD = Message("Line {line} has “{key}”, which only a field can have.")
QUIET_IS_A_HOLE = Message("In a position, write - for each quiet square.")
GIVEN_QUIET_IS_QUIET = Message("Write Q for each square that “given-quiet” names.")
TOGETHER_AND_APART = Message("A number cannot say both together and apart.")

BREACHES = {
    Breach.TOO_LARGE: Message(
        "A board with rules or totals can have at most {squares} squares and {totals} totals."
    ),
    Breach.NEEDS_SQUARE_CELLS: Message("The rules quad and no-three need square cells."),
    Breach.HIGH_WITHOUT_LIAR: Message("Only the rule liar makes a number too high."),
    Breach.NOT_A_NUMBER: Message("The clue at row {row}, column {column} needs a number there."),
    Breach.NOT_A_MINE: Message("The clue at row {row}, column {column} needs a mine there."),
    Breach.BAD_TOTAL: Message("A colour must have squares, and no holes."),
    Breach.EMPTY_QUAD: Message("The 2×2 block at row {row}, column {column} has no mine."),
    Breach.THREE_IN_A_LINE: Message("Three mines lie in a line from row {row}, column {column}."),
}


def too_large() -> str:
    return BREACHES[Breach.TOO_LARGE](squares=MOST_RULED_SQUARES, totals=MOST_TOTALS)


def refusal(broken: BrokenRule) -> str:
    if broken.breach is Breach.TOO_LARGE:
        return too_large()
    x, y = broken.xy or (0, 0)
    return BREACHES[broken.breach](row=y + 1, column=x + 1)
