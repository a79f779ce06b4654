"""The plainest proof where no small sum will do, from clues of which none is idle."""

from collections.abc import Sequence
from contextlib import suppress

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, first, holds, only
from ..solve.census import Census
from ..solve.clues import (
    Demand,
    ImpossiblePosition,
    Known,
    counter_of,
    demands_of,
    nearness,
    squares_of,
    unknowns_of,
)
from ..solve.effort import Budget, OutOfWork
from ..solve.exact import refuting
from ..solve.steps import Rule
from ..work import Work
from .arguments import Arguer, Argument
from .cost import FEW_CLUES, cost_of
from .insight import Insight
from .layouts import LayoutCount, tally
from .reasons import Hint, hint_of, resting_on
from .sums import Sum, stars, sum_of

_SQUARES_TRIED = 12
_SQUARES_TRIED_FOR_FEW_CLUES = 40
_SQUARES_TRIED_IN_CASES = 2
_ARGUMENTS_POLISHED = 3
_DEEPEST_CASES = 4
_SEARCH_WORK = 40_000
_PROBING_WORK = 1_500_000
_PRUNING_WORK = 150_000


def proving_deeply(
    insight: Insight, known: Known, wanted: Known, near: Square | None
) -> Work[Hint | None]:
    """A proof that a square of `wanted.safe` is safe, or that one of `wanted.mined` is a mine."""
    among = wanted.squares & ~known.squares
    safe, mined, undecided = yield from insight.proving(among)
    if not (safe & wanted.safe | mined & wanted.mined | undecided) & among:
        return None
    prover = _Prover(insight.position, known)
    if not (safe & wanted.safe | mined & wanted.mined) & among:
        doubted = Known(wanted.safe & undecided, wanted.mined & undecided)
        suppositions = prover.opposites(doubted, near) if insight.position.rules else []
        if argument := (yield from prover.probing(suppositions)):
            return prover.hint(argument)
        safe, mined, _ = yield from insight.persisting(undecided)
    goal = Known(safe & wanted.safe & among, mined & wanted.mined & among)
    if not (suppositions := prover.opposites(goal, near)):
        return None
    proofs = [*prover.long_sums(goal), *(yield from prover.by_one_line(suppositions))]
    if proofs:
        return prover.hint(min(proofs, key=lambda proof: (cost_of(proof), not _opens(proof))))
    return (yield from prover.by_cases(suppositions))


