"""What the review says of a game and of each move."""

from ..message import Message

SUMMARIES = {
    "won": Message("Won in {time}."),
    "lost": Message("Lost after {time}."),
    "": Message("Left off after {time}."),
}
# Translators: 3BV is the number of clicks that clear a field without flags or chords.
FIGURES = Message(
    "Plain clicks that the field takes (3BV): {solved} of {bbbv} done, at {speed} 3BV/s. "
    "Efficiency (3BV per click): {efficiency}."
)
ALL_PROVEN = Message("No move was a guess.")
NOT_ALL_PROVEN = Message("Opens without a proof: {count}. The marks on the timeline lead to them.")

MOMENT = Message("Move {number} of {last}, at {time}")
MOVE = Message("Move {number} of {last}, at {time}.")
UNTIMED_MOMENT = Message("Move {number} of {last}")
UNTIMED_MOVE = Message("Move {number} of {last}.")
THE_END = Message("The end")
# Translators: {square} is a picture of the square that was clicked.
ACTS = {
    "OPEN": Message("Open {square}."),
    "CHORD": Message("Chord on {square}."),
    "FLAG": Message("Flag on {square}."),
    "QUESTION": Message("Question mark on {square}."),
    "UNMARK": Message("Right click on {square}."),
    "FLAG_CHORD": Message("Flags around {square}."),
    "HINT": Message("A hint was taken."),
    "REWIND": Message("The losing move was rewound."),
    "ASSIST": Message("From here on the game was assisted."),
    "BURN_OUT": Message("The fuse burnt out."),
    "SLIP": Message("Tried {square}."),
}
UNMARKED = Message("Mark taken off {square}.")

# Translators: {odds} is a percentage.
JUDGEMENTS = {
    "proven": Message("Proven."),
    "guess-past-proof": Message("A needless guess, at {odds} risk."),
    "forced-guess": Message("A forced guess, at {odds} risk."),
    "against-proof": Message("That was provably a mine."),
    "wrong-flag": Message("The chord trusted a wrong flag."),
    "unknown": Message("Too tangled to judge."),
}
UNWEIGHED = {
    "guess-past-proof": Message("A needless guess."),
    "forced-guess": Message("A forced guess."),
}
FIRST_OPEN = Message("The first open, with nothing to go on yet.")
SET_UP = Message("This only set up the position.")
LOST_HERE = Message("Lost here.")
WASTED = Message("A wasted click.")
# Translators: a "slip" is a move in a puzzle that was tried without proof, and not made.
SLIPPED = Message("A slip: nothing proved that move.")
SLIPS = Message("Slips: {count}. The marks on the timeline lead to them.")
PAUSE = Message("A pause of {time}.")
PROOF_WAS_THERE = Message("This proof was there to find.")
NOTHING_PROVEN = Message("No square was provably safe.")
