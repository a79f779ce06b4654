"""Whether what a board says of itself can be true."""

from ..engine.field import Field
from ..engine.position import Position
from ..engine.squares import Square
from ..logic.solve.clues import ImpossiblePosition
from ..logic.solve.exact import Solver
from ..logic.work import Work
from ..text.files import formats as say
from ..text.files.impossible import refusal
from .contents import Contents, Snapshot, field_of
from .errors import Unreadable


class Impossible(Unreadable):
    """A position that no mines fit. The editor can still take it, and show where the trouble is."""

    def __init__(self, reason: str, snapshot: Snapshot) -> None:
        super().__init__(reason)
        self.snapshot = snapshot


def check_playable(contents: Contents) -> Work[None]:
    """Refuses a field that cannot be won, and a position that no mines can satisfy."""
    field = field_of(contents)
    if field and not field.safe & ~field.given:
        raise Unreadable(say.ALL_GIVEN() if field.given else say.NO_SAFE_SQUARE())
    if isinstance(contents, Snapshot) and field is None:
        try:
            yield from Solver(contents.position).checking()
        except ImpossiblePosition as error:
            raise Impossible(refusal(error), contents) from error


def check_mine_total(field: Field, stated: int) -> None:
    if field.mine_total != stated:
        raise Unreadable(say.WRONG_MINE_TOTAL(total=stated, found=field.mine_total))


def first_disagreement(position: Position, field: Field) -> Square | None:
    wrong = (square for square, shown in position.numbers.items() if shown != field.number(square))
    return min(wrong, default=None)


def check_numbers(position: Position, field: Field) -> None:
    if (square := first_disagreement(position, field)) is not None:
        x, y = field.shape.xy(square)
        number = position.numbers[square]
        raise Unreadable(say.NUMBER_DISAGREES(number=number, row=y + 1, column=x + 1))
