"""What the drill screen and the analysis of a position say."""

from ..message import Message

PRACTICE = Message("Practice")
PRACTICE_TITLE = Message("Practice: {kind}")
YOUR_MISTAKE = Message("Practice: your mistake")
BACK_AGAIN = Message(
    "You missed this one. It comes back, turned or mirrored, until you solve it twice."
)
ONCE_MORE = Message("You have solved this one once. Once more, and it is done.")
NO_MISTAKES_LEFT = Message("No mistakes are waiting, so here is a fresh drill.")
TALLY = Message("{accuracy} right of {tried}, {time} each")
NOT_TRIED = Message("Not tried yet")
WAITING = Message("Waiting: {count}")
NONE_WAITING = Message("None waiting")

POSITION_TITLE = Message("Position")
POSITION_QUESTION = Message(
    "Is there a safe move here? Pick a square to test it, or ask for a hint."
)
IS_SAFE = Message("Provably safe.")
IS_MINE = Message("Provably a mine.")
IS_OPEN_QUESTION = Message("Nothing proves that square either way. Its chance of a mine is {odds}.")
IS_UNKNOWN = Message("This position is too tangled to settle that square.")
NOTHING_LEFT = Message("Nothing is left to open.")
