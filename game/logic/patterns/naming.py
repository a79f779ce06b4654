"""The name of a step, from the catalogue."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter

from ..prove.reasons import Hint
from ..solve.clues import Known
from .catalogue import PATTERNS, Pattern
from .examples import example_of
from .traits import Inference, Traits, traits_of

_MOST_NUMBERS = 4


def pattern_of(inference: Inference) -> str | None:
    """The inference must be sound, with no number to spare."""
    position, _, clues, _, counts_mines = inference
    if clues & ~position.plain_numbers:
        return None
    if not counts_mines and not 2 <= clues.bit_count() <= _MOST_NUMBERS:
        return None
    traits = traits_of(inference)
    return next((name for name, pick, wanted in _tests() if pick(traits) == wanted), None)


def pattern_in(hint: Hint) -> str | None:
    if hint.suppositions or hint.off_board or not hint.safe | hint.mined:
        return None
    found = Known(hint.safe, hint.mined)
    return pattern_of(Inference(hint.position, hint.given, hint.clues, found, hint.counts_mines))


@cache
def _tests() -> list[tuple[str, Callable[[Traits], object], object]]:
    """A step that fits two patterns goes by the one with the more telling trait."""
    tests: list[tuple[str, Callable[[Traits], object], object]] = []
    for pattern in sorted(PATTERNS.values(), key=_vagueness):
        pick = attrgetter("counts_mines", *pattern.traits.split())
        tests.append((pattern.name, pick, pick(traits_of(example_of(pattern).inference))))
    return tests


def _vagueness(pattern: Pattern) -> int:
    return min(map(Traits._fields.index, pattern.traits.split()))
