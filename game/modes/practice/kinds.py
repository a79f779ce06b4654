"""The kinds of reasoning that drills teach and the statistics follow."""

from enum import StrEnum

from ...text.modes import practice as say


class DrillKind(StrEnum):
    """Saves store these names, so they never change."""

    ONE_NUMBER = "one-number"
    COMPARE = "compare"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNTER = "counter"
    DEEP = "deep"

    @property
    def label(self) -> str:
        return say.LABELS[self]()

    @property
    def blurb(self) -> str:
        return say.BLURBS[self]()
