"""What the editor says."""

from ...logic.deal.grades import Grade
from ..message import Message, Plural

TOO_LARGE = Message("This board is too large for the editor, which holds {width}×{height}.")

PAINT_MINES = Message("Paint some mines, then a start.")
NOTHING_TO_OPEN = Message("There is no safe square left to open.")
NO_START = Message("The first click is a guess. Paint a start, or some given squares.")
NEEDS_GUESS = Message(
    "Needs a guess. Reasoning stops at the striped squares, from row {row}, column {column}."
)
GRADES = {
    Grade.EASY: Message("Easy, with no guess."),
    Grade.MEDIUM: Message("Medium, with no guess."),
    Grade.HARD: Message("Hard, with no guess."),
}
# Translators: a stall is a point where no single number proves a safe square. It is deep if
# comparing numbers does not either.
STALLS = Message("Stalls: {stalls}. Deep stalls: {deep}.")
TOO_TANGLED = Message("Too tangled to judge.")
MENDING = Message("Mending…")
MENDED = Plural("Mended: {count} square changed.", "Mended: {count} squares changed.")
TOTAL_CHANGED = Message("The mine total went from {before} to {after}.")
CANNOT_MEND = Message("No way to mend this field was found.")

ENTER_NUMBERS = Message("Paint or type the numbers, and give the mine total.")
ALL_HOLES = Message("Every square is a hole.")
CLASH = Plural(
    "{count} clue cannot hold. It is striped, at row {row}, column {column}.",
    "{count} clues cannot all hold. They are striped, from row {row}, column {column}.",
)
POSITION_FITS = Message("The numbers and the mine total fit.")

# For screen readers
SAFE_SQUARES = {
    ".": Message("safe {number}"),
    "S": Message("start {number}"),
    # Translators: a square that is open from the start, and the number that it shows.
    "G": Message("given {number}"),
}
# Translators: {state} is what a square holds, such as "mine".
UNDECIDED = Message("{state}, undecided")
CLASHING = Message("{state}, clashing")
CHANGED = Message("{state}, changed")
UNDONE = Message("Undone")
REDONE = Message("Redone")
CLEARED = Message("All erased")
