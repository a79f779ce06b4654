"""Clues: each is a set of squares, and the counts of mines that it allows among them.

Every clue has a *place*, so that a set of clues is one integer too. That of a number is its square.
The mine counter, the totals and the blocks of a rule follow, in that order, past the last square.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from .rules import Rules
from .shape import Shape
from .squares import Square, Squares, each, first, gather, holds, only

if TYPE_CHECKING:
    from .position import Position


class ClueKind(StrEnum):
    NUMBER = "number"
    LIAR = "liar"
    COUNTING_MINE = "counting"
    COUNTER = "counter"
    ROW = "row"
    COLUMN = "column"
    DOWN_RIGHT = "down-right"
    DOWN_LEFT = "down-left"
    COLOUR = "colour"
    QUAD = "quad"
    NO_THREE = "no-three"


LINES = (ClueKind.ROW, ClueKind.COLUMN, ClueKind.DOWN_RIGHT, ClueKind.DOWN_LEFT)
TOTALS = (*LINES, ClueKind.COLOUR)  # saves and links hold a kind's index here

_AT_LEAST_ONE_OF_FOUR = 0b11110
_AT_MOST_TWO = 0b111


class Total(NamedTuple):
    """A colour has all its `squares`. A line has just the first, which may be a hole.

    From there a line runs to the edge of the rectangle, over any holes, and does not wrap.
    """

    kind: ClueKind
    squares: Squares
    marked: bool = False  # the line also says if its mines lie together or apart

    def in_order(self, shape: Shape) -> list[Square]:
        if self.kind is ClueKind.COLOUR:
            return list(each(self.squares & shape.squares))
        (x, y), line = shape.xy(first(self.squares)), []
        while 0 <= x < shape.width and y < shape.height:
            if shape.has(x, y):
                line.append(shape.at(x, y))
            right, down = self._step(shape, x, y)
            x, y = x + right, y + down
        return line

    def _step(self, shape: Shape, x: int, y: int) -> tuple[int, int]:
        if self.kind in (ClueKind.ROW, ClueKind.COLUMN):
            return (1, 0) if self.kind is ClueKind.ROW else (0, 1)
        right, down = shape.grid.slopes[shape.grid.sort_at(x, y)]
        return right if self.kind is ClueKind.DOWN_RIGHT else -right, down


class Clue(NamedTuple):
    """A marked clue has an `order`, which goes round in a ring unless a None breaks it."""

    kind: ClueKind
    place: Square
    squares: Squares
    counts: int  # bit n: it allows n mines
    number: int | None = None  # what it shows, if anything
    order: tuple[Square | None, ...] = ()
    apart: bool = False  # the mines are not all in one run of the order; otherwise they are

    def allows(self, mines: Squares) -> bool:
        mines &= self.squares
        if not self.counts >> mines.bit_count() & 1:
            return False
        return not self.order or lie_apart(self.order, mines) == self.apart

    def runs(self) -> Iterator[Squares]:
        """Each way for an allowed count of mines to lie together."""
        twice_round = self.order * 2
        for count in each(self.counts & (2 << len(self.order)) - 1):
            for start in range(len(self.order)):
                run = [at for at in twice_round[start : start + count] if at is not None]
                if len(run) == count:
                    yield gather(run)


def lie_apart(order: Sequence[Square | None], mines: Squares) -> bool:
    """Whether the mines make two runs or more."""
    mined = [square is not None and holds(mines, square) for square in order]
    return sum(this and not mined[index - 1] for index, this in enumerate(mined)) > 1


def counter_place(shape: Shape) -> Square:
    """Two rows below the last, where spreading a set of places cannot reach the board."""
    return Square(shape.stride * (shape.height + 2))


def total_place(shape: Shape, index: int) -> Square:
    return Square(counter_place(shape) + 1 + index)


def within_two_steps(shape: Shape, square: Square) -> Squares:
    """What a counting mine counts. The steps may cross holes."""
    spread = shape.with_holes(0).spread
    return spread(spread(only(square))) & shape.squares & ~only(square)


def clues_in(position: "Position") -> dict[Square, Clue]:
    """Every clue that shows, by its place, in order."""
    shape = position.shape
    counter = _showing(ClueKind.COUNTER, counter_place(shape), shape.squares, position.mine_total)
    plain = (_number(position, square) for square in each(position.plain_numbers))
    clues = [*plain, counter, *special_clues(position)]
    return {clue.place: clue for clue in sorted(clues, key=lambda clue: clue.place)}


def special_clues(position: "Position") -> Iterator[Clue]:
    """All but the plain numbers and the counter: what the position's rules add."""
    shape, rules, readings = position.whole_shape, position.rules, position.readings
    for square in each(position.opened ^ position.plain_numbers):
        yield _number(position, square)
    for mine in each(rules.counting_mines):
        yield _showing(ClueKind.COUNTING_MINE, mine, within_two_steps(shape, mine), readings[mine])
    for total, place, squares, order in _totals(shape, rules.totals):
        clue = _showing(total.kind, place, squares, readings[place])
        yield clue._replace(order=order, apart=holds(position.apart, place))
    yield from blocks(shape, rules)


