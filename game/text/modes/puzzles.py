"""What puzzles and their screen say."""

from ..message import Message, Plural

# Translators: the name of one puzzle, as in "Puzzle 3-17", the 17th of level 3.
TITLE = Message("Puzzle {level}-{number}")
NO_SUCH_PUZZLE = Message(
    "There is no such puzzle. There are levels 1 to {levels}, with puzzles 1 to {numbers}."
)

INTRODUCTION = Message("Open or flag only what you can prove.")
# Translators: a "given" square is one that is open from the start.
TEACH_GIVEN = Message("The open numbers are given to you. Open or flag only what they prove.")
TEACH_FIRST_STEP = Message("Begin by comparing the marked numbers.")
# Translators: a "quiet" square is opened, but shows a dot in place of its number.
TEACH_QUIET = Message("A square with a dot is quiet: it is safe, but shows no number.")

# Translators: a "slip" is a move that was tried without proof. It is counted, and not made.
SLIPPED_OPEN = Message("A slip: nothing proves that this square is safe.")
SLIPPED_FLAG = Message("A slip: nothing proves that this square is a mine.")
COULD_BE_MINED = Message("This layout fits every number and the mine count, and has a mine there.")
COULD_BE_SAFE = Message("This layout fits every number and the mine count, and has no mine there.")
SLIPS = Message("Slips: {slips}")

PERFECT = Message("Perfect: no slip and no hint.")
SOLVED_WITH_HINTS = Message("Solved, with hints.")
SOLVED_WITH_SLIPS = Plural("Solved, with {count} slip.", "Solved, with {count} slips.")
LEVEL_DONE = Message("Every puzzle of level {level} is solved.")
MOVE_UP = Message("You look ready for level {level}.")
MOVE_DOWN = Message("Level {level} may suit you better for now.")

LEVEL = Message("Level {level}")
LEVEL_BLURBS = {
    1: Message("Small fields. Compare two numbers."),
    2: Message("More comparing, one step after another."),
    3: Message("Some steps take three numbers, or the mine count."),
    4: Message("Suppose a mine, and follow it until something breaks."),
    5: Message("Long puzzles, with deep steps all the way."),
}
PROGRESS = Message("Solved: {solved} of {total}. Perfect: {perfect}.")
LEVEL_PROGRESS = Message("Level {level}: {solved} of {total} solved")
SHARE = Message("{solved}/{total}")
PLAY_NEXT = Message("Play puzzle {level}-{number}")
GO_ON = Message("Continue puzzle {level}-{number}")
# Translators: read aloud for a puzzle in the list.
LISTED = {
    "unsolved": Message("{number}, unsolved"),
    "begun": Message("{number}, unfinished"),
    "solved": Message("{number}, solved"),
    "perfect": Message("{number}, perfect"),
}
