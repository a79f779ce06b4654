"""Which kind of reasoning each click of a game took, how long it took, and whether it was right.

A click is put down to the simplest reasoning that proves its square, and its time runs from the
last click that changed the board. What a harder step proves is known from then on, so the step
counts once and the clicks that follow from it count as plain ones.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.moves import ASSISTS, OPENING_ACTS, Act, State, targets
from ...engine.position import Position, position_of
from ...engine.squares import Squares, first, only
from ...logic.patterns.naming import pattern_in
from ...logic.prove.proofs import proof_of
from ...logic.prove.reasons import hint_of
from ...logic.solve.clues import NOTHING, Known, settle, union
from ...logic.solve.exact import proven
from ...logic.solve.steps import Rule, Step, simplest_steps
from ...logic.work import Work
from ...modes.practice.drills import drill_of, pattern_needed
from ...modes.practice.kinds import DrillKind
from ...progress.reasoning import Showing

_LONGEST_THOUGHT_MS = 120_000  # beyond this the player has walked away


class _Thought(NamedTuple):
    kind: DrillKind
    right: bool
    pattern: str | None = None


def thinking(attempt: Attempt) -> Work[dict[str, Showing]]:
    """By the name of each kind and pattern that the game called for, up to the first help taken."""
    field, follower = attempt.field, _Follower(attempt.field)
    times: defaultdict[str, list[int]] = defaultdict(list)
    wrong: Counter[str] = Counter()
    last_ms = 0
    for before, (act, square, time_ms), after in attempt.history():
        if act in ASSISTS:
            break
        if square is None or before == after:
            continue
        if act in OPENING_ACTS:
            claim = Known(safe=targets(field, before, act, square))
        else:
            claim = Known(mined=after.flags & ~before.flags)
        is_start = act is Act.OPEN and field.start is not None and claim.safe == only(field.start)
        is_reasoned = before.opened and claim.squares and not is_start
        if is_reasoned and (thought := follower.follow(before, claim)):
            for skill in filter(None, (thought.kind.value, thought.pattern)):
                if thought.right:
                    times[skill].append(min(time_ms - last_ms, _LONGEST_THOUGHT_MS))
                else:
                    wrong[skill] += 1
        last_ms = time_ms
        yield
    return {
        skill: Showing(len(times[skill]), wrong[skill], _median(times[skill]))
        for skill in sorted({*times, *wrong})
    }


class _Follower:
    """Keeps what the player has shown that they know."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._known = NOTHING
        self._passed_over: Squares = 0

    def follow(self, before: State, claim: Known) -> _Thought | None:
        """None for a forced guess, a flag on a hunch, and more guesses past the same proof."""
        if _settles(self._known, claim):
            return _Thought(DrillKind.ONE_NUMBER, not _contradicts(self._known, claim))
        position = position_of(self._field, before.opened, before.flags)
        self._known = settle(position, Known(self._known.safe & ~before.opened, self._known.mined))
        if found := _simplest_proof(position, self._known, claim):
            thought, known = found
            if _contradicts(known, claim):
                return thought._replace(right=False)
            self._known = known
            return thought
        missed = drill_of(position) if claim.safe else None
        if missed is None or missed.answers & self._passed_over:
            return None
        self._passed_over |= missed.answers
        return _Thought(missed.kind, False, pattern_needed(missed))


def _simplest_proof(
    position: Position, known: Known, claim: Known
) -> tuple[_Thought, Known] | None:
    """The reasoning that bears the claim out or refutes it, and all that is then known."""
    if _settles(known, claim):
        return _Thought(DrillKind.ONE_NUMBER, True), known
    used: list[Step] = []
    before = known
    while steps := simplest_steps(position, known):
        nearby = position.shape.spread(position.shape.spread(claim.squares))
        at_hand = [step for step in steps if step.squares & nearby]
        for step in sorted(at_hand, key=lambda step: not step.squares & claim.squares):
            if _settles(after := settle(position, known.plus(step.safe, step.mined)), claim):
                return _thought_of(position, before, [*used, step]), after
        used += steps
        found = union(step.safe for step in steps), union(step.mined for step in steps)
        if _settles(known := settle(position, known.plus(*found)), claim):
            return _thought_of(position, before, used), known
    exact = proven(position).known
    if not _settles(exact, claim):
        return None
    drill = drill_of(position)
    by_counter = drill is not None and drill.kind is DrillKind.COUNTER
    proof = proof_of(position, first(claim.squares & exact.squares), known.mined)
    kind = DrillKind.COUNTER if by_counter else DrillKind.DEEP
    return _Thought(kind, True, proof and pattern_in(proof)), known.plus(*exact)


def _thought_of(position: Position, known: Known, steps: list[Step]) -> _Thought:
    """Only a single step is put down to its pattern."""
    by_counter = any(step.rule is Rule.COUNTER for step in steps)
    pattern = None if steps[1:] else pattern_in(hint_of(position, known, 0, *steps))
    return _Thought(DrillKind.COUNTER if by_counter else DrillKind.COMPARE, True, pattern)


def _settles(known: Known, claim: Known) -> bool:
    return _contradicts(known, claim) or not claim.squares & ~known.squares


def _contradicts(known: Known, claim: Known) -> bool:
    return bool(claim.safe & known.mined or claim.mined & known.safe)


def _median(times_ms: list[int]) -> int:
    return sorted(times_ms)[len(times_ms) // 2] if times_ms else 0
