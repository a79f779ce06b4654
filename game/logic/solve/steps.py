"""The steps that the four rules offer in a position, each with the clues that prove it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ...engine.grid import SQUARES
from ...engine.position import Position
from ...engine.squares import Square, Squares, only
from ..work import Work, finish
from .clues import NOTHING, Demand, Known, counter_of, demands_of, settle, squares_of, unknowns_of
from .effort import ITEMS_IN_A_SLICE

PATTERNS = {"1-2-1": (1, 2, 1), "1-2-2-1": (1, 2, 2, 1)}


class Rule(StrEnum):
    SATISFIED = "satisfied"
    FULL = "full"
    RUN = "run"  # one clue that says together or apart
    COMPARE = "compare"
    COUNTER = "counter"
    DEEP = "deep"
    GUESS = "guess"
    HIT = "hit"  # known only because the player opened it


class Step(NamedTuple):
    """In a comparison of two clues, the one that forces mines comes first."""

    rule: Rule
    numbers: tuple[Demand, ...]
    safe: Squares = 0
    mined: Squares = 0
    shared: Squares = 0
    pattern: str | None = None

    @property
    def clues(self) -> Squares:
        return squares_of(self.numbers)

    @property
    def squares(self) -> Squares:
        return self.safe | self.mined


def steps_by_difficulty(position: Position, known: Known) -> Iterator[list[Step]]:
    """The steps that follow at once: those by one clue, then comparisons, then the counter."""
    clues = demands_of(position, known)
    yield [step for clue in clues if (step := single_step(clue))]
    undecided = [clue for clue in clues if clue.most and clue.to_spare]
    is_classic = position.shape.grid is SQUARES and not position.rules
    patterns = list(_patterns(undecided, position.shape.stride)) if is_classic else []
    yield patterns + [
        step
        for step in comparisons(undecided)
        if not any(_is_part(step, pattern) for pattern in patterns)
    ]
    yield _counter_steps(position, known)


def simplest_steps(position: Position, known: Known = NOTHING) -> list[Step]:
    return next(filter(None, steps_by_difficulty(position, known)), [])


def deduce(position: Position, known: Known = NOTHING) -> Known:
    return finish(deducing(position, known))


def deducing(position: Position, known: Known = NOTHING) -> Work[Known]:
    """All that the four rules prove without opening a square."""
    while True:
        known = settle(position, known)
        yield
        steps = []
        for count, pair in enumerate(overlapping(demands_of(position, known))):
            if step := comparison(*pair):
                steps.append(step)
            if not count % ITEMS_IN_A_SLICE:
                yield
        steps += _counter_steps(position, known)
        if not steps:
            return known
        for step in steps:
            known = known.plus(step.safe & ~known.mined, step.mined & ~known.safe)


def single_step(clue: Demand) -> Step | None:
    if not clue.unknowns:
        return None
    if not (clue.missing or clue.leeway):
        return Step(Rule.SATISFIED, (clue,), safe=clue.unknowns)
    if not clue.to_spare:
        return Step(Rule.FULL, (clue,), mined=clue.unknowns)
    if clue.runs is not None and (forced := clue.forced()) and forced.squares:
        return Step(Rule.RUN, (clue,), *forced)
    return None


def comparison(needy: Demand, other: Demand) -> Step | None:
    """The most that the other allows leaves the needy one just enough squares of its own."""
    shared = needy.unknowns & other.unknowns
    mined, safe = needy.unknowns ^ shared, other.unknowns ^ shared
    allowed = other.most if other.leeway else other.missing
    if mined | safe and needy.missing - allowed == mined.bit_count():
        return Step(Rule.COMPARE, (needy, other), safe, mined, shared)
    return None


def comparisons(clues: Sequence[Demand]) -> list[Step]:
    return [step for pair in overlapping(clues) if (step := comparison(*pair))]


def overlapping(clues: Sequence[Demand]) -> Iterator[tuple[Demand, Demand]]:
    """Both ways round, the pairs that share two unknowns or more. Sharing one adds nothing."""
    touching: dict[int, int] = {}  # for each square, a bit for each of the clues so far that has it
    for place, clue in enumerate(clues):
        once = twice = 0
        unknowns, own = clue.unknowns, 1 << place
        while unknowns:
            square = unknowns.bit_length() - 1
            unknowns ^= 1 << square
            others = touching.get(square, 0)
            touching[square] = others | own
            twice |= once & others
            once |= others
        while twice:
            earlier = twice.bit_length() - 1
            twice ^= 1 << earlier
            yield clues[earlier], clue
            yield clue, clues[earlier]


def needs_of(rule: Rule, around: Squares) -> Known:
    """The squares around its numbers that a step relies on, if they were safe or mined before."""
    return Known(0 if rule is Rule.SATISFIED else around, 0 if rule is Rule.FULL else around)


def _is_part(step: Step, pattern: Step) -> bool:
    return not (step.clues & ~pattern.clues or step.squares & ~pattern.squares)


def _patterns(clues: Sequence[Demand], stride: int) -> Iterator[Step]:
    """Runs of numbers that need 1, 2, 1 or 1, 2, 2, 1, whose 2s face a straight wall."""
    at = {clue.square: clue for clue in clues}
    for start in clues:
        for along, across in ((1, stride), (stride, 1)):
            for name, needs in PATTERNS.items():
                run = []
                for place, need in enumerate(needs):
                    clue = at.get(Square(start.square + place * along))
                    if clue is None or clue.missing != need:
                        break
                    run.append(clue)
                else:
                    for side in (across, -across):
                        if step := _facing_wall(name, run, side):
                            yield step


def _facing_wall(name: str, run: list[Demand], side: int) -> Step | None:
    if run[0].square + side < 0:
        return None
    wall = [only(Square(clue.square + side)) for clue in run]
    if any(two.unknowns != sum(wall[place : place + 3]) for place, two in enumerate(run[1:-1])):
        return None
    # Each 1 forces a mine on the far side of the 2 next to it.
    mined = wall[2] | wall[-3]
    return Step(Rule.COMPARE, tuple(run), unknowns_of(run) ^ mined, mined, sum(wall), name)


def _counter_steps(position: Position, known: Known) -> list[Step]:
    step = single_step(counter_of(position, known))
    return [Step(Rule.COUNTER, (), step.safe, step.mined)] if step else []
