"""What the review, the drills and the analysis of a position say."""

TITLE = "Review: {game}"
REPLAY_BY = "{player} ({program})"
JUDGING = "Judging the moves: {share}"
SUMMARIES = {"won": "Won in {time}.", "lost": "Lost after {time}.", "": "Left off after {time}."}
FIGURES = "3BV {solved} of {bbbv}, {speed} 3BV/s, efficiency {efficiency}."
ALL_PROVEN = "Every open was proven."
NOT_ALL_PROVEN = "Opens without a proof: {count}. The marks on the timeline lead to them."

MOVE = "Move {number} of {last}, at {time}"
ACTS = {
    "OPEN": "Open at row {row}, column {column}.",
    "CHORD": "Chord at row {row}, column {column}.",
    "FLAG": "Flag at row {row}, column {column}.",
    "QUESTION": "Question mark at row {row}, column {column}.",
    "UNMARK": "Mark removed at row {row}, column {column}.",
    "FLAG_CHORD": "Flags around row {row}, column {column}.",
    "HINT": "A hint was taken.",
    "REWIND": "The losing move was rewound.",
    "ASSIST": "From here on the game was assisted.",
    "BURN_OUT": "The fuse burnt out.",
}
THE_END = "The end"
JUDGEMENTS = {
    "proven": "Proven.",
    "guess-past-proof": "A guess, with a {odds} chance of a mine, while this proof was there.",
    "forced-guess": "A forced guess, with a {odds} chance of a mine. The best there was: {best}.",
    "against-proof": "Against this proof.",
    "unknown": "Too tangled to judge.",
}
GUESS_UNWEIGHED = "A guess, while this proof was there."
WASTED = "A wasted click: it changed nothing."
PAUSE = "A long pause, of {time}."
REMARK_NAMES = {
    "against-proof": "Against a proof",
    "guess-past-proof": "A guess past a proof",
    "forced-guess": "A forced guess",
    "pause": "A long pause",
    "wasted": "A wasted click",
}
NO_MORE_MARKS = "No more marks that way."
PLAY = "Play"
PAUSE_REPLAY = "Pause"
SPEED = "{speed:g}×"
SPEED_LABEL = "Speed {speed:g}×"
OF = "{part} of {whole}"

PRACTICE_TITLE = "Practice: {kind}"
YOUR_MISTAKE = "Practice: your mistake"
BACK_AGAIN = "You missed this one. It comes back, turned, until you have solved it twice."
SHOWN = "Here is one."
TALLY = "{accuracy} right of {tried}, {time} each"
NOT_TRIED = "Not tried yet"
WAITING = "Waiting: {count}"

POSITION_TITLE = "Position"
POSITION_QUESTION = "Is there a safe move here? Pick a square to test it, or ask for a hint."
IS_SAFE = "Provably safe."
IS_MINE = "Provably a mine."
IS_OPEN_QUESTION = "Nothing proves that square either way. Its chance of a mine is {odds}."
IS_UNKNOWN = "This position is too tangled to settle that square."
NOTHING_LEFT = "Nothing is left to open."

LINK_COPIED = "The link is copied, ready to paste."
FILE_SAVED = "Saved as {name}."
FILE_REFUSED = "The browser could not read that file."
PASTED_REPLAY = "a pasted replay"
