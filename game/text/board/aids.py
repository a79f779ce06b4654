"""What a screen reader hears of the pencil and the other tools to think with."""

from ..message import Message, Plural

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
# Translators: a group is some squares that the player has pencilled as holding so many mines.
GROUP = Plural("group of {size} with {count} mine", "group of {size} with {count} mines")
GROUP_MINES = Plural("{count} mine", "{count} mines")
GROUP_BEGUN = Message("Choose the squares of the group")
GROUP_DONE = Message("Group finished")
NO_ROOM = Message("The pencil marks only covered squares")
