"""Moving about the board and reading it without seeing it."""

from ...engine.orientation import Direction, Orientation
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, holds
from ...play.picture import Picture
from ...text.board import squares as say
from ...text.tokens import COMMA


def ahead(shape: Shape, square: Square, direction: Direction) -> list[Square]:
    """The squares in a line from here to the edge, holes left out."""
    (x, y), (dx, dy) = shape.xy(square), direction
    line = ((x + dx * step, y + dy * step) for step in range(1, max(shape.width, shape.height)))
    return [shape.at(*place) for place in line if shape.has(*place)]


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
    shape, (x, y) = picture.shape, picture.shape.xy(square)
    covered, flagged, numbers = [], [], []
    for seen, name in say.DIRECTIONS.items():
        dx, dy = shown.heading(seen)
        if not shape.has(x + dx, y + dy):
            continue
        neighbour, direction = shape.at(x + dx, y + dy), name()
        if holds(picture.flags, neighbour):
            flagged.append(direction)
        elif not holds(picture.opened, neighbour):
            covered.append(direction)
        elif holds(picture.numbered, neighbour) and (number := picture.number(neighbour)):
            numbers.append(say.NUMBER_AT(direction=direction, number=number))
    parts = [
        sentence(len(directions), directions=COMMA().join(directions))
        for sentence, directions in ((say.COVERED_AROUND, covered), (say.FLAGS_AROUND, flagged))
        if directions
    ]
    if numbers:
        parts.append(say.NUMBERS_AROUND(numbers=COMMA().join(numbers)))
    return " ".join(parts) or say.NOTHING_AROUND()
