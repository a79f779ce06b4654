"""Positions turned, mirrored and cut down, for drills. One with rules is left as it is."""

from typing import TypeAlias

from ...engine.field import Field
from ...engine.grid import GRIDS, Grid
from ...engine.position import Position, position_showing
from ...engine.shape import LONGEST_SIDE, Shape
from ...engine.squares import Square, Squares, each, gather, holds

TURNS = 8

# Row by row, the square of a position that goes to each place, or None for a hole.
_Plan: TypeAlias = list[list[Square | None]]


def turned(position: Position, turn: int) -> Position:
    """One of the eight symmetries, counting round from 0, which leaves the position as it is.

    Hexagons and triangles cannot be turned a quarter, so they are only mirrored.
    """
    shape = position.shape
    if position.rules:
        return position
    plan = _plan(shape, shape.squares, range(shape.width), range(shape.height))
    if turn & 1:
        plan = [row[::-1] for row in plan]
    if turn & 2:
        plan = plan[::-1]
    if turn & 4 and not any(shape.grid.alternation):
        plan = [list(column) for column in zip(*plan, strict=True)]
    # A mirror may swap the two sorts of square. Moving along by one column swaps them back.
    if not _keeps_neighbours(shape, plan):
        plan = [[row[-1], *row[:-1]] if shape.grid.wraps else [None, *row] for row in plan]
    is_too_wide = len(plan[0]) > LONGEST_SIDE
    return position if is_too_wide else _laid_out(position, plan, shape.grid, position.mine_total)


def cropped(field: Field, position: Position, centre: Square, side: int) -> Position:
    """The part of a position around `centre`, about `side` squares each way. It does not wrap.

    A number that touches a covered square outside the part would mislead, and becomes a hole.
    With the mine total counted afresh, what is left is a true position of a smaller field.
    """
    shape = position.shape
    if position.rules:
        return position
    x, y = shape.xy(centre)
    columns, lines = _span(x, side, shape.width), _span(y, side, shape.height)
    window = gather(shape.at(x, y) for y in lines for x in columns) & shape.squares
    flat = Shape(shape.width, shape.height, shape.holes, GRIDS[shape.grid.cells])
    kept = window ^ gather(
        number
        for number in each(window & position.opened)
        if shape.neighbours(number) & position.covered & ~(flat.neighbours(number) & window)
    )
    xs, ys = zip(*map(shape.xy, each(kept or window)), strict=True)
    left = min(xs) - flat.grid.sort_at(min(xs), min(ys))  # so that each square keeps its sort
    plan = _plan(shape, kept, range(left, max(xs) + 1), range(min(ys), max(ys) + 1))
    return _laid_out(position, plan, flat.grid, (field.mines & kept).bit_count())


def _span(middle: int, side: int, length: int) -> range:
    start = max(0, min(middle - side // 2, length - side))
    return range(start, min(start + side, length))


def _plan(shape: Shape, kept: Squares, columns: range, lines: range) -> _Plan:
    rows = ([shape.at(x, y) for x in columns] for y in lines)
    return [[square if holds(kept, square) else None for square in row] for row in rows]


def _moves(plan: _Plan, grid: Grid) -> tuple[Shape, dict[Square, Square]]:
    """The new shape, and where each square goes in it."""
    whole = Shape(len(plan[0]), len(plan), grid=grid)
    moves = {
        square: whole.at(x, y)
        for y, row in enumerate(plan)
        for x, square in enumerate(row)
        if square is not None
    }
    return whole.without(whole.squares ^ gather(moves.values())), moves


def _keeps_neighbours(shape: Shape, plan: _Plan) -> bool:
    laid, moves = _moves(plan, shape.grid)
    return all(
        laid.neighbours(place) == gather(moves[other] for other in each(shape.neighbours(square)))
        for square, place in moves.items()
    )


def _laid_out(position: Position, plan: _Plan, grid: Grid, mine_total: int) -> Position:
    shape, moves = _moves(plan, grid)
    numbers = {
        moves[square]: shown for square, shown in position.numbers.items() if square in moves
    }
    return position_showing(shape, mine_total, numbers)
