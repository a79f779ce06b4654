"""The review's slider, the marks along it, and playing the moves back in their own time."""

from collections.abc import Callable

from ...logic.sentences import review as say
from ...modes.review import Review
from .. import browser, dom
from ..timers import Timer

_SPEEDS = (1, 2, 4, 8, 0.5)
_LEAD_IN_MS = 400
_MOST_TICKS = 400


class Timeline:
    def __init__(self, go_to: Callable[[int], None], pass_by: Callable[[int], None]) -> None:
        """`go_to` is a move that the player chose; `pass_by` one that playback has reached."""
        self._go_to = go_to
        self._pass_by = pass_by
        self._slider = dom.by_id("timeline")
        self._ticks = dom.by_id("ticks")
        self._timer = Timer(self._advance)
        self._times_ms: list[int] = []
        self._marks: list[int] = []
        self._speed: float = _SPEEDS[0]
        self._origin = (0.0, 0.0)  # a moment of real time, and the game's time at that moment
        self.at = 0
        self.playing = False
        dom.listen(self._slider, "input", lambda _: go_to(int(self._slider.value)))
        dom.listen(self._ticks, "click", self._on_tick)

    @property
    def end(self) -> int:
        return len(self._times_ms)

    def load(self, review: Review) -> None:
        self._times_ms = [move.time_ms for move in review.moves]
        self._marks = list(review.remarks)
        self._slider.max = str(self.end)
        self._ticks.replaceChildren()
        places = {index * _MOST_TICKS // self.end: index for index in self._marks}
        for index in places.values() if len(self._marks) > _MOST_TICKS else self._marks:
            tick = dom.from_template("tick-template")
            tick.setAttribute("data-remark", review.remarks[index].value)
            tick.style.setProperty("--at", index / self.end)
            self._ticks.append(tick)

    def set(self, index: int, reading: str) -> None:
        self.at = index
        self._slider.value = str(index)
        self._slider.setAttribute("aria-valuetext", reading)

    def mark_beside(self, direction: int) -> int | None:
        beyond = (mark for mark in self._marks[::direction] if (mark - self.at) * direction > 0)
        return next(beyond, None)

    def play(self) -> None:
        self._show_playing(True)
        self._pass_by(0 if self.at == self.end else self.at)
        if self.at < self.end:
            self._origin = browser.now_ms(), self._times_ms[self.at] - _LEAD_IN_MS
        self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self._show_playing(False)

    def change_speed(self) -> None:
        self._origin = browser.now_ms(), self._game_ms()
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        button = dom.by_id("speed")
        button.textContent = say.SPEED.format(speed=self._speed)
        button.setAttribute("aria-label", say.SPEED_LABEL.format(speed=self._speed))
        if self.playing:
            self._advance()

    def _game_ms(self) -> float:
        real_ms, game_ms = self._origin
        return game_ms + (browser.now_ms() - real_ms) * self._speed

    def _advance(self) -> None:
        index, now_ms = self.at, self._game_ms()
        while index < self.end and self._times_ms[index] <= now_ms:
            index += 1
        if index == self.end:
            self._go_to(index)
            return
        if index != self.at:
            self._pass_by(index)
        self._timer.start((self._times_ms[index] - now_ms) / self._speed)

    def _show_playing(self, playing: bool) -> None:
        self.playing = playing
        button = dom.by_id("play-replay")
        button.setAttribute("data-icon", "pause" if playing else "play")
        button.firstElementChild.textContent = say.PAUSE_REPLAY if playing else say.PLAY

    def _on_tick(self, event: dom.Event) -> None:
        box = self._ticks.getBoundingClientRect()
        place = (event.clientX - box.left) / box.width * self.end
        if self._marks:
            self._go_to(min(self._marks, key=lambda mark: abs(mark - place)))
