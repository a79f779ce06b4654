"""What is said of a link that is slow to open, or cannot be opened."""

from ..message import Message, Plural

READING = Message("Reading. This may take a while.")
UNKNOWN = Message("The link “#{link}” leads nowhere in Surefoot.")
NOT_A_DATE = Message("“{text}” is not a date. Write year, month and day, as in 2027-01-04.")
NOT_A_CAMPAIGN_FIELD = Message("The campaign has no field “{text}”.")
NOT_A_PUZZLE = Message(
    "“{text}” is not a puzzle. Write its pack and number, as in 3/17 or liar/30."
)
TOO_LONG = Plural(
    "This link is longer than {count} character, which is the most that is read.",
    "This link is longer than {count} characters, which is the most that is read.",
)
DAMAGED = Message("This link has been cut off or altered. Ask for the whole link again.")
NEWER_RELEASE = Message(
    "This link was made by a newer release of Surefoot, or has been altered. "
    "Reload the game while you are online, then try it again."
)
TOO_MANY_MOVES = Message("This game is too long for a link. Save it as a file instead.")
NOT_FETCHED = Message("This could not be downloaded. Check your connection, and try again.")
