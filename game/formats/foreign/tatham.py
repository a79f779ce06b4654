"""Game IDs and saved games from Mines, in Simon Tatham's Portable Puzzle Collection."""

import re
from hashlib import sha1
from urllib.parse import unquote

from ...engine.field import Field
from ...engine.moves import Act, State, after_click
from ...engine.shape import Shape
from ...engine.squares import holds
from ...logic.work import Work
from ...text.files import formats as say
from ..contents import Snapshot, part_played
from ..errors import Unreadable, excerpt
from ..limits import check_move_count, rectangle
from .binary import bitmap_length, read_bitmap

# A size, more parameters, then a colon before a board or a hash before a seed.
_OPENING = r"(?<![\w.])(\d{1,9})(?:\s?[x×]\s?(\d{1,9}))?(?:[a-z][a-z\d]{0,20})?\s?([:#])"
_LONGEST_TEXT = 10_000
_DIGEST_LENGTH = 20
_RECORD = r"(?im)^[ \t]{0,20}([a-z]{2,8})\s{0,8}:\d{1,9}:(.*)"
_MOVES = ("MOVE", "RESTART", "SOLVE")


def find_game_id(text: str) -> re.Match[str] | None:
    """The ID may follow a label or end an address, and a mail program may have wrapped it."""
    spelling = unquote(text[:_LONGEST_TEXT]).lower()
    found = list(re.finditer(_OPENING, spelling))
    with_both_sides = [opening for opening in found if opening[2]]
    alone = [opening for opening in found if spelling[: opening.start()].strip()[-1:] in ("", "#")]
    return next(iter(with_both_sides + alone), None)


def read_game_id(opening: re.Match[str]) -> Field:
    description = "".join(opening.string[opening.end() :].split()).rstrip(".,;!?/)]>\"'`”’")
    if opening[3] == "#" or description.startswith("r"):
        raise Unreadable(say.SEED_NOT_BOARD())
    shape = rectangle(int(opening[1]), int(opening[2] or opening[1]))
    parts = re.fullmatch(r"(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]*)", description)
    if not parts:
        raise Unreadable(say.BAD_GAME_ID())
    x, y, masking, digits = parts.groups()
    expected = (shape.width * shape.height + 3) // 4
    if len(digits) != expected:
        raise Unreadable(say.GAME_ID_LENGTH(expected=expected, found=len(digits)))
    bitmap = bytes.fromhex(digits.ljust(2 * bitmap_length(shape), "0"))
    mines = read_bitmap(shape, _unmask(shape, bitmap) if masking == "m" else bitmap)
    if x is None:
        return Field(shape, mines)
    start = shape.at(int(x), int(y))
    if not shape.has(int(x), int(y)) or holds(mines, start):
        raise Unreadable(say.BAD_FIRST_CLICK())
    return Field(shape, mines, start)


def looks_like_save(text: str) -> bool:
    return bool(re.match(r"(?i)\s*SAVEFILE:\d+:Simon\sTatham", text))


def reading_save(text: str) -> Work[Field | Snapshot]:
    """The game as it stood. A lost one stops before its last click."""
    records = [(key.upper(), value.strip()) for key, value in re.findall(_RECORD, text)]
    header = dict(records)
    if (game := header.get("GAME", "Mines")).lower() != "mines":
        raise Unreadable(say.OTHER_GAME(game=excerpt(game)))
    game_id = find_game_id(f"{header.get('CPARAMS')}:{header.get('DESC')}")
    made = re.fullmatch(r"\d{1,9}", header.get("STATEPOS", ""))
    moves = [record for record in records if record[0] in _MOVES]
    if not (game_id and made) or len(moves) < int(made[0]) - 1:
        raise Unreadable(say.CUT_OFF(format="Mines"))
    check_move_count(text.count(";") + len(moves))
    field = read_game_id(game_id)
    state = outset = State(field.flood(field.outset))
    for key, move in moves[: max(int(made[0]) - 1, 0)]:  # any later ones were undone
        if key == "RESTART":
            state = outset
        for click in re.findall(r"([OCF])(\d{1,3}),(\d{1,3})", move.upper()):
            state = _after_click(field, state, *click)
            yield
    return field if state == outset else part_played(field, state.opened, state.flags)


def _after_click(field: Field, state: State, letter: str, x: str, y: str) -> State:
    if not field.shape.has(int(x), int(y)):
        raise Unreadable(say.MOVE_OFF_BOARD())
    square = field.shape.at(int(x), int(y))
    flag = Act.UNMARK if holds(state.flags, square) else Act.FLAG
    after = after_click(field, state, {"O": Act.OPEN, "C": Act.CHORD, "F": flag}[letter], square)
    return state if after.hit else after


def _unmask(shape: Shape, bitmap: bytes) -> bytes:
    """Each half of the bitmap was masked by a stream drawn from the other."""
    spare_bits = -(shape.width * shape.height) % 8
    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    back = _mask(back, key=front)
    back = back[:-1] + bytes([back[-1] >> spare_bits << spare_bits])
    return _mask(front, key=back) + back


def _mask(half: bytes, key: bytes) -> bytes:
    counters = range(len(half) // _DIGEST_LENGTH + 1)
    stream = b"".join(sha1(b"%b%d" % (key, n), usedforsecurity=False).digest() for n in counters)
    return bytes(byte ^ mask for byte, mask in zip(half, stream, strict=False))
