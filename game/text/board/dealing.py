"""Sizes that are not allowed, and fields that cannot be dealt."""

from ...logic.deal.refusals import Cause, Refused
from ..message import Message

CAUSES = {
    # Translators: beginner, intermediate, expert and 20x12/50 are typed just so in every language.
    Cause.NOT_A_SIZE: Message(
        "“{text}” is not a size. Use beginner, intermediate, expert, "
        "or width, height and mines written like 20x12/50."
    ),
    # Translators: the four names are typed just so in every language.
    Cause.NOT_A_GRID: Message(
        "“{text}” is not a grid. Use squares, hexagons, triangles or knight."
    ),
    # Translators: a board that wraps has its opposite edges joined.
    Cause.CANNOT_WRAP: Message(
        "This grid cannot wrap at that size: a side is odd or too short, so its edges would not "
        "join. Try {width}×{height}."
    ),
    Cause.SIDE: Message("Each side of a field must be from {least} to {most}."),
    Cause.WIDTH: Message("The width must be from {least} to {most}."),
    Cause.HEIGHT: Message("The height must be from {least} to {most}."),
    Cause.TOO_FEW_FOR_THE_GRADE: Message(
        "Too few mines for a medium or hard field. Use at least {least}, or another grade."
    ),
    Cause.MINES: Message(
        "A {width}×{height} field that needs no guess takes from 1 to {most} mines."
    ),
    Cause.MINES_FOR_LUCK: Message("A {width}×{height} luck field takes from 1 to {most} mines."),
    Cause.START_OFF_THE_FIELD: Message("The first square is not on the field."),
    Cause.NO_ROOM: Message(
        "Too many mines: with the first square and its neighbours clear, there is room for {most}."
    ),
    Cause.NONE_CERTIFIED: Message(
        "No field like this could be dealt without a guess in it. Try fewer mines."
    ),
    Cause.NONE_EASY: Message(
        "No easy field like this could be dealt. Try fewer mines, or another grade."
    ),
    Cause.NONE_MEDIUM: Message(
        "No medium field like this could be dealt. Try one mine in six squares, or another grade."
    ),
    Cause.NONE_HARD: Message(
        "No hard field like this could be dealt. Try one mine in six squares, or another grade."
    ),
}


def refusal(refused: Refused) -> str:
    return CAUSES[refused.cause](**refused.facts)
