"""How each square of a draft looks and reads."""

from typing import NamedTuple

from ...engine.squares import Square, Squares, holds
from ...text.board import squares
from ...text.screens import editor as say
from .draft import Draft, Place

_STATES = {"*": "mine", "-": "hole", "F": "flag", "#": "covered", "Q": "quiet"}


class Look(NamedTuple):
    sign: str
    number: int | None = None
    is_marked: bool = False

    @property
    def state(self) -> str:
        """As in a game, except that mines and quiet squares show."""
        if self.sign in ".S":
            return "covered"
        return _STATES.get(self.sign) or str(self.number)

    def label(self, place: Place, is_position: bool) -> str:
        if self.sign in say.SAFE_SQUARES:
            name = say.SAFE_SQUARES[self.sign](number=self.number)
        else:
            name = squares.state_name(self.state)
        if self.is_marked:
            name = (say.CLASHING if is_position else say.UNDECIDED)(state=name)
        return squares.SQUARE(state=name, row=place[1] + 1, column=place[0] + 1)


def row_looks(draft: Draft, y: int, marked: Squares) -> list[Look]:
    """A row depends only on its marks, itself and the two rows beside it."""
    around, looks = draft.rows[max(y - 1, 0) : y + 2], []
    for x, sign in enumerate(draft.rows[y]):
        number = int(sign) if sign.isdigit() else None
        if sign in ".SG":
            number = sum(row.count("*", max(x - 1, 0), x + 2) for row in around)
        looks.append(Look(sign, number, holds(marked, Square(y * (draft.width + 1) + x))))
    return looks
