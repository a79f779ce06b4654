"""Feeds the browser's pointer events to the gesture machines, and shows a press in progress."""

from ...engine.squares import Square, holds, only
from ...modes.player import Player
from ...play.clicks import intent_of_hold, pressed_by
from ...play.gesture import Gesture, Intent
from ..platform import browser, dom
from ..platform.timers import Timer
from ..shell.window import Window
from .accidents import Accidents, is_made_up
from .aim import Aim
from .gestures import Button, Mouse, Touch, pen_gesture

_BUZZ_MS = 15


class Pointer:
    def __init__(self, window: Window, player: Player, aim: Aim) -> None:
        self._window = window
        self._table = window.table
        self._player = player
        self._mouse = Mouse()
        self._touch = Touch()
        self._hold = Timer(self._on_hold)
        self._shown: Gesture | None = None
        self._swiping = False
        self._aim = aim
        self._accidents = Accidents()
        viewport = self._table.viewport.element
        dom.listen(dom.document, "pointerdown", self._on_down)
        self._moving = dom.Listener(dom.document, "pointermove", self._on_move)
        dom.listen(dom.document, "pointerup", self._on_up)
        dom.listen(dom.document, "pointercancel", self._on_cancel)
        dom.listen(viewport, "touchstart", self._on_touch_start, passive=False)
        dom.listen(viewport, "touchend", self._on_touch_end, passive=True)
        dom.listen(viewport, "scroll", self._on_scroll, passive=True)
        dom.prevent(dom.by_id("frame"), "contextmenu")
        self._middle = dom.Listener(self._table.board.element, "mousedown", self._on_mouse_down)
        dom.listen(self._table.board.element, "click", self._on_click)

    def _square(self, event: dom.Event) -> Square | None:
        return (
            self._table.board.square_of(event.target)
            if self._window.screen.takes_gestures
            else None
        )

    def _on_down(self, event: dom.Event) -> None:
        if is_made_up(event):
            return
        target, kind, buttons = event.target, event.pointerType, event.buttons
        under, is_mouse = self._table.board.square_of(target), kind == "mouse"
        self._player.device = "mouse" if is_mouse else "touch"
        if buttons == Button.RIGHT and under is not None and self._aim.follows_mouse:
            event.preventDefault()  # so that the focus moves only after the paint
        self._aim.note_press(target, is_mouse)
        is_stray = self._accidents.is_stray(event, under is not None)
        self._moving.switch(True)
        self._middle.switch(bool(buttons & Button.MIDDLE))
        square = under if self._window.screen.takes_gestures and not is_stray else None
        if kind == "pen" and buttons != Button.LEFT:  # only the tip digs
            self._touch.cancel()
            self._finish(pen_gesture(buttons & 7, square))
        elif (
            square is not None and buttons == Button.LEFT and self._flags_by_modifier(event, square)
        ):
            self._finish(Gesture(Intent.MARK, square))
        elif is_mouse:
            self._mouse.cancel()
            if square is not None:
                self._feed_mouse(event, square)
        elif event.isPrimary and not self._touch.pending:
            hold_ms = self._player.settings.hold_ms
            self._touch.down(square, event.clientX, event.clientY, event.timeStamp, hold_ms)
            self._hold.start(hold_ms)
            self._finish(None)
        else:
            self._touch.cancel()
            self._finish(None)

    def _on_move(self, event: dom.Event) -> None:
        self._middle.switch(bool(event.buttons & Button.MIDDLE))
        if not event.buttons and not (self._mouse.buttons or self._touch.pending):
            self._moving.switch(False)
        elif self._mouse.buttons and event.pointerType == "mouse":
            if not event.buttons:  # it came up unseen, in another window
                self._mouse.cancel()
            self._accidents.note_button(event)
            self._feed_mouse(event, self._square(event))
        elif self._touch.pending and event.pointerType != "mouse":
            self._touch.move(event.clientX, event.clientY)
            self._finish(None)

    def _on_up(self, event: dom.Event) -> None:
        if is_made_up(event) and not self._touch.pending:
            return
        self._accidents.note_release(event)
        self._table.board.tag_all("data-held", 0)
        if event.pointerType != "mouse":
            self._touch.move(event.clientX, event.clientY)
            self._finish_touch(self._touch.up(event.timeStamp))
        elif self._mouse.buttons:
            self._feed_mouse(event, self._square(event))

    def _on_cancel(self, event: dom.Event) -> None:
        self._accidents.note_scroll()
        self._swiping = event.pointerType != "mouse"
        self._table.board.tag_all("data-held", 0)
        self._mouse.cancel()
        self._touch.cancel()
        self._finish(None)

    def _on_touch_start(self, event: dom.Event) -> None:
        if not event.cancelable:  # how Chromium marks a touch that has caught a glide
            self._touch.cancel()
            self._show_press()

    def _on_touch_end(self, event: dom.Event) -> None:
        if self._swiping:
            self._swiping = False
            self._touch.swiped(event.timeStamp)

    def _on_scroll(self, event: dom.Event) -> None:
        self._touch.scrolled(event.timeStamp)
        self._show_press()

    def _on_hold(self) -> None:
        gesture = self._touch.hold_counted()
        if gesture and self._intent_of_hold(gesture.square):
            self._table.board.tag_all("data-held", only(gesture.square))
        self._finish_touch(gesture)

    def _on_click(self, event: dom.Event) -> None:
        """Screen readers and voice control click with no press before it."""
        event.stopPropagation()  # the listeners for buttons and links would delay the paint
        if not self._accidents.is_echo(event) and (square := self._square(event)) is not None:
            self._finish(Gesture(Intent.TAP, square))

    def _on_mouse_down(self, event: dom.Event) -> None:
        if event.buttons & Button.MIDDLE:
            event.preventDefault()  # or the browser would start scrolling

    def _flags_by_modifier(self, event: dom.Event, square: Square) -> bool:
        """On a number only Ctrl does, since on a Mac that is the right button."""
        is_covered = not holds(self._table.board.picture.opened, square)
        return bool(
            event.ctrlKey or (is_covered and (event.metaKey or event.altKey or event.shiftKey))
        )

    def _feed_mouse(self, event: dom.Event, square: Square | None) -> None:
        self._finish(self._mouse.update(event.buttons & 7, square))

    def _intent_of_hold(self, square: Square) -> Intent | None:
        board = self._table.board
        if not board.has(square):
            return None
        return intent_of_hold(square, board.picture, self._player.settings)

    def _finish_touch(self, gesture: Gesture | None) -> None:
        if gesture and gesture.intent is Intent.MARK:
            intent = self._intent_of_hold(gesture.square)
            gesture = Gesture(intent, gesture.square) if intent else None
            if gesture and self._player.settings.vibration:
                browser.vibrate(_BUZZ_MS)
        self._finish(gesture)

    def _finish(self, gesture: Gesture | None) -> None:
        self._show_press(is_a_move=gesture is not None)
        # A key may have changed the field since the press began.
        if gesture and self._window.screen.takes_gestures and self._table.board.has(gesture.square):
            self._table.board.cursor = gesture.square
            self._window.chores.add(self._table.board.follow_cursor)
            self._window.gesture(gesture)

    def _show_press(self, is_a_move: bool = False) -> None:
        touch = self._touch.pending
        pending = touch or self._mouse.pending
        if pending == self._shown:
            return
        self._shown = pending
        board = self._table.board
        pressed = pressed_by(pending, board.picture, self._player.settings) if pending else 0
        board.tag_all("data-pressed", 0 if self._table.aids.is_pencil_on else pressed)
        can_hold = touch and self._intent_of_hold(touch.square)
        board.tag_all("data-holding", only(touch.square) if touch and can_hold else 0)
        if is_a_move:  # the squares are painted first
            self._window.chores.add(self._show_effort)
        else:
            self._show_effort()

    def _show_effort(self) -> None:
        self._table.aids.outline(self._shown.square if self._shown else None)
        self._table.counters.wince(self._shown is not None)
