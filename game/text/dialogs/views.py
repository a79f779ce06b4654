"""What the dialogs and the map say."""

from ..message import Message, Plural

# Translators: under the name of a size, such as “10 mines”.
MINES = Plural("{count} mine", "{count} mines")
LOGIC = {
    "certified": Message("Easy or medium, as it comes. You never have to guess."),
    "easy": Message("One number at a time is always enough."),
    "medium": Message("Now and then you must read two numbers together, or count the mines left."),
    "hard": Message("At least once you must think several steps ahead. Still no guessing."),
}
# Translators: said of a chosen grade, such as Hard.
PRESS_AGAIN = Message("Press it again to take fields as they come.")
RANGE = Message("{least} to {most}")
RANGE_UNKNOWN = Message("Set the size first")
NOT_WHOLE = Message("Width, height and mines must each be a whole number, such as 12.")

AUTOMATIC = Message("Automatic")
READINGS = {
    "hold_ms": Message("{value} ms"),
    "square_px": Message("{value} px"),
    "volume": Message("{value}%"),
}
THEME_PRICE = Message("{price} stars (you have {stars})")
THEME_WON = Message("Won with {price} stars")

MAP_STARS = Message("{stars} of {most} stars")
STAGE_OPEN = Message("Play")
STAGE_UNFINISHED = Message("Unfinished")
STAGE_CLEARED = Message("Cleared")
LOCKED = Message("Locked")
# Translators: very short, on the card of a locked field. {number} is the field before it.
CLEAR_FIRST = Message("Clear {number} first")
ALL_STARS = Message("All {most} stars are yours.")
SOME_STARS = Message("You have {stars} of {most} stars. The rest are waiting on the map.")

RESULT_COPIED = Message("Your result is copied, ready to paste. It gives no mine away.")
