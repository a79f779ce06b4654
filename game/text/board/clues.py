"""What a screen reader hears of totals and special numbers."""

from ..message import Message, Plural

LINE_NAMES = {
    "row": Message("Row {row}"),
    "column": Message("Column {column}"),
    "down-right": Message("Diagonal down right from row {row}, column {column}"),
    "down-left": Message("Diagonal down left from row {row}, column {column}"),
}
COLOUR_NAMES = (
    Message("Blue"),
    Message("Orange"),
    Message("Purple"),
    Message("Yellow"),
    Message("Teal"),
    Message("Pink"),
    Message("Brown"),
    Message("Olive"),
)
# Translators: {name} is that of a line or a colour, such as “Row 3” or “Blue”.
TOTAL = Plural("{name}: {count} mine, {flags} flagged", "{name}: {count} mines, {flags} flagged")
# Translators: {state} is a number, whose mines lie side by side, or do not.
RUNS = {"together": Message("{state}, together"), "apart": Message("{state}, apart")}
LIAR = Message("{state}, off by one")
GIVEN_MINE = Message("known mine")
# Translators: a flagged mine that shows how many mines lie within two steps of it.
COUNTING_MINE = Message("mine that counts {number}")
NO_TOTAL = Message("No total counts this square.")
