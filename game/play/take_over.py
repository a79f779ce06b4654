"""Playing on from a moment of a review, or from a position."""

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.moves import Act, Move
from ..engine.squares import Squares, each, holds
from ..formats.own.links import FieldLink
from ..formats.own.sharing import field_link
from ..modes.authored import Authored
from ..modes.challenge import Challenge
from ..modes.linked import Linked


def challenge_on(field: Field) -> Challenge:
    return (Authored if field.rules else Linked)(field_link(field), FieldLink(field))


def moves_to(field: Field, opened: Squares, flags: Squares) -> list[Move]:
    """Moves that bring a position about. Flags, some only for now, stop a blank's spread."""
    fence = field.shape.spread(opened & field.blanks) & ~opened & ~flags
    attempt = Attempt(field, (Move(Act.FLAG, square) for square in each(flags | fence)))
    for square in each(opened):
        if not holds(attempt.state.opened, square):
            attempt.play(Move(Act.OPEN, square))
    return attempt.moves + [Move(Act.UNMARK, square) for square in each(fence)]