def readings_of(shape: Shape, rules: Rules, mines: Squares) -> tuple[dict[Square, int], Squares]:
    """What totals and counting mines show on these mines, and the marked clues that say apart."""
    counted = {mine: within_two_steps(shape, mine) for mine in each(rules.counting_mines)}
    apart = gather(at for at in each(rules.marked) if lie_apart(_ring(shape, at), mines))
    for _, place, squares, order in _totals(shape, rules.totals):
        counted[place] = squares
        apart |= lie_apart(order, mines) << place
    return {place: (squares & mines).bit_count() for place, squares in counted.items()}, apart


def blocks(shape: Shape, rules: Rules) -> tuple[Clue, ...]:
    """The clues of the rules quad and no-three."""
    return _blocks(shape, rules.quad, rules.no_three, total_place(shape, len(rules.totals)))


def _showing(kind: ClueKind, place: Square, squares: Squares, number: int) -> Clue:
    return Clue(kind, place, squares, 1 << number if number >= 0 else 0, number)


def _number(position: "Position", square: Square) -> Clue:
    shape, rules, number = position.shape, position.rules, position.numbers[square]
    kind, counts = (ClueKind.LIAR, 0b101) if rules.liar else (ClueKind.NUMBER, 0b010)
    order = _ring(position.whole_shape, square) if holds(rules.marked, square) else ()
    apart = holds(position.apart, square)
    return Clue(kind, square, shape.neighbours(square), counts << number >> 1, number, order, apart)


@lru_cache(maxsize=1024)
def _ring(shape: Shape, square: Square) -> tuple[Square | None, ...]:
    return tuple(shape.ring(square))


@lru_cache(maxsize=4)
def _totals(
    shape: Shape, totals: tuple[Total, ...]
) -> list[tuple[Total, Square, Squares, tuple[Square | None, ...]]]:
    found = []
    for index, total in enumerate(totals):
        squares = total.in_order(shape)
        order = (*squares, None) if total.marked else ()
        found.append((total, total_place(shape, index), gather(squares), order))
    return found


@lru_cache(maxsize=4)
def _blocks(shape: Shape, quad: bool, no_three: bool, first_place: Square) -> tuple[Clue, ...]:
    patterns = []
    if quad:
        patterns.append((ClueKind.QUAD, _AT_LEAST_ONE_OF_FOUR, [(0, 0), (1, 0), (0, 1), (1, 1)]))
    if no_three:
        for right, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            line = [(0, 0), (right, down), (2 * right, 2 * down)]
            patterns.append((ClueKind.NO_THREE, _AT_MOST_TWO, line))
    found: dict[Squares, Clue] = {}
    for kind, counts, offsets in patterns:
        for x, y in map(shape.xy, each(shape.squares)):
            places = [(x + right, y + down) for right, down in offsets]
            if shape.grid.wraps:
                places = [(x % shape.width, y % shape.height) for x, y in places]
            if all(shape.has(*place) for place in places):
                squares = gather(shape.at(*place) for place in places)
                found.setdefault(
                    squares, Clue(kind, Square(first_place + len(found)), squares, counts)
                )
    return tuple(found.values())
