"""The board in words, for those who cannot see it."""

from ..engine.rules import PLAIN
from ..engine.squares import Square, holds
from ..text.board import squares as say
from ..text.tokens import COMMA
from .picture import Picture


def state_name(picture: Picture, square: Square, state: str) -> str:
    """A square's `data-state` as it is read aloud, with what the field's rules add."""
    if (rules := picture.rules) is PLAIN:
        return say.state_name(state)
    from ..text.board import clues
    from .drawing.totals import colours_at

    name = state if state == "0" and (rules.liar or rules.no_flood) else say.state_name(state)
    if holds(rules.counting_mines, square):
        name = clues.COUNTING_MINE(number=picture.readings[square])
    elif holds(rules.given_mines, square):
        name = clues.GIVEN_MINE()
    if holds(rules.marked, square):
        name = clues.RUNS["apart" if holds(picture.apart, square) else "together"](state=name)
    if rules.liar and state.isdigit():
        name = clues.LIAR(state=name)
    colours = () if holds(picture.opened, square) else colours_at(rules.totals, square)
    return COMMA().join([name, *(clues.COLOUR_NAMES[colour]() for colour in colours)])