class _Prover:
    def __init__(self, position: Position, known: Known) -> None:
        self._position = position
        self._known = known
        self._clues = demands_of(position, known)
        self._counter = counter_of(position, known)
        self._at = {clue.square: clue for clue in (*self._clues, self._counter)}
        self._pruning = Budget(_PRUNING_WORK)

    def opposites(self, goal: Known, near: Square | None) -> list[Known]:
        """What to suppose, nearest first. Squares that only the counter has are all alike."""
        shape = self._position.shape
        loose = goal.squares & ~unknowns_of(self._clues)
        distinct = map(only, each(goal.squares ^ loose | loose & -loose))
        return [
            supposed
            for square in sorted(distinct, key=lambda square: nearness(shape, square, near))
            for supposed in (Known(mined=square & goal.safe), Known(safe=square & goal.mined))
            if supposed.squares
        ]

    def probing(self, suppositions: list[Known]) -> Work[Argument | None]:
        """Where the solver is at its limit, a short argument may still be found by trying."""
        arguer = Arguer(self._clues, self._counter, Budget(_PROBING_WORK))
        with suppress(OutOfWork):
            for supposed in suppositions:
                if argument := (yield from arguer.refuting(supposed)):
                    return (yield from self._polishing(argument))
        return None

    def long_sums(self, goal: Known) -> list[Sum]:
        """The counter, or a long line, against any number of other clues."""
        plain = self._position.plain_numbers
        return [
            total
            for centre in self._at.values()
            if not holds(plain, centre.square) and centre.unknowns.bit_count() > FEW_CLUES
            for total in stars(centre, [clue for clue in self._clues if clue is not centre])
            if total.squares & goal.squares
        ]

    def by_one_line(self, suppositions: list[Known]) -> Work[list[Argument | Sum]]:
        """The shortest few arguments that need no cases."""
        arguer = Arguer(self._clues, self._counter, Budget(_SEARCH_WORK))
        found: list[Argument] = []
        with suppress(OutOfWork):
            for tried, supposed in enumerate(suppositions[:_SQUARES_TRIED_FOR_FEW_CLUES]):
                if tried >= _SQUARES_TRIED and any(map(_has_few_clues, found)):
                    break
                if argument := (yield from arguer.refuting(supposed)):
                    found.append(argument)
        found.sort(key=cost_of)
        polished = []
        for argument in found[:_ARGUMENTS_POLISHED]:
            polished.append((yield from self._polishing(argument)))
        return [self._as_sum(argument) or argument for argument in polished]

    def by_cases(self, suppositions: list[Known]) -> Work[Hint]:
        """An argument by cases, or if that would be too long, what a count of layouts shows."""
        attempts = []
        for supposed in suppositions[:_SQUARES_TRIED_IN_CASES]:
            attempts.append(((yield from self._needed_for(supposed)), supposed))
        attempts.sort(key=lambda attempt: attempt[0].bit_count())
        budget = Budget(_SEARCH_WORK)
        for places, supposed in attempts:
            with suppress(OutOfWork):
                arguer = Arguer(self._among(places), self._counter, budget)
                if argument := (yield from arguer.refuting(supposed, _DEEPEST_CASES)):
                    return self.hint(argument)
        places, supposed = attempts[0]
        if holds(places, self._counter.square):
            return self._refuted(tally(supposed, self._among(places), self._counter), places)
        return self._refuted(LayoutCount(supposed), places)

    def hint(self, proof: Argument | Sum) -> Hint:
        if isinstance(proof, Sum):
            return hint_of(self._position, self._known, 0, proof)
        return self._refuted(proof, proof.clues)

    def _refuted(self, reason: Argument | LayoutCount, places: Squares) -> Hint:
        """It proves the opposite of what was supposed, of all squares that its clues see alike."""
        supposed, alike = reason.supposed, self._counter.unknowns
        for clue in self._among(places):
            if not clue.unknowns & supposed.squares:
                alike &= ~clue.unknowns
            else:
                alike &= clue.unknowns if clue.runs is None else supposed.squares
        claim = Known(safe=alike) if supposed.mined else Known(mined=alike)
        hint = Hint(self._position, Rule.DEEP, reason, safe=claim.safe, mined=claim.mined)
        return resting_on(hint, places, self._known)

    def _polishing(self, argument: Argument) -> Work[Argument]:
        """Argue again from only the clues that are needed, and end as early as a count allows."""
        needed = yield from self._pruned(self._among(argument.clues), argument.supposed)
        budget, best = Budget(_SEARCH_WORK), argument
        with suppress(OutOfWork):
            again = yield from Arguer(needed, self._counter, budget).refuting(argument.supposed)
            if again and (len(needed) < len(self._among(argument.clues))):
                best = again
            arguer = Arguer(self._among(best.clues), self._counter, budget)
            for line in filter(None, {best, again}):
                best = min(best, (yield from arguer.shortening(line)), key=cost_of)
        return best

    def _as_sum(self, argument: Argument) -> Sum | None:
        """A count that fails at once seldom needs the supposition."""
        if argument.steps or not argument.clash:
            return None
        needy, givers = ([self._at[one.square] for one in side] for side in argument.clash[:2])
        total = sum_of(needy, givers)
        return None if total.slack else total

    def _among(self, places: Squares) -> list[Demand]:
        return [self._at[place] for place in each(places & ~only(self._counter.square))]

    def _needed_for(self, supposed: Known) -> Work[Squares]:
        with suppress(OutOfWork):
            if places := (yield from refuting(self._position, supposed, self._known, _SEARCH_WORK)):
                return places
        needed = yield from self._pruned(self._clues, supposed)
        return squares_of([*needed, self._counter])

    def _pruned(self, clues: list[Demand], supposed: Known) -> Work[list[Demand]]:
        """Drop every clue that the proof can do without, the farthest first."""
        shape, target = self._position.shape, first(supposed.squares)
        doubtful = sorted(clues, key=lambda clue: nearness(shape, clue.unknowns, target))
        needed: list[Demand] = []
        batch = max(1, len(doubtful) // 8)  # far clues mostly go, so try several at once
        while doubtful:
            if (yield from self._refuting(needed + doubtful[:-batch], supposed)):
                del doubtful[-batch:]
            elif batch > 1:
                batch //= 2
            else:
                needed.append(doubtful.pop())
        return sorted(needed, key=lambda clue: clue.square)

    def _refuting(self, clues: Sequence[Demand], supposed: Known) -> Work[bool]:
        try:
            yield from self._pruning.spending(4 * len(clues))
            census = Census(self._position, self._known.plus(*supposed))
            yield from census.counting([clue.given(supposed) for clue in clues], self._pruning)
        except ImpossiblePosition:
            return True
        except OutOfWork:
            pass
        return False


def _has_few_clues(argument: Argument) -> bool:
    return argument.clues.bit_count() <= FEW_CLUES


def _opens(proof: Argument | Sum) -> bool:
    return bool(proof.safe if isinstance(proof, Sum) else proof.supposed.mined)
