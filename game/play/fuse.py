"""A field's time limit: burning out, and switching it off by its button or by the setting."""

from ..engine.moves import Act
from .moving import end
from .outcome import Outcome
from .seat import Seat
from .session import Session


class Fuse:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._off_by_setting: Session | None = None

    @property
    def is_spent(self) -> bool:
        session = self._seat.session
        return session.running and session.fuse_left_s == 0

    def burn_out(self) -> Outcome:
        self._seat.session.play(Act.BURN_OUT)
        return end(self._seat, self._seat.session.last_square)

    def switch_off(self) -> Outcome | None:
        if not self._seat.assist(Act.ASSIST):
            return self._seat.follow()
        self._seat.narrator.tell()
        return None

    def follow_setting(self) -> None:
        """Until the first move, switching it on again gives the fuse back."""
        seat, session = self._seat, self._seat.session
        wanted = seat.player.settings.fuse
        if session.fuse_s and not wanted and not session.attempt.over:
            self._off_by_setting = session
            seat.assist(Act.ASSIST)
        elif wanted and session is self._off_by_setting and session.status == "ready":
            seat.take(seat.saves.fresh(session.challenge))
