"""Playing a review's moves back in their own time, or faster or slower."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from ....engine.moves import Move
from ....text.screens import review as say
from ...platform import browser, dom
from ...platform.timers import Timer

_SPEEDS = (1, 2, 4, 8, 0.5)
_LEAD_IN_MS = 400
_LONGEST_WAIT_MS = 250  # so that the clock runs on through a pause


class Playback:
    def __init__(self, reach: Callable[[int, int], None]) -> None:
        """`reach` is given the move that comes next, and the time on the game's clock."""
        self._reach = reach
        self._timer = Timer(self._advance)
        self._moves: Sequence[Move] = ()
        self._first = 0
        self._speed: float = _SPEEDS[0]
        self._origin = (0.0, 0.0)  # a moment of real time, and the game's time at that moment
        self.playing = False

    def play(self, moves: Sequence[Move], first: int) -> None:
        self._moves, self._first = moves, first
        self._origin = browser.now_ms(), moves[first].time_ms - _LEAD_IN_MS
        self._show_playing(True)
        self._advance()

    def stop(self) -> None:
        if self.playing:
            self._timer.stop()
            self._moves = ()
            self._show_playing(False)

    def change_speed(self) -> None:
        self._origin = browser.now_ms(), self._game_ms()
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        button = dom.by_id("speed")
        button.textContent = say.SPEED(speed=self._speed)
        button.setAttribute("aria-label", say.SPEED_LABEL(speed=self._speed))
        if self.playing:
            self._advance()

    def _game_ms(self) -> float:
        real_ms, game_ms = self._origin
        return game_ms + (browser.now_ms() - real_ms) * self._speed

    def _advance(self) -> None:
        moves, now_ms = self._moves, self._game_ms()
        index = bisect_right(moves, now_ms, self._first, key=lambda move: move.time_ms)
        if index < len(moves):
            self._timer.start(min((moves[index].time_ms - now_ms) / self._speed, _LONGEST_WAIT_MS))
        self._reach(index, max(0, int(now_ms)))

    def _show_playing(self, playing: bool) -> None:
        self.playing = playing
        button = dom.by_id("play-replay")
        button.title = button.firstElementChild.textContent = (
            say.PAUSE_REPLAY() if playing else say.PLAY()
        )
        button.setAttribute("data-icon", "pause" if playing else "play")
