"""A pattern's example, as a small field with an inference on it."""

from functools import cache
from typing import NamedTuple

from ...engine.field import Field
from ...engine.position import position_of
from ...engine.shape import Shape
from ...engine.squares import Squares, gather
from ..solve.clues import Known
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
