"""Writes a replay as EVF version 4, as the mouse events that would have made its moves.

EVF knows only opening, flagging and chording. So hints and question marks are left out, a rewound
click goes with its rewind, and a flag-chord becomes its flags. Clicks that change nothing make up
for those left out, so that the count and the efficiency stay.
"""

import struct
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from ...engine.attempt import Attempt, Status
from ...engine.metrics import bbbv
from ...engine.moves import MARKING_ACTS, Act
from ...engine.shape import Shape
from ...engine.squares import Square, each, first, holds
from ...logic.work import finish
from ...text.files import formats as say
from ..contents import Replay
from ..errors import Unwritable
from ..limits import MOST_EVENTS
from .binary import write_bitmap
from .evf import CONVERTED, END, LATEST_VERSION, PAUSE
from .mouse import (
    CLASSIC_SQUARE_PX,
    HELPED_MODE,
    STANDARD_MODE,
    Event,
    Mouse,
    Recording,
    play_recording,
)

_PROGRAM = "Surefoot"
_WON, _NO_FLAGS = 0x80, 0x10
_QUESTION_MARKS_OFF = 0x80
_LONGEST_STEP_MS, _LONGEST_PAUSE_MS, _LONGEST_GAME_MS = 0xFF, 0xFFFF, 0xFFFFFFFF
_RELEASES = {
    Mouse.LEFT_DOWN: Mouse.LEFT_UP,
    Mouse.RIGHT_DOWN: Mouse.RIGHT_UP,
    Mouse.MIDDLE_DOWN: Mouse.MIDDLE_UP,
}
# A time, the button pressed, and its square or None for beside the board.
_Click = tuple[int, Mouse, Square | None]


def write_evf(replay: Replay) -> bytes:
    attempt, field = replay.attempt, replay.attempt.field
    clicks = list(_clicks(attempt))
    if not clicks:
        raise Unwritable(say.NOT_A_REPLAY())
    if max(replay.time_ms, attempt.time_ms) > _LONGEST_GAME_MS or len(clicks) > MOST_EVENTS:
        raise Unwritable(say.TOO_LONG_FOR_EVF())
    has_ended = bool(attempt.state.hit) or attempt.status is Status.WON
    if place := len(clicks) - has_ended:  # no click counts after the one that ends the game
        clicks[place:place] = _stray_clicks(replay, clicks)
    events = [event for click in clicks for event in _events(field.shape, click)]
    if not has_ended:
        last = events[-1]
        events.append(last._replace(time_ms=max(replay.time_ms, last.time_ms), code=Mouse.MOVE))
    flagged = any(event.code == Mouse.RIGHT_DOWN for event in events)
    converter = (_PROGRAM, "utf-8") if _is_converted(replay) else ()
    names = (replay.program or _PROGRAM, *converter, replay.player, "", "")
    return b"".join(
        [
            _header(replay, events[-1].time_ms, flagged),
            *(name.encode() + b"\0" for name in names),
            bytes(2),  # no device
            write_bitmap(field),
            bytes(2),  # no custom metrics
            *_records(events),
            bytes([END, 0, 0]),  # and no checksum
        ]
    )


def _is_converted(replay: Replay) -> bool:
    return replay.program not in ("", _PROGRAM)


def _header(replay: Replay, time_ms: int, flagged: bool) -> bytes:
    """It never claims to be official or fair: only the ranking programs can vouch for that."""
    attempt, began_us = replay.attempt, 1000 * replay.began_ms
    field, shape = attempt.field, attempt.field.shape
    summary = _WON * (attempt.status is Status.WON) | _NO_FLAGS * (not flagged)
    summary |= CONVERTED * _is_converted(replay)
    mode = HELPED_MODE if attempt.assisted else STANDARD_MODE
    board = (shape.height, shape.width, field.mine_total, CLASSIC_SQUARE_PX, mode, bbbv(field))
    return (
        bytes([LATEST_VERSION, summary, _QUESTION_MARKS_OFF])
        + struct.pack(">BBHBHH", *board)
        + struct.pack(">I2sQQ", time_ms, b"XX", began_us, began_us + 1000 * time_ms)
    )


def _clicks(attempt: Attempt) -> Iterator[_Click]:
    """Other readers need a game to begin with the left or the right button."""
    clicks: list[_Click] = []
    for before, (act, square, time_ms), after in attempt.history():
        if act is Act.REWIND:
            clicks.pop()
        elif square is None or act is Act.SLIP:
            continue
        elif act not in MARKING_ACTS:
            button = Mouse.LEFT_DOWN if act is Act.OPEN else Mouse.MIDDLE_DOWN
            clicks.append((time_ms, button, square))
        elif changed := before.flags ^ after.flags:
            clicks += [(time_ms, Mouse.RIGHT_DOWN, flag) for flag in each(changed)]
        elif holds(before.opened, square):
            clicks.append((time_ms, Mouse.RIGHT_DOWN, square))
    return dropwhile(lambda click: click[1] is Mouse.MIDDLE_DOWN, clicks)


def _stray_clicks(replay: Replay, clicks: list[_Click]) -> list[_Click]:
    """Beside the board, except for chords: other readers take those only on it."""
    field, time_ms = replay.attempt.field, clicks[-1][0]
    events = [event for click in clicks for event in _events(field.shape, click)]
    counted = finish(play_recording(Recording(field, events))).clicks
    left, right, chords = (made - kept for made, kept in zip(replay.clicks, counted, strict=True))
    strays: list[_Click] = [(time_ms, Mouse.LEFT_DOWN, None)] * left
    strays += [(time_ms, Mouse.RIGHT_DOWN, None)] * right
    if field.mines:  # a mine is never open, so a chord there does nothing
        strays += [(time_ms, Mouse.MIDDLE_DOWN, first(field.mines))] * chords
    return strays


def _events(shape: Shape, click: _Click) -> tuple[Event, Event]:
    time_ms, button, square = click
    x, y = (shape.width, shape.height) if square is None else shape.xy(square)
    inset = 0 if square is None else CLASSIC_SQUARE_PX // 2
    press = Event(time_ms, button, x * CLASSIC_SQUARE_PX + inset, y * CLASSIC_SQUARE_PX + inset)
    return press, press._replace(code=_RELEASES[button])


def _records(events: Iterable[Event]) -> Iterator[bytes]:
    last = Event(0, END, 0, 0)
    for event in events:
        gap = event.time_ms - last.time_ms
        while gap > _LONGEST_STEP_MS:
            pause = min(gap, _LONGEST_PAUSE_MS)
            yield struct.pack(">BH", PAUSE, pause)
            gap -= pause
        yield struct.pack(">BBhh", event.code, gap, event.px - last.px, event.py - last.py)
        last = event
