"""The standard sizes, how a size and its grid are spelt, and the limits of a custom one."""

import re
from typing import NamedTuple

from ...engine.grid import GRIDS, SQUARES, Grid
from ...engine.shape import LONGEST_SIDE
from .kinds import Kind
from .refusals import Cause, NotASize


class Size(NamedTuple):
    width: int
    height: int
    mines: int


NAMED_SIZES = {
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
}
EVIL = Size(30, 20, 130)
EARLY_FROM_AREA = 16 * 16  # a hard field of this size needs a deep step well before its end
SIDES = range(5, LONGEST_SIDE + 1)

_NAMES = (*NAMED_SIZES, "evil")
# For each named size, as `tools/stall_rates.py` measures them.
_SUITED_MINES = {
    "squares-wrap": (12, 52, 116),
    "hexagons": (14, 52, 120),
    "hexagons-wrap": (21, 64, 120),
    "triangles": (4, 18, 49),
    "triangles-wrap": (9, 26, 60),
    "knight": (13, 48, 119),
    "knight-wrap": (12, 47, 113),
}
_LONGEST_QUOTE = 30
# With fewer mines than this, the dealer often finds no medium or hard field.
_FEWEST_DEPENDABLE = 3
_SQUARES_TO_A_MINE = 25


def named_size(name: str, grid: Grid = SQUARES) -> Size | None:
    """It is the same on every grid, except that a side grows by one where wrapping needs that."""
    size = EVIL if name == "evil" else NAMED_SIZES.get(name)
    return size and Size(*grid.least_sides(size.width, size.height), size.mines)


def suited_size(name: str, grid: Grid) -> Size:
    """A named size with the mines that make the grid stall as often as squares, or else Evil."""
    size = named_size(name, grid) or NAMED_SIZES[name]
    counts = dict(zip(NAMED_SIZES, _SUITED_MINES.get(grid.name, ()), strict=False))
    return size._replace(mines=counts.get(name, size.mines))


def suited_name(size: Size, grid: Grid) -> str:
    """Empty for a custom size."""
    return next((name for name in _NAMES if suited_size(name, grid) == size), "")


def size_name(size: Size, grid: Grid = SQUARES) -> str:
    names = (name for name in _NAMES if named_size(name, grid) == size)
    return next(names, f"{size.width}x{size.height}/{size.mines}")


def board_name(size: Size, grid: Grid) -> str:
    """As in a link: `expert`, or `10x10/14/hexagons-wrap`."""
    return size_name(size, grid) + ("" if grid is SQUARES else f"/{grid.name}")


def read_board(text: str) -> tuple[Size, Grid]:
    """What `board_name` writes."""
    size, _, name = text.rpartition("/")
    if name in GRIDS:
        return read_size(size or "beginner", GRIDS[name]), GRIDS[name]
    if name[:1].isalpha() and size:
        raise NotASize(Cause.NOT_A_GRID, text=name[:_LONGEST_QUOTE])
    return read_size(text), SQUARES


def read_size(text: str, grid: Grid = SQUARES) -> Size:
    """Any size that a shape can have. `size_problem` says whether it can be dealt."""
    spelling = text.strip().lower()
    if named := named_size(spelling, grid):
        return named
    numbers = re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})\s*/\s*(\d{1,9})", spelling)
    if not numbers:
        raise NotASize(Cause.NOT_A_SIZE, text=" ".join(text.split())[:_LONGEST_QUOTE])
    size = Size(*map(int, numbers.groups()))
    if not (1 <= size.width <= LONGEST_SIDE and 1 <= size.height <= LONGEST_SIDE):
        raise NotASize(Cause.SIDE, least=1, most=LONGEST_SIDE)
    return size


def mine_range(
    width: int, height: int, kind: Kind, dependable: bool = False, grid: Grid = SQUARES
) -> range:
    """One mine always makes an easy field. `dependable` also leaves out what may be refused."""
    squares, least = width * height, 1
    if kind in (Kind.MEDIUM, Kind.HARD):
        least = max(_FEWEST_DEPENDABLE, squares // _SQUARES_TO_A_MINE) if dependable else 2
    most = squares - 1 - grid.neighbour_count if kind is Kind.LUCK else squares // 4
    return range(least, most + 1)


def size_problem(
    size: Size, kind: Kind, dependable: bool = False, grid: Grid = SQUARES
) -> NotASize | None:
    """Why this cannot be a custom size, or None if it can."""
    width, height, mines = size
    for side, cause in ((width, Cause.WIDTH), (height, Cause.HEIGHT)):
        if side not in SIDES:
            return NotASize(cause, least=SIDES[0], most=SIDES[-1])
    if problem := wrapping_problem(grid, width, height):
        return problem
    allowed = mine_range(width, height, kind, dependable, grid)
    if mines in allowed:
        return None
    if allowed.start > max(mines, 1):
        least = mine_range(width, height, kind, dependable=True).start
        return NotASize(Cause.TOO_FEW_FOR_THE_GRADE, least=least)
    cause = Cause.MINES_FOR_LUCK if kind is Kind.LUCK else Cause.MINES
    return NotASize(cause, width=width, height=height, most=allowed[-1])


def wrapping_problem(grid: Grid, width: int, height: int) -> NotASize | None:
    fit_width, fit_height = grid.least_sides(width, height)
    if (fit_width, fit_height) == (width, height):
        return None
    return NotASize(Cause.CANNOT_WRAP, width=fit_width, height=fit_height)
