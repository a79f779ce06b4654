"""The bin, where New field puts a game, and what Bring it back takes out of it.

Keeping and counting are separate. A binned game counts as abandoned once another game of its
challenge ends, or several more have joined it. It stays in the bin all the same.
"""

from ..progress.moment import Moment
from ..progress.plays import Keeping, PackedPlay
from ..progress.progress import Progress
from ..progress.shelf import BIN_SIZE
from .session import Session

_SLIGHT_KEPT = 10  # beside the rest, so that quick restarts push out no real game
_SPARED = 2  # of a challenge's earlier games, the most advanced are not counted yet


class Bin:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._shelf = progress.shelf
        # By a session's id, the game of another challenge whose place on the board it took.
        self._displaced: dict[str, str] = {}

    def make_way(self, shown: Session, new: Session) -> None:
        """The player has chosen `new` in place of the game on the board."""
        if shown.challenge.key == new.challenge.key:
            old = self._shelf.find(shown.game_id)
        else:
            old = None if self._shelf.find(new.game_id) else self._shelf.current(new.challenge.key)
        could_rewind = old and old.game_id == shown.game_id and shown.attempt.can_rewind
        if old and (old.unfinished or (could_rewind and not new.counts)):
            self.put_in(old)
        displaced = shown.game_id if shown.in_progress else self._displaced.get(shown.game_id, "")
        self._displaced = {new.game_id: displaced}

    def put_in(self, play: PackedPlay) -> None:
        self._shelf.move(play.game_id, Keeping.JUST_BINNED)
        binned = [it for it in self._shelf.plays() if it.binned]
        uncounted = [it for it in binned[:0:-1] if it.key == play.key and _is_uncounted(it)]
        for old in sorted(uncounted, key=lambda it: it.cleared)[:-_SPARED]:
            self._count(old.game_id)
        slight = {it.game_id: it for it in binned if it.is_slight}
        others = [it for it in binned if it.game_id not in slight]
        for old in [*slight.values()][_SLIGHT_KEPT:] + others[BIN_SIZE:]:
            if self._progress.store.all_saved:
                self.discard(old.game_id)

    def discard(self, game_id: str) -> None:
        self._count(game_id)
        self._shelf.remove(game_id)

    def to_bring_back(self, shown: Session) -> PackedPlay | None:
        """The game that this one displaced, or else each other one of its challenge in turn."""
        plays = [it for it in self._shelf.plays() if it.game_id != shown.game_id]
        displaced = [it for it in plays if it.game_id == self._displaced.get(shown.game_id)]
        key = shown.challenge.key
        alike = [it for it in plays if it.key == key]
        offered = [
            *(it for it in displaced if it.unfinished),
            *(it for it in alike if it.keeping is Keeping.JUST_BINNED),
            *(it for it in reversed(alike) if it.unfinished and not it.binned),
        ]
        return offered[0] if offered else None

    def take_out(self, play: PackedPlay, shown: Session) -> None:
        """A slight game that had taken its place is undone, and never counts."""
        ours = self._shelf.find(shown.game_id)
        if play.binned and ours and ours.key == play.key and ours.unfinished and ours.is_slight:
            self._shelf.move(ours.game_id, Keeping.BINNED)
        self._shelf.move(play.game_id, Keeping.ON_SHELF)

    def note_ending(self, ended: Session, is_won: bool) -> None:
        """A later win is the sign that the player has moved on, and needs no Bring it back."""
        if is_won:
            self._displaced = {}
        for play in reversed(self._shelf.plays(ended.challenge.key)):
            if _is_uncounted(play):
                self._count(play.game_id)
            elif is_won and play.binned:
                self._shelf.change(play.game_id, keeping=Keeping.BINNED)

    def _count(self, game_id: str) -> None:
        play = self._shelf.find(game_id)
        if play and _is_uncounted(play) and (saved := self._shelf.load(play)):
            now = self._progress.now()
            entered = self._progress.history.enter(saved, Moment(min(play.turn, now.ms), now.zone))
            self._shelf.change(game_id, counted_at=entered.turn)


def _is_uncounted(play: PackedPlay) -> bool:
    return play.keeping is Keeping.JUST_BINNED and play.unfinished and not play.counted_at
