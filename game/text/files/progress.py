"""What the game says about saving and backups."""

from ..message import Message, Plural

CANNOT_SAVE = Message(
    "Your progress cannot be saved: this browser’s storage is blocked or full. "
    "You can play on, and a backup from Settings keeps what you win."
)
DAMAGED_PART = Message(
    "Part of your saved progress was damaged and has been set aside. The rest is safe."
)
NEWER_PART = Message(
    "Some of your progress was saved by a newer Surefoot, and has been left as it is. "
    "Until the game updates, changes to that part are not saved."
)

# Translators: {file} is the name of the file.
BACKUP_SAVED = Message("The backup is among your downloads, as {file}.")
BACKUP_LACKS_NEWER = Message("It lacks what a newer Surefoot saved. Update, then save another.")
RESTORING = Message("Restoring the backup…")
BACKUP_MERGED = Message("The backup has been merged with your progress.")
BACKUP_ADDS_NOTHING = Message("Everything in that backup is already here.")
BACKUP_FINISHED = Plural("It added {count} finished game.", "It added {count} finished games.")
BACKUP_UNFINISHED = Plural(
    "It brought {count} unfinished game.", "It brought {count} unfinished games."
)
BACKUP_UNKNOWN_PARTS = Message("Some of it needs a newer Surefoot, and was left out.")
BACKUP_NOT_SAVED = Message(
    "The backup cannot be saved here: this browser’s storage is blocked or full. "
    "It lasts only until you close the page, so keep the file."
)
BACKUP_TOO_DEEP = Message(
    "That file is nested over {levels} levels deep, too deep for a backup. Nothing was changed."
)
BACKUP_EMPTY = Message("That file is empty, so nothing was changed.")
BACKUP_TOO_LARGE = Message(
    "That file is over {megabytes} MB, too large for a backup. Nothing was changed."
)
BACKUP_UNREADABLE = Message(
    "That file is cut off or garbled near line {line}, so nothing was changed."
)
NOT_A_BACKUP = Message("That file is not a Surefoot backup, so nothing was changed.")
BACKUP_NEWER = Message(
    "That backup comes from a newer Surefoot. Update the game, then open it again."
)
BACKUP_BAD_HEADING = Message(
    "That backup has lost its version or its data, so nothing was changed."
)
# Translators: {name} is a game’s title, or a technical name such as “campaign”.
BACKUP_DAMAGED = Message("“{name}” is damaged in the backup, and was left out.")
BACKUP_MORE_DAMAGED = Plural(
    "{count} more part is damaged, and was left out.",
    "{count} more parts are damaged, and were left out.",
)
