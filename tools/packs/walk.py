"""Solving a draft as a player would, fast enough to try hundreds of drafts for each puzzle.

It knows the mines, and that is what makes it quick: a sum of clues proves something just when all
its squares of positive weight are mines, and all those of negative weight are safe. What one clue
proves is asked of the game's own `Demand`, so no rule is spelt out here.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple, TypeAlias

from game.engine.clues import Clue
from game.engine.position import position_showing
from game.engine.squares import Square, Squares, each
from game.logic.solve.clues import NOTHING, Demand, Known, demand_of, union

from .canvas import Canvas, Draft

LONGEST_SUM = 4
SUPPOSING = 5  # as a depth
_LONGEST_CHAIN = 4  # of clues that follow a supposition

# A clue, added or subtracted: the squares that it weighs the wrong way, the right way; its place.
_Term: TypeAlias = tuple[Squares, Squares, Squares]


class Step(NamedTuple):
    places: Squares
    squares: Squares


class Round(NamedTuple):
    """All the steps of the least depth that there is: so many clues in a sum, or `SUPPOSING`."""

    depth: int
    steps: list[Step]

    @property
    def squares(self) -> Squares:
        return union([step.squares for step in self.steps])


class _Source:
    """One clue on its mines, with its answers remembered."""

    def __init__(self, clue: Clue, demand: Demand, mines: Squares) -> None:
        self.place, self.squares = 1 << clue.place, clue.squares
        self.is_exact = demand.is_exact
        self._demand, self._mines = demand, mines
        self._forced: dict[tuple[Squares, Squares], Known | None] = {}
        self._terms: dict[Squares, list[_Term]] = {}

    def forced(self, safe: Squares, mined: Squares) -> Known | None:
        if (key := (safe, mined)) not in self._forced:
            self._forced[key] = self._demand.given(Known(safe, mined)).forced()
        return self._forced[key]

    def proves(self, unknowns: Squares) -> Squares:
        known = self.squares ^ unknowns
        safe, mined = self.forced(known & ~self._mines, known & self._mines) or NOTHING
        return safe | mined

    def terms(self, unknowns: Squares) -> list[_Term]:
        """It can be added if its squares hold its least, and subtracted if they hold its most."""
        mined = unknowns & self._mines
        safe, known = unknowns ^ mined, self.squares ^ unknowns
        both = [(safe, mined, self.place), (mined, safe, self.place)]
        if self.is_exact:
            return both
        if unknowns not in self._terms:
            left = self._demand.given(Known(known & ~self._mines, known & self._mines))
            fits = (
                mined and mined.bit_count() == left.missing,
                safe and mined.bit_count() == left.most,
            )
            self._terms[unknowns] = list(compress(both, fits))
        return self._terms[unknowns]


class Walker:
    def __init__(self, canvas: Canvas, depth: int) -> None:
        self._canvas, self._depth = canvas, depth
        self._covered = position_showing(canvas.shape, 0, {})
        self._sources: dict[tuple[Square, Squares], _Source] = {}
        self._stalls: dict[tuple[Squares, Squares, Squares], Round | None] = {}

    def walk(self, draft: Draft) -> tuple[list[Round], Squares]:
        """The rounds, and the squares that are left unknown."""
        (mines, given, hidden), canvas = draft, self._canvas
        safe, unknown = canvas.shape.squares ^ mines, canvas.shape.squares ^ given
        rounds: list[Round] = []
        live = self._sources_at((given | canvas.off_board) & ~hidden, mines)
        special = canvas.special(mines)
        while unknown & safe:
            live = [source for source in live if source.squares & unknown]
            steps = []
            for source in live:
                proven = source.squares & unknown
                if not source.is_exact:
                    proven = source.proves(proven)
                elif proven & mines and proven & safe:
                    continue
                if proven:
                    steps.append(Step(source.place, proven))
            plain = [step for step in steps if not step.places & special]
            found = Round(1, plain or steps) if steps else self._past_stall(live, unknown, mines)
            if not found:
                return rounds, unknown
            rounds.append(found)
            unknown ^= (proven := found.squares)
            live += self._sources_at(proven & safe & ~hidden, mines)
        return rounds, 0

    def _sources_at(self, places: Squares, mines: Squares) -> list[_Source]:
        found, reach = [], self._canvas.reach
        for place in each(places):
            if (key := (place, mines & reach[place])) not in self._sources:
                clue = self._canvas.clue(place, mines)
                self._sources[key] = _Source(clue, demand_of(self._covered, clue), key[1])
            found.append(self._sources[key])
        return found

    def _past_stall(self, live: list[_Source], unknown: Squares, mines: Squares) -> Round | None:
        key = unknown, mines, sum(source.place for source in live)
        if key not in self._stalls:
            rounds = self._rounds(live, unknown, mines)
            self._stalls[key] = next((found for found in rounds if found.steps), None)
        return self._stalls[key]

    def _rounds(self, live: list[_Source], unknown: Squares, mines: Squares) -> Iterator[Round]:
        terms = [term for source in live for term in source.terms(source.squares & unknown)]
        for depth in range(2, min(self._depth, LONGEST_SUM) + 1):
            yield Round(depth, _sums(terms, depth))
        if self._depth == SUPPOSING:
            near = [source for source in live if source.place != self._canvas.counter]
            squares = each(unknown & union(source.squares for source in near))
            steps = (_refuted(1 << square, near, unknown, mines) for square in squares)
            yield Round(SUPPOSING, list(filter(None, steps)))


def _refuted(square: Squares, live: list[_Source], unknown: Squares, mines: Squares) -> Step | None:
    """Has the square the wrong way, and follows single clues until one breaks."""
    safe, mined = ~(mines | unknown) | square & mines, mines & ~unknown | square & ~mines
    facts = [(square, 0)]
    for news, _ in facts:
        for source in live:
            if not (squares := source.squares) & news:
                continue
            forced = source.forced(safe & squares, mined & squares)
            if forced == NOTHING:
                continue
            places = source.place | union(why for these, why in facts if these & squares)
            if forced is None:
                return Step(places, square) if places.bit_count() <= _LONGEST_CHAIN else None
            if places.bit_count() < _LONGEST_CHAIN:
                safe, mined = safe | forced.safe, mined | forced.mined
                facts.append((forced.squares, places))
    return None


def _sums(terms: list[_Term], depth: int) -> list[Step]:
    """A square that is weighed the wrong way is *owed*, and the next term must pay for it."""
    paying: defaultdict[int, list[_Term]] = defaultdict(list)
    steps = []

    def extend(owed: int, owed_twice: int, spare: int, places: Squares, room: int) -> None:
        for wrong, right, place in paying[owed & -owed]:
            if place & places or wrong & owed_twice:
                continue
            still_owed = owed & ~right | owed_twice | wrong & ~spare
            still_spare = spare & ~wrong | right & ~owed
            if not still_owed:
                if still_spare:
                    steps.append(Step(places | place, still_spare))
            elif room > 1:
                twice = owed_twice & ~right | wrong & owed
                extend(still_owed, twice, still_spare, places | place, room - 1)

    for term in terms:  # each sum is found from the last of its terms
        wrong, right, place = term
        extend(wrong, 0, right, place, depth - 1)
        while right:
            paying[right & -right].append(term)
            right &= right - 1
    return steps
