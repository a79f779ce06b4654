"""The list of unfinished games and drafts."""

from ..message import Message

# Translators: {share} is how much of an unfinished field is open, such as “61%”.
CLEARED = Message("{share} cleared")
# Translators: a field or a position that the player is making in the editor.
DRAFT = Message("Draft")
# Translators: a button. {title} names a game or a draft.
PUT_IN_BIN = Message("Put in the bin: {title}")
