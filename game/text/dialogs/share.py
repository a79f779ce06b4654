"""What is said of sharing, and of opening a file."""

from ..message import Message

LINK_COPIED = Message("The link is copied, ready to paste.")
FILE_SAVED = Message("Saved as {name}.")
FILE_REFUSED = Message("The browser could not read that file.")
NOTHING_PASTED = Message("Paste a link, a board or a game ID into the box first.")
PASTED_REPLAY = Message("a pasted replay")
TOTAL_KEPT = Message("No mine total was found with this position, so it stays at {total}.")
