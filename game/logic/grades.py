"""How much reasoning a field takes, from its marked start."""

from enum import StrEnum

from ..engine.field import Field
from ..engine.position import position_of
from ..engine.squares import only
from .effort import Effort, overhead
from .rules import Progress, follow_rules
from .work import Work, finish

_EXACT_EFFORT = 300
_EXACT_EFFORT_A_NUMBER = 3


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    LUCK = "luck"


def grade(field: Field) -> Grade | None:
    if field.start is None:
        return None
    return finish(grade_up_to(Grade.HARD, field, Progress(only(field.start)), Effort()))


def grade_up_to(hardest: Grade, field: Field, progress: Progress, effort: Effort) -> Work[Grade]:
    """The easiest grade that clears the field, with all beyond `hardest` taken for luck."""
    for level in Grade:
        progress = yield from reason(level, field, progress, effort)
        if progress.opened == field.safe:
            return level
        if level is hardest:
            break
    return Grade.LUCK


def reason(level: Grade, field: Field, progress: Progress, effort: Effort) -> Work[Progress]:
    """Go on as far as the reasoning of a grade can."""
    while True:
        before = progress.opened
        progress = follow_rules(field, *progress, easy=level is Grade.EASY)
        yield from effort.spend(overhead(field.shape) + (progress.opened ^ before).bit_count())
        if level is not Grade.HARD or progress.opened == field.safe:
            return progress
        from .exact import proven  # only hard fields pay for loading the exact solver

        safe, mined = proven(position_of(field, progress.opened))
        yield from effort.spend(
            _EXACT_EFFORT + _EXACT_EFFORT_A_NUMBER * progress.opened.bit_count()
        )
        progress = Progress(progress.opened | safe, progress.known_mines | mined)
        if not safe:
            return progress
