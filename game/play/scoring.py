"""Puts a finished game on record, once, even if the page was stopped just as it ended."""

from collections.abc import Iterator
from itertools import chain

from ..engine.attempt import Status
from ..logic.work import Work
from ..modes.player import Player
from ..text.board.records import TOO_LATE
from .bin import Bin
from .drill_queue import DrillQueue
from .records import record_sentences
from .saves import Saves
from .session import Session


class Scoring:
    def __init__(self, player: Player, saves: Saves, bin_: Bin) -> None:
        self._player = player
        self._progress = progress = player.progress
        self._saves = saves
        self._bin = bin_
        self.drills = DrillQueue(progress)
        self._tidying: Iterator[None] = chain(progress.looking_over(), progress.tidying())

    def score(self, session: Session) -> tuple[list[str], list[str]]:
        """Sentences on its records, and other remarks. To do it twice changes nothing."""
        player, progress = self._player, self._progress
        is_won = session.attempt.status is Status.WON
        self._bin.note_ending(session, is_won)
        entered = progress.history.enter(session.saved(), session.unscored or progress.now())
        remarks = session.challenge.note_ending(session, player)
        if is_won:
            player.change_settings(welcomed=True)
        self.drills.add_own(session.game_id)
        if progress.store.all_saved:  # or else the next start scores it again
            progress.shelf.change(session.game_id, counted_at=entered.turn, unscored=None)
        session.unscored, self._tidying = None, progress.tidying()
        remarks += [TOO_LATE()] if entered.is_too_late else []
        return record_sentences(entered.records, player.settings.pace), remarks

    def score_leftovers(self) -> None:
        for play in reversed(self._progress.shelf.plays()):
            session = self._saves.session_of(play.game_id) if play.unscored else None
            if session and session.attempt.over:
                session.unscored = play.unscored
                self.score(session)

    def idle_work(self) -> Work[None]:
        """What can wait for a quiet time. Stopping it midway loses nothing."""
        yield from self.drills.rest_of_it()
        for _ in self._tidying:  # `yield from` would close it too
            yield
