"""Classic results are kept apart by size, kind and grid. Each such choice is a *category*."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from ..engine.grid import SQUARES, Grid, grid_coded
from ..logic.deal.kinds import Kind
from ..logic.deal.sizes import Size, board_name, read_board
from .validators import text

# Saves hold a kind's place here, so a new kind goes at the end.
_KINDS = (Kind.CERTIFIED, Kind.EASY, Kind.MEDIUM, Kind.HARD, Kind.LUCK)
_KINDS_BY_LINK = {kind.link_name: kind for kind in _KINDS}
_STORED_SIZE_NAMES = {(9, 9, 10): "beginner", (16, 16, 40): "intermediate", (30, 16, 99): "expert"}


class Category(NamedTuple):
    size: Size
    kind: Kind
    grid: Grid = SQUARES

    @property
    def link(self) -> str:
        return f"{self.kind.link_name}/{board_name(self.size, self.grid)}"

    @property
    def stored_name(self) -> str:
        """Its link, in a spelling that stays the same when another size is given a name."""
        size = _STORED_SIZE_NAMES.get(self.size) or "{}x{}/{}".format(*self.size)
        grid = "" if self.grid is SQUARES else f"/{self.grid.name}"
        return f"{self.kind.link_name}/{size}{grid}"

    @property
    def code(self) -> int:
        width, height, mines = self.size
        kind = _KINDS.index(self.kind)
        return self.grid.code << 32 | kind << 28 | mines << 14 | height << 7 | width

    @property
    def order(self) -> tuple[int, int, Size, int]:
        """Squares first, and the smallest field first."""
        size = self.size
        return self.grid.code, size.width * size.height, size, _KINDS.index(self.kind)


@cache
def category_coded(code: int) -> Category:
    size, kind = Size(code & 0x7F, code >> 7 & 0x7F, code >> 14 & 0x3FFF), code >> 28 & 0xF
    if not (kind < len(_KINDS) and 0 < size.mines < size.width * size.height):
        raise ValueError("no category has that code")
    return Category(size, _KINDS[kind], grid_coded(code >> 32))


def category_of(link: str) -> Category | None:
    """None unless it is a Classic link with a size."""
    name, _, board = link.partition("/")
    return _category_named(_KINDS_BY_LINK[name], board) if name in _KINDS_BY_LINK else None


@lru_cache
def _category_named(kind: Kind, board: str) -> Category | None:
    with suppress(ValueError):
        size, grid = read_board(board)
        if category_coded((category := Category(size, kind, grid)).code) == category:
            return category
    return None


def read_stored_link(found: object) -> str:
    """In today's spelling, since a size may have been given a name since."""
    category = category_of(link := text(found))
    return category.link if category else link
