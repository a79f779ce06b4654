"""The kinds of press. Each lasts from the first button down to the last one up."""

from ..board.contacts import Button, Contact, Deed

SLOP_PX = 10
_LONGEST_TAP_MS = 400
_USUAL_TAP_MS = 150
_TAP_SHARE_OF_HOLD = 0.6
_BOTH = Button.LEFT | Button.RIGHT


class Press:
    """This kind does nothing: it is a press on a control, or one that has been spoilt."""

    def __init__(self, first: Contact) -> None:
        self.first = first

    @property
    def pending(self) -> Deed | None:
        """What the press is about to do on the board."""
        return None

    def begin(self) -> Deed | None:
        return None

    def move(self, contact: Contact) -> Deed | None:
        return None

    def end(self, contact: Contact) -> Deed | None:
        return None

    def hold(self) -> Deed | None:
        return None

    def give_up(self) -> Deed | None:
        return None


class ButtonPress(Press):
    """A flag is set as the right button goes down; the rest lands where a button comes up."""

    def __init__(self, first: Contact, may_tap: bool) -> None:
        super().__init__(first)
        self._last = first
        is_plain = first.buttons == Button.LEFT and not first.flags
        self._may_tap = may_tap and is_plain and first.cell is not None

    @property
    def pending(self) -> Deed | None:
        buttons, cell = self._last.buttons, self._last.cell
        if cell is None or cell.is_canvas:
            return None
        if buttons & Button.MIDDLE or buttons == _BOTH:
            return Deed("chord", cell)
        return Deed("tap", cell) if buttons == Button.LEFT and self._may_tap else None

    def begin(self) -> Deed | None:
        first = self.first
        marks = first.buttons == Button.RIGHT or first.flags
        return Deed("mark", first.cell) if marks and first.cell else None

    def move(self, contact: Contact) -> Deed | None:
        """A second button, and the first release of two, come as moves."""
        held, deed = self._last.buttons, None
        self._may_tap &= not contact.buttons & ~Button.LEFT
        if held & ~contact.buttons:
            self._last = contact._replace(buttons=held)
            deed = self.pending
        self._last = contact
        return deed

    def end(self, contact: Contact) -> Deed | None:
        return self.move(contact)


class FingerPress(Press):
    """Only a still finger makes a move. When in doubt it does nothing: that costs no game."""

    def __init__(self, first: Contact, may_tap: bool, hold_ms: int) -> None:
        super().__init__(first)
        self._cell, self._may_tap, self._hold_ms = first.cell, may_tap, hold_ms

    @property
    def pending(self) -> Deed | None:
        return self._cell and Deed("tap" if self._may_tap else "hold", self._cell)

    def move(self, contact: Contact) -> None:
        if contact.distance(self.first) > SLOP_PX:
            self._cell = None

    def hold(self) -> Deed | None:
        cell, self._cell = self._cell, None
        return cell and Deed("hold", cell)

    def end(self, contact: Contact) -> Deed | None:
        self.move(contact)
        held_ms = contact.time_ms - self.first.time_ms
        if held_ms >= self._hold_ms:  # the timer was late
            return self.hold()
        # However short the hold, an ordinary tap must not fall into the gap before it.
        longest_ms = min(_LONGEST_TAP_MS, max(_USUAL_TAP_MS, self._hold_ms * _TAP_SHARE_OF_HOLD))
        return self.pending if self._may_tap and held_ms <= longest_ms else None


class StrokePress(Press):
    """Paints the editor's canvas from the moment that it lands. The right button erases."""

    def begin(self) -> Deed | None:
        cell = self.first.cell
        return cell and Deed("erase" if self.first.buttons & Button.RIGHT else "paint", cell)

    def move(self, contact: Contact) -> Deed | None:
        return Deed("drag", contact.cell) if contact.cell and contact.cell.is_canvas else None

    def end(self, contact: Contact) -> Deed | None:
        return self.first.cell and Deed("lift", self.first.cell)

    def give_up(self) -> Deed | None:
        return self.first.cell and Deed("drop", self.first.cell)
