"""Arguments by contradiction: suppose something, and follow the rules until a demand breaks."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.squares import Squares, each, only
from ..solve.clues import Demand, Known, squares_of, union, unknowns_of
from ..solve.effort import Budget
from ..solve.steps import Rule, Step, comparison, needs_of, overlapping, single_step
from .counting import share_of, tightest_shares

_PAIR_LENGTH = 3
_CASE_LENGTH = 4


class Clash(NamedTuple):
    """Demands that cannot all be met: of one number, of two, or of some against the counter."""

    numbers: tuple[Demand, ...]
    rest: Demand | None = None  # against the counter: what the numbers leave for the other squares


class Argument(NamedTuple):
    """From one supposed square, steps lead to a clash, or to two cases that both fail."""

    supposed: Known
    steps: tuple[Step, ...]
    clash: Clash | None
    cases: tuple["Argument", ...] = ()

    @property
    def clues(self) -> Squares:
        clues = squares_of(self.clash.numbers) if self.clash else 0
        clues |= union(step.clues for step in self.steps)
        return clues | union(case.clues for case in self.cases)

    @property
    def counts_mines(self) -> bool:
        if self.clash:
            return self.clash.rest is not None
        return any(case.counts_mines for case in self.cases)

    @property
    def length(self) -> int:
        """How hard it is to follow, in steps by one number."""
        own = sum(_PAIR_LENGTH if step.shared else 1 for step in self.steps)
        if self.clash and self.clash.rest:
            return own + len(self.clash.numbers) + 1
        if self.clash:
            return own + (_PAIR_LENGTH if len(self.clash.numbers) > 1 else 1)
        return own + _CASE_LENGTH + sum(case.length for case in self.cases)


class Arguer:
    """Looks for arguments among some clues, in reading order, and the counter."""

    def __init__(self, clues: Sequence[Demand], counter: Demand, budget: Budget) -> None:
        self._clues = clues
        self._at = {clue.square: clue for clue in clues}
        self._counter = counter
        self._budget = budget

    def refute(self, supposed: Known, depth: int = 0, *, one_way: bool = False) -> Argument | None:
        """An argument with cases at most `depth` deep, and without idle steps.

        Working outwards finds the shortest; `one_way` follows each line to its end, and reads best.
        """
        found = self._search(Known(), supposed, depth, one_way)
        return found and self._retell(self._trim(found)[0], Known())

    def _search(self, before: Known, supposed: Known, depth: int, one_way: bool) -> Argument | None:
        known = before.plus(*supposed)
        steps: list[Step] = []
        waiting: deque[Demand] = deque()
        changed = supposed.squares
        while True:
            self._budget.spend(8 + len(self._clues) // 4)
            touched = [clue.given(known) for clue in self._clues if clue.unknowns & changed]
            if clash := self._broken(touched, known):
                return Argument(supposed, tuple(steps), clash)
            waiting += touched
            step = None
            while waiting and not step:
                step = single_step((waiting.pop() if one_way else waiting.popleft()).given(known))
            found = step or self._look_wider(known)
            if not isinstance(found, Step):
                break
            steps.append(found)
            known, changed = known.plus(found.safe, found.mined), found.squares
        cases = self._split(known, depth, one_way) if depth and not found else ()
        return Argument(supposed, tuple(steps), found, cases) if found or cases else None

    def _broken(self, touched: list[Demand], known: Known) -> Clash | None:
        for clue in touched:
            if _is_broken(clue):
                return Clash((clue,))
        counter = self._counter.given(known)
        return Clash((), counter) if _is_broken(counter) else None

    def _look_wider(self, known: Known) -> Clash | Step | None:
        """Two numbers that clash, else a count that fails, else a comparison."""
        self._budget.spend(4 * len(self._clues))
        decided = known.squares
        clues = [clue.given(known) if clue.unknowns & decided else clue for clue in self._clues]
        clues = [clue for clue in clues if clue.unknowns]
        step = None
        for needy, other in overlapping(clues):
            if needy.missing - other.missing > (needy.unknowns & ~other.unknowns).bit_count():
                return Clash((needy, other))
            step = step or comparison(needy, other)
        for share in tightest_shares(clues, self._counter.given(known)):
            self._budget.spend(8 * len(clues))
            if _is_broken(share.rest):
                return Clash(*share)
        return step

    def _split(self, known: Known, depth: int, one_way: bool) -> tuple[Argument, ...]:
        """Two cases that both fail. One must fail at once, so only the other is split again."""
        halves = []
        for square in each(self._forks(known)):
            options = Known(mined=only(square)), Known(safe=only(square))
            ends = [self._search(known, option, 0, one_way) for option in options]
            if failing := [self._trim(end)[0] for end in ends if end]:
                halves.append((-len(failing), sum(end.length for end in failing), square, failing))
        if not halves:
            return ()
        *_, failing = min(halves)
        if len(failing) == 1:
            opposite = Known(*failing[0].supposed[::-1])
            other = self._search(known, opposite, depth - 1, one_way)
            return (failing[0], other) if other else ()
        return tuple(failing)

    def _forks(self, known: Known) -> Squares:
        """The squares worth splitting on: those that numbers share."""
        once = twice = 0
        for clue in self._clues:
            twice |= once & clue.unknowns
            once |= clue.unknowns
        return twice & ~known.squares

    def _trim(self, argument: Argument) -> tuple[Argument, Known]:
        """The argument less its idle steps, and the squares that matter to it, if safe or mined."""
        needs = self._clash_needs(argument.clash) if argument.clash else Known()
        cases = []
        for case in argument.cases:
            trimmed, case_needs = self._trim(case)
            cases.append(trimmed)
            needs = needs.plus(*case_needs)
        steps = []
        for step in reversed(argument.steps):
            if step.safe & needs.safe or step.mined & needs.mined:
                steps.append(step)
                needs = needs.plus(*needs_of(step.rule, self._around(step.numbers)))
        return argument._replace(steps=tuple(steps[::-1]), cases=tuple(cases)), needs

    def _clash_needs(self, clash: Clash) -> Known:
        around = self._around(clash.numbers)
        if clash.rest:
            everywhere = self._counter.unknowns
            return (
                Known(around, everywhere) if clash.rest.missing < 0 else Known(everywhere, around)
            )
        if len(clash.numbers) > 1:
            return Known(around, around)
        return Known(mined=around) if clash.numbers[0].missing < 0 else Known(safe=around)

    def _retell(self, argument: Argument, known: Known) -> Argument:
        """Count again as a reader would, who never saw the steps that were trimmed."""
        known = known.plus(*argument.supposed)
        steps = []
        for step in argument.steps:
            if step.rule is not Rule.COMPARE:
                step = single_step(self._afresh(step.numbers, known)[0]) or step
            steps.append(step)
            known = known.plus(step.safe, step.mined)
        clash = argument.clash
        if clash:
            numbers = self._afresh(clash.numbers, known)
            clash = Clash(
                numbers, clash.rest and share_of(numbers, self._counter.given(known)).rest
            )
        cases = tuple(self._retell(case, known) for case in argument.cases)
        return Argument(argument.supposed, tuple(steps), clash, cases)

    def _afresh(self, numbers: Sequence[Demand], known: Known) -> tuple[Demand, ...]:
        return tuple(self._at[clue.square].given(known) for clue in numbers)

    def _around(self, numbers: Sequence[Demand]) -> Squares:
        return unknowns_of(self._at[clue.square] for clue in numbers)


def _is_broken(clue: Demand) -> bool:
    return clue.missing < 0 or clue.to_spare < 0
