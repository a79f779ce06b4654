"""One game as it is saved, finished or not."""

from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import CLICKS
from ..engine.packing import pack_field, pack_moves
from .categories import read_stored_link
from .moment import Moment, read_moment
from .packed import PackedAttempt, read_attempt, to_bytes, to_text
from .validators import between, count, dict_of, flag, identifier, iso_date, optional, row, text

STRAY_CLICKS = 3  # a game of no more is *slight*, and was perhaps begun by a slip


class SavedPlay(NamedTuple):
    link: str  # names the challenge, as in "classic/expert" or "daily/2027-01-04"
    game_id: str  # new for every attempt, a restart of the same field included
    attempt: Attempt
    clock_ms: int = 0
    counts: bool = True  # False for a second try of a Classic field
    begun_on: str = ""  # the local ISO date of the first open, and empty until then
    notes: dict[str, str] | None = None  # what a mode or a tool keeps beside the moves
    unscored: Moment | None = None  # when it ended, until all that it earned is saved


class Keeping(IntEnum):
    ON_SHELF = 0
    JUST_BINNED = 1  # Bring it back offers it
    BINNED = 2


class PackedPlay(NamedTuple):
    """With all that the shelf needs to know of it, so that no move has to be replayed."""

    link: str
    game_id: str
    attempt: PackedAttempt
    clock_ms: int
    counts: bool
    begun_on: str
    notes: dict[str, str]
    status: Status
    cleared: int  # per cent of the safe squares
    turn: int = 0  # at which it was last played or binned
    keeping: Keeping = Keeping.ON_SHELF
    begun_in_version_1: bool = False
    counted_at: int = 0  # the turn of its score, once the history has one
    unscored: Moment | None = None

    @property
    def key(self) -> str:
        return _key(self.link, self.attempt.field)

    @property
    def unfinished(self) -> bool:
        """Pencil marks are work too, even before the first move."""
        return self.status is Status.PLAYING or (self.status is Status.READY and bool(self.notes))

    @property
    def binned(self) -> bool:
        return self.keeping is not Keeping.ON_SHELF

    @property
    def is_slight(self) -> bool:
        if self.notes or len(self.attempt.moves) > 20 * STRAY_CLICKS:
            return False
        try:
            clicks = (move for move in self.attempt.read_moves() if move.act in CLICKS)
            return not any(islice(clicks, STRAY_CLICKS, None))
        except ValueError:
            return False

    def unpack(self) -> SavedPlay:
        attempt = self.attempt.unpack()
        clock_ms = max(self.clock_ms, attempt.time_ms)
        details = self.counts, self.begun_on, dict(self.notes)
        return SavedPlay(self.link, self.game_id, attempt, clock_ms, *details)


class Tail(NamedTuple):
    """What has happened in a game since it was last written whole."""

    offset: int  # the bytes of moves that it follows
    moves: str
    clock_ms: int
    cleared: int

    def joined_to(self, play: PackedPlay) -> PackedPlay:
        """A tail that does not fit is left over from an earlier state."""
        try:
            earlier, later = to_bytes(play.attempt.moves), to_bytes(self.moves)
        except ValueError:
            return play
        moves = earlier[: self.offset] + later
        if len(earlier) < self.offset or not moves.startswith(earlier):
            return play
        attempt = play.attempt._replace(moves=to_text(moves))
        clock_ms = max(play.clock_ms, self.clock_ms)
        return play._replace(attempt=attempt, clock_ms=clock_ms, cleared=self.cleared)


def key_of(link: str, field: Field) -> str:
    """A challenge's link, but with one spelling for a linked field, which has many."""
    return _key(link, to_text(pack_field(field))) if link.startswith("field") else link


def _key(link: str, packed_field: str) -> str:
    return f"field:{packed_field}" if link.startswith("field") else link


def merge_plays(ours: PackedPlay | None, theirs: PackedPlay) -> PackedPlay:
    """The one that has come further. Where it is kept here stands, unless they played it on."""
    if ours is None:
        return theirs
    if ours.attempt == theirs.attempt:
        clock_ms, notes = max(ours.clock_ms, theirs.clock_ms), theirs.notes | ours.notes
        return ours._replace(clock_ms=clock_ms, notes=notes)
    is_further = ours.unfinished and theirs.unfinished and theirs.cleared > ours.cleared
    if theirs.attempt.goes_on_from(ours.attempt) or is_further:
        return theirs._replace(
            notes=ours.notes | theirs.notes,
            turn=ours.turn,
            keeping=min(ours.keeping, theirs.keeping),
            counted_at=ours.counted_at or theirs.counted_at,
        )
    return ours


def date_or_empty(found: object) -> str:
    return text(found) and iso_date(found)


def _from_version_2(*cells: Any) -> PackedPlay:
    *same, touched, aside, begun_in_version_1 = cells
    return PackedPlay._make([*same, touched.ms, Keeping(aside), begun_in_version_1, 0, None])


_CELLS = (
    *(read_stored_link, identifier, read_attempt, count, flag, date_or_empty, dict_of(text, text)),
    *(lambda found: Status(text(found)), between(0, 100)),
)
read_play = row(
    PackedPlay, *_CELLS, count, lambda it: Keeping(count(it)), flag, count, optional(read_moment)
)
read_play_of_version_2 = row(_from_version_2, *_CELLS, read_moment, flag, flag)
read_tail = row(Tail, count, text, count, between(0, 100))


class Packer:
    """Packs a growing game, each move once."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._field = to_text(pack_field(attempt.field))
        self._moves = bytearray()
        self._move_count = 0

    @property
    def length(self) -> int:
        """The bytes of the moves that were packed so far."""
        return len(self._moves)

    def pack(self, play: SavedPlay) -> PackedPlay:
        _, moves, clock_ms, cleared = self.tail(play, 0)
        details = clock_ms, play.counts, play.begun_on, dict(play.notes or {}), self.attempt.status
        packed = PackedAttempt(self._field, moves)
        return PackedPlay(
            play.link, play.game_id, packed, *details, cleared, unscored=play.unscored
        )

    def tail(self, play: SavedPlay, offset: int) -> Tail:
        attempt, done = self.attempt, self._move_count
        self._moves += pack_moves(attempt.moves[done:], done and attempt.moves[done - 1].time_ms)
        self._move_count = len(attempt.moves)
        cleared = 100 * attempt.state.opened.bit_count() // max(attempt.field.safe.bit_count(), 1)
        return Tail(offset, to_text(bytes(self._moves[offset:])), int(play.clock_ms), cleared)
