"""The pointer and the keys on the editor's grid."""

from collections.abc import Callable

from ....play.editor.draft import Place
from ....play.editor.editor import Editor
from ....text.board import squares as say
from ...board.contacts import Deed
from ...input.bindings import key_name
from ...platform import dom
from .canvas import Canvas
from .palette import Palette

_ARROWS = {"ArrowUp": (0, -1), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0), "ArrowRight": (1, 0)}
_LEAPS = {"PageUp": (0, -1), "PageDown": (0, 1), "Home": (-1, 0), "End": (1, 0)}
_ERASERS = ("Backspace", "Delete")
_TYPED = {"M": "*", "H": "-", "C": "#"}  # for signs that are awkward to type


class Painting:
    def __init__(
        self,
        editor: Editor,
        canvas: Canvas,
        palette: Palette,
        on_change: Callable[[], None],
        announce: Callable[[str], None],
    ) -> None:
        self._editor = editor
        self._canvas = canvas
        self._palette = palette
        self._on_change = on_change
        self._announce = announce
        dom.listen(canvas.element, "focusin", self._on_focus)
        dom.listen(canvas.element, "keydown", self._on_key)

    def follow(self, deed: Deed) -> None:
        editor, place = self._editor, (deed.cell.x, deed.cell.y)
        before = editor.draft
        if deed.kind == "tap":
            self._dab(place)
        elif deed.kind in ("paint", "erase") and (brush := self._palette.brush):
            editor.begin_stroke(place, brush if deed.kind == "paint" else None)
        elif not editor.is_painting:
            return
        elif deed.kind == "drag":
            editor.drag_to(place)
        elif deed.kind == "lift":
            editor.end_stroke()
        else:
            editor.cancel_stroke()
        if deed.kind != "drag" or editor.draft != before:
            self._on_change()

    def _on_focus(self, event: dom.Event) -> None:
        if place := self._canvas.place_of(event.target):
            self._canvas.point_at(place, take_focus=False)

    def _on_key(self, event: dom.Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        draft, here, key = self._editor.draft, self._canvas.cursor, str(event.key)
        typed = key if key in "#*" else _TYPED.get(letter := key_letter(event), letter)
        if direction := _ARROWS.get(key) or _LEAPS.get(key):
            self._move(direction, leaps=key in _LEAPS, paints=event.shiftKey)
        elif key in ("Enter", " "):
            if not event.repeat:
                self._dab(here)
        elif key in _ERASERS:
            self._editor.erase(here)
            self._tell_of(here)
        elif len(typed) == 1 and typed in draft.signs:
            self._editor.paint([here], typed)
            self._tell_of(here)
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
        if paints and (brush := self._palette.brush):
            self._editor.paint(line, brush)
            self._on_change()
        if len(line) == 1:
            self._announce(say.EDGES[direction]())
        self._go_to(line[-1])

    def _go_to(self, place: Place) -> None:
        self._canvas.point_at(place)
        self._canvas.cell(place).scrollIntoView(dom.options(block="nearest", inline="nearest"))

    def _dab(self, place: Place) -> None:
        if brush := self._palette.brush:
            self._editor.begin_stroke(place, brush)
            self._editor.end_stroke()
            self._tell_of(place)

    def _tell_of(self, place: Place) -> None:
        self._on_change()
        self._announce(self._canvas.reading_of(place))


def key_letter(event: dom.Event) -> str:
    key, code = str(getattr(event, "key", "")), str(getattr(event, "code", ""))
    return key_name(key, code, bool(event.shiftKey)).upper()
