"""The one owner of a press, on the board and in the editor. It knows nothing of the browser."""

from math import inf

from ..board.contacts import Button, Cell, Contact, Deed
from .guard import WAIT_MS, Guard
from .presses import SLOP_PX, ButtonPress, FingerPress, Press, StrokePress

_QUICKEST_FINGER_MS = 30
_STILL_AFTER_MS = 120
_LONGEST_STUTTER_MS = 500


class Recogniser:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self.press: Press | None = None
        self.is_barred = False  # the last press was not meant, so neither is its click
        self._awaits_click: Contact | None = None
        self._swiped_ms = self._glided_ms = -inf

    @property
    def pending(self) -> Deed | None:
        return self.press.pending if self.press else None

    def down(self, contact: Contact, hold_ms: int, is_at_stake: bool) -> Deed | None:
        """`is_at_stake` says that a tap here could lose a game that has been begun."""
        if not contact.is_first:
            return self.spoil()
        earlier = self.press
        is_second_hand = earlier and earlier.pending and earlier.first.device != contact.device
        self.is_barred = self._guard.bars(contact, is_at_stake)
        self._awaits_click = contact
        self.press = Press(contact) if is_second_hand else self._press_of(contact, hold_ms)
        return (earlier and earlier.give_up()) or self.press.begin()

    def move(self, contact: Contact) -> Deed | None:
        self._guard.note_hover(contact)
        if (press := self._press_by(contact)) is None:
            return None
        if contact.device == "mouse" and not contact.buttons:  # it came up in another window
            self.press = None
            return press.end(contact._replace(on=None))
        self._awaits_click = contact
        return press.move(contact)

    def up(self, contact: Contact) -> Deed | None:
        self._awaits_click = contact
        if (press := self._press_by(contact)) is None:
            return None
        self.press = None
        self._guard.note_release(contact.time_ms)
        if _is_made_up(press.first, contact) and not self.is_barred:
            self._awaits_click = None
            return press.give_up()
        return press.end(contact)

    def click(self, cell: Cell | None, time_ms: float, is_counted: bool) -> Deed | None:
        """A tap, if no real press explains it. A browser counts the clicks that a pointer makes.

        Not every press ends in a click, so one is not awaited for ever.
        """
        press, self._awaits_click = self._awaits_click, None
        is_echo = press and time_ms - press.time_ms < WAIT_MS and (is_counted or cell == press.on)
        self.is_barred = bool(self.is_barred and is_echo and is_counted)
        return Deed("tap", cell) if cell and not is_echo else None

    def hold(self) -> Deed | None:
        """The hold time has passed since the press began."""
        return self.press.hold() if self.press else None

    def spoil(self) -> Deed | None:
        """The press under way is to do nothing more."""
        if (press := self.press) is None:
            return None
        self.press = Press(press.first)
        return press.give_up()

    def cancel(self) -> Deed | None:
        """The browser has taken the press, to scroll."""
        deed, self.press = self.spoil(), None
        self._guard.forget()
        return deed

    def swiped(self, time_ms: float) -> None:
        """A finger that was scrolling the board has lifted."""
        self._swiped_ms = time_ms

    def scrolled(self, time_ms: float) -> None:
        """A finger that lands on a gliding board only means to stop it."""
        if time_ms - max(self._swiped_ms, self._glided_ms) < _LONGEST_STUTTER_MS:
            self._glided_ms = time_ms
            self.spoil()  # a busy page hears of the finger before it hears of the glide

    def _press_by(self, contact: Contact) -> Press | None:
        press = self.press
        return (
            press if press and contact.is_first and contact.device == press.first.device else None
        )

    def _press_of(self, first: Contact, hold_ms: int) -> Press:
        cell, may_tap = first.cell, not self.is_barred
        if cell and cell.is_canvas:
            paints = may_tap and not first.buttons & ~(Button.LEFT | Button.RIGHT)
            return StrokePress(first) if paints else Press(first)
        if first.on is not None and cell is None:
            return Press(first)
        # A pen's side buttons do what a mouse's would, and its eraser does nothing.
        if first.device == "mouse" or first.flags or first.buttons & ~Button.LEFT:
            return ButtonPress(first, may_tap and first.device == "mouse")
        is_gliding = first.time_ms - self._glided_ms < _STILL_AFTER_MS
        return Press(first) if is_gliding else FingerPress(first, may_tap, hold_ms)


def _is_made_up(first: Contact, last: Contact) -> bool:
    """A screen reader's press has no size, takes no time and may be anywhere: its click counts."""
    is_instant = last.time_ms - first.time_ms < _QUICKEST_FINGER_MS
    is_plain = not (first.flags or first.buttons & ~Button.LEFT)
    return first.is_sizeless and is_instant and is_plain and last.distance(first) <= SLOP_PX
