"""What the coach says: how the last try went, an idea, a question, and the gesture to answer it."""

from ..message import Message, Plural

RIGHT = Message("Right!")
# Translators: {mines} is a picture of covered squares; the count is how many.
MINE_FOUND = Plural(
    "Right: {mines} is a mine, so leave it covered.",
    "Right: {mines} are mines, so leave them covered.",
)
RIGHT_ABOUT = {
    "1-2-1": Message("Right! In 1-2-1, the mines face the two ends."),
    "1-2-2-1": Message("Right! In 1-2-2-1, the mines face the middle pair."),
}
LUCKY = Message("That was lucky: nothing proved it safe.")
IS_A_MINE = Message("Not that one: it is a mine. No harm done.")
NOT_PROVEN_SAFE = Message("Nothing shows that square is safe. No harm done.")
NOT_PROVEN_MINE = Message("Nothing shows that square is a mine. No harm done.")
ALREADY_OPEN = Message("That square is open already.")
FLAGS_FIRST = Message("A chord needs a flag on each of the number’s mines.")
YOUR_MOVE = Message("You have the idea. Carry on!")

IDEAS = {
    "point": Message("A number counts the mines in the eight squares around it, corners too."),
    "full": Message("A number with just enough covered squares has a mine under each."),
    "satisfied": Message("Once a number has all its mines, its other squares are safe."),
    # Translators: a chord is one click on a number that opens all its unflagged neighbours.
    "chord": Message("A chord opens all the rest around a number in one go."),
    "compare": Message("No number is enough alone here, so read two together."),
    "1-2-1": Message("These numbers still need 1, 2 and 1 mines: the 1-2-1 pattern."),
    "1-2-2-1": Message("These numbers still need 1, 2, 2 and 1 mines: the 1-2-2-1 pattern."),
    "counter": Message("No number helps here, but the mine counter does."),
}

# Translators: {number} and {other} are pictures of opened squares, and {numbers} a row of them.
LOOK_AROUND = Message("Look around the {number}.")
LOOK_AT = Message("Look at {numbers}.")
LOOK_AT_COUNTER = Message("How many mines are left?")
# Translators: {shared} is a picture of the squares that both numbers touch.
COMPARE = Message("The {number} and the {other} share {shared}. How many mines fit there?")
TRY_EACH_WAY = Message("Try each way to place the mines of {numbers}.")
WORTH_A_CHORD = Message("The {number} will be worth a chord, once its mines have flags.")
READY_TO_CHORD = Message("The {number} has all its flags.")
WHICH_SAFE = Message("Which square must be safe?")
WHICH_MINE = Message("Which square must be a mine?")
WHICH_IS_THE_MINE = Message("Which square must be the mine?")

# Translators: {start} is a picture of the marked square. It is safe.
START = {
    "mouse": Message("Click {start} to begin."),
    "touch": Message("Tap {start} to begin."),
    "keyboard": Message("Press Enter on {start} to begin."),
}
# Translators: these follow a question such as "Which square must be safe?".
POINT = {
    "mouse": Message("Click it. Just for now, it will not go off."),
    "touch": Message("Tap it. Just for now, it will not go off."),
    "keyboard": Message("Press Enter on it. Just for now, it will not go off."),
}
OPEN = {
    "mouse": Message("Click to open."),
    "touch": Message("Tap to open."),
    "keyboard": Message("Press Enter to open."),
}
OPEN_IN_FLAG_MODE = Message("Turn Flag mode off first.")
FLAG = {
    "mouse": Message("Right-click to flag."),
    "touch": Message("Hold to flag."),
    "keyboard": Message("Press {key} to flag."),
}
FLAG_IN_FLAG_MODE = FLAG | {"mouse": Message("Click to flag."), "touch": Message("Tap to flag.")}
CHORD = {
    "mouse": Message("Click the number."),
    "touch": Message("Tap the number."),
    "keyboard": Message("Press Enter on the number."),
}
CHORD_WITHOUT_CLICK = CHORD | {
    "mouse": Message("Middle-click the number."),
    "touch": Message("Hold the number."),
}
UNFLAG = {
    "mouse": Message("Right-click the flag to take it off."),
    "touch": Message("Hold the flag to take it off."),
    "keyboard": Message("Press {key} on the flag to take it off."),
}
