"""One field of the campaign, with all that is asked and taught on it."""

from enum import StrEnum
from typing import NamedTuple

from ...engine.field import Field
from ...text.modes import campaign as say


class Goal(StrEnum):
    PAR = "par"
    NO_FLAGS = "no-flags"
    EFFICIENT = "efficient"


class Lesson(StrEnum):
    """In the order in which they are taught."""

    NUMBERS = "numbers"
    FLAGS = "flags"
    CHORDS = "chords"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNTER = "counter"


class Chapter(NamedTuple):
    number: int

    @property
    def name(self) -> str:
        return say.CHAPTERS[self.number - 1][0]()

    @property
    def blurb(self) -> str:
        return say.CHAPTERS[self.number - 1][1]()


class Stage(NamedTuple):
    number: int
    chapter: Chapter
    field: Field
    goal: Goal
    par_s: int | None  # only where the goal is par
    fuse_s: int | None  # only in Fuse Works
    lesson: Lesson | None  # only in Training Yard

    @property
    def name(self) -> str:
        return say.FIELDS[self.number - 1][0]()

    @property
    def introduction(self) -> str:
        return say.FIELDS[self.number - 1][1]()
