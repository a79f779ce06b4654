"""The links that players copy. People keep them, so every version is read for ever.

A later version is written only for what the earlier cannot hold, so that older releases open all
they can. Counts, sets, shapes and fields are packed as `engine/packing.py` says. The contents are:

    field     field; count of the milliseconds to beat plus 1, or 0 for none
    position  count 1; field; opened set; flag set
          or  count 0; shape; opened set; flag set; count of mines; the opened numbers in reading
              order, two to a byte as 9a + b
    replay    raw deflate of: field; count of moves; every act; every click's step in x and y from
              the one before, modulo the sides; every wait in milliseconds

In version 2 a field may have given and quiet squares. Its `field` ends with a name. Its `replay`
ends with counts of left clicks, right clicks, chords, the time and the date, both in milliseconds,
and then the names of the player and the program.

Version 3 is version 2 with any grid and rules. Its `field` ends with a name, an author and words
about it. A `position` without its field is: count 0; position; flag set.
"""

import re
import sys
import zlib
from collections.abc import Sequence

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.grid import SQUARES
from ...engine.metrics import Clicks
from ...engine.moves import CLICKS, Act, Move
from ...engine.packing import (
    Unpacker,
    pack_count,
    pack_field,
    pack_position,
    pack_shape,
    pack_squares,
)
from ...engine.position import Position, position_of
from ...engine.shape import Shape
from ...engine.squares import Squares, each
from ...logic.work import Work
from ...text.files import links as say
from ..checks import check_playable
from ..contents import LONGEST_ABOUT, LONGEST_NAME, Labelled, Replay, Snapshot, replay_of
from ..errors import Unreadable, Unwritable, excerpt
from ..limits import LARGEST_FILE, MOST_MOVES, check_length, check_move_count
from .field_text import read_field_text
from .sealing import seal, unsealing

_LATEST_VERSION = 3
_BARE_DEFLATE = -15
_COUNTS_IN_A_SLICE = 500


def field_link(
    field: Field, time_ms: int | None = None, name: str = "", author: str = "", about: str = ""
) -> str:
    contents = pack_field(field) + pack_count(0 if time_ms is None else time_ms + 1)
    version = max(_version_for(field), 3 if author or about else 2 if name else 1)
    labels = _pack_name(name), _pack_name(author) + _pack_name(about, LONGEST_ABOUT)
    return seal(f"field{version}", contents + b"".join(labels[: version - 1]))


def replay_link(game: Replay | Attempt) -> str:
    """Raises `Unwritable` for a game too long to be read back."""
    replay = replay_of(game) if isinstance(game, Attempt) else game
    field, moves = replay.attempt.field, replay.attempt.moves
    if max(len(moves), replay.clicks.total) > MOST_MOVES:
        raise Unwritable(say.TOO_MANY_MOVES())
    contents = pack_field(field) + _pack_columns(field.shape, moves)
    is_plain = replay._replace(began_ms=0) == replay_of(replay.attempt)
    if (version := max(_version_for(field), 1 if is_plain else 2)) > 1:
        contents += b"".join(map(pack_count, [*replay.clicks, replay.time_ms, replay.began_ms]))
        contents += _pack_name(replay.player) + _pack_name(replay.program)
    return seal(f"replay{version}", zlib.compress(contents, 9, _BARE_DEFLATE))


def race_link(replay: Replay) -> str:
    return f"race/{replay_link(replay)}"


def position_link(position: Position, flags: Squares = 0, field: Field | None = None) -> str:
    """With the field, whoever opens the link can play on."""
    shape = position.shape
    if field is not None:
        opened = position.opened | field.quiet & shape.holes
        seen = pack_squares(shape, opened) + pack_squares(shape, flags)
        return seal(f"position{_version_for(field)}", pack_count(1) + pack_field(field) + seen)
    if shape.grid is not SQUARES or position.rules:
        return seal(
            "position3", pack_count(0) + pack_position(position) + pack_squares(shape, flags)
        )
    seen = pack_squares(shape, position.opened) + pack_squares(shape, flags)
    numbers = [position.numbers[square] for square in each(position.opened)]
    pairs = bytes(_pair(*numbers[index : index + 2]) for index in range(0, len(numbers), 2))
    total = pack_count(position.mine_total)
    return seal("position1", pack_count(0) + pack_shape(shape) + seen + total + pairs)


def reading_shared(fragment: str) -> Work[Labelled]:
    """The fragment is in lower case, and begins with one of the three kinds."""
    if fragment.startswith("field/"):
        shared = Labelled(read_field_text(fragment.removeprefix("field/")))
    else:
        try:
            shared = yield from _reading_sealed(fragment)
        except Unreadable:
            raise
        except (ValueError, zlib.error) as error:
            raise Unreadable(say.DAMAGED()) from error
    yield from check_playable(shared.contents)
    return shared


