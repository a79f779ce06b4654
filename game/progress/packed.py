"""Attempts as text that JSON can hold."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.attempt import Attempt
from ..engine.moves import Move
from ..engine.packing import Unpacker, pack_field, pack_moves
from ..engine.position import Position
from ..logic.work import Work, finish
from .validators import row, text

_MOVES_A_SLICE = 100


def to_text(packed: bytes) -> str:
    return b64encode(packed).decode()


def to_bytes(packed: str) -> bytes:
    return b64decode(packed, validate=True)


class PackedAttempt(NamedTuple):
    field: str
    moves: str

    @property
    def length(self) -> int:
        return len(self.field) + len(self.moves)

    def goes_on_from(self, earlier: "PackedAttempt") -> bool:
        """Whether it has all of the other's moves."""
        try:
            return to_bytes(self.moves).startswith(to_bytes(earlier.moves))
        except ValueError:
            return False

    def may_show(self, position: Position) -> bool:
        """A quick test, which replays no move: false if its mines rule that position out."""
        try:
            field = Unpacker(to_bytes(self.field)).field()
        except ValueError:
            return False
        if (field.shape, field.mine_total) != (position.shape, position.mine_total):
            return False
        return not position.opened & field.mines

    def read_moves(self) -> Iterator[Move]:
        return Unpacker(to_bytes(self.moves)).moves()

    def unpack(self) -> Attempt:
        return finish(self.unpacking())

    def unpacking(self) -> Work[Attempt]:
        """Plays every move by the rules, so a damaged attempt raises ValueError."""
        attempt = Attempt(Unpacker(to_bytes(self.field)).field())
        for number, move in enumerate(self.read_moves()):
            if not number % _MOVES_A_SLICE:
                yield
            attempt.play(move)
        return attempt


read_attempt = row(PackedAttempt, text, text)


def pack_attempt(attempt: Attempt) -> PackedAttempt:
    return PackedAttempt(to_text(pack_field(attempt.field)), to_text(pack_moves(attempt.moves)))
