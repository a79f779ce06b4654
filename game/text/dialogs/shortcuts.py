"""The dialog in which shortcuts are changed."""

from ..message import Message

ACTIONS = {
    "open": Message("Open or chord"),
    "flag": Message("Flag or unflag"),
    "jump": Message("Next unfinished number"),
    "go-to-marked": Message("Go to the marked square"),
    "repeat": Message("Read the message again"),
    "surroundings": Message("Read the neighbours"),
    "totals": Message("Read this square’s totals"),
    "counters": Message("Read the counters"),
    "hint": Message("Hint"),
    "do-it": Message("Do it"),
    "rewind": Message("Rewind"),
    "pause-or-resume": Message("Pause or resume"),
    "new-field": Message("New field"),
    "bring-back": Message("Bring it back"),
    "flag-mode": Message("Flag mode"),
    "pencil": Message("Pencil"),
    "group": Message("Group"),
    "group-count": Message("One more mine in the group"),
    "erase": Message("Clear marks"),
    "size-beginner": Message("Beginner"),
    "size-intermediate": Message("Intermediate"),
    "size-expert": Message("Expert"),
    "zoom-in": Message("Zoom in"),
    "zoom-out": Message("Zoom out"),
    "zoom-fit": Message("Fit to screen"),
    "rule": Message("Rules"),
    "help": Message("Help"),
}
# Translators: the space bar.
SPACE = Message("Space")
# Translators: the Enter key, as it is called where your language is spoken.
ENTER = Message("Enter")
NO_KEY = Message("No key")
PRESS_A_KEY = Message("Press the new key. Delete switches it off, and Escape keeps the old one.")
CANNOT_BIND = Message("That key has a job that cannot change. Press another.")
# Translators: {action} is a shortcut's name, such as "Hint"; {key} is a key, such as "H".
BOUND = Message("{action}: {key}.")


def key_label(key: str) -> str:
    name = {" ": SPACE, "enter": ENTER, "": NO_KEY}.get(key)
    return name() if name else key.capitalize()
