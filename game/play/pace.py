"""What the pace panel shows: how far a game has got, and how that compares with another game.

It rests on the count of opened squares alone, which is there for anyone to see. 3BV tells of
covered squares, so it waits for the end.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from ..engine.attempt import Attempt, Status
from ..engine.metrics import share_cleared
from ..engine.moves import CLICKS
from ..modes.challenge import Rival
from ..modes.player import Player
from ..progress.plays import Keeping
from .session import Session


class Played(NamedTuple):
    """A game of this sitting. One that is still playing was left."""

    status: Status
    share: float
    time_ms: int
    assisted: bool


class Reading(NamedTuple):
    clicks: int
    share: float
    rival: str | None
    rival_share: float
    lead_ms: int | None
    sitting: list[Played]  # on this same challenge, oldest first
    won: int
    played: int  # as in Statistics' win rate: not those under way, nor second tries


class Pace:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._sitting: dict[str, dict[str, Played]] = {}  # by link, then by game
        self._counted: set[str] = set()
        self._session: Session | None = None
        self._pacer: Pacer | None = None

    def read(self, session: Session) -> Reading:
        """A new session is best read before its first move, since that looks up its rival."""
        games = self._sitting.setdefault(session.challenge.link, {})
        if session is not self._session or session.attempt.over:
            self._follow_counting(games)
        if session is not self._session:
            self._session, challenge = session, session.challenge
            rival = challenge.rival or challenge.best_game(self._player)
            self._pacer = Pacer(rival) if rival else None
        attempt, clock_ms, pacer = session.attempt, session.clock_ms, self._pacer
        share = share_cleared(attempt.field, attempt.state.opened)
        is_begun = attempt.status is not Status.READY
        if is_begun and session.counts:
            games[session.game_id] = Played(attempt.status, share, clock_ms, attempt.assisted)
            if attempt.over:
                self._counted.add(session.game_id)
        return Reading(
            clicks=sum(move.act in CLICKS for move in attempt.moves),
            share=share,
            rival=pacer.name if pacer else None,
            rival_share=pacer.share_at(clock_ms) if pacer and is_begun else 0,
            lead_ms=pacer.lead_ms(share, clock_ms) if pacer and is_begun else None,
            sitting=[it for key, it in games.items() if attempt.over or key != session.game_id],
            won=sum(it.status is Status.WON for it in games.values()),
            played=len(games.keys() & self._counted),
        )

    def _follow_counting(self, games: dict[str, Played]) -> None:
        """A game that was left counts once it is abandoned, and never if it was undone."""
        for game_id in games.keys() - self._counted:
            play = self._player.progress.shelf.find(game_id)
            if play is None or play.counted_at:
                self._counted.add(game_id)
            elif play.keeping is Keeping.BINNED:
                del games[game_id]


class Pacer:
    """A finished game to play against: the share that it had cleared at each moment."""

    def __init__(self, rival: Rival) -> None:
        self.name, attempt = rival
        self._shares = [0.0]
        self._times_ms = [0]
        self._follow(attempt)

    def share_at(self, time_ms: int) -> float:
        return self._shares[bisect_right(self._times_ms, time_ms) - 1]

    def lead_ms(self, share: float, time_ms: int) -> int | None:
        """How much sooner than the pacer a player is at this share. None if it never got there."""
        place = bisect_left(self._shares, share)
        return self._times_ms[place] - time_ms if place < len(self._shares) else None

    def _follow(self, attempt: Attempt) -> None:
        for _, move, after in attempt.history():
            share = share_cleared(attempt.field, after.opened)
            if share > self._shares[-1] and not after.hit:
                self._shares.append(share)
                self._times_ms.append(move.time_ms)
