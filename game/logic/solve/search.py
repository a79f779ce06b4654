"""A search for one layout that meets some demands, or for the proof that there is none.

It keeps a whole layout and mends it: a square of some unmet demand is changed on trial, and all
that follows is drawn. A contradiction is traced back to a *dead end*, a few squares that can never
all be as they are, which prunes all later trials. This is conflict-driven clause learning. Since
the next question starts from the last layout, it mostly costs only a few changes.
"""

from collections.abc import Sequence
from typing import TypeAlias

from ...engine.squares import Squares, each
from ..work import Work
from .clues import NOTHING, Demand, Known
from .effort import Budget

_CONFLICTS_IN_A_RUN = 40  # before the trials are begun afresh; each run is a little longer
_DEAD_ENDS_KEPT = 1500
_RECENT = 8

# Squares, the squares that forced them, and the places of the clues that show it. A trial has None.
_Link: TypeAlias = tuple[Squares, Squares | None, Squares]
# Squares that cannot all be as they are, and the places of the clues that show it.
_Conflict: TypeAlias = tuple[Squares, Squares]


class _DeadEnd:
    """It need be looked at only when one of two `watched` squares falls as it has here."""

    __slots__ = ("clues", "mined", "safe", "squares", "watched")

    def __init__(self, squares: Squares, mined: Squares, clues: Squares, watched: Squares) -> None:
        self.squares = squares
        self.mined = mined
        self.safe = squares ^ mined
        self.clues = clues
        self.watched = watched


