"""Limits far above any real file or link. Whatever passes one is refused at once."""

from ..engine.shape import LONGEST_SIDE, Shape
from ..text.files import formats as say
from ..text.units import number_name
from .errors import Unreadable

LARGEST_FILE = 10 * 1024 * 1024
LONGEST_TEXT = 500_000  # characters, in any text but a RAWVF replay
MOST_LINES = 1000
MOST_BRACKETS = 100  # one inside another in JSON, where deep nesting would end the page's Python
MOST_EVENTS = 1_000_000
MOST_MOVES = 20_000


def check_length(length: int) -> None:
    if length > LARGEST_FILE:
        raise Unreadable(say.TOO_LARGE(megabytes=LARGEST_FILE >> 20))


def check_event_count(count: int) -> None:
    if count > MOST_EVENTS:
        raise Unreadable(say.TOO_MANY_EVENTS(most=number_name(MOST_EVENTS)))


def check_move_count(count: int) -> None:
    if count > MOST_MOVES:
        raise Unreadable(say.TOO_MANY_MOVES(most=number_name(MOST_MOVES)))


def rectangle(width: int, height: int) -> Shape:
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        raise Unreadable(say.BAD_SIZE(width=width, height=height, longest=LONGEST_SIDE))
    return Shape(width, height)
