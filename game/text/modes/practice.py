"""Drills: their kinds, the question, and what is said of an answer."""

from ..message import Message

LABELS = {
    "one-number": Message("One number"),
    "compare": Message("Compare"),
    "counter": Message("Counter"),
    "deep": Message("Deep"),
}
BLURBS = {
    "one-number": Message("Find a number that already touches all its mines."),
    "compare": Message("Read two numbers together, by the squares that they share."),
    "counter": Message("Endings that only the mine counter settles."),
    "deep": Message("Read three numbers or more together."),
}

QUESTION = Message("Find a square that is provably safe.")
MINE_QUESTION = Message("Find a square that must be a mine.")
SHOWN = Message("Here is a safe square.")
MINE_SHOWN = Message("Here is a mine.")
WRONG_SAFE = Message("Not that one: it is safe.")
WRONG_UNPROVEN_MINE = Message("Not that one: nothing proves that it is a mine.")
RIGHT = Message("Right!")
WRONG_MINE = Message("Not that one: it is a mine.")
WRONG_UNPROVEN = Message("Not that one: nothing proves it safe.")
# Translators: {square} is a picture of one covered square.
COULD_BE_A_MINE = Message("The mines shown fit every number, and {square} is one of them.")
