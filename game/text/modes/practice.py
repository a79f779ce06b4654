"""Drills: their kinds, the question, and what is said of an answer."""

from ..message import Message

LABELS = {
    "one-number": Message("One number"),
    "compare": Message("Compare"),
    "1-2-1": Message("1-2-1"),
    "1-2-2-1": Message("1-2-2-1"),
    "counter": Message("Counter"),
    "deep": Message("Deep"),
}
BLURBS = {
    "one-number": Message("Find a number that already touches all its mines."),
    "compare": Message("Read two numbers together, by the squares that they share."),
    "1-2-1": Message("Spot the pattern, even when flags disguise it."),
    "1-2-2-1": Message("Spot the longer pattern along a wall."),
    "counter": Message("Endings that only the mine counter settles."),
    "deep": Message("Suppose a mine, and follow what it would do to three numbers or more."),
}

QUESTION = Message("Find a square that is provably safe.")
RIGHT = Message("Right!")
WRONG_MINE = Message("Not that one: it is a mine.")
WRONG_UNPROVEN = Message("Not that one: nothing proves it safe.")
# Translators: {square} is a picture of one covered square.
COULD_BE_A_MINE = Message("The mines shown fit every number, and {square} is one of them.")
