"""What the page says around the board."""

from ..message import Message, Plural

SIZE_NAMES = {
    "beginner": Message("Beginner"),
    "intermediate": Message("Intermediate"),
    "expert": Message("Expert"),
    # Translators: the size beyond Expert.
    "evil": Message("Evil"),
}
CUSTOM_SIZE = Message("{width}×{height}/{mines}")
CLASSIC_TITLES = {
    "certified": Message("{size}"),
    "easy": Message("{size}, easy"),
    "medium": Message("{size}, medium"),
    "hard": Message("{size}, hard"),
    "luck": Message("{size}, luck"),
}
GRID_NAMES = {
    "squares": Message("Squares", "a grid"),
    "hexagons": Message("Hexagons"),
    "triangles": Message("Triangles"),
    "knight": Message("Knight’s move"),
}
UNSEEN_RULES = {
    "knight": GRID_NAMES["knight"],
    # Translators: a pack of puzzles in which every block of two by two squares has a mine.
    "quad": Message("Quad"),
    # Translators: a pack of puzzles in which no three mines lie in a line.
    "no-three": Message("No three"),
}
# Translators: {title} is such as “Expert, hard”, and {grid} such as “Hexagons”.
ON_GRID = Message("{title} · {grid}")
# Translators: on a board that wraps, each edge joins the opposite one.
ON_WRAPPING_GRID = Message("{title} · {grid}, wrapping")
STAGE_TITLE = Message("{number}. {name}")
DAILY_TITLE = Message("{date}: {plot}")
SHARED_TITLE = Message("Shared field")
SHARED_REPLAY = Message("Shared replay")

NEW_FIELD = Message("New field")
DEAL_AGAIN = Message("Deal again")
MINES_LEFT = Message("Mines left: {value}")
SECONDS = Message("Seconds: {value}")
FUSE_SECONDS = Message("Seconds of fuse left: {value}")
CLOCK_HIDDEN = Message("Clock hidden")

PROMISE = Message("You never have to guess, and Hint shows why.")
WELCOME = Message("Open any square: the first is always safe.")
# Translators: Hint is the name of a button.
STUCK = Message("Stuck? Press Hint to see a safe square, and why it is safe.")
OPEN_ANYWHERE = Message(
    "Open any square. The first is always safe, and you will never need to guess."
)
OPEN_LUCK = Message("Open any square. The first is always safe; after that you may have to guess.")
OPEN_DAILY = Message("Everyone gets this same field on this date. Open the marked square to begin.")
DAILY_CLEARED_ALREADY = Message(
    "Your time of {time} stands. Open the marked square to play it again."
)
OPEN_SHARED = Message("Open the marked square to begin. A shared field sets no record.")
OPEN_GIVEN = Message("Begin from the numbers that are given. A shared field sets no record.")
NEEDS_A_GUESS = Message("This field needs a guess.")
OPEN_UNMARKED = Message("This field has no marked start, so even the first square may be a mine.")
OPEN_AGAIN = Message("The same mines again, as an assisted try. Open the marked square to begin.")
TIME_TO_BEAT = Message("The time to beat is {time}.")
START_HERE = Message("This field opens from the marked square. That click cost you nothing.")
# Translators: only screen readers get this. {square} is a row and a column, in brackets.
PLACE = Message("The start is at {square}.")
FIRST_IS_SAFE = Message(
    "Any square will do: the mines are laid after your first, and never next to it."
)
START_IS_SAFE = Message("The marked square is safe, and the field opens from there.")
PAUSED = Message("Paused. The clock is stopped.")
FOLLOWED_TAB = Message("This field moved on in another tab, and is shown here as it now stands.")
BROUGHT_BACK = Message("Your game is back as you left it, with the clock stopped.")
TOO_MANY_FLAGS = Message("There are more flags than mines, so some square under a flag is safe.")
REWOUND = Message("That move is undone. Play on, on the same mines.")
TAKEN_OVER = Message("Play on from here, as an assisted try.")
FUSE_WARNING = Plural("The fuse has {count} second left.", "The fuse has {count} seconds left.")
NEW_DAY_UNFINISHED = Message(
    "It is a new day, and a new field is ready. Finish this one first, to keep its day."
)
NEW_DAY = Message("It is a new day, and a new field is ready.")

CLEARED = Message("Cleared in {time}.")
CLEARED_ASSISTED = Message("Cleared in {time}, assisted.")
HIT_A_MINE = Message("You hit a mine.")
READY_FOR_MORE = Message("You are ready for a step up.")
# Translators: a button. {title} is such as “Intermediate” or “Expert, hard”.
STEP_UP = Message("Try {title}")
STARS = Plural("{count} of 3 stars", "{count} of 3 stars")
NEW_BEST = Message("Your best time here!")
THEME_UNLOCKED = Message("You have unlocked the {theme} theme.")
THEME_NAMES = {
    "meadow": Message("Meadow"),
    "blueprint": Message("Blueprint"),
    "ember": Message("Ember"),
}
STREAK = Plural("Your streak is {count} day.", "Your streak is {count} days.")
FIRST_TIME_STANDS = Message("Your first clean time, {time}, stands.")
PAST_DAY = Message("A past day does not mend a streak.")
TIME_BEATEN = Message("You beat {time}!")
TIME_NOT_BEATEN = Message("The time to beat was {time}.")
# Translators: New field and Fuse off are the names of buttons.
BURNT_OUT = Message(
    "The fuse burnt out. Press New field to start again, or Fuse off to take your time."
)

NO_SUCH_STAGE = Message("The campaign has fields 1 to {last}, so there is no field {number}.")
STAGE_LOCKED = Message("Field {number} is locked. Clear field {before} to open it.")
DAY_TO_COME = Message("The field for {date} is not out yet. It opens on that day.")
WENT_WRONG = Message("Something went wrong. Your progress is safe, and you can play on.")

PLAYED_ON = Message("Played on")
