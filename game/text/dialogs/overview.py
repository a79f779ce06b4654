"""The page of all that a player has earned."""

from ..message import Message, Plural

STARS = Message("Campaign stars")
PATTERNS = Message("Patterns mastered")
PUZZLES = Message("Puzzles solved")

START_STREAK = Message("Clear today’s field to start a streak.")
LONGER_STREAK = Plural(
    "Clear today’s field for a streak of {count} day.",
    "Clear today’s field for a streak of {count} days.",
)
TODAYS_PUZZLE = Message("Today’s puzzle is waiting.")
DAYS_TO_BADGE = Plural(
    "{count} more day earns this month’s badge. Past days count too.",
    "{count} more days earn this month’s badge. Past days count too.",
)
STARS_TO_THEME = Plural(
    "{count} more star unlocks the {theme} theme.", "{count} more stars unlock the {theme} theme."
)
# Translators: {name} is such as “Campaign stars”, or a pack of puzzles.
TO_GO = Plural("{name}: {count} to go.", "{name}: {count} to go.")
BEAT_YOUR_BEST = Message("Beat one of your best times.")
