"""The kinds of reasoning that drills teach and the statistics follow."""

from enum import StrEnum

from ...logic.patterns.catalogue import PATTERNS
from ...text.modes import practice as say
from ...text.modes.patterns import pattern_label


class DrillKind(StrEnum):
    """Saves store these names, so they never change."""

    ONE_NUMBER = "one-number"
    COMPARE = "compare"
    COUNTER = "counter"
    DEEP = "deep"

    @property
    def label(self) -> str:
        return say.LABELS[self]()

    @property
    def blurb(self) -> str:
        return say.BLURBS[self]()


def skill_label(name: str) -> str:
    """A skill is a kind of reasoning, or a pattern."""
    return pattern_label(name) if name in PATTERNS else DrillKind(name).label


def link_to_drill(skill: str) -> str:
    return f"learn/{skill}" if skill in PATTERNS else f"practice/{skill}"
