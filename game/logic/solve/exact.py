"""The exact solver's one entry point. It counts layouts where that is cheap, and else searches.

Counting (`census.py`) gives odds, and is good at the mine total. Searching (`search.py`) gives no
odds, but reaches large boards with long lines. Both are right on every grid and with every clue.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...engine.clues import counter_place
from ...engine.position import Position
from ...engine.squares import Square, Squares, each, first, holds
from ..work import Work, finish
from .census import WORK_LIMIT, Census
from .clues import (
    EVERYWHERE,
    NOTHING,
    Demand,
    ImpossiblePosition,
    Known,
    Misfit,
    counter_of,
    demands_of,
    nearness,
    settle,
    unknowns_of,
)
from .effort import Budget, OutOfWork
from .regions import pick
from .search import Search
from .steps import deducing

SEARCH_LIMIT = 200_000  # for work that is done in one go
LONG_SEARCH_LIMIT = 10_000_000  # for work in slices
_FIRST_TRY = 20_000


class Proven(NamedTuple):
    """The `undecided` squares are those about which the work limit left it unknown.

    Any other square that was asked about is certainly unproven: layouts that fit disagree on it.
    """

    safe: Squares
    mined: Squares
    undecided: Squares = 0

    @property
    def known(self) -> Known:
        return Known(self.safe, self.mined)


class Analysis(NamedTuple):
    """Past the work limit `exact` is false, and the rest holds only what was proven."""

    safe: Squares
    mined: Squares
    odds: dict[Square, float]
    exact: bool


def analyse(position: Position, known: Known = NOTHING) -> Analysis:
    """Every proven square, and each covered square's chance of a mine."""
    return finish(analysing(position, known))


def analysing(position: Position, known: Known = NOTHING) -> Work[Analysis]:
    return Solver(position, known).analysing()


def proven(position: Position, known: Known = NOTHING) -> Proven:
    """Every covered square that is safe, and every one that is mined, in all layouts that fit."""
    return finish(Solver(position, known).proving())


class Solver:
    """Answers questions about one position, and keeps what it learns for the next question.

    Each may raise `ImpossiblePosition`. `known` holds squares that are taken as proven already.
    """

    def __init__(
        self, position: Position, known: Known = NOTHING, search_limit: int = SEARCH_LIMIT
    ) -> None:
        self.position = position
        self._known = known
        self._budget = Budget(search_limit)
        self._census: Census | None = None
        self._has_counted_in_full = False
        self._search: Search | None = None
        self._seen_safe = self._seen_mined = 0

    def proving(self, among: Squares = EVERYWHERE, *, one_will_do: bool = False) -> Work[Proven]:
        """All that is proven `among` some squares, and perhaps more.

        If `one_will_do`, the search may stop at the first of them that it proves.
        """
        census = yield from self._counting()
        self._known = self._known.plus(*(yield from census.proving()))
        if census.exact:
            return Proven(*self._known)
        try:
            yield from self._searching(among, one_will_do)
        except OutOfWork:
            if not self._has_counted_in_full:
                yield from self._counting(in_full=True)
                return (yield from self.proving(among, one_will_do=one_will_do))
        return Proven(*self._known, among & self._undecided)

    def checking(self) -> Work[None]:
        """Only raises if no layout fits. At the work limit that may go unnoticed."""
        if not (yield from self._counting()).exact:
            yield from self.proving(among=0)

    def analysing(self) -> Work[Analysis]:
        census = yield from self._counting(in_full=True)
        if weighed := (yield from census.weighing()):
            (safe, mined), chances = weighed
        else:
            (safe, mined, _), chances = (yield from self.proving()), []
        odds: dict[Square, float] = {}
        for squares, chance in [(safe, 0.0), (mined, 1.0), *chances]:
            odds.update(dict.fromkeys(each(squares), chance))
        return Analysis(safe, mined, odds, exact=bool(weighed))

    def fitting(self, given: Known = NOTHING, like: Squares = 0) -> Work[Squares | None]:
        """The mines of a layout that keeps to `given` and follows `like` where it can.

        None if there is no such layout. Raises `OutOfWork` at the work limit.
        """
        census = yield from self._counting()
        if given.safe & (self._known.mined | given.mined) or given.mined & self._known.safe:
            return None
        if not census.exact:
            try:
                return (yield from self._searching_for_one(self._known.plus(*given), like))
            except OutOfWork:
                if not (census := (yield from self._counting(in_full=True))).exact:
                    raise
        return census.layout(given, like)

    def _counting(self, *, in_full: bool = False) -> Work[Census]:
        """Most positions are counted at once. In the rest, comparing may cut a region apart."""
        position = self.position
        if not self._census:
            self._known = settle(position, self._known)
            self._census = yield from self._counting_with(_FIRST_TRY)
            if not self._census.exact:
                self._known = yield from deducing(position, self._known)
                if not in_full and self._known != self._census.known:
                    self._census = yield from self._counting_with(_FIRST_TRY)
        if in_full and not (self._census.exact or self._has_counted_in_full):
            self._has_counted_in_full = True
            self._census = yield from self._counting_with(WORK_LIMIT)
        return self._census

    def _counting_with(self, units: int) -> Work[Census]:
        census = Census(self.position, self._known)
        yield from census.counting(demands_of(self.position, self._known), Budget(units))
        return census

    @property
    def _undecided(self) -> Squares:
        return self.position.covered & ~(self._known.squares | self._seen_safe & self._seen_mined)

    def _searching(self, among: Squares, one_will_do: bool) -> Work[None]:
        """Each layout found shows some squares to be unproven. The rest are asked one by one."""
        if not self._search:
            demands = demands_of(self.position, self._known)
            counter = counter_of(self.position, self._known)
            self._loose = counter.unknowns & ~unknowns_of(demands)
            # Loose squares are all alike, so one stands for all.
            self._search = Search([*demands, _less(counter, self._loose & self._loose - 1)])
        search, loose, supposed = self._search, self._loose, NOTHING
        among |= loose & -loose if among & loose else 0
        while not (one_will_do and among & self._known.squares):
            layout = yield from search.finding(self._budget, supposed)
            if layout is not None:
                layout |= loose if layout & loose else 0
                self._seen_mined |= layout
                self._seen_safe |= ~layout
            elif supposed is NOTHING:
                raise _impossible(self.position, search.culprits)
            safe, mined = (these | loose if these & loose else these for these in search.certain)
            self._known = self._known.plus(safe, mined)
            if not (left := among & self._undecided):
                return
            square = left & -left
            supposed = Known(safe=square) if square & self._seen_mined else Known(mined=square)

    def _searching_for_one(self, known: Known, like: Squares) -> Work[Squares | None]:
        demands = [demand.given(known) for demand in demands_of(self.position, self._known)]
        counter = counter_of(self.position, known)
        loose = counter.unknowns & ~unknowns_of(demands)
        layout = yield from Search([*demands, _less(counter, loose)], like).finding(self._budget)
        if layout is None:
            return None
        return (
            known.mined | layout | pick(loose, counter.missing - layout.bit_count(), NOTHING, like)
        )


