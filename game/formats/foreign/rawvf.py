"""Reads RAWVF, the text that many programs turn their replays into."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeAlias

from ...engine.field import Field
from ...engine.rows import squares_signed
from ...text.files import formats as say
from ..checks import check_mine_total
from ..errors import Unreadable, excerpt
from ..limits import MOST_LINES, check_event_count, rectangle
from ..lines import check_signs, check_width, line_of
from .binary import decode_name
from .mouse import CLASSIC_SQUARE_PX, NO_EVENT, Event, Mouse, Recording, moment_ms

_Numbered: TypeAlias = Iterator[tuple[int, str]]

_LINE = r"([^\r\n]{0,4000})(?:\r{0,2}\n|\r)?"  # a longer one is taken in pieces
_KNOWN_BOARD = "upk"  # unfair prior knowledge
_OTHER_RULES = {"mode": "cheat", "level": "marathon"}
_BUTTONS = {
    "mv": Mouse.MOVE,
    "lc": Mouse.LEFT_DOWN,
    "lr": Mouse.LEFT_UP,
    "rc": Mouse.RIGHT_DOWN,
    "rr": Mouse.RIGHT_UP,
    "mc": Mouse.MIDDLE_DOWN,
    "mr": Mouse.MIDDLE_UP,
    "sc": Mouse.SHIFT_LEFT_DOWN,
    "mt": Mouse.SWITCH_QUESTIONS,
}
_EVENT = (
    r"(?i)(-?\d{1,9}(?:[.,]\d{1,20})?)\s+([a-z]{2})\b"
    r"(?:[-\d\s]{0,40}\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\))?"
)


def looks_like_rawvf(start: str) -> bool:
    keys = {line.partition(":")[0].strip().lower() for line in start.splitlines()}
    has_events = bool(keys & {"board", "events"})
    return "rawvf_version" in keys or (has_events and bool(keys & {"width", "height"}))


def read_rawvf(text: str) -> Recording:
    check_event_count(text.count("\n"))
    lines = enumerate((found[1].strip() for found in re.finditer(_LINE, text)), 1)
    # Only so many lines are searched for the header and the board.
    top = (numbered for numbered in islice(lines, MOST_LINES) if numbered[1])
    header, rows = _read_header(top)
    for key, rules in _OTHER_RULES.items():
        if header.get(key, "").lower() == rules:
            raise Unreadable(say.OTHER_RULES(rules=excerpt(header[key])))
    field = _read_field(rows, header)
    square_px = _number(header, "SquareSize") if "squaresize" in header else CLASSIC_SQUARE_PX
    questions = header.get("marks", header.get("questionmarks", "")).lower() == "on"
    player = decode_name(header.get("player", "").encode(errors="surrogateescape"))
    stamp = header.get("timestamp", "")
    began_ms = 1000 * int(stamp) if stamp.isdecimal() else moment_ms(stamp)
    program = header.get("program", "")
    origin = player, program, began_ms, header.get("mode", "").lower() == _KNOWN_BOARD
    return Recording(field, _read_events(lines), square_px, questions, *origin)


def _read_header(lines: _Numbered) -> tuple[dict[str, str], _Numbered]:
    """Also the lines from the first row on. A line "Board:" may come before that, or may not."""
    header: dict[str, str] = {}
    for number, line in lines:
        key, _colon, value = (part.strip() for part in line.partition(":"))
        if key.lower() == "board":
            return header, lines
        if "width" in header and re.fullmatch(r"[0*][0* ]*", line):
            return header, chain([(number, line)], lines)
        header[key.lower()] = value
    raise Unreadable(say.MISSING_BOARD())


def _number(header: dict[str, str], key: str) -> int:
    digits = header.get(key.lower(), "")
    if not re.fullmatch(r"\d{1,9}", digits):
        raise Unreadable(say.MISSING_HEADER(key=key))
    return int(digits)


def _read_field(lines: _Numbered, header: dict[str, str]) -> Field:
    shape = rectangle(_number(header, "Width"), _number(header, "Height"))
    mine_total = _number(header, "Mines")
    rows = [line_of(*numbered) for numbered in islice(lines, shape.height)]
    if len(rows) < shape.height:
        raise Unreadable(say.CUT_OFF(format="RAWVF"))
    check_signs(rows, "0*", say.UNKNOWN_RAWVF_SIGN)
    check_width(rows, shape.width)
    field = Field(shape, squares_signed([row.signs for row in rows], "*"))
    check_mine_total(field, mine_total)
    return field


def _read_events(lines: _Numbered) -> Iterator[Event]:
    pattern = re.compile(_EVENT)
    for number, line in lines:
        found = pattern.match(line)
        if not found or not (code := _BUTTONS.get(found[2].lower())):
            yield NO_EVENT
            continue
        if found[3] is None and code is not Mouse.SWITCH_QUESTIONS:
            raise Unreadable(say.BAD_EVENT(line=number))
        time_ms = round(1000 * float(found[1].replace(",", ".")))
        yield Event(time_ms, code, int(found[3] or 0), int(found[4] or 0))
