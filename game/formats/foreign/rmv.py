"""Reads Viennasweeper's replays, versions 1 and 2."""

from collections.abc import Iterator, Sequence

from ..limits import rectangle
from .binary import Cursor, decode_name, field_with_mines_at
from .mouse import CLASSIC_SQUARE_PX, NO_EVENT, Event, Mouse, Recording, is_assisted

_SIGNATURE = b"*rmv"
_MOUSE_CODES = range(Mouse.MOVE, Mouse.MIDDLE_UP + 1)
_SQUARE_CHANGES = (*range(9, 15), *range(18, 28))
_CLOSING_CODES = (15, 16, 17)
_TIMESTAMP, _SHORT_MOVE = 0, 28
# Version 1 counts pixels from the corner of the window.
_OLD_BOARD_CORNER = (12, 56)


def looks_like_rmv(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read_rmv(data: bytes) -> Recording:
    cursor = Cursor(data, "RMV")
    if cursor.take(len(_SIGNATURE)) != _SIGNATURE:
        raise cursor.damaged()
    version = cursor.number(2)
    if version == 1:
        _, program, player, board, flags, properties, events, _ = _sections(cursor, "4x6HIH")
    elif version == 2:
        program, player, board, flags, properties, _, events, _ = _sections(cursor, "6x6HIH")
    else:
        raise cursor.unknown_version(version)
    began_s, width, height, mine_total = board.numbers("IBBH")
    field = field_with_mines_at(rectangle(width, height), board.pairs(mine_total))
    questions, mode = properties.numbers("BxBx")
    assisted = is_assisted(mode)
    (square_px,) = properties.numbers("2xB") if version == 2 else (CLASSIC_SQUARE_PX,)
    early_flags = flags.pairs(flags.number(2)) if flags.rest() else []
    recorded = _read_events(events, _OLD_BOARD_CORNER if version == 1 else (0, 0))
    name = player.take(player.number()) if player.number(2) else b""
    return Recording(
        field,
        _with_unrecorded_start(recorded, early_flags, square_px),
        square_px,
        bool(questions),
        decode_name(name),
        decode_name(program.rest().partition(b" Copyright")[0].partition(b" (c)")[0]),
        1000 * began_s,
        assisted,
    )


def _sections(cursor: Cursor, layout_of_lengths: str) -> list[Cursor]:
    return [cursor.section(length) for length in cursor.numbers(layout_of_lengths)]


def _with_unrecorded_start(
    events: Iterator[Event], early_flags: Sequence[tuple[int, int]], square_px: int
) -> Iterator[Event]:
    """The recording begins with the release that opens the game."""
    for release in events:
        if release is NO_EVENT:
            yield release
            continue
        yield from (
            Event(0, Mouse.EARLY_FLAG, x * square_px, y * square_px) for x, y in early_flags
        )
        yield release._replace(code=Mouse.LEFT_DOWN)
        yield release
        yield from events


def _read_events(cursor: Cursor, corner: tuple[int, int]) -> Iterator[Event]:
    cursor.refuse_flood(9)
    time_ms = px = py = 0
    while (code := cursor.number()) not in _CLOSING_CODES:
        if code in _MOUSE_CODES:
            time_ms = cursor.number(3)
            window_x, window_y = cursor.numbers("xhh")
            px, py = window_x - corner[0], window_y - corner[1]
            yield Event(time_ms, code, px, py)
        elif code == _SHORT_MOVE:
            wait_ms, steps = cursor.take(2)
            time_ms += wait_ms
            px, py = px + _signed_nibble(steps >> 4), py + _signed_nibble(steps & 0xF)
            yield Event(time_ms, Mouse.MOVE, px, py)
        elif code in _SQUARE_CHANGES or code == _TIMESTAMP:
            cursor.take(4 if code == _TIMESTAMP else 2)
            yield NO_EVENT
        else:
            raise cursor.damaged()


def _signed_nibble(nibble: int) -> int:
    return nibble - 16 if nibble >= 8 else nibble
