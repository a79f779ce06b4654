"""The names of the puzzle packs, and the words of the puzzles that teach them."""

from typing import NamedTuple

from ..board.play import GRID_NAMES, UNSEEN_RULES
from ..message import Message

NAMES = {
    **{grid: GRID_NAMES[grid] for grid in ("hexagons", "triangles", "knight")},
    # Translators: a pack of puzzles with totals for rows and columns.
    "lines": Message("Lines"),
    "colours": Message("Colours"),
    # Translators: a pack of puzzles whose numbers say if their mines lie in one unbroken row.
    "runs": Message("Runs"),
    "liar": Message("Liar"),
    **{rule: UNSEEN_RULES[rule] for rule in ("quad", "no-three")},
    "mixed": Message("Mixed"),
}
MIXED_RULE = Message("Two ideas at once, and then ten large boards.")


class Teaching(NamedTuple):
    title: Message
    tip: Message


_THREE_AT_ONCE = Teaching(
    Message("Three at once"),
    Message("No two numbers are enough here. Weigh one number against two others."),
)
_SHARED = Message("Common ground")
# Their puzzles are in tools/packs/lessons.txt.
LESSONS = {
    "hexagons": (
        Teaching(
            Message("Six sides"), Message("Find a number with just enough room for its mines.")
        ),
        Teaching(_SHARED, Message("Compare two numbers. What they share counts for both.")),
        _THREE_AT_ONCE,
    ),
    "triangles": (
        Teaching(
            Message("Corners count"),
            Message("Triangles that meet at a corner are neighbours too. Press a number to see."),
        ),
        Teaching(_SHARED, Message("Compare two numbers. What they share counts for both.")),
        _THREE_AT_ONCE,
    ),
    "knight": (
        Teaching(
            Message("The jump"),
            Message("A number never counts the squares beside it. Press it to see its jumps."),
        ),
        Teaching(_SHARED, Message("Look for two numbers that jump to the same squares.")),
        _THREE_AT_ONCE,
    ),
    "lines": (
        Teaching(
            Message("A full line"), Message("Find a line with just enough room for its mines.")
        ),
        Teaching(
            Message("Line and number"),
            Message("Compare a line with a number that shares squares with it."),
        ),
        Teaching(Message("Three at once"), Message("One line and two numbers decide it together.")),
    ),
    "colours": (
        Teaching(
            Message("One colour"), Message("Begin with a colour’s number, and count its squares.")
        ),
        Teaching(
            Message("Colour and number"),
            Message("Compare a colour with a number that shares squares with it."),
        ),
        Teaching(
            Message("The rest"),
            Message("Take the colours from the mine counter. What is left lies elsewhere."),
        ),
    ),
    "runs": (
        Teaching(
            Message("Together"),
            Message("Once one mine of a run is known, the others lie next to it."),
        ),
        Teaching(Message("Apart"), Message("Mines that lie apart cannot all be side by side.")),
        Teaching(
            Message("A broken ring"), Message("An edge, a hole or a safe square breaks a run.")
        ),
    ),
    "liar": (
        Teaching(
            Message("A lying 0"), Message("A 0 cannot be too high, so it has exactly one mine.")
        ),
        Teaching(
            Message("Too high"), Message("With no room for one more, a number must mean one less.")
        ),
        Teaching(
            Message("Never the truth"),
            Message("A number that has just as many flags as it shows needs one more mine."),
        ),
    ),
    "quad": (
        Teaching(
            Message("The fourth square"),
            Message("If three squares of a block are safe, the fourth is a mine."),
        ),
        Teaching(
            Message("Block and number"),
            Message("A block beside a number takes at least one of its mines."),
        ),
        Teaching(
            Message("Two blocks"),
            Message("Two blocks that share no covered square need two mines."),
        ),
    ),
    "no-three": (
        Teaching(
            Message("Two in a line"),
            Message("Flag two mines side by side. The next square in line is safe."),
        ),
        Teaching(
            Message("Mind the gap"), Message("One square between two mines in a line is safe.")
        ),
        Teaching(
            Message("At most two"),
            Message("Three squares in a line give a number at most two mines."),
        ),
    ),
    "mixed": (
        Teaching(
            Message("Line and colour"),
            Message("Compare a line with a colour that shares squares with it."),
        ),
        Teaching(
            Message("Runs of hexagons"), Message("Round a hexagon, a run has only six places.")
        ),
        Teaching(
            Message("Honest lines"),
            Message("The numbers on squares lie, but a line tells the truth."),
        ),
    ),
}
