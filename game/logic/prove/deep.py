"""Finding the plainest proof where the four rules stall, from numbers of which none is idle."""

from collections.abc import Iterator, Sequence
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
from ..solve.regions import regions_of
from ..solve.steps import Rule
from ..work import finish
from .arguments import Arguer, Argument
from .counting import Leftover, last_mine, share_of, tally, tightest_shares
from .reasons import Hint, Plain, Reason

_SQUARES_TRIED = 12
_SQUARES_TRIED_IN_CASES = 2
_DEEPEST_CASES = 4
_PLAIN_COUNT = 5  # counting with up to this many numbers beats any supposing
_FEW_NUMBERS = 6
_SEARCH_WORK = 20_000
_PRUNING_WORK = 150_000


def deep_hint(position: Position, known: Known, provable: Known, near: Square | None) -> Hint:
    """A proof for one or more of the `provable` squares that are not yet `known`."""
    prover = _Prover(position, known)
    targets = provable.squares & ~known.squares
    counted = min(
        prover.by_counting(targets), key=lambda hint: hint.clues.bit_count(), default=None
    )
    if counted and counted.clues.bit_count() <= _PLAIN_COUNT:
        return counted
    suppositions = [
        Known(mined=only(square)) if holds(provable.safe, square) else Known(safe=only(square))
        for square in prover.candidates(targets, near)
    ]
    return prover.by_one_line(suppositions) or counted or prover.by_cases(suppositions)


class _Prover:
    def __init__(self, position: Position, known: Known) -> None:
        self._position = position
        self._known = known
        self._clues = demands_of(position, known)
        self._counter = counter_of(position, known)
        self._pruning = Budget(_PRUNING_WORK)

    def candidates(self, targets: Squares, near: Square | None) -> list[Square]:
        """The nearest targets. Those that touch no number are all alike, so one stands for all."""
        shape = self._position.shape
        loose = targets & ~unknowns_of(self._clues)
        distinct = targets ^ loose | loose & -loose
        ranked = sorted(each(distinct), key=lambda square: nearness(shape, only(square), near))
        return ranked[:_SQUARES_TRIED]

    def by_counting(self, targets: Squares) -> Iterator[Hint]:
        counter = self._counter
        if counter.missing == 1 and self._clues:
            clues, hideouts = last_mine(self._clues)
            if targets & ~hideouts:
                claim = Known(safe=counter.unknowns ^ hideouts)
                yield self._hint(Plain.LAST_MINE, squares_of(clues), claim, counts_mines=True)
                return
        for share in tightest_shares(self._clues, counter):
            if share.rest.unknowns & targets and not (share.rest.missing and share.rest.to_spare):
                yield self._by_share(share)

    def by_one_line(self, suppositions: list[Known]) -> Hint | None:
        """The shortest argument that needs no cases."""
        arguer = Arguer(self._clues, self._counter, Budget(_SEARCH_WORK))
        found: list[Argument] = []
        with suppress(OutOfWork):
            for supposed in suppositions:
                if argument := arguer.refute(supposed):
                    found.append(argument)
        for argument in sorted(found, key=_difficulty):
            used = [clue for clue in self._clues if holds(argument.clues, clue.square)]
            needed = self._prune(used, argument.supposed)
            retold = self._argue(needed, argument.supposed, 0, Budget(_SEARCH_WORK))
            if best := retold or (argument if needed == used else None):
                return self._by_argument(best)
        return None

    def by_cases(self, suppositions: list[Known]) -> Hint:
        """An argument by cases, or if that would be too long, what a count of layouts shows."""
        attempts = [
            (self._prune(self._relevant(supposed), supposed), supposed)
            for supposed in suppositions[:_SQUARES_TRIED_IN_CASES]
        ]
        attempts.sort(key=lambda attempt: len(attempt[0]))
        budget = Budget(_SEARCH_WORK)
        for clues, supposed in attempts:
            if argument := self._argue(clues, supposed, _DEEPEST_CASES, budget):
                return self._by_argument(argument)
        clues, supposed = attempts[0]
        counted, numbers = tally(supposed, clues, self._counter), squares_of(clues)
        return self._hint(counted, numbers, self._claim(supposed, numbers), counted.counts_mines)

    def _argue(
        self, clues: Sequence[Demand], supposed: Known, depth: int, budget: Budget
    ) -> Argument | None:
        with suppress(OutOfWork):
            return Arguer(clues, self._counter, budget).refute(supposed, depth, one_way=True)
        return None

    def _by_argument(self, argument: Argument) -> Hint:
        clash = argument.clash
        if clash and clash.rest and not argument.steps:
            share = share_of([clue for clue in self._clues if clue in clash.numbers], self._counter)
            if len(share.clues) == len(clash.numbers):
                # The supposed square touches none of the numbers, so counting alone is enough.
                return self._by_share(share)
        claim = self._claim(argument.supposed, argument.clues)
        return self._hint(argument, argument.clues, claim, argument.counts_mines)

    def _by_share(self, share: Leftover) -> Hint:
        rest = share.rest
        claim = Known(mined=rest.unknowns) if rest.missing else Known(safe=rest.unknowns)
        return self._hint(share, squares_of(share.clues), claim, counts_mines=True)

    def _hint(self, reason: Reason, clues: Squares, claim: Known, counts_mines: bool) -> Hint:
        position, (safe, mined) = self._position, self._known
        in_sight = position.covered if counts_mines else position.shape.spread(clues)
        given = Known(safe & in_sight, mined & in_sight)
        return Hint(position, Rule.DEEP, reason, clues, *claim, given, counts_mines=counts_mines)

    def _claim(self, supposed: Known, clues: Squares) -> Known:
        """The opposite of what was supposed, for every square that these numbers see alike."""
        alike = self._counter.unknowns
        for square in each(clues):
            around = self._position.shape.neighbours(square)
            alike &= around if around & supposed.squares else ~around
        return Known(safe=alike) if supposed.mined else Known(mined=alike)

    def _relevant(self, supposed: Known) -> list[Demand]:
        """The clues of the square's own region if those are enough, else all."""
        for region in regions_of(self._clues):
            if region.squares & supposed.squares and self._refutes(region.clues, supposed):
                return sorted(region.clues)
        return self._clues

    def _prune(self, clues: list[Demand], supposed: Known) -> list[Demand]:
        """Drop every number that the proof can do without, the farthest first."""
        shape, target = self._position.shape, first(supposed.squares)
        doubtful = sorted(clues, key=lambda clue: shape.distance(target, clue.square))
        needed: list[Demand] = []
        batch = max(1, len(doubtful) // 4)  # far numbers mostly go, so try several at once
        while doubtful:
            if self._refutes(needed + doubtful[:-batch], supposed):
                del doubtful[-batch:]
            elif batch > 1:
                batch //= 2
            else:
                needed.append(doubtful.pop())
        return sorted(needed)

    def _refutes(self, clues: Sequence[Demand], supposed: Known) -> bool:
        try:
            self._pruning.spend(4 * len(clues))
            narrowed = [clue.given(supposed) for clue in clues]
            census = Census(self._position, self._known.plus(*supposed))
            finish(census.counting(narrowed, self._pruning))
        except ImpossiblePosition:
            return True
        except OutOfWork:
            pass
        return False


def _difficulty(argument: Argument) -> tuple[bool, int, bool]:
    """Few numbers are better, then few steps, then an argument that ends with a square to open."""
    return argument.clues.bit_count() > _FEW_NUMBERS, argument.length, not argument.supposed.mined
