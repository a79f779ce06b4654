"""Counting the layouts of a region: unknown squares that clues tie to one another.

Squares under the very same clues form a *box*, in which only the count of mines matters. A sweep
fills the boxes one after another. All partial layouts that leave the clues with the same demands
have the same futures, so they are counted together, as one *state*.

Both are packed in integers. A state has a digit for each clue. For an exact demand that is its
need, under a guard bit that a borrow clears; for any other, its place in a `_Course`. A *tally* has
a wide digit for each count of mines: how many layouts have it.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple, TypeAlias

from ...engine.squares import Square, Squares, each, gather
from ..work import Work, finish
from .clues import NOTHING, Demand, Known, union
from .effort import ITEMS_IN_A_SLICE, Budget

_NEED_BITS = 5  # enough for any number
_COURSE_BITS = 20  # more than any budget could fill
_ADDED_BITS_PER_UNIT = 2_000  # a step on long integers costs more work

# From a state, so many mines in a box lead to another state.
_Fill: TypeAlias = tuple[int, int, int]
# For each state, bit n says that some partial layout with n mines leads to it.
_Reach: TypeAlias = dict[int, int]
# The squares of a box, and the places of its clues in the list of all.
_Waiting: TypeAlias = tuple[Squares, tuple[int, ...]]


class Box(NamedTuple):
    squares: Squares
    clues: list[int]  # places in the region's list of clues


class _Course:
    """What a demand that is not exact can become as its boxes are filled, each under a number."""

    def __init__(self, demand: Demand) -> None:
        self.shift = 0
        self._demands = [demand]

    def fill(self, box: Squares) -> list[list[int | None]]:
        """By its number and the mines in the box: what to add to a state, or None if it fails."""
        fillings = [gather(list(each(box))[:mines]) for mines in range(box.bit_count() + 1)]
        numbers: dict[Demand, int] = {}
        changes: list[list[int | None]] = []
        for number, demand in enumerate(self._demands):
            afters = [demand.given(Known(box ^ mined, mined)) for mined in fillings]
            changes.append(
                [
                    after.forced()
                    and numbers.setdefault(after, len(numbers)) - number << self.shift
                    for after in afters
                ]
            )
        self._demands = list(numbers)
        return changes


def _steered(state: int, mines: int, turns: list[tuple[int, list[list[int | None]]]]) -> int:
    """The state once the courses have taken so many mines, or 0 if one of them fails."""
    for shift, changes in turns:
        if (change := changes[state >> shift & (1 << _COURSE_BITS) - 1][mines]) is None:
            return 0
        state += change
    return state


class Region:
    def __init__(self, clues: list[Demand], boxes: list[Box], squares: Squares) -> None:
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
        finish(self.counting(budget))

    def counting(self, budget: Budget) -> Work[None]:
        """Sweep forwards, which finds `ways`."""
        digit_bits = self._digit_bits
        guards = state = room = shift = 0
        ones: list[int] = []  # what one mine takes off a state, for each clue
        courses: dict[int, _Course] = {}
        for clue in self.clues:
            _, unknowns, missing, leeway, runs, _ = clue
            size = unknowns.bit_count()
            if not 0 <= missing <= size:
                self.unmet = clue.square
                return
            if leeway or runs is not None:
                courses[len(ones)] = _Course(clue)
                ones.append(0)
                continue
            ones.append(1 << shift)
            state |= missing << shift
            room |= size << shift
            shift += _NEED_BITS if size < 16 else size.bit_length() + 1
            guards |= 1 << shift - 1
        guards |= 1 << shift  # so that no state is 0
        for course in courses.values():
            course.shift = shift + 2
            shift += _COURSE_BITS
        state |= guards
        room += 2 * guards  # so that room less a state still has its guards
        layer = {state: 1}
        layers, all_fills = [], []
        for squares, clues in self.boxes:
            size = squares.bit_count()
            one_mine = 0
            for clue_place in clues:
                one_mine |= ones[clue_place]
            room -= size * one_mine
            bits = max(layer.values()).bit_length() + shift
            budget.spend(len(layer) * (size + 1) * (1 + bits // _ADDED_BITS_PER_UNIT))
            turns = []
            for course in [courses[at] for at in clues if at in courses] if courses else ():
                turns.append((course.shift, course.fill(squares)))
                budget.spend((len(layer) // 2 + 8 * len(turns[-1][1])) * (size + 1))
            following: dict[int, int] = {}
            fills = []
            for state, tally in layer.items():
                after, mines = state, 0
                while mines <= size and after & guards == guards:
                    if room - after & guards == guards and (
                        reached := _steered(after, mines, turns) if turns else after
                    ):
                        grown = tally * comb(size, mines) << mines * digit_bits
                        following[reached] = following.get(reached, 0) + grown
                        fills.append((state, mines, reached))
                    after -= one_mine
                    mines += 1
            if not following:
                self.unmet = self.clues[clues[0]].square
                return
            layers.append(layer)
            all_fills.append(fills)
            layer = following
            if budget.is_pause_due():
                yield
        self._layers, self._fills, self._end = layers, all_fills, guards
        self.ways = self._unpack(layer[guards])

    def weigh(self, weights: dict[int, int], budget: Budget) -> list[tuple[Squares, int]]:
        return finish(self.weighing(weights, budget))

    def weighing(self, weights: dict[int, int], budget: Budget) -> Work[list[tuple[Squares, int]]]:
        """Sweep backwards: each box with the sum of its mines over all layouts.

        A layout counts as many times as `weights` says for its count of mines.
        """
        digit_bits = self._digit_bits
        digit = (1 << digit_bits) - 1
        digits = [(mines * digit_bits, weight) for mines, weight in weights.items() if weight]
        futures = {self._end: 1}
        weighed = []
        for place in reversed(range(len(self.boxes))):
            squares, layer = self.boxes[place].squares, self._layers[place]
            size = squares.bit_count()
            earlier: dict[int, int] = {}
            mined: dict[int, int] = {}  # the same futures, each as often as it has mines here
            for state, mines, after in self._fills[place]:
                if future := futures.get(after):
                    if mines:
                        future = future * comb(size, mines) << mines * digit_bits
                        mined[state] = mined.get(state, 0) + mines * future
                    earlier[state] = earlier.get(state, 0) + future
            futures = earlier
            tally = _sum_of_products(layer, mined, budget) if mined else 0
            total = 0
            for shift, weight in digits:
                total += (tally >> shift & digit) * weight
            weighed.append((squares, total))
            if budget.is_pause_due():
                yield
        return weighed

    def _reach(self, given: Known) -> list[_Reach]:
        """What can be reached, keeping to `given`, before each box and at the end."""
        reaches = [dict.fromkeys(self._layers[0], 1)]
        for (squares, _), fills in zip(self.boxes, self._fills, strict=True):
            allowed, before = counts_allowed(squares, given), reaches[-1]
            reached: _Reach = {}
            for state, mines, after in fills:
                if allowed >> mines & 1 and state in before:
                    reached[after] = reached.get(after, 0) | before[state] << mines
            reaches.append(reached)
        return reaches

    def layout(self, mine_count: int, given: Known = NOTHING, like: Squares = 0) -> Squares:
        """One layout with so many mines, which keeps to `given` and follows `like` if it can."""
        layout, reached = 0, self._end
        stages = zip(self.boxes, self._reach(given), self._fills, strict=False)
        for (squares, _), before, fills in reversed(list(stages)):
            allowed, liked = counts_allowed(squares, given), (squares & like).bit_count()
            _, mines, reached = min(
                (abs(mines - liked), mines, state)
                for state, mines, after in fills
                if after == reached
                and allowed >> mines & 1
                and before.get(state, 0) << mines >> mine_count & 1
            )
            mine_count -= mines
            layout |= pick(squares, mines, given, like)
        return layout

    def counts(self, given: Known) -> list[int]:
        """How many mines a layout that keeps to `given` can have."""
        reached = self._reach(given)[-1].get(self._end, 0) if given.squares & self.squares else -1
        return [mines for mines in self.ways if reached >> mines & 1]

    def _unpack(self, tally: int) -> dict[int, int]:
        digit_bits = self._digit_bits
        digit = (1 << digit_bits) - 1
        fewest = _lowest_bit(tally) // digit_bits
        counts = range(fewest, (tally.bit_length() - 1) // digit_bits + 1)
        return {mines: ways for mines in counts if (ways := tally >> mines * digit_bits & digit)}


def counts_allowed(squares: Squares, given: Known) -> int:
    """Bit n: the squares can hold n mines."""
    return (2 << (squares & ~given.squares).bit_count()) - 1 << (squares & given.mined).bit_count()


def pick(squares: Squares, count: int, given: Known, like: Squares) -> Squares:
    """So many of the squares: those given as mined, then those in `like`, then any others."""
    free = squares & ~given.squares
    return gather([*each(squares & given.mined), *each(free & like), *each(free & ~like)][:count])


def _sum_of_products(pasts: dict[int, int], futures: dict[int, int], budget: Budget) -> int:
    """Tallies end in long runs of zeros, which are taken off before multiplying."""
    any_past, any_future = union(pasts.values()), union(futures.values())
    past_zeros, future_zeros = _lowest_bit(any_past), _lowest_bit(any_future)
    budget.spend_on_products(
        len(futures), any_past.bit_length() - past_zeros, any_future.bit_length() - future_zeros
    )
    total = 0
    for state, future in futures.items():
        total += (pasts[state] >> past_zeros) * (future >> future_zeros)
    return total << past_zeros + future_zeros


def _lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def regions_of(clues: Sequence[Demand]) -> list[Region]:
    return finish(finding_regions(clues))


def finding_regions(clues: Sequence[Demand]) -> Work[list[Region]]:
    """The independent regions, not yet counted, each with its boxes in a good order to sweep."""
    touching: dict[int, list[int]] = {}
    alone = 0  # where a clue has runs, it matters which squares are mines
    for place, (_, unknowns, _, _, runs, _) in enumerate(clues):
        if runs is not None:
            alone |= unknowns
        while unknowns:
            square = unknowns.bit_length() - 1
            unknowns ^= 1 << square
            touching.setdefault(square, []).append(place)
        if place and not place % ITEMS_IN_A_SLICE:
            yield
    shared: dict[tuple[int, ...], Squares] = {}
    boxes = []
    for square, places in touching.items():
        if alone >> square & 1:
            boxes.append((1 << square, tuple(places)))
        else:
            key = tuple(places)
            shared[key] = shared.get(key, 0) | 1 << square
    waiting: list[list[_Waiting]] = [[] for _ in clues]
    for box in [*zip(shared.values(), shared, strict=True), *boxes]:
        for place in box[1]:
            waiting[place].append(box)
    regions = []
    for start in range(len(clues)):
        if waiting[start]:
            regions.append((yield from _gather(start, clues, waiting)))
    return regions


def _gather(start: int, clues: Sequence[Demand], waiting: list[list[_Waiting]]) -> Work[Region]:
    """Always finish the clue with the fewest boxes waiting: few stay open, so states are few."""
    places = {start: 0}
    unfinished = {start: len(waiting[start])}
    ordered = []
    squares = 0
    while unfinished:
        box = waiting[min(unfinished, key=unfinished.__getitem__)][0]
        own_places = []
        for place in box[1]:
            own_places.append(places.setdefault(place, len(places)))
            boxes = waiting[place]
            boxes.remove(box)
            if boxes:
                unfinished[place] = len(boxes)
            else:
                unfinished.pop(place, None)
        ordered.append(Box(box[0], own_places))
        squares |= box[0]
        if not len(ordered) % ITEMS_IN_A_SLICE:
            yield
    return Region([clues[place] for place in places], ordered, squares)
