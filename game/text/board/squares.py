"""What a screen reader hears of squares and moves. Short, since it is heard at every key."""

from ..message import Message, Plural

SQUARE = Message("{state}, row {row}, column {column}")
STATES = {
    "0": Message("blank"),
    # Translators: an opened square that is safe, but shows no number.
    "quiet": Message("quiet"),
    "covered": Message("covered"),
    "flag": Message("flag"),
    "question": Message("question mark"),
    "hole": Message("hole"),
    "mine": Message("mine"),
    "hit": Message("the mine you hit"),
    "wrong-flag": Message("wrong flag"),
}
MARKED = {
    "clues": Message("{state}, clue"),
    "safe": Message("{state}, proven safe"),
    "mined": Message("{state}, proven mine"),
    "wrong_flag": Message("{state}, wrong"),
    "supposed_safe": Message("{state}, supposed safe"),
    "supposed_mines": Message("{state}, supposed mine"),
    "best": Message("{state}, marked"),
}
START = Message("{state}, start here")

OPENED = Plural("{count} opened", "{count} opened")
OPENED_ONE = Message("1 opened: {state}")
FLAGGED = Message("Flagged, {left} left")
FLAGGED_SEVERAL = Message("{count} flagged, {left} left")
UNFLAGGED = Message("Flag removed, {left} left")
QUESTIONED = Message("Question mark")
UNMARKED = Message("Mark removed")
NOTHING_OPENED = Message("Nothing opened")
FLAGS_DO_NOT_MATCH = Message("Nothing opened: this {number} has {flags} flagged")
ALREADY_OPEN = Message("Already open")
FLAG_PROTECTS = Message("Flagged, so not opened")

EDGES = {
    (0, -1): Message("Top edge"),
    (0, 1): Message("Bottom edge"),
    (-1, 0): Message("Left edge"),
    (1, 0): Message("Right edge"),
}
DIRECTIONS = {
    (-1, -1): Message("up left"),
    (0, -1): Message("up"),
    (1, -1): Message("up right"),
    (-1, 0): Message("left"),
    (1, 0): Message("right"),
    (-1, 1): Message("down left"),
    (0, 1): Message("down"),
    (1, 1): Message("down right"),
}
# Translators: so many squares in a direction. A knight's move is two of these: “2 up 1 left”.
STEPS = {
    (0, -1): Message("{count} up"),
    (0, 1): Message("{count} down"),
    (-1, 0): Message("{count} left", "a direction"),
    (1, 0): Message("{count} right"),
}
COVERED_AROUND = Plural("{count} covered: {directions}.", "{count} covered: {directions}.")
FLAGS_AROUND = Plural("{count} flagged: {directions}.", "{count} flagged: {directions}.")
NUMBERS_AROUND = Message("Numbers: {numbers}.")
NUMBER_AT = Message("{direction} {number}")
NOTHING_AROUND = Message("Nothing but blanks around.")
NO_UNFINISHED_NUMBER = Message("No unfinished number.")
NO_OTHER = Message("This is the only one.")
NOTHING_MARKED = Message("No square is marked.")
NO_MESSAGE = Message("No message.")
COUNTERS = Message("{mines}. {clock}.")
FLAG_MODE_ON = Message("Flag mode on")
FLAG_MODE_OFF = Message("Flag mode off")
WITH_ODDS = Message("{state}, {odds} per cent")


def state_name(state: str) -> str:
    """A `data-state` as it is read aloud."""
    return STATES[state]() if state in STATES else state
