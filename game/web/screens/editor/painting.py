"""The pointer and the keys on the editor's grid."""

from collections.abc import Callable

from ....play.editor.draft import Place
from ....play.editor.editor import Editor
from ....text.board import squares as say
from ...input.accidents import is_made_up
from ...input.bindings import key_name
from ...platform import dom
from .canvas import Canvas

_CLICK_ECHO_MS = 600
_MAIN_BUTTON, _SECOND_BUTTON = 0, 2
_ARROWS = {"ArrowUp": (0, -1), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0), "ArrowRight": (1, 0)}
_LEAPS = {"PageUp": (0, -1), "PageDown": (0, 1), "Home": (-1, 0), "End": (1, 0)}
_ERASERS = ("Backspace", "Delete")
_TYPED = {"M": "*", "H": "-", "C": "#"}  # for signs that are awkward to type


class Painting:
    def __init__(
        self,
        editor: Editor,
        canvas: Canvas,
        on_change: Callable[[], None],
        announce: Callable[[str], None],
    ) -> None:
        self._editor = editor
        self._canvas = canvas
        self._on_change = on_change
        self._announce = announce
        self._released_ms = float("-inf")
        grid = canvas.element
        dom.listen(grid, "pointerdown", self._on_down)
        dom.listen(grid, "pointermove", self._on_move)
        dom.listen(grid, "pointerup", self._on_up)
        dom.listen(grid, "pointercancel", lambda _: self._give_up())
        dom.listen(grid, "contextmenu", lambda event: event.preventDefault())
        dom.listen(grid, "click", self._on_click)
        dom.listen(grid, "focusin", self._on_focus)
        dom.listen(grid, "keydown", self._on_key)

    @property
    def _brush(self) -> str:
        """Empty while a drag only scrolls."""
        group = "position-brush" if self._editor.draft.is_position else "field-brush"
        return str(dom.document.querySelector(f"[name={group}]:checked").value)

    def _on_down(self, event: dom.Event) -> None:
        place = self._canvas.place_of(event.target)
        if not event.isPrimary:  # a second finger: this is a pinch
            self._give_up()
        elif place and self._brush and not is_made_up(event):
            erases = event.button == _SECOND_BUTTON
            if erases or event.button == _MAIN_BUTTON:
                self._canvas.element.setPointerCapture(event.pointerId)
                sign = self._editor.draft.plain_sign if erases else self._brush
                self._editor.begin_stroke(place, sign)
                self._on_change()

    def _on_move(self, event: dom.Event) -> None:
        if self._editor.is_painting and (place := self._canvas.place_under(event)):
            before = self._editor.draft
            self._editor.drag_to(place)
            if self._editor.draft != before:
                self._on_change()

    def _on_up(self, event: dom.Event) -> None:
        if self._editor.is_painting:
            self._released_ms = event.timeStamp
            self._editor.end_stroke()
            self._on_change()

    def _give_up(self) -> None:
        if self._editor.is_painting:
            self._editor.cancel_stroke()
            self._on_change()

    def _on_click(self, event: dom.Event) -> None:
        """Screen readers and voice control click with no press before it."""
        place = self._canvas.place_of(event.target)
        if place and event.timeStamp - self._released_ms > _CLICK_ECHO_MS:
            self._dab(place)

    def _on_focus(self, event: dom.Event) -> None:
        if place := self._canvas.place_of(event.target):
            self._canvas.point_at(place, take_focus=False)

    def _on_key(self, event: dom.Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        draft, here, key = self._editor.draft, self._canvas.cursor, str(event.key)
        typed = _TYPED.get(letter := key_letter(event), letter)
        if direction := _ARROWS.get(key) or _LEAPS.get(key):
            self._move(direction, leaps=key in _LEAPS, paints=event.shiftKey)
        elif key in ("Enter", " "):
            if not event.repeat:
                self._dab(here)
        elif key in _ERASERS:
            self._paint([here], draft.plain_sign)
        elif len(typed) == 1 and typed in draft.signs:
            self._paint([here], typed)
            if draft.is_position:  # so that a position can be typed straight through
                y, x = divmod(here[1] * draft.width + here[0] + 1, draft.width)
                self._go_to((x, y) if y < draft.height else here)
        else:
            return
        event.preventDefault()

    def _move(self, direction: tuple[int, int], leaps: bool, paints: bool) -> None:
        draft, (x, y), (dx, dy) = self._editor.draft, self._canvas.cursor, direction
        steps = range(max(draft.width, draft.height) if leaps else 2)
        line = [(x + dx * step, y + dy * step) for step in steps]
        line = [(x, y) for x, y in line if 0 <= x < draft.width and 0 <= y < draft.height]
        if paints and self._brush:
            self._editor.paint(line, self._brush)
            self._on_change()
        if len(line) == 1:
            self._announce(say.EDGES[direction]())
        self._go_to(line[-1])

    def _go_to(self, place: Place) -> None:
        self._canvas.point_at(place)
        self._canvas.cell(place).scrollIntoView(dom.options(block="nearest", inline="nearest"))

    def _dab(self, place: Place) -> None:
        if self._brush:
            self._editor.begin_stroke(place, self._brush)
            self._editor.end_stroke()
            self._tell_of(place)

    def _paint(self, places: list[Place], sign: str) -> None:
        self._editor.paint(places, sign)
        self._tell_of(places[-1])

    def _tell_of(self, place: Place) -> None:
        self._on_change()
        self._announce(self._canvas.cell(place).getAttribute("aria-label"))


def key_letter(event: dom.Event) -> str:
    key, code = str(getattr(event, "key", "")), str(getattr(event, "code", ""))
    return key_name(key, code, bool(event.shiftKey)).upper()
