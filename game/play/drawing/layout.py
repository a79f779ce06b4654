"""Where each cell of a field lies on the screen, with the copies and totals that stand round it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from ...engine.orientation import Orientation
from ...engine.squares import Square, Squares, each, holds
from .tilings import TILINGS, UNIT, Point

if TYPE_CHECKING:
    from ...engine.clues import Total
    from .totals import Label

# A column and a row of the field. Those of a copy lie beyond its edge.
Spot: TypeAlias = tuple[int, int]


class Layout:
    """Points are measured from the top left of all that is drawn, in the units of a `Tiling`."""

    def __init__(self, shown: Orientation, totals: "tuple[Total, ...]" = ()) -> None:
        self.shown, self.totals = shown, totals
        self.shape = shape = shown.shape
        grid = shape.grid
        self.tiling = TILINGS[grid.cells].turned() if shown.turned else TILINGS[grid.cells]
        # The copies reach as far as a number does.
        across, along = (max(steps) * grid.wraps for steps in zip(*grid.rings[0], strict=True))
        self._xs = range(-across, shape.width + across)
        self._ys = range(-along, shape.height + along)
        sides = (len(self._ys), len(self._xs)) if shown.turned else (len(self._xs), len(self._ys))
        self.line_length, self.line_count = sides
        self.left = self.top = 0
        self.width, self.height = self.board_size = self.tiling.extent(*sides)
        self.labels: list[Label] = []
        if totals:
            from .totals import labels_of

            self.labels = labels_of(self)
            self._take_in_labels()

    @property
    def columns(self) -> float:
        """The width of it all, in squares."""
        return self.width / UNIT

    @property
    def rows(self) -> float:
        return self.height / UNIT

    @property
    def view_box(self) -> str:
        return f"0 0 {self.width} {self.height}"

    def lines(self) -> Iterator[list[Spot]]:
        return map(self.line, range(self.line_count))

    def line(self, row: int) -> list[Spot]:
        """A row as it is shown."""
        if self.shown.turned:
            return [(self._xs[row], y) for y in reversed(self._ys)]
        return [(x, self._ys[row]) for x in self._xs]

    def column_and_row(self, spot: Spot) -> tuple[int, int]:
        """As they are shown, counted from 0 with the copies."""
        (x, y), xs, ys = spot, self._xs, self._ys
        return (ys[-1] - y, x - xs[0]) if self.shown.turned else (x - xs[0], y - ys[0])

    def square_at(self, spot: Spot) -> Square:
        return self.shape.at(spot[0] % self.shape.width, spot[1] % self.shape.height)

    def spots(self, square: Square) -> list[Spot]:
        """The square's own, and then those of its copies."""
        (x, y), width, height = self.shape.xy(square), self.shape.width, self.shape.height
        if not self.shape.grid.wraps:
            return [(x, y)]
        xs = [at for at in (x, x - width, x + width) if at in self._xs]
        return [(x, at) for at in (y, y - height, y + height) if at in self._ys for x in xs]

    def spot_near(self, square: Square, centre: Square) -> Spot:
        """Its own or a copy's, whichever is nearest to the centre's own."""
        x, y = self.shape.xy(centre)
        return min(self.spots(square), key=lambda at: abs(at[0] - x) + abs(at[1] - y))

    def middle(self, spot: Spot) -> Point:
        left, top, sort = self.box(spot)
        x, y = self.tiling.middles[sort]
        return left + x, top + y

    def corners(self, spot: Spot) -> list[Point]:
        left, top, sort = self.box(spot)
        return [(left + x, top + y) for x, y in self.tiling.corners[sort]]

    def band(self, square: Square) -> tuple[int, int]:
        """The top and the bottom of a cell."""
        top = self.box(self.shape.xy(square))[1]
        return top, top + self.tiling.box[1]

    def heads(self, places: Squares) -> list[Point]:
        """The labels of these lines. A colour's may be far from its squares, so it is left out."""
        lines = (label for label in self.labels if label.colour is None)
        return [(label.x, label.y) for label in lines if holds(places, label.place)]

    def fill(self, squares: Squares) -> str:
        """SVG path data that covers the squares."""
        xy = self.shape.xy
        if self.tiling.name:
            return path_of([self.corners(xy(square)) for square in each(squares)])
        path = []
        ends = each(squares & ~(squares << 1)), each(squares & ~(squares >> 1))
        for one, other in zip(*ends, strict=True):  # a run of a row at a time
            (left, top, _), (right, bottom, _) = self.box(xy(one)), self.box(xy(other))
            path.append(f"M{left} {top}H{right + UNIT}V{bottom + UNIT}H{left}z")
        return "".join(path)

    def veil(self) -> str:
        """SVG path data that covers the copies."""
        if not self.shape.grid.wraps:
            return ""
        xs, ys = range(self.shape.width), range(self.shape.height)
        copies = ((x, y) for y in self._ys for x in self._xs if x not in xs or y not in ys)
        return path_of([self.corners(spot) for spot in copies])

    def box(self, spot: Spot) -> tuple[int, int, int]:
        """The corner of a cell's box, and its sort."""
        sort = self.shape.grid.sort_at(*spot)
        column, row = self.column_and_row(spot)
        (across, along), (right, down) = self.tiling.pitch, self.tiling.shifts[sort]
        return self.left + column * across + right, self.top + row * along + down, sort

    def _take_in_labels(self) -> None:
        xs = [x for label in self.labels for x in (label.x - label.reach, label.x + label.reach)]
        ys = [y for label in self.labels for y in (label.y - UNIT // 2, label.y + UNIT // 2)]
        self.left, self.top = -min(0, *xs), -min(0, *ys)
        self.width, self.height = max(self.width, *xs) + self.left, max(self.height, *ys) + self.top
        self.labels = [it._replace(x=it.x + self.left, y=it.y + self.top) for it in self.labels]


def path_of(loops: list[list[Point]]) -> str:
    return "".join("M" + " ".join(f"{x} {y}" for x, y in loop) + "z" for loop in loops)
