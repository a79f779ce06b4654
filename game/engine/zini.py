"""Greedy ZiNi: an estimate of the fewest clicks that clear a field whose mines are known.

A square's *premium* is the clicks saved by flagging round it and chording it. The best premium is
taken while any is 0 or more; otherwise the next square that must be clicked is opened. Ties go
column by column, as in other programs, so that the figures can be compared.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import chain

from .field import Field
from .metrics import lone_squares
from .squares import Square, each, only, spell_counts


def zini(field: Field) -> int:
    return max(counting_zini(field), default=0)


def counting_zini(field: Field) -> Iterator[int]:
    """The clicks so far, again and again, so that a large field can be done in slices."""
    player = _GreedyPlayer(field)
    yield from player.weigh(field)
    yield from player.clear()


class _GreedyPlayer:
    """Keeps every premium up to date, so a click costs only as much as it changes."""

    def __init__(self, field: Field) -> None:
        shape = field.shape
        self._shape = shape
        self._clicks = 0
        self._covered = set(each(field.safe & ~field.given))
        self._unflagged = set(each(field.mines ^ field.rules.given_mines))
        # What one click must achieve: each gain lists the safe squares whose chord achieves it.
        self._gains: dict[Square, list[Square]] = {}
        self._blanks = set(each(field.blanks))
        self._premiums: dict[Square, int] = {}
        self._queue: list[tuple[int, tuple[int, int], Square]] = []

    def weigh(self, field: Field) -> Iterator[int]:
        shape, unflagged = field.shape, field.mines ^ field.rules.given_mines
        flags = spell_counts(shape.count_around(unflagged), shape.stride * shape.height)
        self._premiums = {at: -1 - (at in self._covered) - flags[at] for at in each(field.honest)}
        yield 0
        for target in chain(shape.regions(field.blanks), map(only, each(lone_squares(field)))):
            reach = list(each(shape.spread(target) & field.safe))
            self._gains.update(dict.fromkeys(each(target), reach))
            for square in self._premiums.keys() & reach:
                self._premiums[square] += 1
            yield 0
        self._queue = [self._rank(at) for at, premium in self._premiums.items() if premium >= 0]
        heapify(self._queue)

    def clear(self) -> Iterator[int]:
        for needed in sorted(self._gains, key=self._shape.xy):
            while (best := self._best()) is not None:
                self._chord(best)
                yield self._clicks
            self._click(needed)
            yield self._clicks

    def _rank(self, square: Square) -> tuple[int, tuple[int, int], Square]:
        return -self._premiums[square], self._shape.xy(square), square

    def _best(self) -> Square | None:
        while self._queue and self._queue[0][0] <= 0:
            negated_premium, _, square = heappop(self._queue)
            if -negated_premium == self._premiums[square]:
                return square
        return None

    def _adjust(self, square: Square, change: int) -> None:
        if square not in self._premiums:  # a mine, a quiet square or a liar: none is chorded
            return
        self._premiums[square] += change
        if self._premiums[square] >= 0:
            heappush(self._queue, self._rank(square))

    def _click(self, square: Square) -> None:
        self._clicks += square in self._covered
        self._open(square)

    def _chord(self, square: Square) -> None:
        self._click(square)
        for neighbour in each(self._shape.neighbours(square)):
            if neighbour in self._unflagged:
                self._flag(neighbour)
            self._open(neighbour)
        self._clicks += 1

    def _flag(self, mine: Square) -> None:
        self._clicks += 1
        self._unflagged.remove(mine)
        for neighbour in each(self._shape.neighbours(mine)):
            self._adjust(neighbour, +1)

    def _open(self, square: Square) -> None:
        if square not in self._covered:
            return
        reach = self._gains.get(square, [])
        for helped in reach:
            self._adjust(helped, -1)
        for uncovered in reach if square in self._blanks else [square]:
            if uncovered in self._covered:
                self._covered.remove(uncovered)
                self._adjust(uncovered, +1)
