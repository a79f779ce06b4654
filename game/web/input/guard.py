"""A press that repeats the last one, on a spot where something else now lies, is not meant.

The spot is dead until the player presses elsewhere, moves the mouse off it, or leaves it alone.
"""

from collections.abc import Callable
from math import inf

from ..board.contacts import Button, Cell, Contact

WAIT_MS = 1500  # where the repeat would dig in a field that has been begun
DOUBLE_PRESS_MS = 330  # anywhere else, since it costs no game
_REACH_PX = {"mouse": 8, "touch": 32, "pen": 32}


class Guard:
    def __init__(self, look_again: Callable[[Contact], object]) -> None:
        """`look_again` tells what now lies where an earlier contact was."""
        self._look_again = look_again
        self._last: Contact | None = None
        self._touched_ms = self._shown_ms = -inf

    @property
    def watches_mouse(self) -> bool:
        last = self._last
        return last is not None and last.device == "mouse" and last.cell is None

    def bars(self, press: Contact, is_at_stake: bool) -> bool:
        """Call this for every press. One that was made before the board was shown is barred too."""
        waited_ms = press.time_ms - max(self._touched_ms, self._shown_ms)
        is_soon = waited_ms < (WAIT_MS if is_at_stake else DOUBLE_PRESS_MS)
        is_repeat = is_soon and self._repeats(press)
        self._touched_ms = press.time_ms
        if not is_repeat:
            self._last = press
        return is_repeat or (is_at_stake and press.time_ms < self._shown_ms)

    def note_board_shown(self, time_ms: float) -> None:
        self._shown_ms = time_ms

    def note_release(self, time_ms: float) -> None:
        self._touched_ms = time_ms

    def note_hover(self, contact: Contact) -> None:
        if self.watches_mouse and contact.device == "mouse" and not self._is_near(contact):
            self.forget()

    def forget(self) -> None:
        self._last = None

    def _is_near(self, contact: Contact) -> bool:
        reach_px = _REACH_PX.get(contact.device, 0)
        return self._last is not None and contact.distance(self._last) <= reach_px

    def _repeats(self, press: Contact) -> bool:
        last = self._last
        if last is None or press.device != last.device or press.buttons & ~Button.LEFT:
            return False
        if not self._is_near(press) or _is_alike(press.on, last.on):
            return False
        return press.device == "key" or not _is_alike(self._look_again(last), last.on)


def _is_alike(one: object, other: object) -> bool:
    """All cells count as one thing, so no run of moves is ever slowed."""
    return isinstance(other, Cell) if isinstance(one, Cell) else bool(one == other)
