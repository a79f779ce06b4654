"""Reads Metasweeper's replays, versions 0 to 4."""

from collections.abc import Iterator

from ...engine.field import Field
from ...engine.shape import Shape
from ..checks import check_mine_total
from ..limits import rectangle
from .binary import Cursor, bitmap_length, read_bitmap
from .mouse import NO_EVENT, Event, Mouse, Recording, is_assisted

LATEST_VERSION = 4
END = 0
PAUSE = 255
CONVERTED = 0x08

_MOUSE_CODES = range(Mouse.MOVE, Mouse.MIDDLE_TOGGLE + 1)
_OLD_END_WITHOUT_CHECKSUM = 255
_OLD_CHECKSUM_LENGTH = 32
_OUTCOMES = (81, 82, 83, 99)
_SQUARE_CHANGES = range(100, 122)
_NUMBER_METRIC, _TEXT_METRIC = 200, 201


def looks_like_evf(data: bytes) -> bool:
    """Only the version, and a summary whose lowest three bits are unused."""
    return data[0] <= LATEST_VERSION and not any(summary & 0b111 for summary in data[1:2])


def read_evf(data: bytes) -> Recording:
    cursor = Cursor(data, "EVF")
    version, summary = cursor.numbers("BB")
    if version > LATEST_VERSION:
        raise cursor.unknown_version(version)
    # The settings are skipped: real files claim question marks that were never on.
    height, width, mine_total, square_px, mode = cursor.numbers("x" * (version >= 3) + "BBHBH2x")
    shape = rectangle(width, height)
    assisted = is_assisted(mode)
    latest = version == LATEST_VERSION
    origin = _read_origin(cursor, summary) if latest else _read_old_origin(cursor, version)
    field = _read_field(cursor, shape, mine_total)
    events = _read_events(cursor) if latest else _read_old_events(cursor)
    return Recording(field, events, square_px, False, *origin, assisted)


def _read_origin(cursor: Cursor, summary: int) -> tuple[str, str, int]:
    """The player, the program and when the game began."""
    (began_us,) = cursor.numbers("6xQ8x")  # after the time and the country, and before the end
    program = cursor.name()
    *_, player, _competition, _id = (cursor.name() for _ in range(5 if summary & CONVERTED else 3))
    cursor.take(cursor.number(2))  # device
    return player, program, began_us // 1000


def _read_old_origin(cursor: Cursor, version: int) -> tuple[str, str, int]:
    cursor.take(3)  # time
    program, player, _, _, began_us, *_ = (cursor.name() for _ in range(8 if version >= 2 else 7))
    return player, program, int(began_us) // 1000 if began_us.isdecimal() else 0


def _read_field(cursor: Cursor, shape: Shape, mine_total: int) -> Field:
    field = Field(shape, read_bitmap(shape, cursor.take(bitmap_length(shape))))
    check_mine_total(field, mine_total)
    return field


def _read_events(cursor: Cursor) -> Iterator[Event]:
    cursor.refuse_flood(6)
    for _ in range(cursor.number(2)):
        cursor.name()  # of a custom metric
        yield NO_EVENT
    time_ms = px = py = 0
    while (code := cursor.number()) != END:
        time_ms += cursor.number(2 if code == PAUSE else 1)
        if code in _MOUSE_CODES:
            step_x, step_y = cursor.numbers("hh")
            px, py = px + step_x, py + step_y
            yield Event(time_ms, code, px, py)
        else:
            _skip_record(cursor, code)
            yield NO_EVENT
    cursor.take(cursor.number(2))  # checksum


def _skip_record(cursor: Cursor, code: int) -> None:
    if code in _SQUARE_CHANGES:
        cursor.take(2)
    elif code == _NUMBER_METRIC:
        cursor.take(10)
    elif code == _TEXT_METRIC:
        cursor.take(2)
        cursor.name()
    elif code != PAUSE and code not in _OUTCOMES:
        raise cursor.damaged()


def _read_old_events(cursor: Cursor) -> Iterator[Event]:
    cursor.refuse_flood(8)
    while (code := cursor.number()) in _MOUSE_CODES:
        yield Event(cursor.number(3), code, *cursor.numbers("HH"))
    if code == END:
        cursor.take(_OLD_CHECKSUM_LENGTH)
    elif code != _OLD_END_WITHOUT_CHECKSUM:
        raise cursor.damaged()
