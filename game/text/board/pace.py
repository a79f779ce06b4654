"""How far and how fast: the pace panel, races, and the figures of a field."""

from ..message import Message

# Translators: how many of a field's 3BV were done, such as “12 of 31”.
SOLVED = Message("{solved} of {bbbv}")
SIZE = Message("{width}×{height}")

BEST_GAME = Message("Best game")
# Translators: the other player in a race, if they have no name.
RIVAL = Message("Rival")
# Translators: short, for a narrow panel. The player is ahead of another game, or behind it.
AHEAD = Message("You lead by {time}")
BEHIND = Message("You trail by {time}")
# Translators: the player is neither ahead nor behind.
LEVEL = Message("Level", "in a race")
SITTING = Message("{won}/{played} won")
# Translators: one game of this sitting, with how much of the field was cleared.
LOST_AT = Message("Lost at {share}")
LEFT_AT = Message("Left at {share}")

RACE_TITLE = Message("Race")
RACE_WITH = Message("Race: {player}")
RACE_RULES = Message("The second bar is your rival, on the same mines.")
RIVAL_FELL = Message("Your rival cleared {share} of the field.")
RACE_WON = Message("You got further than your rival.")
