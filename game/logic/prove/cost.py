"""One cost of reading, by which any two proofs are compared. A step by one number costs 10."""

from typing import TYPE_CHECKING

from ..solve.steps import Rule, Step
from .bounds import telling_of
from .sums import MOST_TERMS, Sum

if TYPE_CHECKING:
    from .arguments import Argument

ONE_CLUE = 10
COMPARISON = 25
FEW_CLUES = 6  # more than these are hard to keep in mind
_RUN = 15
_TERM = 15
_FURTHER_TERM = 8  # past `MOST_TERMS`, clues are added up in one sentence
_CHAIN = 4
_RING = 12
_SUPPOSING = 40
_TOO_MANY_CLUES = 100


def cost_of(proof: "Step | Sum | Argument") -> int:
    crowding = _TOO_MANY_CLUES if proof.clues.bit_count() > FEW_CLUES else 0
    return crowding + _length(proof)


def _length(proof: "Step | Sum | Argument") -> int:
    if isinstance(proof, Step):
        return {Rule.COMPARE: COMPARISON, Rule.RUN: _RUN}.get(proof.rule, ONE_CLUE)
    if not isinstance(proof, Sum):
        ending = [proof.clash] if proof.clash else proof.cases
        return _SUPPOSING + sum(map(_length, [*proof.steps, *ending]))
    terms = len(proof.numbers)
    further = max(0, terms - MOST_TERMS)
    length = ONE_CLUE + _TERM * (terms - further - 1) + _FURTHER_TERM * further
    if min(len(proof.needy), len(proof.givers)) > 1:
        length += _CHAIN if telling_of(proof) else _RING
    return length
