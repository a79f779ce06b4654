"""Why a size is not allowed, or a field cannot be dealt. `text/board/dealing.py` has the words."""

from enum import Enum, auto


class Cause(Enum):
    NOT_A_SIZE = auto()
    NOT_A_GRID = auto()
    CANNOT_WRAP = auto()
    SIDE = auto()
    WIDTH = auto()
    HEIGHT = auto()
    TOO_FEW_FOR_THE_GRADE = auto()
    MINES = auto()
    MINES_FOR_LUCK = auto()
    START_OFF_THE_FIELD = auto()
    NO_ROOM = auto()
    NONE_CERTIFIED = auto()
    NONE_EASY = auto()
    NONE_MEDIUM = auto()
    NONE_HARD = auto()


class Refused(ValueError):
    """`facts` are the limits that were passed, and the text or size that passed them."""

    def __init__(self, cause: Cause, **facts: int | str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts


class NotASize(Refused):
    pass


class CannotDeal(Refused):
    pass
