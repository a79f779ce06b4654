"""Arguments by contradiction: suppose something, and follow the clues until a count fails."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ...engine.squares import Square, Squares, each, only
from ..solve.clues import NOTHING, Demand, Known, union, unknowns_of
from ..solve.effort import Budget
from ..solve.steps import Step, comparison, overlapping, single_step
from ..work import Work
from .cost import cost_of
from .sums import Sum, stars, sum_of

Deduction: TypeAlias = Step | Sum


class Argument(NamedTuple):
    """From one supposed square, steps lead to a clash, or to two cases that both fail.

    A clash is a sum with less than no slack, or just the one clue that cannot be met.
    """

    supposed: Known
    steps: tuple[Deduction, ...]
    clash: Sum | None
    cases: tuple["Argument", ...] = ()

    @property
    def clues(self) -> Squares:
        ending = [self.clash] if self.clash else self.cases
        return union(step.clues for step in self.steps) | union(end.clues for end in ending)

    @property
    def suppositions(self) -> int:
        return 1 + (sum(case.suppositions for case in self.cases) - 1 if self.cases else 0)


class Arguer:
    """Looks for arguments among some clues, in reading order, and the counter."""

    def __init__(self, clues: Sequence[Demand], counter: Demand, budget: Budget) -> None:
        self._clues = clues
        self._at = {clue.square: clue for clue in (*clues, counter)}
        self._counter = counter
        self._budget = budget

    def refuting(self, supposed: Known, depth: int = 0) -> Work[Argument | None]:
        """An argument with cases at most `depth` deep, and without idle steps."""
        found = yield from self._searching(NOTHING, supposed, depth)
        return found and self._trim(found, NOTHING)

    def shortening(self, argument: Argument) -> Work[Argument]:
        """Where a count fails already, the steps after it can go."""
        known, best = argument.supposed, argument
        for done, step in enumerate(argument.steps):
            for clash in self._wider_steps(known):
                if isinstance(clash, Sum) and clash.slack < 0:
                    cut = Argument(argument.supposed, argument.steps[:done], clash)
                    best = min(best, self._trim(cut, NOTHING), key=cost_of)
            known = known.plus(step.safe, step.mined)
            yield from self._budget.spending(1)
        return best

    def _searching(self, before: Known, supposed: Known, depth: int) -> Work[Argument | None]:
        known = before.plus(*supposed)
        steps: list[Deduction] = []
        waiting: deque[Demand] = deque()
        changed = supposed.squares
        while True:
            yield from self._budget.spending(8 + len(self._clues) // 8)
            touched = [clue.given(known) for clue in self._clues if clue.unknowns & changed]
            for clue in (*touched, self._counter.given(known)):
                if clue.forced() is None:
                    return Argument(supposed, tuple(steps), _broken(clue))
            waiting += touched
            step: Deduction | None = None
            while waiting and not step:
                step = single_step(waiting.popleft().given(known))
            step = step or min(self._wider_steps(known), key=_promise, default=None)
            if step is None:
                break
            if isinstance(step, Sum) and step.slack:
                return Argument(supposed, tuple(steps), step)
            steps.append(step)
            known, changed = known.plus(step.safe, step.mined), step.squares
        cases = (yield from self._splitting(known, depth)) if depth else ()
        return Argument(supposed, tuple(steps), None, cases) if cases else None

    def _wider_steps(self, known: Known) -> Iterator[Deduction]:
        """Comparisons and sums that prove something, or fail, near what has been decided."""
        decided = known.squares
        reach = unknowns_of(clue for clue in self._clues if clue.unknowns & decided)
        reach |= unknowns_of(clue for clue in self._clues if clue.unknowns & reach)
        clues = [clue.given(known) if clue.unknowns & decided else clue for clue in self._clues]
        clues = [clue for clue in clues if clue.most and clue.to_spare]
        near = [clue for clue in clues if clue.unknowns & reach]
        self._budget.spend(len(clues) + 6 * len(near))
        partners: dict[Square, list[Demand]] = {clue.square: [] for clue in near}
        for needy, other in overlapping(near):
            partners[needy.square].append(other)
            if needy.missing - other.most > (needy.unknowns & ~other.unknowns).bit_count():
                yield sum_of([needy], [other])
            elif step := comparison(needy, other):
                yield step
        for clue in near:
            if len(others := partners[clue.square]) > 1:
                self._budget.spend(len(others))
                yield from stars(clue, others)
        counter = self._counter.given(known)
        if step := single_step(counter):
            yield step
        else:
            yield from stars(counter, clues)

    def _splitting(self, known: Known, depth: int) -> Work[tuple[Argument, ...]]:
        """Two cases that both fail. One must fail at once, so only the other is split again."""
        halves = []
        for square in each(self._forks(known)):
            failing = []
            for option in Known(mined=only(square)), Known(safe=only(square)):
                if end := (yield from self._searching(known, option, 0)):
                    failing.append(self._trim(end, known))
            if failing:
                halves.append((-len(failing), sum(map(cost_of, failing)), square, failing))
        if not halves:
            return ()
        *_, failing = min(halves)
        if len(failing) == 1:
            other = yield from self._searching(known, Known(*failing[0].supposed[::-1]), depth - 1)
            return (failing[0], other) if other else ()
        return tuple(failing)

    def _forks(self, known: Known) -> Squares:
        """The squares worth splitting on: those that clues share, or that a run orders."""
        once = twice = 0
        for clue in self._clues:
            twice |= clue.unknowns if clue.runs else once & clue.unknowns
            once |= clue.unknowns
        return twice & ~known.squares

    def _trim(self, argument: Argument, before: Known) -> Argument:
        """Leave out each step that the argument can do without, the last first."""
        steps: list[Deduction] = []
        used = argument._replace(steps=()).clues
        for step in reversed(argument.steps):
            if step.squares & unknowns_of(self._at[place] for place in each(used)):
                steps.append(step)
                used |= step.clues
        best = self._replay(argument._replace(steps=tuple(steps[::-1])), before) or argument
        for index in reversed(range(len(best.steps))):
            fewer = best._replace(steps=best.steps[:index] + best.steps[index + 1 :])
            best = self._replay(fewer, before) or best
        known = before.plus(*best.supposed)
        for step in best.steps:
            known = known.plus(step.safe, step.mined)
        return best._replace(cases=tuple(self._trim(case, known) for case in best.cases))

    def _replay(self, argument: Argument, before: Known) -> Argument | None:
        """The same clues in the same order, as a reader would count them. None if that fails."""
        if argument.supposed.squares & before.squares:
            return None
        known = before.plus(*argument.supposed)
        steps: list[Deduction] = []
        for old in argument.steps:
            step = self._again(old, known)
            if isinstance(step, Sum) and step.slack:
                return Argument(argument.supposed, tuple(steps), step)
            if step:
                steps.append(step)
                known = known.plus(step.safe, step.mined)
        if argument.clash:
            clash = self._again(argument.clash, known)
            if isinstance(clash, Sum) and clash.slack:
                return Argument(argument.supposed, tuple(steps), clash)
            return None
        cases = tuple(filter(None, (self._replay(case, known) for case in argument.cases)))
        return Argument(argument.supposed, tuple(steps), None, cases) if len(cases) == 2 else None

    def _again(self, step: Deduction, known: Known) -> Deduction | None:
        clues = [self._at[clue.square].given(known) for clue in step.numbers]
        for clue in clues:
            if clue.forced() is None:
                return _broken(clue)
        if len(clues) == 1:
            return single_step(clues[0])
        if not all(clue.most and clue.to_spare for clue in clues):
            return None
        split = len(step.needy) if isinstance(step, Sum) else 1
        total = sum_of(clues[:split], clues[split:])
        if total.slack > 0 or not (total.slack or total.squares):
            return None
        return total if total.slack or isinstance(step, Sum) else comparison(*clues)


def _broken(clue: Demand) -> Sum:
    return Sum((clue,), (), 0, 0, -1)


def _promise(step: Deduction) -> tuple[bool, int]:
    """A count that fails ends the argument, so it comes before any that goes on."""
    return not (isinstance(step, Sum) and step.slack), cost_of(step)