def refuting(
    position: Position, supposed: Known, known: Known = NOTHING, limit: int = SEARCH_LIMIT
) -> Work[Squares | None]:
    """The places of clues that rule out what is `supposed`, given `known`, with none to spare.

    None if a layout fits. Raises `OutOfWork` if the limit comes before the answer; if it comes
    after, some clues may be idle. The counter is left out if it can be, and then the farthest.
    """
    budget, both = Budget(limit), known.plus(*supposed)
    demands = [demand.given(supposed) for demand in demands_of(position, known)]
    demands.sort(key=lambda demand: _remoteness(position, demand, supposed))
    demands.append(counter_of(position, both))
    if (culprits := (yield from _culprits(position, both, demands, budget))) is None:
        return None
    with suppress(OutOfWork):
        for demand in reversed(demands):
            if holds(culprits, demand.square):
                others = [d for d in demands if holds(culprits, d.square) and d is not demand]
                fewer = yield from _culprits(position, both, others, budget)
                culprits = culprits if fewer is None else fewer
    return culprits


def _culprits(
    position: Position, known: Known, demands: Sequence[Demand], budget: Budget
) -> Work[Squares | None]:
    budget.spend(4 * len(demands))
    if demands and demands[-1] == (counter := counter_of(position, known)):
        demands = [*demands[:-1], _less(counter, counter.unknowns & ~unknowns_of(demands[:-1]))]
    search = Search(demands)
    return search.culprits if (yield from search.finding(budget)) is None else None


def _remoteness(position: Position, demand: Demand, supposed: Known) -> int:
    if not (demand.unknowns and supposed.squares):
        return 0
    return nearness(position.shape, demand.unknowns, first(supposed.squares))


def _less(counter: Demand, loose: Squares) -> Demand:
    """What the counter asks of the other squares, when the loose ones may hold any mines."""
    if counter.missing < 0:
        return counter._replace(unknowns=counter.unknowns ^ loose)
    counts = (2 << loose.bit_count()) - 1 << counter.missing >> loose.bit_count()
    return Demand.allowing(counter.square, counter.unknowns ^ loose, counts)


def _impossible(position: Position, culprits: Squares) -> ImpossiblePosition:
    if holds(culprits, counter_place(position.shape)):
        return ImpossiblePosition(position, Misfit.TOTAL_SKIPPED)
    return ImpossiblePosition(position, Misfit.CLASH, first(culprits))
