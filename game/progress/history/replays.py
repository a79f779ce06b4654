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
from .games import Game

LATEST = 20  # wins, and as many losses
MOST_PINS = 100
BUDGET = 600_000  # characters
LONGEST = 100_000
REPLAY_PREFIX = "replay:"


class Replay(NamedTuple):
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


read_replay = row(Replay, read_moment, identifier, text, flag, flag, count, flag, read_attempt)


def replay_of(link: str, game_id: str, attempt: Attempt, when: Moment) -> Replay:
    won, packed = attempt.status is Status.WON, pack_attempt(attempt)
    return Replay(when, game_id, link, won, attempt.assisted, attempt.time_ms, False, packed)


def merge_replay(ours: Replay | None, theirs: Replay) -> Replay:
    """Of a game that ended twice, the furthest."""
    if ours is None:
        return theirs
    furthest = max(ours, theirs, key=lambda it: (it.won, it.packed.length, -it.when.ms, it))
    return furthest._replace(pinned=ours.pinned or theirs.pinned)


class Replays:
    def __init__(self, store: Store, top_games: Callable[[], Iterable[Game]]) -> None:
        self._store = store
        self._top_games = top_games

    def add(self, replay: Replay) -> None:
        """A game that has just ended, which is kept whatever the clock says."""
        when = replay.when.after(other.when.ms for other in self.all())
        self.keep(replay._replace(when=when), newest=replay.id)

    def keep(self, *replays: Replay, newest: str = "") -> bool:
        """Those no longer wanted make room. Says whether anything changed."""
        before = {replay.id: replay for replay in self.all()}
        offered = dict(before)
        for replay in replays:
            offered[replay.id] = merge_replay(offered.get(replay.id), replay)
        in_order = sorted(offered.values(), key=lambda it: (it.id == newest, it), reverse=True)
        return self._keep_only(before, self._wanted(in_order))

    def all(self) -> list[Replay]:
        """Newest first."""
        return sorted(filter(None, map(self.find, self.ids())), reverse=True)

    def ids(self) -> set[str]:
        return {name.removeprefix(REPLAY_PREFIX) for name in self._store.names(REPLAY_PREFIX)}

    def find(self, game_id: str) -> Replay | None:
        return self._part(game_id).get()

    def latest(self) -> list[Replay]:
        """The latest wins and the latest losses, newest first."""
        return _latest(self.all())

    def best_of(self, link: str) -> Replay | None:
        """The quickest clean win of a campaign field."""
        return _campaign_bests(self.all()).get(link)

    def attempt(self, game_id: str) -> Attempt | None:
        """None if the replay is not kept, or is damaged."""
        if replay := self.find(game_id):
            with suppress(ValueError):
                return replay.packed.unpack()
            self._part(game_id).set_aside(None)
        return None

    def pinned(self) -> set[str]:
        return {replay.id for replay in self.all() if replay.pinned}

    def pin(self, game_id: str, pinned: bool) -> bool:
        """False if the replay is gone, or too many are pinned already."""
        if not self.find(game_id) or (pinned and len(self.pinned() - {game_id}) >= MOST_PINS):
            return False
        self._part(game_id).change(lambda replay: replay and replay._replace(pinned=pinned))
        return True

    def reset(self) -> None:
        kept = self.all()
        self._keep_only({it.id: it for it in kept}, list(_campaign_bests(kept).values()))

    def _wanted(self, replays: list[Replay]) -> list[Replay]:
        """When room runs out, the oldest top games of custom sizes go first, and pins never."""
        tops = {game.id: game.table.size in NAMED_SIZES.values() for game in self._top_games()}
        in_order_of_worth = [
            *_campaign_bests(replays).values(),
            *_latest(replays),
            *(replay for replay in replays if tops.get(replay.id)),
            *(replay for replay in replays if replay.id in tops),
        ]
        loose = [it for it in dict.fromkeys(in_order_of_worth) if it.packed.length <= LONGEST]
        fitting = within(BUDGET, loose, lambda replay: replay.packed.length + len(replay.link))
        return fitting + [replay for replay in replays if replay.pinned]

    def _keep_only(self, before: dict[str, Replay], wanted: list[Replay]) -> bool:
        after = {replay.id: replay for replay in wanted}
        for game_id in before.keys() - after.keys():
            self._part(game_id).clear()
        for game_id, replay in after.items():
            if replay != before.get(game_id):
                self._part(game_id).replace(replay)
        return after != before

    def _part(self, game_id: str) -> Part[Replay | None]:
        return self._store.part_of_game(REPLAY_PREFIX + game_id, read_replay)


def _latest(replays: list[Replay]) -> list[Replay]:
    wins = [replay for replay in replays if replay.won]
    losses = [replay for replay in replays if not replay.won]
    return sorted(wins[:LATEST] + losses[:LATEST], reverse=True)


def _campaign_bests(replays: list[Replay]) -> dict[str, Replay]:
    wins = (it for it in replays if it.link.startswith("campaign/") and it.won and not it.assisted)
    return {win.link: win for win in sorted(wins, key=lambda win: -win.time_ms)}
