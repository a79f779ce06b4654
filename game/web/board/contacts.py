"""What goes into the recogniser of presses, and what comes out."""

from math import hypot
from typing import Literal, NamedTuple


class Button:
    """The bits of an event's `buttons`. An enum's arithmetic is too slow for a move."""

    LEFT = 1
    RIGHT = 2
    MIDDLE = 4


class Cell(NamedTuple):
    x: int
    y: int
    is_canvas: bool = False  # the editor's, and not the board's


class Contact(NamedTuple):
    """What one event says of a mouse, a finger, a pen or a key."""

    device: str
    buttons: int
    x: float
    y: float
    time_ms: float
    on: object  # a cell, a control, or None
    is_first: bool = True  # and not a second finger
    is_sizeless: bool = False
    flags: bool = False  # a key is held that makes the left button flag

    @property
    def cell(self) -> Cell | None:
        return self.on if isinstance(self.on, Cell) else None

    def distance(self, other: "Contact") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Deed(NamedTuple):
    """On the board: tap, mark, chord or hold. On the canvas: tap, or a part of a stroke."""

    kind: Literal["tap", "mark", "chord", "hold", "paint", "erase", "drag", "lift", "drop"]
    cell: Cell
