"""A shape, its mines, and its marked start if it has one."""

from .shape import Shape
from .squares import Square, Squares, holds


class Field:
    __slots__ = ("blanks", "mines", "safe", "shape", "start")

    def __init__(self, shape: Shape, mines: Squares, start: Square | None = None) -> None:
        self.shape = shape
        self.mines = mines
        self.start = start
        self.safe: Squares = shape.squares & ~mines
        self.blanks: Squares = shape.squares & ~shape.spread(mines)
        if mines & ~shape.squares:
            raise ValueError("a mine lies outside the shape")
        if start is not None and not holds(self.safe, start):
            raise ValueError("the start is not a safe square")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self._layout() == other._layout()

    def __hash__(self) -> int:
        return hash(self._layout())

    def __repr__(self) -> str:
        return f"Field{self._layout()}"

    def _layout(self) -> tuple[Shape, Squares, Square | None]:
        return self.shape, self.mines, self.start

    @property
    def mine_total(self) -> int:
        return self.mines.bit_count()

    def number(self, square: Square) -> int:
        return (self.shape.neighbours(square) & self.mines).bit_count()

    def flood(self, seeds: Squares, barred: Squares = 0) -> Squares:
        """All that opens with the safe `seeds`. Blanks spread, but never into `barred`."""
        blanks = self.shape.connected(seeds & self.blanks, self.blanks & ~barred)
        return seeds | self.shape.spread(blanks) & ~barred
