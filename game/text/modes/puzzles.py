"""What puzzles and their screen say."""

from ..message import Message, Plural

# Translators: the name of one puzzle, as in "Puzzle 3-17", the 17th of level 3.
TITLE = Message("Puzzle {level}-{number}")
# Translators: as in "Liar 30", the 30th puzzle of the pack Liar.
PACK_TITLE = Message("{pack} {number}")
# Translators: as in "Liar 2: Too high".
LESSON_TITLE = Message("{puzzle}: {title}")
NO_SUCH_PACK = Message("There is no such pack. There are levels 1 to 5, and {packs}.")
NOT_IN_PACK = Message("There is no such puzzle. {pack} has puzzles 1 to {numbers}.")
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
UNPROVEN = {  # by whether the square was opened, and not flagged
    True: Message("A slip: nothing proves that this square is safe."),
    False: Message("A slip: nothing proves that this square is a mine."),
}
DISPROVEN = {
    True: Message("A slip: the clues prove that this square is a mine."),
    False: Message("A slip: the clues prove that this square is safe."),
}
COULD_BE = {
    True: Message("This layout fits every clue and the mine count, and has a mine there."),
    False: Message("This layout fits every clue and the mine count, and has no mine there."),
}
UNCHECKED = Message("That move was too much work to check, so it was allowed.")
GUESS_NOW = Message("No safe square can be proven now. You may guess.")
BY = Message("By {author}.")
SLIPS = Message("Slips: {slips}")

PERFECT = Message("Perfect: no slip and no hint.")
SOLVED_WITH_HINTS = Message("Solved, with hints.")
SOLVED_WITH_SLIPS = Plural("Solved, with {count} slip.", "Solved, with {count} slips.")
PACK_DONE = Message("Every puzzle of this pack is solved.")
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
PACK_PROGRESS = Message("{pack}: {solved} of {total} solved")
SHARE = Message("{solved}/{total}")
PLAY_NEXT = Message("Play puzzle {level}-{number}")
GO_ON = Message("Continue puzzle {level}-{number}")
PLAY_IN_PACK = Message("Play {pack} {number}")
GO_ON_IN_PACK = Message("Continue {pack} {number}")
# Translators: read aloud for a puzzle in the list.
LISTED = {
    "unsolved": Message("{number}, unsolved"),
    "begun": Message("{number}, unfinished"),
    "solved": Message("{number}, solved"),
    "perfect": Message("{number}, perfect"),
}
