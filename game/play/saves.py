"""Starts, saves and restores sessions, and keeps those that a new field takes the place of."""

from collections.abc import Iterable

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import CLICKS, Act, Move
from ..formats.contents import Snapshot
from ..modes.challenge import Challenge
from ..modes.player import Player
from ..modes.registry import challenge_named
from ..progress.history.categories import category_of
from ..progress.plays import PackedPlay, SavedPlay
from .records import record_sentences
from .session import Session

STRAY_CLICKS = 3  # so many on a new field are taken for a slip, and bringing back undoes them


class Saves:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._progress = player.progress
        self._shelf = player.progress.shelf
        self._now_ms = player.world.now_ms
        # By a session's id, the game of another challenge whose place on the board it took.
        self._displaced: dict[str, str] = {}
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

    def waiting_for(self, idle: Challenge) -> Session | None:
        """An unfinished game for an idle board: its own, or for Classic that of any size."""
        unfinished = self._shelf.unfinished()
        if idle.key in unfinished:
            return self.restored(idle)
        links = [link for link in unfinished if category_of(link) and category_of(idle.link)]
        challenge = challenge_named(links[-1], self._player) if links else None
        return self.restored(challenge) if challenge else None

    def save(self, session: Session) -> bool:
        """False if another tab has moved this game on."""
        attempt = session.attempt
        if attempt.assisted or attempt.status is Status.LOST:
            session.challenge.note_spoiling(self._player)
        is_gone = attempt.time_ms > 0 and not self._shelf.find(session.game_id)
        return not (is_gone and self.moved_on(session)) and self._shelf.save(session.saved())

    def save_clock(self, session: Session) -> None:
        """Mere time never puts a game back on the shelf."""
        if self._shelf.find(session.game_id):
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

    def enter(self, session: Session) -> list[str]:
        """Puts a finished game on record, and tells of any record that it set.

        The games that were put aside for it count as abandoned now.
        """
        for play in reversed(self._shelf.plays(session.challenge.key)):
            if play.aside and play.game_id != session.game_id:
                self._shelf.give_up(play)
        return record_sentences(self._progress.history.enter(session.saved(), self._progress.now()))

    # Putting aside, and bringing back

    def make_way(self, shown: Session, new: Session) -> None:
        """The player has chosen `new` in place of the game on the board."""
        if shown.challenge.key == new.challenge.key:
            old = self._shelf.find(shown.game_id)
        else:
            old = None if self._shelf.find(new.game_id) else self._shelf.current(new.challenge.key)
        if old and old.unfinished:
            self._shelf.put_aside(old.game_id)
        displaced = shown.game_id if shown.in_progress else self._displaced.get(shown.game_id, "")
        self._displaced = {new.game_id: displaced}

    def to_bring_back(self, shown: Session) -> PackedPlay | None:
        """The game that this one displaced, or else the latest other one of its challenge."""
        displaced = self._displaced.get(shown.game_id)
        plays = [self._shelf.find(displaced)] if displaced else []
        plays += self._shelf.plays(shown.challenge.key)
        return next(
            (it for it in plays if it and it.unfinished and it.game_id != shown.game_id), None
        )

    def bring_back(self, shown: Session) -> Session | None:
        """The game on the board takes the other's place, unless it was hardly begun."""
        play = self.to_bring_back(shown)
        challenge = challenge_named(play.link, self._player) if play else None
        if not (play and challenge and (session := self._session(challenge, play))):
            return None
        ours = self._shelf.find(shown.game_id)
        self._shelf.put_aside(play.game_id, aside=False)
        if ours and play.aside and ours.key == play.key:
            if sum(move.act in CLICKS for move in shown.attempt.moves) <= STRAY_CLICKS:
                self._shelf.remove(ours.game_id)
            elif ours.unfinished:
                self._shelf.put_aside(ours.game_id)
        return session

    def note_study(self, snapshot: Snapshot) -> None:
        """Studying a position or the field of one's own unfinished game is a hint in that game."""
        if self._last_fresh and self._last_fresh.field == snapshot.field:  # even before it is begun
            self._last_fresh.note_spoiling(self._player)
        for play in self._shelf.plays():
            saved = self._shelf.load(play) if play.unfinished else None
            if not saved or (attempt := saved.attempt).assisted:
                continue
            if attempt.field == snapshot.field or attempt.position() == snapshot.position:
                attempt.play(Move(Act.HINT, None, saved.clock_ms))
                self._shelf.save(saved)
                if challenge := challenge_named(play.link, self._player):
                    challenge.note_spoiling(self._player)

    def _session(self, challenge: Challenge, play: PackedPlay | None) -> Session | None:
        saved = self._shelf.load(play)
        return Session(challenge, saved, self._now_ms) if saved and challenge.owns(saved) else None

    def _ended(self, ours: Session) -> Session | None:
        """The game as another tab finished it, before it left the shelf."""
        if ours.begun_on and (attempt := self._progress.kept_replays.attempt(ours.game_id)):
            saved = ours.saved()._replace(attempt=attempt, clock_ms=attempt.time_ms)
            return Session(ours.challenge, saved, self._now_ms)
        return None
