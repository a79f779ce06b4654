"""Moving about the board and reading it without seeing it."""

from ...engine.orientation import Direction, Orientation
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, holds
from ...play.drawing.layout import Layout
from ...play.picture import Picture
from ...text.board import squares as say
from ...text.tokens import COMMA


def ahead(shape: Shape, square: Square, direction: Direction) -> list[Square]:
    """The squares in a line from here to the edge, holes left out."""
    (x, y), (dx, dy) = shape.xy(square), direction
    line = ((x + dx * step, y + dy * step) for step in range(1, max(shape.width, shape.height)))
    return [shape.at(*place) for place in line if shape.has(*place)]


def step(shape: Shape, square: Square, direction: Direction) -> Square | None:
    """Where an arrow leads: along the line, round a wrapping edge, or else over to an island."""
    if line := ahead(shape, square, direction):
        return line[0]
    right, down = direction
    if shape.grid.wraps and (behind := ahead(shape, square, (-right, -down))):
        return behind[-1]
    x, y = shape.xy(square)
    islands = [
        ((other_x - x) ** 2 + (other_y - y) ** 2, shape.at(other_x, other_y))
        for other_x, other_y in map(shape.xy, each(shape.squares & ~_in_lines_from(shape, square)))
        if (other_x - x) * right + (other_y - y) * down > 0
    ]
    return min(islands)[1] if islands else None


def _in_lines_from(shape: Shape, square: Square) -> Squares:
    """All that can be reached along rows and columns, with any number of turns."""
    whole_row = (1 << shape.width) - 1
    rows = [shape.squares >> y * shape.stride & whole_row for y in range(shape.height)]
    columns, before = 1 << shape.xy(square)[0], 0
    while columns != before:
        before = columns
        for row in rows:
            columns |= row if row & columns else 0
    return sum(row << y * shape.stride for y, row in enumerate(rows) if row & columns)


def next_total(
    layout: Layout, picture: Picture, square: Square, last: Square | None
) -> tuple[Square | None, str]:
    """The place and the words of a total that counts the square: each in turn, round and round."""
    from ...play.drawing.totals import reading_of
    from ...text.board.clues import NO_TOTAL

    labels = [label for label in layout.labels if holds(label.squares, square)]
    if not labels:
        return None, NO_TOTAL()
    label = next((label for label in labels if label.place > (last or 0)), labels[0])
    return label.place, reading_of(layout, label, picture)


def unfinished(picture: Picture) -> Squares:
    """The numbers that touch an undecided square; failing those, squares walled in by flags."""
    numbers = picture.shape.spread(picture.undecided) & picture.numbered
    return numbers or (picture.undecided if picture.opened else 0)


def next_among(
    squares: Squares, square: Square, shown: Orientation, backwards: bool = False
) -> Square | None:
    """In reading order as shown, round and round."""
    here = shown.place(square)
    if backwards:
        return max(
            each(squares), key=lambda s: (shown.place(s) < here, shown.place(s)), default=None
        )
    return min(each(squares), key=lambda s: (shown.place(s) <= here, shown.place(s)), default=None)


def surroundings(picture: Picture, square: Square, shown: Orientation) -> str:
    covered, flagged, numbers = [], [], []
    for neighbour, direction in _named_neighbours(picture, square, shown):
        if holds(picture.flags, neighbour):
            flagged.append(direction)
        elif not holds(picture.opened, neighbour):
            covered.append(direction)
        elif picture.counted_by(neighbour):
            numbers.append(say.NUMBER_AT(direction=direction, number=picture.number(neighbour)))
    parts = [
        sentence(len(directions), directions=COMMA().join(directions))
        for sentence, directions in ((say.COVERED_AROUND, covered), (say.FLAGS_AROUND, flagged))
        if directions
    ]
    if numbers:
        parts.append(say.NUMBERS_AROUND(numbers=COMMA().join(numbers)))
    return " ".join(parts) or say.NOTHING_AROUND()


def _named_neighbours(
    picture: Picture, square: Square, shown: Orientation
) -> list[tuple[Square, str]]:
    """In reading order. One that is a single step away is named by its direction on the screen.

    Any other is named by the arrow keys that lead to it.
    """
    shape, layout = picture.shape, Layout(shown)
    (x, y), named = shape.xy(square), []
    own_left, own_top, _ = layout.box((x, y))
    for other in each(picture.counted_by(square) or shape.neighbours(square)):
        spot = layout.spot_near(other, square)
        right, down = (y - spot[1], spot[0] - x) if shown.turned else (spot[0] - x, spot[1] - y)
        left, top, _ = layout.box(spot)
        if max(abs(right), abs(down)) == 1:
            name = say.DIRECTIONS[_side(left - own_left), _side(top - own_top)]()
        else:
            legs = ((0, down), (right, 0))
            name = " ".join(
                say.STEPS[_side(dx), _side(dy)](count=abs(dx + dy)) for dx, dy in legs if dx or dy
            )
        named.append(((top, left), other, name))
    return [(other, name) for _, other, name in sorted(named)]


def _side(distance: int) -> int:
    return (distance > 0) - (distance < 0)
