"""Starts, saves and restores sessions."""

from collections.abc import Iterable

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import Act, Move
from ..formats.contents import Snapshot
from ..modes.challenge import Challenge
from ..modes.player import Player
from ..modes.registry import challenge_named
from ..progress.categories import category_of
from ..progress.packed import pack_attempt
from ..progress.plays import PackedPlay, SavedPlay
from .session import Session


class Saves:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._progress = player.progress
        self._shelf = player.progress.shelf
        self._now_ms = player.world.now_ms
        self._last_fresh: Challenge | None = None

    def fresh(self, challenge: Challenge) -> Session:
        self._last_fresh = challenge
        attempt = Attempt(challenge.field, challenge.first_moves(self._player))
        saved = SavedPlay(challenge.link, self._progress.new_game_id(), attempt)
        return Session(challenge, saved, self._now_ms)

    def second_try(self, challenge: Challenge, field: Field, moves: Iterable[Move]) -> Session:
        """A game on known mines, which no statistics count."""
        attempt, game_id = Attempt(field, moves), self._progress.new_game_id()
        saved = SavedPlay(challenge.link, game_id, attempt, attempt.time_ms, counts=False)
        return Session(challenge, saved, self._now_ms)

    def restored(self, challenge: Challenge) -> Session | None:
        return self._session(challenge, self._shelf.current(challenge.key))

    def session_of(self, game_id: str) -> Session | None:
        play = self._shelf.find(game_id)
        challenge = challenge_named(play.link, self._player) if play else None
        return self._session(challenge, play) if challenge else None

    def waiting_for(self, idle: Challenge) -> Session | None:
        """An unfinished game for an idle board: its own, or for Classic that of any size."""
        unfinished = self._shelf.unfinished()
        if idle.key in unfinished:
            return self.restored(idle)
        links = [link for link in unfinished if category_of(link) and category_of(idle.link)]
        return self.session_of(unfinished[links[-1]].game_id) if links else None

    def save(self, session: Session) -> bool:
        """False if another tab has moved this game on."""
        attempt, shelf = session.attempt, self._shelf
        if not session.begun_on and attempt.status is not Status.READY:
            session.begun_on = self._player.world.today()
        session.challenge.note_save(session, self._player)
        if not shelf.save_tail(saved := session.saved()):
            is_gone = attempt.time_ms > 0 and not shelf.find(session.game_id)
            if (is_gone and self.moved_on(session)) or not shelf.save(saved):
                return False
        session.saved_moves = len(attempt.moves)
        return True

    def save_clock(self, session: Session) -> None:
        if not self._shelf.save_tail(session.saved()):
            self.save_place(session)

    def save_place(self, session: Session) -> None:
        """A game that is on a board is the one to come back to, even if another tab binned it.

        But mere time never brings back one that was discarded.
        """
        if session.in_progress and self._shelf.find(session.game_id):
            session.challenge.note_save(session, self._player)
            self._shelf.save(session.saved())

    def save_notes(self, session: Session) -> None:
        """A field with nothing open has no game to keep them with."""
        if session.attempt.state.opened:
            self.save(session)

    def moved_on(self, ours: Session) -> Session | None:
        """The same game, if another tab has made moves in it that this one lacks.

        One game open in two tabs stays one game, so neither can undo what the other did.
        """
        stored = self._shelf.find(ours.game_id)
        theirs = self._session(ours.challenge, stored) if stored else self._ended(ours)
        if theirs is None:
            return None
        if ours.attempt.moves[: len(theirs.attempt.moves)] != theirs.attempt.moves:
            return theirs
        if ours.in_progress:
            ours.catch_up(theirs.clock_ms)
        return None

    def note_study(self, snapshot: Snapshot) -> None:
        """Studying a position or the field of one's own unfinished game is a hint in that game."""
        if self._last_fresh and self._last_fresh.field == snapshot.field:  # even before it is begun
            self._last_fresh.note_spoiling(self._player)
        for play in self._shelf.plays():
            if not (play.unfinished and play.attempt.may_show(snapshot.position)):
                continue
            saved = self._shelf.load(play)
            if not saved or (attempt := saved.attempt).assisted:
                continue
            if attempt.field == snapshot.field or attempt.position() == snapshot.position:
                attempt.play(Move(Act.HINT, None, saved.clock_ms))
                self._shelf.change(play.game_id, attempt=pack_attempt(attempt))
                if challenge := challenge_named(play.link, self._player):
                    challenge.note_spoiling(self._player)

    def _session(self, challenge: Challenge, play: PackedPlay | None) -> Session | None:
        saved = self._shelf.load(play)
        return Session(challenge, saved, self._now_ms) if saved and challenge.owns(saved) else None

    def _ended(self, ours: Session) -> Session | None:
        """The game as another tab finished it, before it left the shelf."""
        if ours.begun_on and (attempt := self._progress.kept_replays.attempt(ours.game_id)):
            saved = ours.saved()._replace(attempt=attempt, clock_ms=attempt.time_ms, unscored=None)
            return Session(ours.challenge, saved, self._now_ms)
        return None