def _reading_sealed(fragment: str) -> Work[Labelled]:
    found = re.match(r"(field|replay|position)([1-9])", fragment)
    if not found:
        raise ValueError("the version is missing")
    label, kind, version = found[0], found[1], int(found[2])
    if version > _LATEST_VERSION:
        raise Unreadable(say.NEWER_RELEASE())
    contents = yield from unsealing(label, fragment.removeprefix(label))
    packed = Unpacker(_inflate(contents) if kind == "replay" else contents)
    if kind == "field":
        field, time_code = packed.field(), packed.count()
        name = _unpack_name(packed) if version > 1 else ""
        shared = Labelled(field, name, time_code - 1 if time_code else None)
        if version > 2:
            author, about = _unpack_name(packed), _unpack_name(packed, LONGEST_ABOUT)
            shared = shared._replace(author=author, about=about)
    elif kind == "replay":
        shared = Labelled((yield from _reading_replay(packed, version)))
    else:
        shared = Labelled((yield from _reading_position(packed, version)))
    if not packed.finished:
        raise ValueError("bytes are left over")
    return shared


def _reading_replay(packed: Unpacker, version: int) -> Work[Replay]:
    attempt = Attempt(packed.field())
    shape, move_count = attempt.field.shape, packed.count()
    check_move_count(move_count)
    acts = list(map(Act, (yield from _counts(packed, move_count))))
    steps = iter((yield from _counts(packed, 2 * sum(act in CLICKS for act in acts))))
    x = y = 0
    for act in acts:
        if is_click := act in CLICKS:
            x, y = (x + next(steps)) % shape.width, (y + next(steps)) % shape.height
        square = shape.at(x, y) if is_click else None
        attempt.play(Move(act, square, attempt.time_ms + packed.count()))
        yield
    if version == 1:
        return replay_of(attempt)
    left, right, chord, time_ms, began_ms = yield from _counts(packed, 5)
    check_move_count(left + right + chord)
    player, program = _unpack_name(packed), _unpack_name(packed)
    return Replay(attempt, Clicks(left, right, chord), time_ms, player, program, began_ms)


def _reading_position(packed: Unpacker, version: int) -> Work[Snapshot]:
    field = packed.field() if packed.count() else None
    if version > 2 and not field:
        position = packed.position()
        return Snapshot(position, packed.squares(position.shape) & position.covered)
    shape = field.shape if field else packed.shape()
    opened, flags = packed.squares(shape), packed.squares(shape)
    if opened & (flags | (field.mines if field else 0)):
        raise ValueError("a flag or a mine lies on an opened square")
    if field:
        flags = flags & ~field.given | field.rules.given_mines
        return Snapshot(position_of(field, opened | field.given, flags), flags, field)
    mine_total = packed.count()
    pairs = yield from _counts(packed, (opened.bit_count() + 1) // 2)
    shown = [number for pair in pairs for number in divmod(pair, 9)]
    if max(shown, default=0) > 8:
        raise ValueError("no square has nine neighbours")
    numbers = dict(zip(each(opened), shown, strict=False))
    return Snapshot(Position(shape, mine_total, opened, numbers), flags)


def _version_for(field: Field) -> int:
    if field.shape.grid is not SQUARES or field.rules:
        return 3
    return 2 if field.given | field.quiet else 1


def _pair(number: int, next_number: int = 0) -> int:
    return 9 * number + next_number


def _pack_columns(shape: Shape, moves: Sequence[Move]) -> bytes:
    """Like values side by side, and each click as a step from the last, deflate to about half."""
    acts, steps, waits = [], [], []
    x = y = time_ms = 0
    for move in moves:
        acts.append(int(move.act))
        waits.append(move.time_ms - time_ms)
        time_ms = move.time_ms
        if move.square is not None:
            next_x, next_y = shape.xy(move.square)
            steps += [(next_x - x) % shape.width, (next_y - y) % shape.height]
            x, y = next_x, next_y
    return b"".join(map(pack_count, [len(moves), *acts, *steps, *waits]))


def _pack_name(name: str, longest: int = LONGEST_NAME) -> bytes:
    """Its length, then each character's code point."""
    name = excerpt(name, longest)
    return b"".join(map(pack_count, [len(name), *map(ord, name)]))


def _unpack_name(packed: Unpacker, longest: int = LONGEST_NAME) -> str:
    length = packed.count()
    codes = [packed.count() for _ in range(min(length, longest + 1))]
    if length > len(codes) or max(codes, default=0) > sys.maxunicode:
        raise ValueError("that is no name")
    return excerpt("".join(map(chr, codes)), longest)


def _counts(packed: Unpacker, many: int) -> Work[list[int]]:
    counts: list[int] = []
    while left := many - len(counts):
        counts += [packed.count() for _ in range(min(left, _COUNTS_IN_A_SLICE))]
        yield
    return counts


def _inflate(deflated: bytes) -> bytes:
    inflated = zlib.decompressobj(_BARE_DEFLATE).decompress(deflated, LARGEST_FILE + 1)
    check_length(len(inflated))
    return inflated
