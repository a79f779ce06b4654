"""Tells the text formats apart by what they hold, since pasted text has no name."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate

from ..engine.field import Field
from ..logic.work import Work
from ..text.files import formats as say
from ..text.units import number_name
from .contents import LONGEST_ABOUT, LONGEST_NAME, Labelled, Snapshot
from .errors import IsBackup, IsLink, Unreadable, excerpt
from .foreign import hexcells, jsminesweeper, metasweeper, tatham
from .foreign.mouse import play_recording
from .foreign.rawvf import looks_like_rawvf, read_rawvf
from .limits import LONGEST_TEXT, MOST_BRACKETS
from .lines import Line, filled_lines
from .own.clue_lines import take_clue_lines
from .own.field_text import read_field_text, take_label
from .own.links import FieldLink, PositionLink, RaceLink, ReplayLink, read_link, reading_link
from .posted import is_plainly_posted, read_posted

_BOARD_LINK = r"(?i)(?:\A\s*|#|%23)((?:field|(?:race/|race%2f)?replay|position)(?:/|%2f|\d))"
_ANY_LINK = r"(?i)(?:#|%23)([a-z][-\w/%×]{2,200})"
_MOST_LINKS = 50
_JSON_OBJECT = r'(?m)^[ \t>`]{0,20}(\{\s*["}])'
_JSON_STRING = r'"(?:[^"\\]|\\.)*+"?'
_CONTROL = r"[\x00-\x08\x0e-\x19\x1b-\x1f]"
# Marks of byte order and of writing direction, spaces without width, and the end of a DOS file.
_INVISIBLE = r"[\ufeff\u200b\u200e\u200f\u2060\x1a]"
_JOINERS = r"[\u200c\u200d]"
_START = 4000  # characters that are enough to tell what a text is


def text_of(data: bytes) -> str | None:
    """None if the bytes are not text."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        return None
    return None if re.search(_CONTROL, text[:400]) else text


def reading_text(text: str) -> Work[Labelled]:
    if "{" in text[:_START] and '"surefoot-backup"' in text:
        raise IsBackup(say.BACKUP())
    if looks_like_rawvf(start := re.sub(_INVISIBLE, "", text[:_START])):
        return Labelled((yield from play_recording(read_rawvf(start + text[_START:]))))
    if len(text) > LONGEST_TEXT:
        raise Unreadable(say.TEXT_TOO_LONG(most=number_name(LONGEST_TEXT)))
    text = re.sub(r"\r\r?\n|\r", "\n", re.sub(_INVISIBLE, "", text))
    if hexcells.looks_like_level(text):
        return hexcells.read_level(text)
    if found := re.search(_JSON_OBJECT, text):  # words may stand above it and below
        return _read_json(text[found.start(1) : text.rfind("}") + 1 or None])
    if tatham.looks_like_save(text):
        return Labelled((yield from tatham.reading_save(text)))
    yield
    name, text = take_label(text, "name")
    author, text = take_label(text, "author")
    about, text = take_label(text, "about", LONGEST_ABOUT)
    clues, text = take_clue_lines(re.sub(_JOINERS, "", text))
    lines = filled_lines(text)
    if not lines:
        raise Unreadable(say.NO_ROWS() if name or clues else say.EMPTY())
    yield
    if (link := re.search(_BOARD_LINK, text)) and not is_plainly_posted(lines):
        return (yield from _reading_link_in(text[link.start(1) :]))
    board = read_posted(lines, clues) if clues else _read_board(text, lines)
    return Labelled(board, name, author=author, about=about)


def _read_board(text: str, lines: Sequence[Line]) -> Field | Snapshot:
    if metasweeper.looks_like_board(lines):
        return metasweeper.read_board(lines)
    if array := metasweeper.find_array(text):
        return metasweeper.read_array(array, lines)
    if (header := jsminesweeper.find_header(lines)) is not None:
        return jsminesweeper.read_mine(lines[header:])
    if not is_plainly_posted(lines):
        if links := list(filter(_names_a_place, re.findall(_ANY_LINK, text)[:_MOST_LINKS])):
            raise IsLink(say.LINK_WITHOUT_BOARD(), max(links, key=len))  # not a hashtag beside it
        if game_id := tatham.find_game_id(text):
            return tatham.read_game_id(game_id)
    return read_posted(lines)


def _names_a_place(link: str) -> bool:
    """Only its first word is tried, so that a fault in the rest is named when it is followed."""
    try:
        read_link(re.split(r"[/%]", link)[0])
    except Unreadable:
        return False
    return True


def _reading_link_in(text: str) -> Work[Labelled]:
    """The link is the first word of a message, unless a mail program has wrapped it."""
    try:
        link = yield from reading_link(spelling := text.split(maxsplit=1)[0])
    except Unreadable:
        link = yield from reading_link(spelling := "".join(re.sub(r"\n[> ]+", "", text).split()))
    if isinstance(link, FieldLink):
        return Labelled(link.field, link.name, link.time_ms, author=link.author, about=link.about)
    if not isinstance(link, ReplayLink | PositionLink | RaceLink):
        raise IsLink(say.LINK_WITHOUT_BOARD(), spelling)
    return Labelled(link[0], race_link=spelling if isinstance(link, RaceLink) else "")


def _read_json(text: str) -> Labelled:
    """What the commands print with --json can be fed back to them."""
    brackets = re.findall(r"[][{}]", re.sub(_JSON_STRING, "", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > MOST_BRACKETS:
        raise Unreadable(say.JSON_TOO_DEEP(most=MOST_BRACKETS))
    try:
        facts = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Extra data"):  # several objects
            raise Unreadable(say.FOREIGN_JSON()) from error
        raise Unreadable(say.BAD_JSON(line=error.lineno, column=error.colno)) from error
    except ValueError as error:  # a number too long to read
        raise Unreadable(say.FOREIGN_JSON()) from error
    rows, name = facts.get("rows"), facts.get("name")
    if not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        raise Unreadable(say.FOREIGN_JSON())
    field = read_field_text("\n".join([*rows, *_clue_lines_in(facts)]))
    return Labelled(field, excerpt(name, LONGEST_NAME) if isinstance(name, str) else "")


def _clue_lines_in(facts: dict[str, object]) -> list[str]:
    """Those of its `text`. Without one, the other keys say the same, with each total a colour."""
    if isinstance(text := facts.get("text"), str):
        return [f"{line.key}: {line.value}" for line in take_clue_lines(text)[0]]
    totals = facts.get("totals")
    lines = [f"colour: {total}" for total in totals] if isinstance(totals, list) else []
    lines += [f"{key}: {facts[key]}" for key in ("rules", "high", "marked") if facts.get(key)]
    return [*lines, f"grid: {facts.get('grid') or 'squares'}" + " wrap" * bool(facts.get("wrap"))]
