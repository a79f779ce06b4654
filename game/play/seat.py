"""The session that has the board, kept in step with its save and with other tabs.

What can wait for the paint waits for `settle`. What must outlast a reload (a loss, a hint, a
rewind) is saved at once.
"""

from ..engine.moves import Act
from ..engine.squares import Square
from ..modes.player import Player
from ..text.board import play as say
from .bin import Bin
from .narrator import Narrator
from .outcome import Outcome
from .saves import Saves
from .scoring import Scoring
from .session import Session


class Seat:
    def __init__(
        self, session: Session, player: Player, saves: Saves, bin_: Bin, scoring: Scoring
    ) -> None:
        self.player = player
        self.saves = saves
        self._bin = bin_
        self._scoring = scoring
        self.session = session
        self.narrator = Narrator(session, player)
        self.is_dealing = False

    @property
    def is_settled(self) -> bool:
        return not (self.session.has_unsaved_moves or self.session.unscored)

    def take(self, session: Session, news: str = "") -> Outcome:
        self.session, self.is_dealing = session, False
        self.narrator = Narrator(session, self.player)
        self.look_in_bin()
        self.narrator.tell(news)
        return Outcome(new_board=True)

    def look_in_bin(self) -> None:
        self.narrator.can_bring_back = bool(self._bin.to_bring_back(self.session))

    def settle(self) -> Outcome:
        """Does what could wait until the last move was painted."""
        session = self.session
        if session.has_unsaved_moves and not self.saves.save(session):
            return self.follow()
        if not session.unscored:
            return Outcome()
        with self.player.progress.store.at_one_look():
            records, remarks = self._scoring.score(session)
            self.look_in_bin()
        self.narrator.tell_result(records, remarks)
        return Outcome(sound="star" if self.narrator.voice.speech.stars or records else None)

    def follow(self) -> Outcome:
        """Another tab that has moved this game on is in the right."""
        if moved_on := self.saves.moved_on(self.session):
            return self.take(moved_on, say.FOLLOWED_TAB())
        self.session.saved_moves = len(self.session.attempt.moves)
        return Outcome()

    def follow_other_tab(self) -> Outcome:
        settled = self.settle()
        return settled if settled.new_board else self.follow()

    def assist(self, act: Act, square: Square | None = None) -> bool:
        """Saved before the help is shown. False if another tab has moved this game on."""
        session = self.session
        session.play(act, square)
        if act is Act.ASSIST and not session.in_progress:  # nothing has been played yet
            session.saved_moves = len(session.attempt.moves)
            return True
        return self.saves.save(session)

    def pause(self) -> Outcome:
        if self.session.running:
            self.session.pause()
            self.saves.save_place(self.session)
            if self.session.paused:
                self.narrator.tell_pause()
        return Outcome()

    def leave(self) -> None:
        """The board goes to something else: work is dropped, and the clock stops."""
        self.settle()
        self.is_dealing = False
        if self.session.running:
            self.pause()
        else:
            self.saves.save_place(self.session)
