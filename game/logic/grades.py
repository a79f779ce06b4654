"""How much reasoning a field takes, from its marked start."""

from enum import StrEnum

from ..engine.field import Field
from ..engine.position import position_of
from ..engine.squares import only
from .rules import follow_rules


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    LUCK = "luck"


def grade(field: Field) -> Grade | None:
    if field.start is None:
        return None
    progress = follow_rules(field, only(field.start), easy=True)
    if progress.opened == field.safe:
        return Grade.EASY
    progress = follow_rules(field, *progress)
    if progress.opened == field.safe:
        return Grade.MEDIUM
    from .exact import proven

    while progress.opened != field.safe:
        safe, mined = proven(position_of(field, progress.opened))
        if not safe:
            return Grade.LUCK
        progress = follow_rules(field, progress.opened | safe, progress.known_mines | mined)
    return Grade.HARD
