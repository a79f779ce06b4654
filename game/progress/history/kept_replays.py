"""Finished games of every mode that can be reviewed. Each replay is a part of its own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from ...engine.attempt import Attempt, Status
from ...logic.work import Work
from ..categories import read_stored_link
from ..moment import Moment, read_moment
from ..packed import PackedAttempt, pack_attempt, read_attempt
from ..store import Part, Store
from ..validators import count, flag, identifier, row
from .scores import Score

LATEST = 20  # wins, and as many losses
ROOM = 600_000  # characters, for those that nobody pinned and that hold no record
REPLAY_PREFIX = "replay:"
_LEAST_LENGTH = 2000  # a shorter one counts as this, since every key slows a look at storage


class KeptReplay(NamedTuple):
    turn: int
    when: Moment
    id: str
    link: str
    won: bool
    assisted: bool
    time_ms: int
    pinned: bool
    packed: PackedAttempt

    @property
    def date(self) -> str:
        return self.when.date


def _from_version_2(when: Moment, *same: Any) -> KeptReplay:
    return KeptReplay(when.ms, when, *same)


_CELLS = read_moment, identifier, read_stored_link, flag, flag, count, flag, read_attempt
read_kept = row(KeptReplay, count, *_CELLS)
read_kept_of_version_2 = row(_from_version_2, *_CELLS)


def kept_replay_of(
    link: str, game_id: str, attempt: Attempt, when: Moment, turn: int
) -> KeptReplay:
    figures = attempt.status is Status.WON, attempt.assisted, attempt.time_ms
    return KeptReplay(turn, when, game_id, link, *figures, False, pack_attempt(attempt))


def merge_kept(ours: KeptReplay | None, theirs: KeptReplay) -> KeptReplay:
    """Of a game that ended twice, the better win, or else the furthest."""
    if ours is None:
        return theirs
    return max(ours, theirs, key=_merit)._replace(pinned=ours.pinned or theirs.pinned)


def _merit(kept: KeptReplay) -> tuple[object, ...]:
    is_clean = kept.won and not kept.assisted
    return is_clean, kept.won, -kept.time_ms * is_clean, kept.packed.length, -kept.turn, kept


class KeptReplays:
    def __init__(self, store: Store, top_scores: Callable[[], Iterable[Score]]) -> None:
        self._store = store
        self._top_scores = top_scores

    def add(self, kept: KeptReplay) -> None:
        self._part(kept.id).add(kept)

    def all(self) -> list[KeptReplay]:
        """Newest first."""
        return sorted(filter(None, map(self.find, self.ids())), reverse=True)

    def ids(self) -> set[str]:
        return set(self._store.members(REPLAY_PREFIX))

    def find(self, game_id: str) -> KeptReplay | None:
        return self._part(game_id).get()

    def latest(self) -> list[KeptReplay]:
        """The latest wins and the latest losses, newest first."""
        replays = self.all()
        wins, losses = ([it for it in replays if it.won is won][:LATEST] for won in (True, False))
        return sorted(wins + losses, reverse=True)

    def campaign_bests(self) -> dict[str, KeptReplay]:
        """By link, the quickest clean win of each field."""
        return _campaign_bests(self.all())

    def attempt(self, game_id: str) -> Attempt | None:
        """None if the replay is not kept, or is damaged."""
        if kept := self.find(game_id):
            with suppress(ValueError):
                return kept.packed.unpack()
            self._part(game_id).set_aside()
        return None

    def pinned(self) -> set[str]:
        return {kept.id for kept in self.all() if kept.pinned}

    def pin(self, game_id: str, pinned: bool) -> None:
        self._part(game_id).change(lambda kept: kept and kept._replace(pinned=pinned))

    def reset(self) -> None:
        for game_id in self.ids() - {best.id for best in self.campaign_bests().values()}:
            self._part(game_id).clear()

    def making_room(self) -> Work[int]:
        """The oldest go, but never the newest, and none while anything waits to be written.

        Gives the newest one's turn.
        """
        replays = []
        for game_id in self.ids():
            replays += [kept] if (kept := self.find(game_id)) else []
            yield
        replays.sort(reverse=True)
        lasting = {best.id for best in _campaign_bests(replays).values()}
        for score in self._top_scores():
            lasting.add(score.id)
            yield
        room = ROOM
        for kept in replays[1:]:
            if not (kept.id in lasting or kept.pinned):
                room -= max(kept.packed.length + len(kept.link), _LEAST_LENGTH)
                if room < 0 and self._store.all_saved and self.find(kept.id) == kept:
                    self._part(kept.id).clear()
                    yield
        return replays[0].turn if replays else 0

    def _part(self, game_id: str) -> Part[KeptReplay | None]:
        return self._store.part(REPLAY_PREFIX + game_id)


def _campaign_bests(replays: list[KeptReplay]) -> dict[str, KeptReplay]:
    wins = (it for it in replays if it.link.startswith("campaign/") and it.won and not it.assisted)
    return {win.link: win for win in sorted(wins, key=lambda win: -win.time_ms)}
