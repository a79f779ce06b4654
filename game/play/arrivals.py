"""The ways in which another game comes to the board. None of them loses the one that leaves."""

from collections.abc import Sequence

from ..engine.moves import Act, Move
from ..modes.challenge import Challenge
from ..progress.plays import PackedPlay
from ..text.board import play as say
from .bin import Bin
from .fuse import Fuse
from .outcome import Outcome
from .seat import Seat
from .session import Session


class Arrivals:
    def __init__(self, seat: Seat, bin_: Bin, fuse: Fuse) -> None:
        self._seat = seat
        self._saves = seat.saves
        self._bin = bin_
        self._fuse = fuse
        self._at_one_look = seat.player.progress.store.at_one_look

    def take_up(self, challenge: Challenge, returning: bool = False) -> Outcome:
        """A return finds even a finished game as it was; a new arrival only an unfinished one."""
        seat = self._seat
        challenge.admit(seat.player)
        seat.settle()
        wants_result = returning or challenge.shows_old_result
        if challenge.link == seat.session.challenge.link:
            if seat.session.in_progress:
                return seat.follow_other_tab()
            if wants_result and seat.session.attempt.over:  # kept, with any news of a record
                return self.refresh()
        with self._at_one_look():
            seat.leave()
            session = self._saves.restored(challenge)
            if session and session.attempt.over and not wants_result:
                session = None
            return self._open(session or self._saves.fresh(challenge))

    def start(self, challenge: Challenge) -> Outcome:
        """A new field. But another challenge than this one goes on with its unfinished game."""
        is_same = challenge.key == self._seat.session.challenge.key
        waiting = None if is_same else self._saves.restored(challenge)
        return self._begin(
            waiting if waiting and waiting.in_progress else self._saves.fresh(challenge)
        )

    def try_again(self) -> Outcome:
        session = self._seat.session
        moves = [Move(Act.ASSIST)]
        return self._begin(self._saves.second_try(session.challenge, session.attempt.field, moves))

    def play_on(self, challenge: Challenge, moves: Sequence[Move]) -> Outcome:
        """Takes over someone's game after these moves, as an assisted try."""
        assist = Move(Act.ASSIST, None, moves[-1].time_ms if moves else 0)
        session = self._saves.second_try(challenge, challenge.field, [*moves, assist])
        session.resume()
        return self._begin(session, say.TAKEN_OVER())

    def bring_back(self) -> Outcome:
        self._seat.leave()
        return self.go_back_to(self._bin.to_bring_back(self._seat.session))

    def go_back_to(self, play: PackedPlay | None) -> Outcome:
        """Any game on the shelf or in the bin."""
        with self._at_one_look():
            self._seat.leave()
            if not (play and (session := self._saves.session_of(play.game_id))):
                self._seat.look_in_bin()
                return self.refresh()
            self._bin.take_out(play, self._seat.session)
            return self._open(session, say.BROUGHT_BACK() if session.paused else "")

    def put_in_bin(self, play: PackedPlay) -> Outcome:
        """If it is on the board, a new field takes its place."""
        shown = self._seat.session
        if play.game_id == shown.game_id:
            return self.start(shown.challenge)
        self._bin.put_in(play)
        return Outcome()

    def look_for_unfinished(self) -> Outcome:
        """A backup may have brought this game's later state, or a game for an idle board."""
        seat = self._seat
        followed = seat.follow_other_tab()
        seat.look_in_bin()
        is_idle = not seat.session.in_progress
        if is_idle and (waiting := self._saves.waiting_for(seat.session.challenge)):
            return self._open(waiting)
        return followed if followed.new_board else self.refresh()

    def refresh(self, news: str = "") -> Outcome:
        """Puts away any proof, and says what stands. `news` is said instead, or after a win."""
        self._fuse.follow_setting()
        self._seat.narrator.tell(news)
        return Outcome()

    def _begin(self, session: Session, news: str = "") -> Outcome:
        """A session that the player chose in place of the saved one."""
        with self._at_one_look():
            self._seat.leave()
            self._bin.make_way(self._seat.session, session)
            outcome = self._open(session, news)
            self._saves.save(session)
        return outcome

    def _open(self, session: Session, news: str = "") -> Outcome:
        """A fresh session is saved only at its first move."""
        outcome = self._seat.take(session, news)
        if session.fuse_s:
            self.refresh(news)
        return outcome
