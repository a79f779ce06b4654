"""Reads the replays of Minesweeper Clone 0.97, 2006 and 2007."""

from collections.abc import Iterator
from math import cos, sin, sqrt

from ...text.files import formats as say
from ..errors import Unreadable
from ..limits import check_event_count, rectangle
from .binary import Cursor, decode_name, field_with_mines_at
from .mouse import CLASSIC_SQUARE_PX, Event, Mouse, Recording, moment_ms

_SIGNATURE, _PATCHED_SIGNATURE = b"\x11M", b"\0\0"
_VERSION_OFFSET = 27
_PATCHED_START = 7
# By the last digit of the year in its banner: the version, and where the data starts.
_VERSIONS = {b"5": ("0.97", 74), b"8": ("0.97", 74), b"6": ("2006", 71), b"7": ("2007", 71)}
_UNAIDED_MODES = (1, 2)  # classic and density; the rest replay a known board, or cheat
_BORDER_PX = 32
_BUTTONS = (
    (0b100, Mouse.LEFT_DOWN, Mouse.LEFT_UP),
    (0b001, Mouse.RIGHT_DOWN, Mouse.RIGHT_UP),
    (0b010, Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP),
)
# Versions up to 0.96 begin as an MBF board does, and go on after it.
_OLDEST_SIZES = ((8, 8, 10), (16, 16, 40), (30, 16, 99))
_SHORTEST_GAME = 20  # bytes


def looks_like_mvf(data: bytes) -> bool:
    if data.startswith(_PATCHED_SIGNATURE):
        return all(1 <= month <= 12 for month in data[_PATCHED_START : _PATCHED_START + 1])
    return data.startswith(_SIGNATURE) or _is_of_the_oldest(data)


def _is_of_the_oldest(data: bytes) -> bool:
    size = (*data[:2], int.from_bytes(data[2:4]))
    return size in _OLDEST_SIZES and len(data) > 4 + 2 * size[2] + _SHORTEST_GAME


def read_mvf(data: bytes) -> Recording:
    cursor = Cursor(data, "MVF")
    version, cursor.offset = _read_version(cursor)
    is_old = version == "0.97"
    month, day, year, hour, minute, second, mode = cursor.numbers("BBHBBBxB3x")
    cursor.take(10 * is_old)  # its 3BV and clicks, which are counted afresh
    questions, width, height, mine_total = cursor.numbers("BBBH")
    places = [(column - 1, row - 1) for column, row in cursor.pairs(mine_total)]
    field = field_with_mines_at(rectangle(width, height), places)
    player = decode_name(cursor.take(cursor.number()))
    return Recording(
        field,
        _events(_states(cursor, is_old)),
        CLASSIC_SQUARE_PX,
        bool(questions),
        player,
        f"Minesweeper Clone {version}",
        moment_ms(f"{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
        assisted=mode not in _UNAIDED_MODES,
    )


def _read_version(cursor: Cursor) -> tuple[str, int]:
    signature = cursor.take(2)
    if signature == _PATCHED_SIGNATURE:
        return "0.97", _PATCHED_START
    if signature != _SIGNATURE:
        raise Unreadable(say.OLD_MVF()) if _is_of_the_oldest(cursor.data) else cursor.damaged()
    if not (version := _VERSIONS.get(cursor.take(_VERSION_OFFSET - 1)[-1:])):
        raise Unreadable(say.OLD_MVF())
    return version


def _states(cursor: Cursor, is_old: bool) -> Iterator[Event]:
    """Each record is the state of the mouse. Here its `code` has a bit for each button held."""
    key, count = cursor.number(2), cursor.number(3)
    tables = _unshuffling(key, 5 if is_old else 6)
    check_event_count(count)
    records = cursor.section(count * len(tables))
    for _ in range(count):
        bits = sum(map(list.__getitem__, tables, records.take(len(tables))))
        if is_old:
            time_ms = 1000 * (bits >> 28 & 0x3FF) + 10 * (bits >> 21 & 0x7F)
            px, py = bits >> 12 & 0x1FF, bits >> 3 & 0x1FF
        else:
            time_ms = bits >> 25 & 0x3FFFFF
            px, py = (bits >> 14 & 0x7FF) - _BORDER_PX, (bits >> 3 & 0x7FF) - _BORDER_PX
        yield Event(time_ms, bits & 0b111, px, py)


def _events(states: Iterator[Event]) -> Iterator[Event]:
    held = 0
    for time_ms, now, px, py in states:
        if now == held:
            yield Event(time_ms, Mouse.MOVE, px, py)
            continue
        yield from (Event(time_ms, down, px, py) for bit, down, _ in _BUTTONS if bit & now & ~held)
        yield from (Event(time_ms, up, px, py) for bit, _, up in _BUTTONS if bit & held & ~now)
        held = now


def _unshuffling(key: int, length: int) -> list[list[int]]:
    """For each byte of a record, and each value of it, the bits that it stands for."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[-8:] for wave in waves[:length])
    tables = [[0] * 256 for _ in range(length)]
    for bit, place in enumerate(sorted(range(len(digits)), key=digits.__getitem__)):
        for value in range(256):
            tables[place // 8][value] |= (value >> place % 8 & 1) << bit
    return tables
