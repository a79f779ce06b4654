"""Finished games of every mode that can be reviewed. Each replay is a part of its own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from ...engine.attempt import Attempt, Status
from ...logic.deal.sizes import NAMED_SIZES
from ..budget import within
from ..moment import Moment, read_moment
from ..packed import PackedAttempt, pack_attempt, read_attempt
from ..store import Part, Store
from ..validators import count, flag, identifier, row, text
from .scores import Score

LATEST = 20  # wins, and as many losses
MOST_PINS = 100
BUDGET = 600_000  # characters
LONGEST = 100_000
REPLAY_PREFIX = "replay:"


class KeptReplay(NamedTuple):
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


read_kept_replay = row(
    KeptReplay, read_moment, identifier, text, flag, flag, count, flag, read_attempt
)


def kept_replay_of(link: str, game_id: str, attempt: Attempt, when: Moment) -> KeptReplay:
    won, packed = attempt.status is Status.WON, pack_attempt(attempt)
    return KeptReplay(when, game_id, link, won, attempt.assisted, attempt.time_ms, False, packed)


def merge_kept(ours: KeptReplay | None, theirs: KeptReplay) -> KeptReplay:
    """Of a game that ended twice, the furthest."""
    if ours is None:
        return theirs
    furthest = max(ours, theirs, key=lambda it: (it.won, it.packed.length, -it.when.ms, it))
    return furthest._replace(pinned=ours.pinned or theirs.pinned)


class KeptReplays:
    def __init__(self, store: Store, top_scores: Callable[[], Iterable[Score]]) -> None:
        self._store = store
        self._top_scores = top_scores

    def add(self, kept: KeptReplay) -> None:
        """A game that has just ended, which is kept whatever the clock says."""
        when = kept.when.after(other.when.ms for other in self.all())
        self.keep(kept._replace(when=when), newest=kept.id)

    def keep(self, *kept_replays: KeptReplay, newest: str = "") -> bool:
        """Those no longer wanted make room. Says whether anything changed."""
        before = {kept.id: kept for kept in self.all()}
        offered = dict(before)
        for kept in kept_replays:
            offered[kept.id] = merge_kept(offered.get(kept.id), kept)
        in_order = sorted(offered.values(), key=lambda it: (it.id == newest, it), reverse=True)
        return self._keep_only(before, self._wanted(in_order))

    def all(self) -> list[KeptReplay]:
        """Newest first."""
        return sorted(filter(None, map(self.find, self.ids())), reverse=True)

    def ids(self) -> set[str]:
        return {name.removeprefix(REPLAY_PREFIX) for name in self._store.names(REPLAY_PREFIX)}

    def find(self, game_id: str) -> KeptReplay | None:
        return self._part(game_id).get()

    def latest(self) -> list[KeptReplay]:
        """The latest wins and the latest losses, newest first."""
        return _latest(self.all())

    def best_of(self, link: str) -> KeptReplay | None:
        """The quickest clean win of a campaign field."""
        return _campaign_bests(self.all()).get(link)

    def attempt(self, game_id: str) -> Attempt | None:
        """None if the replay is not kept, or is damaged."""
        if kept := self.find(game_id):
            with suppress(ValueError):
                return kept.packed.unpack()
            self._part(game_id).set_aside(None)
        return None

    def pinned(self) -> set[str]:
        return {kept.id for kept in self.all() if kept.pinned}

    def pin(self, game_id: str, pinned: bool) -> bool:
        """False if the replay is gone, or too many are pinned already."""
        if not self.find(game_id) or (pinned and len(self.pinned() - {game_id}) >= MOST_PINS):
            return False
        self._part(game_id).change(lambda kept: kept and kept._replace(pinned=pinned))
        return True

    def reset(self) -> None:
        kept = self.all()
        self._keep_only({it.id: it for it in kept}, list(_campaign_bests(kept).values()))

    def _wanted(self, kept_replays: list[KeptReplay]) -> list[KeptReplay]:
        """When room runs out, the oldest top games of custom sizes go first, and pins never."""
        tops = {
            score.id: score.category.size in NAMED_SIZES.values() for score in self._top_scores()
        }
        in_order_of_worth = [
            *_campaign_bests(kept_replays).values(),
            *_latest(kept_replays),
            *(kept for kept in kept_replays if tops.get(kept.id)),
            *(kept for kept in kept_replays if kept.id in tops),
        ]
        loose = [it for it in dict.fromkeys(in_order_of_worth) if it.packed.length <= LONGEST]
        fitting = within(BUDGET, loose, lambda kept: kept.packed.length + len(kept.link))
        return fitting + [kept for kept in kept_replays if kept.pinned]

    def _keep_only(self, before: dict[str, KeptReplay], wanted: list[KeptReplay]) -> bool:
        after = {kept.id: kept for kept in wanted}
        for game_id in before.keys() - after.keys():
            self._part(game_id).clear()
        for game_id, kept in after.items():
            if kept != before.get(game_id):
                self._part(game_id).replace(kept)
        return after != before

    def _part(self, game_id: str) -> Part[KeptReplay | None]:
        return self._store.part_of_game(REPLAY_PREFIX + game_id, read_kept_replay)


def _latest(kept_replays: list[KeptReplay]) -> list[KeptReplay]:
    wins = [kept for kept in kept_replays if kept.won]
    losses = [kept for kept in kept_replays if not kept.won]
    return sorted(wins[:LATEST] + losses[:LATEST], reverse=True)


def _campaign_bests(kept_replays: list[KeptReplay]) -> dict[str, KeptReplay]:
    wins = (
        it for it in kept_replays if it.link.startswith("campaign/") and it.won and not it.assisted
    )
    return {win.link: win for win in sorted(wins, key=lambda win: -win.time_ms)}
