"""The games that a player can come back to: all unfinished ones, the bin, and a few finished ones.

Each is a part of its own under its id, so no tab or backup can write one game over another. A move
writes only the game's short *tail*, so it costs the same however long the game has become.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..engine.attempt import Status
from .plays import Keeping, PackedPlay, Packer, SavedPlay, Tail
from .store import Part, Store
from .turns import Turns

SHELF_PREFIX = "shelf:"
BIN_SIZE = 100
_TAIL_PREFIX = "tail:"
_LONGEST_TAIL = 300  # characters, or some 50 moves
_MOST_OTHERS = 10  # finished, or not yet begun


class _Written(NamedTuple):
    """The game that this tab last saved, as it left it."""

    whole: PackedPlay
    offset: int
    tail: Tail | None = None


class Shelf:
    def __init__(self, store: Store, turns: Turns) -> None:
        self._store = store
        self._turns = turns
        self._packer: Packer | None = None
        self._written: _Written | None = None

    def ids(self) -> list[str]:
        return self._store.members(SHELF_PREFIX)

    def plays(self, key: str | None = None) -> list[PackedPlay]:
        """Those of one challenge, or all. The latest is first."""
        with self._store.at_one_look():
            tailed = set(self._store.members(_TAIL_PREFIX))
            plays = [self._find(it, it in tailed) for it in self.ids()]
        wanted = [play for play in plays if play and key in (None, play.key)]
        return sorted(wanted, key=lambda play: play.turn, reverse=True)

    def unfinished(self) -> dict[str, PackedPlay]:
        """By key, the game that each challenge would open with."""
        plays = reversed(self.plays())
        return {play.key: play for play in plays if play.unfinished and not play.binned}

    def current(self, key: str) -> PackedPlay | None:
        """An unfinished game comes before any other."""
        plays = [play for play in self.plays(key) if not play.binned]
        return max(plays, key=lambda play: play.unfinished, default=None)

    def find(self, game_id: str) -> PackedPlay | None:
        return self._find(game_id, True)

    def load(self, play: PackedPlay | None) -> SavedPlay | None:
        """None if there is none, or if its moves prove to be damaged."""
        if play is None:
            return None
        with suppress(ValueError):
            return play.unpack()
        if (tail := self._tail(play.game_id)).get():
            tail.set_aside()
            return self.load(self.find(play.game_id))
        self._whole(play.game_id).set_aside()
        return None

    def save_tail(self, play: SavedPlay) -> bool:
        """False, with nothing written, if more has changed than a few moves and the clock."""
        packer, written = self._packer, self._written
        if not (packer and written and packer.attempt is play.attempt):
            return False
        whole, part = written.whole, self._tail(play.game_id)
        is_ours = part.get() == written.tail and (written.tail or self.find(play.game_id) == whole)
        goes_on = play.attempt.status is whole.status is Status.PLAYING
        is_alike = (whole.game_id, whole.notes) == (play.game_id, play.notes or {})
        tail = packer.tail(play, written.offset)
        if not (is_ours and goes_on and is_alike) or len(tail.moves) > _LONGEST_TAIL:
            return False
        part.replace(tail, unless=bool)
        self._written = written._replace(tail=tail) if part.saved else None
        return True

    def save(self, play: SavedPlay) -> bool:
        """False if another tab has moved this very game on: nothing is written, so load it."""
        if self._packer is None or self._packer.attempt is not play.attempt:
            self._packer, self._written = Packer(play.attempt), None
        packed, stored = self._packer.pack(play), self.find(play.game_id)
        if stored and not packed.attempt.goes_on_from(stored.attempt) and self.load(stored):
            return False
        if stored:
            packed = packed._replace(
                clock_ms=max(packed.clock_ms, stored.clock_ms),
                begun_in_version_1=stored.begun_in_version_1,
                counted_at=stored.counted_at,
                unscored=packed.unscored or (stored.unscored if play.attempt.over else None),
            )
        others = [] if stored else self.plays()
        rivals = [it.turn for it in (stored, *others) if it]
        packed = packed._replace(turn=self._turns.take(rivals))
        if self.write(packed):
            self._written = _Written(packed, self._packer.length)
            self._clear_finished(others, packed.key)
        return True

    def change(self, game_id: str, **changes: Any) -> None:
        if (play := self.find(game_id)) and play != (changed := play._replace(**changes)):
            self.write(changed)

    def move(self, game_id: str, keeping: Keeping) -> None:
        """To the front of the shelf, or of the bin."""
        turn = self._turns.take(play.turn for play in self.plays())
        self.change(game_id, keeping=keeping, turn=turn)

    def write(self, play: PackedPlay) -> bool:
        """Says whether it is saved. Until it is, storage holds the game as it was last saved."""
        self._written, part = None, self._whole(play.game_id)
        part.replace(play, unless=_has_other_moves_than(play))
        if part.saved and (tail := self._tail(play.game_id)).get():
            tail.clear()
        return part.saved

    def remove(self, game_id: str) -> None:
        for part in (self._tail(game_id), self._whole(game_id)):
            if part.get():
                part.clear()

    def _clear_finished(self, plays: list[PackedPlay], key: str) -> None:
        """A new game of a challenge takes the place of its last result."""
        others = [it for it in plays if not (it.unfinished or it.binned or it.unscored)]
        for place, play in enumerate(others):
            if play.key == key or place >= _MOST_OTHERS:
                self.remove(play.game_id)

    def _find(self, game_id: str, may_have_tail: bool) -> PackedPlay | None:
        play = self._whole(game_id).get()
        if play is None or play.game_id != game_id:
            return None
        tail = self._tail(game_id).get() if may_have_tail else None
        return tail.joined_to(play) if tail else play

    def _whole(self, game_id: str) -> Part[PackedPlay | None]:
        return self._store.part(SHELF_PREFIX + game_id)

    def _tail(self, game_id: str) -> Part[Tail | None]:
        return self._store.part(_TAIL_PREFIX + game_id)


def _has_other_moves_than(play: PackedPlay) -> Callable[[PackedPlay | None], bool]:
    return lambda stored: stored is not None and not play.attempt.goes_on_from(stored.attempt)
