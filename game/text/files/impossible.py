"""Why no mines fit a position."""

from ...logic.solve.clues import NO_SQUARE, ImpossiblePosition, Misfit
from ..message import Message

MISFITS = {
    Misfit.TOO_FEW_SQUARES: Message(
        "The {number} at row {row}, column {column} cannot be met: "
        "it touches too few covered squares."
    ),
    Misfit.CLASH: Message(
        "The {number} at row {row}, column {column} cannot be met: "
        "it clashes with the numbers near it."
    ),
    Misfit.TOTAL_TOO_LOW: Message(
        "The mine total of {total} is too low: the numbers need at least {limit}."
    ),
    Misfit.TOTAL_TOO_HIGH: Message(
        "The mine total of {total} is too high: there is room for at most {limit}."
    ),
    Misfit.TOTAL_SKIPPED: Message(
        "The mine total of {total} cannot be met: the numbers allow fewer or more, but not that."
    ),
}
RULE_UNMET = Message("No mines fit this position: one of its totals or rules cannot be met.")


def refusal(error: ImpossiblePosition) -> str:
    position, sentence = error.position, MISFITS[error.misfit]
    if error.square == NO_SQUARE:
        return sentence(total=position.mine_total, limit=error.limit)
    if error.square not in position.numbers:
        return RULE_UNMET()
    x, y = position.shape.xy(error.square)
    return sentence(number=position.numbers[error.square], row=y + 1, column=x + 1)
