"""The words for one deduction: a step of the four rules, or a sum."""

from ...engine.squares import Squares
from ...logic.prove.arguments import Deduction
from ...logic.prove.sums import Sum, sum_of
from ...logic.solve.clues import Demand
from ...logic.solve.steps import Rule, Step
from ..message import Message
from .clues import needs, so, tell_alone
from .counting import groups_of, tell_sum
from .scene import Scene

# Translators: these are for the patterns 1-2-1 and 1-2-2-1. Each blank is a picture of a number.
SIDE_BY_SIDE = Message("Side by side, they would be too many for the {first} or the {last}.")
SHARES_ONE = Message(
    "The {second} needs 2 mines, and can share only 1 with the {first}. "
    "The same goes for the {third} and the {last}."
)
SHARES_ONE_MORE = Message(
    "The {second} needs 2 more mines, and can share only 1 with the {first}. "
    "The same goes for the {third} and the {last}."
)
COMPLETES_BOTH = Message("That gives the {first} and the {last} their mines.")


def shading_of(step: Deduction) -> tuple[Squares, ...]:
    total = _as_sum(step)
    return groups_of(total) if total else ()


def tell_step(scene: Scene, step: Deduction) -> list[str]:
    if total := _as_sum(step):
        premises, ending = tell_sum(scene, total)
        return [*premises, *ending]
    if len(step.numbers) > 1:
        return _along_a_wall(scene, step)
    counter = Demand(scene.clues.counter, step.squares, step.mined.bit_count())
    return tell_alone(scene, step.numbers[0] if step.numbers else counter, step.safe, step.mined)


def _as_sum(step: Deduction) -> Sum | None:
    if not isinstance(step, Step):
        return step
    is_pair = step.rule is Rule.COMPARE and not step.pattern
    return sum_of(step.numbers[:1], step.numbers[1:]) if is_pair else None


def _along_a_wall(scene: Scene, step: Deduction) -> list[str]:
    first, *middle, last = (scene.number(clue.square) for clue in step.numbers)
    if len(middle) == 1:
        told = [*needs(scene, step.numbers[1]), SIDE_BY_SIDE(first=first, last=last)]
    else:
        shares = SHARES_ONE if middle[0].face == "2" else SHARES_ONE_MORE
        told = [shares(first=first, second=middle[0], third=middle[1], last=last)]
    completes = COMPLETES_BOTH(first=first, last=last)
    return [*told, *so(scene, mined=step.mined), completes, *so(scene, step.safe)]
