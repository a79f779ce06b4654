"""A pattern's example, as a small field with an inference on it."""

from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from ...engine.field import Field
from ...engine.position import position_of
from ...engine.shape import Shape
from ...engine.squares import Squares, each, gather
from ..prove.arguments import Deduction
from ..prove.reasons import Hint, hint_of
from ..prove.sums import sum_of
from ..solve.clues import Known, counter_of, demand_at
from ..solve.steps import steps_by_difficulty
from .catalogue import Family, Pattern
from .traits import Inference

_DIGITS = "12345678"


class Example(NamedTuple):
    field: Field
    inference: Inference


@cache
def example_of(pattern: Pattern) -> Example:
    rows = pattern.example.split("/")
    shape = Shape(len(rows[0]), len(rows))

    def marked(signs: str) -> Squares:
        return gather(
            shape.at(x, y)
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign in signs
        )

    field = Field(shape, marked("*mF"))
    inference = Inference(
        position_of(field, marked("." + _DIGITS)),
        Known(mined=marked("F")),
        marked(_DIGITS),
        Known(marked("s"), marked("m")),
        pattern.family is Family.ENDINGS,
    )
    return Example(field, inference)


def proof_in(example: Example) -> Hint:
    """By just the example's numbers, though others in it might serve as well."""
    position, given, clues, found, counts_mines = example.inference
    demands = [demand_at(position, square).given(given) for square in each(clues)]
    demands += [counter_of(position, given)] * counts_mines
    sums = (
        sum_of(needy, [demand for demand in demands if demand not in needy])
        for size in range(1, len(demands))
        for needy in combinations(demands, size)
    )
    steps: Iterable[Deduction] = chain(
        *steps_by_difficulty(position, given), (one for one in sums if not one.slack)
    )
    return next(
        hint
        for hint in (hint_of(position, given, given.mined, step) for step in steps)
        if (hint.clues, Known(hint.safe, hint.mined)) == (clues, found)
    )
