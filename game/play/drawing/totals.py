"""The labels of the totals: a line's stands just before it, and the colours' in a row above."""

from collections.abc import Iterator, Mapping
from html import escape
from math import atan2, degrees, dist, hypot
from typing import TYPE_CHECKING, NamedTuple

from ...engine.clues import ClueKind, Total, total_place
from ...engine.squares import Square, Squares, each, first, gather, holds
from ...text.board import clues as say
from ...text.speech import Marks
from ..picture import Picture
from .tilings import UNIT, Point

if TYPE_CHECKING:
    from .layout import Layout

COLOURS = len(say.COLOUR_NAMES)
_CHIP = 170  # the width of a colour's label
_APART = 78  # two labels, or a label and a cell, are no nearer than this


class Label(NamedTuple):
    total: Total
    place: Square
    squares: Squares
    x: int
    y: int
    heading: int = 0  # of a line, in degrees clockwise from the right
    colour: int | None = None

    @property
    def reach(self) -> int:
        """Half of its width."""
        return (UNIT if self.colour is None else _CHIP) // 2

    def lacks(self, picture: Picture) -> int:
        return picture.readings.get(self.place, 0) - (self.squares & picture.flags).bit_count()


def colours_of(totals: tuple[Total, ...]) -> dict[Square, str]:
    """The `data-colour` of each square that has one."""
    colours = (total for total in totals if total.kind is ClueKind.COLOUR)
    return {at: str(n % COLOURS) for n, total in enumerate(colours) for at in each(total.squares)}


def colours_at(totals: tuple[Total, ...], square: Square) -> list[int]:
    colours = (total for total in totals if total.kind is ClueKind.COLOUR)
    return [n % COLOURS for n, total in enumerate(colours) if holds(total.squares, square)]


