"""Shows the clock, the fuse and the goal, and calls for a tick at each whole second."""

from collections.abc import Callable

from ....play.session import Session
from ....text.board import play as say
from ...board.counters import FUSE_WARNING_S
from ...board.table import Table
from ...platform.timers import Timer
from ...shell.sounds import Sounds


class Clock:
    def __init__(self, table: Table, sounds: Sounds, tick: Callable[[], None]) -> None:
        self._table = table
        self._sounds = sounds
        self._tick = tick
        self._timer = Timer(self._on_second)
        self._shown: object = None
        self._warned_at_s = 0

    def show(self, session: Session, hidden: bool) -> None:
        """Most moves change nothing here, and then the page is not touched."""
        clock_ms, left_s = session.clock_ms, session.fuse_left_s
        masked = (hidden and not session.attempt.over) or not session.challenge.is_timed
        standing = session.challenge.standing(session)
        shown = clock_ms // 1000, left_s, masked, standing, session.running
        if shown == self._shown:
            return
        self._shown = shown
        if session.fuse_s and left_s is not None:
            self._table.counters.show_fuse(left_s, session.fuse_s)
        else:
            self._table.counters.show_clock(clock_ms, masked)
        if standing:
            self._table.message_bar.show_goal(standing.text, missed=not standing.still_possible)
        if session.running:
            self._timer.start(0 if left_s == 0 else 1000 - clock_ms % 1000)
        else:
            self._timer.stop()
        if session.running and left_s and left_s <= FUSE_WARNING_S:
            self._warn(left_s)

    def stop(self) -> None:
        self._shown = None
        self._timer.stop()

    def _on_second(self) -> None:
        self._shown = None
        self._tick()

    def _warn(self, left_s: int) -> None:
        if left_s != self._warned_at_s:
            self._warned_at_s = left_s
            self._sounds.play("fuse")
            if left_s in (FUSE_WARNING_S, 5):
                self._table.message_bar.announce(say.FUSE_WARNING(left_s))
