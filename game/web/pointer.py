"""Feeds the browser's pointer events to the gesture machines, and shows a press in progress."""

from ..engine.squares import Square, holds, only
from . import browser, dom
from .clicks import pressed_by
from .gestures import Button, Gesture, Intent, Mouse, Touch
from .page import Page
from .timers import Timer

_BUZZ_MS = 15
_CLICK_ECHO_MS = 600


class Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._mouse = Mouse()
        self._touch = Touch()
        self._hold = Timer(self._on_hold)
        self._shown: Gesture | None = None
        self._swiping = False
        self._last_press_ms = float("-inf")
        viewport = page.viewport.element
        dom.listen(dom.document, "pointerdown", self._on_down)
        dom.listen(dom.document, "pointermove", self._on_move)
        dom.listen(dom.document, "pointerup", self._on_up)
        dom.listen(dom.document, "pointercancel", self._on_cancel)
        dom.listen(viewport, "touchend", self._on_touch_end, passive=True)
        dom.listen(viewport, "scroll", lambda e: self._touch.scrolled(e.timeStamp), passive=True)
        dom.listen(viewport, "contextmenu", lambda event: event.preventDefault())
        dom.listen(page.board.element, "mousedown", self._forbid_autoscroll)
        dom.listen(page.board.element, "click", self._on_click)

    def _square(self, event: dom.Event) -> Square | None:
        page = self._page
        return page.board.square_of(event.target) if page.screen.takes_gestures else None

    def _on_down(self, event: dom.Event) -> None:
        square = self._square(event)
        self._page.device = "mouse" if event.pointerType == "mouse" else "touch"
        if event.pointerType == "mouse":
            self._mouse.cancel()
            if square is not None:
                self._feed_mouse(event, square)
        elif event.isPrimary and not self._touch.pending:
            hold_ms = self._page.settings.hold_ms
            self._touch.down(square, event.clientX, event.clientY, event.timeStamp, hold_ms)
            self._hold.start(hold_ms)
            self._finish(None)
        else:
            self._touch.cancel()
            self._finish(None)

    def _on_move(self, event: dom.Event) -> None:
        if self._mouse.buttons and event.pointerType == "mouse":
            self._feed_mouse(event, self._square(event))
        elif self._touch.pending:
            self._touch.move(event.clientX, event.clientY)
            self._finish(None)

    def _on_up(self, event: dom.Event) -> None:
        if event.pointerType != "mouse":
            self._last_press_ms = event.timeStamp
            self._touch.move(event.clientX, event.clientY)
            self._finish(self._touch.up(event.timeStamp))
        elif self._mouse.buttons:
            self._feed_mouse(event, self._square(event))

    def _on_cancel(self, event: dom.Event) -> None:
        self._swiping = event.pointerType != "mouse"
        self._mouse.cancel()
        self._touch.cancel()
        self._finish(None)

    def _on_touch_end(self, event: dom.Event) -> None:
        if self._swiping:
            self._swiping = False
            self._touch.swiped(event.timeStamp)

    def _on_hold(self) -> None:
        gesture = self._touch.hold_counted()
        if gesture and self._page.settings.vibration and self._is_covered(gesture.square):
            browser.vibrate(_BUZZ_MS)
        self._finish(gesture)

    def _on_click(self, event: dom.Event) -> None:
        """Screen readers and voice control click with no press before it."""
        square = self._square(event)
        if square is not None and event.timeStamp - self._last_press_ms > _CLICK_ECHO_MS:
            self._finish(Gesture(Intent.TAP, square))

    def _forbid_autoscroll(self, event: dom.Event) -> None:
        if event.buttons & Button.MIDDLE:
            event.preventDefault()

    def _feed_mouse(self, event: dom.Event, square: Square | None) -> None:
        self._last_press_ms = event.timeStamp
        buttons = Button(event.buttons & 7)
        # Ctrl and a click is the Mac's right click, whichever is let go first.
        if buttons == Button.LEFT and event.ctrlKey and event.type == "pointerdown":
            self._finish(None if square is None else Gesture(Intent.MARK, square))
        else:
            self._finish(self._mouse.update(buttons, square))

    def _is_covered(self, square: Square) -> bool:
        return not holds(self._page.board.picture.opened, square)

    def _finish(self, gesture: Gesture | None) -> None:
        self._show_press()
        page = self._page
        if gesture and page.screen.takes_gestures:
            page.board.cursor = gesture.square
            page.chores.add(page.focus_board)
            page.screen.gesture(gesture)

    def _show_press(self) -> None:
        page, touch = self._page, self._touch.pending
        pending = touch or self._mouse.pending
        if pending == self._shown:
            return
        self._shown = pending
        board = page.board
        pressed = pressed_by(pending, board.picture, page.settings) if pending else 0
        board.tag_all("data-pressed", pressed)
        board.tag_all("data-holding", only(touch.square) & ~board.picture.opened if touch else 0)
        page.panel.wince(pending is not None)
