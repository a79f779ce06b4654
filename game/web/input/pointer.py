"""Tells the recogniser what the browser's pointers do, and passes on what it makes of that."""

import js

from ...modes.player import Player
from ..board.contacts import Button, Cell, Contact, Deed
from ..platform import dom
from ..platform.timers import Timer
from ..shell.window import Window
from .aim import Aim
from .board_presses import BoardPresses
from .guard import Guard
from .presses import FingerPress
from .recogniser import Recogniser
from .targets import thing_at, thing_of

_KEEPS_MENU = "#modes a, #notice, input, textarea"


class Pointer:
    def __init__(self, window: Window, player: Player, aim: Aim) -> None:
        self._window = window
        self._player = player
        self._aim = aim
        self.guard = Guard(lambda contact: thing_at(contact.x, contact.y))
        self._recogniser = Recogniser(self.guard)
        self._board = BoardPresses(window, player)
        self._hold = Timer(lambda: self._follow(self._recogniser.hold()))
        self._is_swiping = self._began_on_cell = False
        window.table.on_live = self._on_live
        viewport = window.table.viewport.element
        dom.listen(dom.document, "pointerdown", self._on_down)
        self._moving = dom.Listener(dom.document, "pointermove", self._on_move)
        dom.listen(dom.document, "pointerup", self._on_up)
        dom.listen(dom.document, "pointercancel", self._on_cancel)
        dom.listen(js.window, "click", self._on_click, capture=True)
        dom.listen(dom.document, "contextmenu", self._on_menu)
        dom.listen(viewport, "touchstart", self._on_touch_start, passive=False)
        dom.listen(viewport, "touchend", self._on_touch_end, passive=True)
        dom.listen(viewport, "scroll", self._on_scroll, passive=True)
        # The middle button would scroll as it goes down, and on Linux paste as it comes up.
        self._middle = dom.Listener(viewport, "mousedown", lambda event: event.preventDefault())
        for kind in ("mouseup", "auxclick"):
            dom.prevent(viewport, kind)

    def take_over(self, last_press: dom.Event | None) -> None:
        """From the loader, with the last `pointerdown` or `keydown` that it heard."""
        if last_press:
            is_key = last_press.type == "keydown"
            x, y = (0, 0) if is_key else (last_press.clientX, last_press.clientY)
            device = "key" if is_key else last_press.pointerType
            contact = Contact(device, Button.LEFT, x, y, last_press.timeStamp, None)
            self.guard.bars(contact, is_at_stake=False)
        self._on_live()
        self._follow(None)

    def _on_live(self) -> None:
        self.guard.note_board_shown(js.Event.new("").timeStamp)

    def _on_down(self, event: dom.Event) -> None:
        contact = _contact_of(event)
        cell, is_mouse = contact.cell, contact.device == "mouse"
        is_square = cell is not None and not cell.is_canvas
        self._began_on_cell = cell is not None
        self._player.device = "mouse" if is_mouse else "touch"
        if contact.buttons == Button.RIGHT and is_square and self._aim.follows_mouse:
            event.preventDefault()  # so that the focus moves only after the paint
        self._aim.note_press(event.target, is_mouse)
        if cell and is_square and contact.buttons == Button.LEFT and self._flags(event, cell):
            contact = contact._replace(flags=True)
        if event.width < 1 and event.height < 1:
            contact = contact._replace(is_sizeless=True)
        hold_ms = self._player.settings.hold_ms
        table = self._window.table  # an arrow invites tap after tap, and goes at the board's end
        is_at_stake = is_square and (table.board.picture.opened != 0 or table.viewport.has_arrows)
        deed = self._recogniser.down(contact, hold_ms, is_at_stake)
        if self._recogniser.is_barred and not cell:
            event.preventDefault()
        if is_square and not self._window.screen.takes_gestures:
            self._recogniser.spoil()
        if not is_mouse:
            self._hold.start(hold_ms)
        self._follow(deed, contact.buttons)

    def _on_move(self, event: dom.Event) -> None:
        contact = _contact_of(event)
        self._follow(self._recogniser.move(contact), contact.buttons)

    def _on_up(self, event: dom.Event) -> None:
        self._board.let_go()
        self._follow(self._recogniser.up(_contact_of(event)))

    def _on_cancel(self, event: dom.Event) -> None:
        self._is_swiping = event.pointerType != "mouse"
        self._board.let_go()
        self._follow(self._recogniser.cancel())

    def _on_click(self, event: dom.Event) -> None:
        thing = thing_of(event.target)
        cell = thing if isinstance(thing, Cell) else None
        deed = self._recogniser.click(cell, event.timeStamp, bool(event.detail))
        if self._recogniser.is_barred:
            event.preventDefault()
        if cell or self._recogniser.is_barred:  # the listeners for buttons would delay the paint
            event.stopImmediatePropagation()
        if deed:
            self._follow(deed)

    def _on_menu(self, event: dom.Event) -> None:
        """A right button that misses its square, or slides off it, gets no menu either."""
        is_at_table = not dom.root.hasAttribute("data-away") and event.target.closest("#window")
        if (is_at_table or self._began_on_cell) and not event.target.closest(_KEEPS_MENU):
            event.preventDefault()

    def _on_touch_start(self, event: dom.Event) -> None:
        if not event.cancelable:  # how Chromium marks a touch that has caught a glide
            self._follow(self._recogniser.spoil())

    def _on_touch_end(self, event: dom.Event) -> None:
        if self._is_swiping:
            self._is_swiping = False
            self._recogniser.swiped(event.timeStamp)

    def _on_scroll(self, event: dom.Event) -> None:
        self._recogniser.scrolled(event.timeStamp)
        self._follow(None)

    def _flags(self, event: dom.Event, cell: Cell) -> bool:
        """On a number only Ctrl does, since on a Mac that is the right button."""
        is_held = event.metaKey or event.altKey or event.shiftKey
        return bool(event.ctrlKey or (is_held and self._board.is_covered(cell)))

    def _follow(self, deed: Deed | None, buttons: int = 0) -> None:
        press = self._recogniser.press
        self._moving.switch(press is not None or self.guard.watches_mouse)
        self._middle.switch(bool(buttons & Button.MIDDLE))
        self._board.show(self._recogniser.pending, isinstance(press, FingerPress), deed is not None)
        if deed and deed.cell.is_canvas:
            self._window.screen.paint(deed)
        elif deed:
            self._board.carry_out(deed, is_still_down=press is not None)


def _contact_of(event: dom.Event) -> Contact:
    """A mouse's target is what it is over. A finger's stays put, or is nudged to a near miss."""
    device, x, y = event.pointerType, event.clientX, event.clientY
    on = thing_of(event.target) if device == "mouse" else thing_at(x, y)
    return Contact(device, event.buttons, x, y, event.timeStamp, on, event.isPrimary)
