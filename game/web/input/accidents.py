"""Presses that the player did not mean, or that the browser makes up."""

from math import inf

import js

from ..platform import dom
from ..platform.timers import Timer
from .double_press import DoublePress

_PRESSABLE = "a, button, label, input, select, summary"
_MIDDLE_BUTTON = 1
_PASTE_ECHO_MS = 200
_CLICK_ECHO_MS = 600
_FINGER_PX = 20


def is_made_up(event: dom.Event) -> bool:
    """A screen reader's pointer has no size, and may be anywhere: its click names the square.

    Some Android phones give a real finger no size either.
    """
    return bool(event.width < 1 and event.height < 1) and "Android" not in js.navigator.userAgent


class Accidents:
    def __init__(self) -> None:
        self._double = DoublePress()
        self._released = -inf, inf, inf  # when and where the last real press ended
        self._was_on_board = False
        self._stray_click = dom.Listener(js.window, "click", self._drop_stray_click, capture=True)
        # On Linux the middle button pastes. A timer waits for the chord, however slow that is.
        self._paste = dom.Listener(js.window, "paste", _drop, capture=True)
        self._paste_timer = Timer(lambda: self._paste.switch(False))

    def is_stray(self, event: dom.Event, is_on_board: bool) -> bool:
        """Call this for every real press. All squares count as one thing to press."""
        target = "board" if is_on_board else event.target.closest(_PRESSABLE)
        place = event.clientX, event.clientY
        is_stray = self._double.is_stray(event.pointerType, target, *place, event.timeStamp)
        self._was_on_board = is_on_board
        self._stray_click.switch(is_stray)
        if is_stray:
            event.preventDefault()
        return is_stray

    def note_button(self, event: dom.Event) -> None:
        if self._was_on_board and event.button == _MIDDLE_BUTTON:
            self._paste.switch(True)
            self._paste_timer.start(_PASTE_ECHO_MS)

    def note_release(self, event: dom.Event) -> None:
        self._released = event.timeStamp, event.clientX, event.clientY
        self._double.released(self._released[0])
        self.note_button(event)

    def note_scroll(self) -> None:
        self._double.forget()

    def is_echo(self, click: dom.Event) -> bool:
        """Whether a click on a square only follows a press, which has had its effect."""
        time_ms, x, y = self._released
        if click.timeStamp - time_ms > _CLICK_ECHO_MS:
            return False
        if self._was_on_board:
            return True
        box = click.target.getBoundingClientRect()  # a browser moves a near miss onto a square
        return bool(max(box.left - x, x - box.right, box.top - y, y - box.bottom) < _FINGER_PX)

    def _drop_stray_click(self, event: dom.Event) -> None:
        if event.detail and event.timeStamp - self._released[0] < _CLICK_ECHO_MS:
            _drop(event)


def _drop(event: dom.Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
