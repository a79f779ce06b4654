"""How far and how fast: the pace panel, races, and the figures of a loss or a field."""

from ...engine.metrics import Figures
from ..message import Message
from ..units import tenths_name

# Translators: 3BV is the number of clicks that clear a field without flags or chords.
SOLVED = Message("Plain clicks done (3BV): {solved} of {bbbv}.")
# Translators: after a loss, the time that a win would have taken at the same speed.
HEADING_FOR = Message("On pace for {time}.")
SIZE = Message("{width}×{height}")

BEST_GAME = Message("Best game")
# Translators: the other player in a race, if they have no name.
RIVAL = Message("Rival")
# Translators: short, for a narrow panel. The player is ahead of another game, or behind it.
AHEAD = Message("You lead by {time}")
BEHIND = Message("You trail by {time}")
SITTING = Message("{won}/{played} won")
# Translators: one game of this sitting, with how much of the field was cleared.
LOST_AT = Message("Lost at {share}")
LEFT_AT = Message("Left at {share}")

RACE_TITLE = Message("Race")
RACE_WITH = Message("Race: {player}")
RACE_RULES = Message("The second bar is your rival, on the same mines.")
RIVAL_FELL = Message("Your rival cleared {share} of the field.")
RACE_WON = Message("You got further than your rival.")


def loss_figures(figures: Figures) -> str:
    sentences = [SOLVED(solved=figures.solved_bbbv, bbbv=figures.bbbv)]
    if figures.heading_for_ms is not None:
        sentences.append(HEADING_FOR(time=tenths_name(figures.heading_for_ms)))
    return " ".join(sentences)
