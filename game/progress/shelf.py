"""The games that a player can come back to: all the unfinished ones, and the last few finished.

Each is a part of its own under its id, so a move writes one small key, and no tab or backup can
write one game over another.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..engine.moves import ASSISTS
from .moment import DAY_MS, Moment
from .plays import PackedPlay, Packer, SavedPlay, read_play
from .store import Part, Store

SHELF_PREFIX = "shelf:"
MOST_UNFINISHED = 40
MOST_ASIDE = 3  # of one challenge
_MOST_OTHERS = 10  # finished, or not yet begun
_NEVER_OLD = 10  # the latest games, however little they have come on


class Shelf:
    def __init__(
        self, store: Store, now: Callable[[], Moment], abandon: Callable[[PackedPlay], None]
    ) -> None:
        """`abandon` hears of each game that leaves the shelf unfinished."""
        self._store = store
        self._now = now
        self._abandon = abandon
        self._packer = Packer()

    def plays(self, key: str | None = None) -> list[PackedPlay]:
        """Those of one challenge, or all. The latest is first."""
        ids = (name.removeprefix(SHELF_PREFIX) for name in self._store.names(SHELF_PREFIX))
        plays = [play for play in map(self.find, ids) if play and key in (None, play.key)]
        return sorted(plays, key=lambda play: play.touched, reverse=True)

    def unfinished(self) -> dict[str, PackedPlay]:
        """By key, the game that each challenge would open with."""
        plays = reversed(self.plays())
        return {play.key: play for play in plays if play.unfinished and not play.aside}

    def current(self, key: str) -> PackedPlay | None:
        """An unfinished game comes before any other."""
        plays = [play for play in self.plays(key) if not play.aside]
        return max(plays, key=lambda play: play.unfinished, default=None)

    def find(self, game_id: str) -> PackedPlay | None:
        play = self._part(game_id).get()
        return play if play and play.game_id == game_id else None

    def load(self, play: PackedPlay | None) -> SavedPlay | None:
        """None if there is none, or if its moves prove to be damaged."""
        if play:
            with suppress(ValueError):
                return play.unpack()
            self._part(play.game_id).set_aside(None)
        return None

    def save(self, play: SavedPlay) -> bool:
        """False if another tab has moved this very game on: nothing is written, so load it."""
        part, stored = self._part(play.game_id), self.find(play.game_id)
        packed = self._packer.pack(play, self._now())
        if stored is None:
            part.replace(packed._replace(touched=self._after_the_others()))
        elif packed.attempt.goes_on_from(stored.attempt) or not self.load(stored):
            part.replace(
                packed._replace(
                    clock_ms=max(packed.clock_ms, stored.clock_ms),
                    touched=max(packed.touched, stored.touched),
                    aside=stored.aside and packed.attempt == stored.attempt,
                    begun_in_version_1=stored.begun_in_version_1,
                )
            )
        else:
            return False
        if stored is None or (packed.unfinished and not stored.unfinished):
            self._make_room(packed)
        moves = play.attempt.moves
        if play.attempt.over or (moves and moves[-1].act in ASSISTS):
            part.drop_stale_copy()  # or a reload with storage full would undo this move
        return True

    def put_aside(self, game_id: str, aside: bool = True) -> None:
        """Or, with `aside` off, make it the latest of its challenge's games."""
        touched = self._after_the_others()
        self._part(game_id).change(
            lambda play: play and play._replace(aside=aside, touched=touched)
        )
        if play := self.find(game_id):
            earlier = [old for old in self.plays(play.key) if old.aside and old != play]
            for old in _least_advanced_first(earlier)[: max(0, len(earlier) + 1 - MOST_ASIDE)]:
                self.give_up(old)

    def give_up(self, play: PackedPlay) -> None:
        if play.unfinished:
            self._abandon(play)
        self.remove(play.game_id)

    def remove(self, game_id: str) -> None:
        self._part(game_id).clear()

    def take(self, theirs: PackedPlay) -> bool:
        """Add a game from elsewhere, or its later state. Says whether that changed anything."""
        if ours := self.find(theirs.game_id):
            return self._part(ours.game_id).change(lambda play: _later(play or ours, theirs))
        rivals = [play.touched for play in self.plays(theirs.key) if play.unfinished]
        if rivals:  # the game that is being played here stays in front
            behind = min(rivals)._replace(ms=max(0, min(rivals).ms - 1))
            theirs = theirs._replace(touched=min(theirs.touched, behind))
        self._part(theirs.game_id).replace(theirs)
        return True

    def has_room_for(self, play: PackedPlay) -> bool:
        is_full = sum(other.unfinished for other in self.plays()) >= MOST_UNFINISHED
        return not is_full or self._holds_a_streak(play) or bool(self.find(play.game_id))

    def _make_room(self, newcomer: PackedPlay) -> None:
        plays = [play for play in self.plays() if play.game_id != newcomer.game_id]
        others = [play for play in plays if not play.unfinished]
        for place, play in enumerate(others):
            if play.key == newcomer.key or place >= _MOST_OTHERS:
                self.remove(play.game_id)
        unfinished = [play for play in plays if play.unfinished]
        old = [play for play in unfinished[_NEVER_OLD:] if not self._holds_a_streak(play)]
        too_many = len(unfinished) + newcomer.unfinished - MOST_UNFINISHED
        for play in _least_advanced_first(old)[: max(0, too_many)]:
            self.give_up(play)

    def _holds_a_streak(self, play: PackedPlay) -> bool:
        """Today's daily or yesterday's."""
        ms, zone = self._now()
        return play.link in (f"daily/{Moment(ms - ago, zone).date}" for ago in (0, DAY_MS))

    def _after_the_others(self) -> Moment:
        return self._now().after(play.touched.ms for play in self.plays())

    def _part(self, game_id: str) -> Part[PackedPlay | None]:
        return self._store.part_of_game(SHELF_PREFIX + game_id, read_play)


def _least_advanced_first(plays: Iterable[PackedPlay]) -> list[PackedPlay]:
    return sorted(plays, key=lambda play: (play.cleared, play.touched))


def _later(ours: PackedPlay, theirs: PackedPlay) -> PackedPlay:
    """Where two devices played on in different ways, the one that has cleared more."""
    if ours.attempt == theirs.attempt:
        return ours._replace(clock_ms=max(ours.clock_ms, theirs.clock_ms))
    is_further = ours.unfinished and theirs.cleared > ours.cleared
    if theirs.attempt.goes_on_from(ours.attempt) or is_further:
        return theirs._replace(touched=max(ours.touched, theirs.touched))
    return ours
