"""Classic results are kept apart by size and kind. Each such pair is a *category*."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ...logic.deal.kinds import Kind
from ...logic.deal.sizes import Size, read_size, size_name

# Saves hold a kind's place here, so a new kind goes at the end.
_KINDS = (Kind.CERTIFIED, Kind.EASY, Kind.MEDIUM, Kind.HARD, Kind.LUCK)


class Category(NamedTuple):
    size: Size
    kind: Kind

    @property
    def link(self) -> str:
        return f"{self.kind.link_name}/{size_name(self.size)}"

    @property
    def code(self) -> int:
        width, height, mines = self.size
        return _KINDS.index(self.kind) << 28 | mines << 14 | height << 7 | width

    @property
    def order(self) -> tuple[int, Size, int]:
        """Smallest field first."""
        return self.size.width * self.size.height, self.size, _KINDS.index(self.kind)


@cache
def category_coded(code: int) -> Category:
    size = Size(code & 0x7F, code >> 7 & 0x7F, code >> 14 & 0x3FFF)
    if not (0 <= code >> 28 < len(_KINDS) and 0 < size.mines < size.width * size.height):
        raise ValueError("no category has that code")
    return Category(size, _KINDS[code >> 28])


def category_of(link: str) -> Category | None:
    """None unless the link names a Classic size and kind."""
    name, _, size = link.partition("/")
    for kind in _KINDS:
        if kind.link_name == name:
            with suppress(ValueError):
                return category_coded(Category(read_size(size), kind).code)
    return None
