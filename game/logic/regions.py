"""Counting the layouts of a region: unknown squares that numbers tie to one another.

Squares that touch the very same numbers form a *box*, in which only the count of mines matters.
A sweep fills the boxes one after another. All partial layouts that leave the numbers with the same
needs have the same futures, so they are counted together, as one *state*.

Both are packed in integers. A state has five bits for each number: its need, under a guard bit that
a borrow clears. A *tally* has a wide digit for each count of mines: how many layouts have it.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple, TypeAlias

from ..engine.squares import Square, Squares, each
from .clues import Clue

_NEED_BITS = 5
_GUARD = 1 << _NEED_BITS - 1
# A unit of work is one step of the sweep on small integers. Long ones cost more.
_ADDED_BITS_PER_UNIT = 2_000
_MULTIPLIED_BITS_PER_UNIT = 200_000

# From a state, so many mines in a box lead to another state.
_Fill: TypeAlias = tuple[int, int, int]


class OutOfWork(Exception):
    """The work limit is reached."""


class Budget:
    """Work is counted and never timed, so an answer is the same on every machine."""

    def __init__(self, units: int) -> None:
        self.units = units

    def spend(self, units: int) -> None:
        if units > self.units:
            raise OutOfWork
        self.units -= units

    def spend_on_products(self, count: int, bits: int, other_bits: int) -> None:
        self.spend(count + count * bits * other_bits // _MULTIPLIED_BITS_PER_UNIT)


class Box(NamedTuple):
    squares: Squares
    clues: list[int]  # places in the region's list of clues


class Region:
    def __init__(self, clues: list[Clue], boxes: list[Box], squares: Squares) -> None:
        self.clues = clues
        self.boxes = boxes
        self.squares = squares
        self.ways: dict[int, int] = {}  # count of mines -> layouts that have it
        self.unmet: Square | None = None  # where the sweep ended, if no layout fits
        self._digit_bits = squares.bit_count() + 4
        self._layers: list[dict[int, int]] = []  # before each box: state -> tally
        self._fills: list[list[_Fill]] = []
        self._end = 0

    def count(self, budget: Budget) -> None:
        """Sweep forwards, which finds `ways`."""
        digit_bits = self._digit_bits
        guards = state = room = 0
        for clue in reversed(self.clues):
            guards = guards << _NEED_BITS | _GUARD
            state = state << _NEED_BITS | _GUARD | clue.missing
            room = room << _NEED_BITS | clue.unknowns.bit_count()
        room += 2 * guards  # so that room less a state still has its guards
        layer = {state: 1}
        layers, all_fills = [], []
        for squares, clues in self.boxes:
            size = squares.bit_count()
            one_mine = 0
            for clue_place in clues:
                one_mine |= 1 << clue_place * _NEED_BITS
            room -= size * one_mine
            bits = max(layer.values()).bit_length() + guards.bit_length()
            budget.spend(len(layer) * (size + 1) * (1 + bits // _ADDED_BITS_PER_UNIT))
            following: dict[int, int] = {}
            fills = []
            for state, tally in layer.items():
                after, mines = state, 0
                while mines <= size and after & guards == guards:
                    if room - after & guards == guards:
                        grown = tally * comb(size, mines) << mines * digit_bits
                        following[after] = following.get(after, 0) + grown
                        fills.append((state, mines, after))
                    after -= one_mine
                    mines += 1
            if not following:
                self.unmet = self.clues[clues[0]].square
                return
            layers.append(layer)
            all_fills.append(fills)
            layer = following
        self._layers, self._fills, self._end = layers, all_fills, guards
        self.ways = self._unpack(layer[guards])

    def weigh(self, weights: dict[int, int], budget: Budget) -> list[tuple[Squares, int]]:
        """Sweep backwards: each box with the sum of its mines over all layouts.

        A layout counts as many times as `weights` says for its count of mines.
        """
        digit_bits = self._digit_bits
        digit = (1 << digit_bits) - 1
        digits = [(mines * digit_bits, weight) for mines, weight in weights.items() if weight]
        half_bits = max(self.ways) * digit_bits // 2
        budget.spend_on_products(sum(map(len, self._fills)) // 2, half_bits, half_bits)
        futures = {self._end: 1}
        weighed = []
        for (squares, _), layer, fills in self._backwards():
            size = squares.bit_count()
            earlier: dict[int, int] = {}
            tally = 0
            for state, mines, after in fills:
                if future := futures.get(after):
                    if mines:
                        future = future * comb(size, mines) << mines * digit_bits
                        tally += mines * layer[state] * future
                    earlier[state] = earlier.get(state, 0) + future
            futures = earlier
            total = 0
            for shift, weight in digits:
                total += (tally >> shift & digit) * weight
            weighed.append((squares, total))
        return weighed

    def layout(self, mine_count: int, like: Squares = 0) -> Squares:
        """One layout with so many mines, which follows `like` where it can."""
        layout, reached = 0, self._end
        for (squares, _), layer, fills in self._backwards():
            liked = (squares & like).bit_count()
            _, mines, reached = min(
                (abs(mines - liked), mines, state)
                for state, mines, after in fills
                if after == reached and mine_count - mines in self._unpack(layer[state])
            )
            mine_count -= mines
            layout |= pick(squares, mines, like)
        return layout

    def _backwards(self) -> Iterator[tuple[Box, dict[int, int], list[_Fill]]]:
        return zip(self.boxes[::-1], self._layers[::-1], self._fills[::-1], strict=True)

    def _unpack(self, tally: int) -> dict[int, int]:
        digit_bits = self._digit_bits
        digit = (1 << digit_bits) - 1
        fewest = ((tally & -tally).bit_length() - 1) // digit_bits
        counts = range(fewest, (tally.bit_length() - 1) // digit_bits + 1)
        return {mines: ways for mines in counts if (ways := tally >> mines * digit_bits & digit)}


def pick(squares: Squares, count: int, like: Squares) -> Squares:
    """So many of the squares, those in `like` first."""
    ranked = [*each(squares & like), *each(squares & ~like)]
    return sum(1 << square for square in ranked[:count])


def regions_of(clues: Sequence[Clue]) -> list[Region]:
    """The independent regions, not yet counted, each with its boxes in a good order to sweep."""
    touching: dict[int, list[int]] = {}
    for place, (_, unknowns, _) in enumerate(clues):
        while unknowns:
            square = unknowns.bit_length() - 1
            unknowns ^= 1 << square
            touching.setdefault(square, []).append(place)
    boxes: dict[tuple[int, ...], Squares] = {}
    for square, places in touching.items():
        key = tuple(places)
        boxes[key] = boxes.get(key, 0) | 1 << square
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for key in boxes:
        for place in key:
            waiting[place].append(key)
    return [_gather(start, clues, boxes, waiting) for start in range(len(clues)) if waiting[start]]


def _gather(
    start: int,
    clues: Sequence[Clue],
    boxes: dict[tuple[int, ...], Squares],
    waiting: list[list[tuple[int, ...]]],
) -> Region:
    """Always finish the number with the fewest boxes waiting: few stay open, so states are few."""
    places = {start: 0}
    unfinished = {start: len(waiting[start])}
    ordered = []
    squares = 0
    while unfinished:
        key = waiting[min(unfinished, key=unfinished.__getitem__)][0]
        own_places = []
        for place in key:
            own_places.append(places.setdefault(place, len(places)))
            keys = waiting[place]
            keys.remove(key)
            if keys:
                unfinished[place] = len(keys)
            else:
                unfinished.pop(place, None)
        ordered.append(Box(boxes[key], own_places))
        squares |= boxes[key]
    return Region([clues[place] for place in places], ordered, squares)