class Search:
    def __init__(self, demands: Sequence[Demand], like: Squares = 0) -> None:
        """The layouts found follow `like` where they can. Put the widest demands last."""
        self._demands = demands
        self._bounds = [(d.unknowns, d.missing, d.most, d.is_range) for d in demands]
        self._on: dict[int, int] = {}  # by a square's bit length: a bit for each demand on it
        self._open = 0
        for index, demand in enumerate(demands):
            self._open |= demand.unknowns
            for square in each(demand.unknowns):
                self._on[square + 1] = self._on.get(square + 1, 0) | 1 << index
        self._safe = self._mined = 0
        self._layout = like & self._open
        self._stale = self._doubted = (1 << len(demands)) - 1  # to draw from, and to check
        self._trail: list[_Link] = []
        self._trials: list[tuple[int, Squares, Squares, Squares]] = []  # how things stood before
        self._fallen: list[int] = []
        self._dead_ends: list[_DeadEnd] = []
        self._watchers: dict[int, list[_DeadEnd]] = {}
        self._forced: dict[tuple[int, Squares, Squares], Known | None] = {}
        self._recent: list[Squares] = []
        self._steps = 0
        self._impossible = False
        self.culprits: Squares = 0  # after a failure: the places of clues that are enough for it

    @property
    def certain(self) -> Known:
        """What has turned out to hold in every layout."""
        _, safe, mined, _ = self._trials[0] if self._trials else (0, self._safe, self._mined, 0)
        return Known(safe, mined)

    def finding(self, budget: Budget, supposed: Known = NOTHING) -> Work[Squares | None]:
        """The mines of a layout, or None. At most one square is `supposed`."""
        self._back_to(0)
        run = left_in_run = _CONFLICTS_IN_A_RUN
        while not self._impossible:
            if conflict := self._draw_all():
                self._learn(*conflict)
                left_in_run -= 1
                continue
            steps, self._steps = self._steps, 0
            budget.spend(1 + steps)
            if budget.is_pause_due():
                yield
            if left_in_run <= 0:
                left_in_run = run = run + run // 8
                self._start_afresh()
            elif wrong := supposed.safe & self._mined | supposed.mined & self._safe:
                self.culprits = self._clues_behind(wrong)
                return None
            elif supposed.squares & self._open:
                self._try(supposed.squares, bool(supposed.mined))
            elif square := self._square_to_change():
                self._try(square, not self._layout & square)
            else:
                return self._layout
        return None

    def _try(self, square: Squares, as_mine: bool) -> None:
        self._trials.append((len(self._trail), self._safe, self._mined, self._open))
        self._set(square, as_mine, None, 0)

    def _back_to(self, depth: int) -> None:
        if depth < len(self._trials):
            length, self._safe, self._mined, self._open = self._trials[depth]
            del self._trail[length:], self._trials[depth:]
            self._stale, self._fallen = 0, []

    def _set(self, squares: Squares, as_mines: bool, reason: Squares | None, clues: int) -> None:
        self._trail.append((squares, reason, clues))
        self._open ^= squares
        if as_mines:
            self._mined |= squares
            changed = squares ^ squares & self._layout
        else:
            self._safe |= squares
            changed = squares & self._layout
        self._layout ^= changed
        on, stale, doubted = self._on, self._stale, self._doubted
        while squares:
            length = squares.bit_length()
            square = 1 << length - 1
            squares ^= square
            stale |= on[length]
            if changed & square:
                doubted |= on[length]
            self._fallen.append(length if as_mines else -length)
        self._stale, self._doubted = stale, doubted

    def _draw_all(self) -> _Conflict | None:
        """Draw all that follows from single demands and dead ends."""
        while True:
            if stale := self._stale:
                lowest = stale & -stale
                self._stale = stale ^ lowest
                conflict = self._draw_from(lowest.bit_length() - 1)
            elif self._fallen:
                conflict = self._visit_watchers(self._fallen.pop())
            else:
                return None
            self._steps += 1
            if conflict:
                return conflict

    def _draw_from(self, index: int) -> _Conflict | None:
        squares, fewest, most, is_range = self._bounds[index]
        mined, free = squares & self._mined, squares & self._open
        found, room = mined.bit_count(), free.bit_count()
        if is_range and found < most and found + room > fewest:
            return None
        safe, clue = squares & self._safe, 1 << self._demands[index].square
        if found > most:
            return mined, clue
        if found + room < fewest:
            return safe, clue
        if free and found == most:
            self._set(free, False, mined, clue)
        elif free and found + room == fewest:
            self._set(free, True, safe, clue)
        elif not is_range:
            forced = self._forced_by(index, safe, mined)
            if forced is None:
                return safe | mined, clue
            for as_mines, these in enumerate(forced):
                if these:
                    self._set(these, bool(as_mines), safe | mined, clue)
        return None

    def _forced_by(self, index: int, safe: Squares, mined: Squares) -> Known | None:
        key = index, safe, mined
        if key not in self._forced:
            demand = self._demands[index]
            self._steps += 5 + len(demand.runs or ())
            self._forced[key] = demand.given(Known(safe, mined)).forced()
        return self._forced[key]

    def _visit_watchers(self, fall: int) -> _Conflict | None:
        watchers = self._watchers.get(fall)
        if not watchers:
            return None
        self._steps += len(watchers) // 2
        square = 1 << abs(fall) - 1
        staying: list[_DeadEnd] = []
        self._watchers[fall] = staying
        for count, dead_end in enumerate(watchers, 1):
            if dead_end.mined & self._safe or dead_end.safe & self._mined:
                staying.append(dead_end)
                continue
            free = dead_end.squares & self._open
            if spare := free ^ free & dead_end.watched:
                spare &= -spare
                dead_end.watched ^= square | spare
                self._watch(dead_end, spare)
                continue
            staying.append(dead_end)
            if not free:
                staying += watchers[count:]
                return dead_end.squares, dead_end.clues
            self._set(free, not dead_end.mined & free, dead_end.squares ^ free, dead_end.clues)
        return None

    def _watch(self, dead_end: _DeadEnd, square: Squares) -> None:
        length = square.bit_length()
        self._watchers.setdefault(length if dead_end.mined & square else -length, []).append(
            dead_end
        )

    def _learn(self, squares: Squares, clues: Squares) -> None:
        """Trace the conflict back until just one square of the last trial is left in it."""
        while self._trials and not squares & self._trials[-1][3]:
            self._back_to(len(self._trials) - 1)
        if not self._trials:
            self._impossible, self.culprits = True, clues | self._clues_behind(squares)
            return
        recent, involved = self._trials[-1][3], squares
        for these, reason, by in reversed(self._trail):
            if squares & these:
                last = squares & recent
                if reason is None or last.bit_count() == 1:
                    break
                squares = squares ^ squares & these | reason
                involved |= reason
                clues |= by
        self._steps += 10 + (len(self._trail) - self._trials[-1][0]) // 4
        self._recent = [involved, *self._recent[: _RECENT - 1]]
        rest, depth = squares ^ last, len(self._trials) - 1
        while depth and not rest & self._trials[depth - 1][3]:
            depth -= 1
        dead_end = _DeadEnd(squares, squares & self._mined, clues, last)
        if depth:
            second = rest & self._trials[depth - 1][3]
            second &= -second
            dead_end.watched |= second
            self._watch(dead_end, last)
            self._watch(dead_end, second)
            self._dead_ends.append(dead_end)
        self._back_to(depth)
        self._set(last, not dead_end.mined & last, rest, clues)

    def _clues_behind(self, squares: Squares) -> Squares:
        clues = 0
        for these, reason, by in reversed(self._trail):
            if squares & these:
                squares |= reason or 0
                clues |= by
        return clues

    def _start_afresh(self) -> None:
        """Give up the trials, and if the dead ends are many, the longer half of them."""
        self._back_to(0)
        if len(self._dead_ends) > _DEAD_ENDS_KEPT:
            self._dead_ends.sort(key=lambda dead_end: (dead_end.squares & self._open).bit_count())
            del self._dead_ends[_DEAD_ENDS_KEPT // 2 :]
            self._watchers = {}
            for dead_end in self._dead_ends:
                for square in each(dead_end.watched):
                    self._watch(dead_end, 1 << square)

    def _square_to_change(self) -> Squares:
        """One of an unmet demand, near the latest conflicts if it can be. 0 if all are met."""
        layout, choices = self._layout, 0
        doubted = self._doubted
        while doubted:
            lowest = doubted & -doubted
            doubted ^= lowest
            index = lowest.bit_length() - 1
            squares, fewest, most, is_range = self._bounds[index]
            mined = squares & layout
            found = mined.bit_count()
            self._steps += 1
            if found > most:
                helpful = mined
            elif found < fewest:
                helpful = squares ^ mined
            elif is_range or self._forced_by(index, squares ^ mined, mined):
                self._doubted ^= lowest
                continue
            else:
                helpful = squares
            helpful &= self._open
            if not choices:
                choices = helpful
            break
        for involved in self._recent:
            if near := choices & involved:
                choices = near
                break
        return choices & -choices
