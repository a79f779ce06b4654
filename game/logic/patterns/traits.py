"""What a step looks like, however it is turned and whichever known mines lie round it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ...engine.grid import SQUARES
from ...engine.position import Position
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each
from ..solve.clues import Demand, Known, demand_at

_SEVERAL = 2
_SHARED = -1

# Squares with a figure on each, moved and turned so that all eight symmetries come out alike.
_Drawing: TypeAlias = tuple[tuple[int, int, int], ...]


class Inference(NamedTuple):
    """The numbers at `clues`, and perhaps the mine counter, prove `found` once `given` is known."""

    position: Position
    given: Known
    clues: Squares
    found: Known
    counts_mines: bool = False


class Traits(NamedTuple):
    """From the most telling to the least. What a number *needs* leaves out its known mines."""

    layout: _Drawing  # the numbers, which of them have squares of their own, and the shared squares
    places: _Drawing  # the numbers alone
    left: int | None  # what the counter shows, if it is used
    reduced: bool  # some number touches a known mine
    needs: tuple[int, ...]
    lowest: int
    size: int  # how many numbers
    links: int  # the most numbers that any one shares squares with
    shared: int
    safe: int  # none, one or several
    mined: int
    opens: bool
    counts_mines: bool


def traits_of(inference: Inference) -> Traits:
    position, given, clues, (safe, mined), counts_mines = inference
    shape = position.shape
    numbers = [demand_at(position, square).given(given) for square in each(clues)]
    shared = _shared(numbers)
    needs = sorted(number.missing for number in numbers)
    owning = {n.square: 2 * n.missing + bool(n.unknowns & ~shared) for n in numbers}
    return Traits(
        _drawing(shape, owning | dict.fromkeys(each(shared), _SHARED)),
        _drawing(shape, {number.square: number.missing for number in numbers}),
        position.mine_total - given.mined.bit_count() if counts_mines else None,
        any(number.missing < position.numbers[number.square] for number in numbers),
        tuple(needs),
        min(needs, default=0),
        len(numbers),
        max((sum(bool(a.unknowns & b.unknowns) for b in numbers) - 1 for a in numbers), default=0),
        shared.bit_count(),
        min(safe.bit_count(), _SEVERAL),
        min(mined.bit_count(), _SEVERAL),
        bool(safe),
        counts_mines,
    )


def _shared(numbers: Sequence[Demand]) -> Squares:
    once = twice = 0
    for number in numbers:
        twice |= once & number.unknowns
        once |= number.unknowns
    return twice


def _drawing(shape: Shape, figures: dict[Square, int]) -> _Drawing:
    """Empty on the other grids, whose steps are known by their needs alone."""
    if shape.grid.cells != SQUARES.cells or not figures:
        return ()
    points = [(*shape.xy(square), figure) for square, figure in figures.items()]
    drawings = []
    for flipped in points, [(y, x, figure) for x, y, figure in points]:
        for right, down in (1, 1), (1, -1), (-1, 1), (-1, -1):
            turned = sorted((x * right, y * down, figure) for x, y, figure in flipped)
            left, top, _ = turned[0]
            drawings.append(tuple((x - left, y - top, figure) for x, y, figure in turned))
    return min(drawings)
