"""What a screen reader hears of squares and moves. Short, since it is heard at every key."""

SQUARE = "{state}, row {row}, column {column}"
STATES = {
    "0": "blank",
    "covered": "covered",
    "flag": "flag",
    "question": "question mark",
    "hole": "wall",
    "mine": "mine",
    "hit": "the mine you hit",
    "wrong-flag": "wrong flag",
}
HINTED = {
    "clue": "{state}, clue",
    "safe": "{state}, proven safe",
    "mine": "{state}, proven mine",
    "wrong-flag": "{state}, wrong",
    "start": "{state}, start here",
}

OPENED = "{count} opened"
OPENED_ONE = "1 opened: {state}"
FLAGGED = "Flagged, {left} left"
FLAGGED_SEVERAL = "{count} flagged, {left} left"
UNFLAGGED = "Flag removed, {left} left"
QUESTIONED = "Question mark"
UNMARKED = "Mark removed"
NOTHING_OPENED = "Nothing opened"
FLAG_PROTECTS = "Flagged, so not opened"

EDGES = {(0, -1): "Top edge", (0, 1): "Bottom edge", (-1, 0): "Left edge", (1, 0): "Right edge"}
DIRECTIONS = {
    (-1, -1): "up left",
    (0, -1): "up",
    (1, -1): "up right",
    (-1, 0): "left",
    (1, 0): "right",
    (-1, 1): "down left",
    (0, 1): "down",
    (1, 1): "down right",
}
COVERED_AROUND = "{count} covered: {directions}."
FLAGS_AROUND = "{count} flagged: {directions}."
NUMBERS_AROUND = "Numbers: {numbers}."
NUMBER_AT = "{direction} {number}"
NOTHING_AROUND = "Nothing but blanks around."
NO_UNFINISHED_NUMBER = "No unfinished number."
FLAG_MODE_ON = "Flag mode on"
FLAG_MODE_OFF = "Flag mode off"
WITH_ODDS = "{state}, {odds} per cent"