def labels_of(layout: "Layout") -> list[Label]:
    """In the order of the totals, and measured from the corner of the cells."""
    shape = layout.shape
    lines: list[Label] = []
    chips: list[Label] = []
    for index, total in enumerate(layout.totals):
        label = Label(total, total_place(shape, index), gather(total.in_order(shape)), 0, 0)
        (chips if total.kind is ClueKind.COLOUR else lines).append(label)
    labels = list(_before_their_lines(layout, lines))
    top = min([0, *(label.y - UNIT // 2 for label in labels)])
    in_a_row = max(2, layout.width // _CHIP)
    for index, label in enumerate(chips):
        row, column = divmod(index, in_a_row)
        count = min(in_a_row, len(chips) - row * in_a_row)
        x = (layout.width + (2 * column + 1 - count) * _CHIP) // 2
        y = top - ((len(chips) - 1) // in_a_row - row) * UNIT - UNIT * 6 // 10
        labels.append(label._replace(x=x, y=y, colour=index % COLOURS))
    return sorted(labels, key=lambda label: label.place)


def _before_their_lines(layout: "Layout", lines: list[Label]) -> Iterator[Label]:
    """One that finds its place taken steps back along its line. Diagonals give way first."""
    shape = layout.shape
    cells: dict[tuple[int, int], list[Point]] = {}
    for square in each(shape.squares):
        for x, y in map(layout.middle, layout.spots(square)):
            cells.setdefault((x // UNIT, y // UNIT), []).append((x, y))

    def is_taken(x: int, y: int) -> bool:
        near = (
            (x // UNIT + right, y // UNIT + down) for right in (-1, 0, 1) for down in (-1, 0, 1)
        )
        return any(dist(at, (x, y)) < _APART for key in near for at in cells.get(key, ()))

    diagonals = ClueKind.DOWN_RIGHT, ClueKind.DOWN_LEFT
    for label in sorted(lines, key=lambda label: label.total.kind in diagonals):
        head = shape.xy(next(iter(label.total.in_order(shape)), first(label.total.squares)))
        (x, y), (right, down) = layout.middle(head), _two_steps(layout, label.total.kind, head)
        length = hypot(right, down)
        back = max(UNIT, length / 2)
        if _begins_within(layout, label):  # on the edge of its first square
            back /= 2
        else:
            while is_taken(round(x - right * back / length), round(y - down * back / length)):
                back += UNIT / 4
        x, y = round(x - right * back / length), round(y - down * back / length)
        cells.setdefault((x // UNIT, y // UNIT), []).append((x, y))
        yield label._replace(x=x, y=y, heading=round(degrees(atan2(down, right))))


def _step(layout: "Layout", kind: ClueKind, sort: int) -> Point:
    if kind in (ClueKind.ROW, ClueKind.COLUMN):
        return (1, 0) if kind is ClueKind.ROW else (0, 1)
    slopes = layout.shape.grid.slopes
    right, down = slopes[sort % len(slopes)]
    return right if kind is ClueKind.DOWN_RIGHT else -right, down


def _two_steps(layout: "Layout", kind: ClueKind, head: Point) -> Point:
    """On the screen. Two steps lead to a cell of the same sort, so they run true."""
    one, other = _step(layout, kind, 0), _step(layout, kind, 1)
    end = layout.middle((head[0] + one[0] + other[0], head[1] + one[1] + other[1]))
    start = layout.middle(head)
    return end[0] - start[0], end[1] - start[1]


def _begins_within(layout: "Layout", label: Label) -> bool:
    """Whether there is a square just before the line, which is no part of it."""
    shape = layout.shape
    x, y = shape.xy(first(label.total.squares))
    right, down = _step(layout, label.total.kind, shape.grid.sort_at(x, y) + 1)
    return shape.has(x, y) and shape.has(x - right, y - down)


def labels_markup(
    layout: "Layout", picture: Picture, marks: Marks, rings: Mapping[Square, str]
) -> list[str]:
    """An SVG group for each label."""
    return [
        _markup(layout, label, picture, holds(marks.clues, label.place), rings.get(label.place))
        for label in layout.labels
    ]


def _markup(
    layout: "Layout", label: Label, picture: Picture, is_clue: bool, ring: str | None
) -> str:
    lacks, reach = label.lacks(picture), label.reach
    is_open = label.squares & picture.undecided
    state = "over" if lacks < 0 or (lacks and not is_open) else "open" if is_open else "done"
    figure = str(lacks)
    if label.total.marked and lacks >= 0:
        figure = f"-{figure}-" if holds(picture.apart, label.place) else f"{{{figure}}}"
    if label.colour is None:
        emblem = f'<path transform="rotate({label.heading})" d="M35-17L60 0L35 17z"/>'
    else:
        emblem = (
            '<foreignObject x="-65" y="-30" width="60" height="60">'
            f'<i data-colour="{label.colour}"></i></foreignObject>'
        )
    return (
        f'<g class="total" transform="translate({label.x} {label.y})" data-place="{label.place}"'
        f' data-lacks="{lacks}" data-total="{state}"{" data-clue" * is_clue}'
        + (f' data-tied="{ring}"' if ring else "")
        + f' role="img" aria-label="{escape(reading_of(layout, label, picture))}">'
        f'<rect x="{12 - reach}" y="-38" width="{2 * reach - 24}" height="76" rx="24"/>{emblem}'
        f'<text x="{0 if label.colour is None else 33}" data-signs="{len(figure)}">{figure}</text>'
        "</g>"
    )


def reading_of(layout: "Layout", label: Label, picture: Picture) -> str:
    """For a screen reader."""
    if label.colour is None:
        row, column = layout.shown.place(first(label.squares or label.total.squares))
        name = say.LINE_NAMES[label.total.kind](row=row, column=column)
    else:
        name = say.COLOUR_NAMES[label.colour]()
    count = picture.readings.get(label.place, 0)
    reading = say.TOTAL(count, name=name, flags=count - label.lacks(picture))
    if label.total.marked:
        return say.RUNS["apart" if holds(picture.apart, label.place) else "together"](state=reading)
    return reading
