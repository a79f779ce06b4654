"""Starts, saves and restores sessions. Each mode has one slot, which a new game takes over."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.moves import Move
from ..formats.errors import Unreadable
from ..formats.links import ClassicLink, read_link
from ..modes.challenge import Challenge
from ..progress.progress import Progress
from ..progress.slots import SavedPlay
from .session import Session


class Keeper:
    def __init__(self, progress: Progress, now_ms: Callable[[], float]) -> None:
        self._progress = progress
        self._now_ms = now_ms
        self._owners: dict[str, str] = {}  # for each slot, the game that this tab last put there

    def fresh(self, challenge: Challenge) -> Session:
        field = challenge.field or Field(challenge.shape, 0)
        saved = SavedPlay(challenge.link, self._progress.new_game_id(), Attempt(field))
        return Session(challenge, saved, self._now_ms)

    def second_try(self, challenge: Challenge, field: Field, moves: Iterable[Move]) -> Session:
        """A game on known mines, which no statistics count."""
        attempt, game_id = Attempt(field, moves), self._progress.new_game_id()
        saved = SavedPlay(challenge.link, game_id, attempt, attempt.time_ms, counts=False)
        return Session(challenge, saved, self._now_ms)

    def restored(self, challenge: Challenge) -> Session | None:
        """The game in the mode's slot, if it is a go at this very challenge."""
        saved = self._progress.load_play(challenge.slot)
        if saved is None or not _belongs(saved, challenge):
            return None
        self._owners[challenge.slot] = saved.game_id
        return Session(challenge, saved, self._now_ms)

    def saved_link(self, slot: str) -> str | None:
        stored = self._progress.slots[slot].part.get()
        return stored.link if stored else None

    def holds(self, session: Session) -> bool:
        stored = self._progress.slots[session.challenge.slot].part.get()
        return stored is not None and stored.game_id == session.game_id

    def save(self, session: Session) -> bool:
        """False if another tab has moved this game on."""
        slot = session.challenge.slot
        if self._owners.get(slot) != session.game_id:
            self._owners[slot] = session.game_id
            if session.challenge.is_classic:
                self._abandon_classic()
        return self._progress.save_play(slot, session.saved())

    def _abandon_classic(self) -> None:
        stored = self._progress.slots["classic"].part.get()
        if stored is None or not stored.begun_on:
            return
        from ..progress.statistics import Table

        with suppress(Unreadable):
            link = read_link(stored.link)
            if isinstance(link, ClassicLink) and link.size:
                self._progress.statistics.abandoned(Table(link.size, link.kind), stored.game_id)


def _belongs(saved: SavedPlay, challenge: Challenge) -> bool:
    field = saved.attempt.field
    if challenge.slot == "linked":  # one field has many spellings
        return field == challenge.field
    if saved.link != challenge.link or field.shape != challenge.shape:
        return False
    return challenge.is_classic or field == challenge.field
