"""What the review says of clicks that could have been saved."""

from ..message import Message, Plural

TOTAL = Plural(
    "A cheaper way would have saved {count} click.", "Cheaper ways would have saved {count} clicks."
)
WASTED_TOTAL = Plural("{count} click changed nothing.", "{count} clicks changed nothing.")
SAVES = Plural("Saves {count} click", "Saves {count} clicks")
# Translators: {number} is a token for a numbered square, {mines} and {squares} for covered ones.
FLAG_AND_CHORD = Plural(
    "Flagging {mines} and chording {number} would have saved {count} click.",
    "Flagging {mines} and chording {number} would have saved {count} clicks.",
)
CHORD = Plural(
    "Chording {number} would have saved {count} click.",
    "Chording {number} would have saved {count} clicks.",
)
OPENS_AT_ONCE = Message("It opens {squares} at once.")
PAID_ELSEWHERE = Message("Flags that you or an earlier tip place anyway cost nothing.")
OPENS = Plural(
    "Opening {squares} without flags or a chord would have saved {count} click.",
    "Opening {squares} without flags or a chord would have saved {count} clicks.",
)
NO_FLAG = Message("No chord needed a flag on {square}. Leaving this out would have saved a click.")
NO_FLAGS = Message("No chord needed these flags. Leaving them out would have saved a click.")
ALSO = Plural(
    "A cheaper way here would have saved {count} click.",
    "A cheaper way here would have saved {count} clicks.",
)
