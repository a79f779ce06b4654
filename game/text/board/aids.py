"""What a screen reader hears of the pencil and the other tools to think with."""

from ..message import Message

# Translators: {state} is what a square shows, such as "covered" or "2".
SQUARES = {
    "finished": Message("{state}, finished"),
    "overflagged": Message("{state}, too many flags"),
    "mine": Message("{state}, pencilled as a mine"),
    "safe": Message("{state}, pencilled as safe"),
}
PENCIL_ON = Message("Pencil on")
PENCIL_OFF = Message("Pencil off")
PENCILLED_MINE = Message("Pencilled as a mine")
PENCILLED_SAFE = Message("Pencilled as safe")
RUBBED_OUT = Message("Pencil mark removed")
ERASED = Message("All pencil marks removed")
NO_ROOM = Message("The pencil marks only covered squares")
