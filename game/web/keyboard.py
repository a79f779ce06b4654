"""The keys of the board, and the shortcuts for its buttons."""

from collections.abc import Callable

from ..engine.squares import Square, each, only
from ..logic.sentences import squares as say
from . import cursor, dom
from .gestures import Gesture, Intent
from .page import Page

_ARROWS = {"arrowup": (0, -1), "arrowdown": (0, 1), "arrowleft": (-1, 0), "arrowright": (1, 0)}
_LEAPS = {"pageup": (0, -1), "pagedown": (0, 1), "home": (-1, 0), "end": (1, 0)}
_INTENTS = {"enter": Intent.TAP, " ": Intent.TAP, "f": Intent.MARK}
_SHORTCUTS = {
    "h": "hint",
    "d": "do-it",
    "r": "rewind",
    "p": "pause-or-resume",
    "n": "new-field",
    "f2": "new-field",
    "m": "flag-mode",
    "+": "zoom-in",
    "=": "zoom-in",
    "-": "zoom-out",
    "0": "zoom-fit",
    "?": "help",
    "escape": "put-away",
}


class Keyboard:
    def __init__(self, page: Page, do: Callable[[str], bool]) -> None:
        self._page = page
        self._do = do
        dom.listen(dom.document, "keydown", self._on_key)

    def _on_key(self, event: dom.Event) -> None:
        target, key = event.target, str(getattr(event, "key", "")).lower()
        at_table = target == dom.document.body or target.closest("#table")
        if event.altKey or not at_table or target.closest("select"):
            return
        square = self._page.board.square_of(target)
        if event.ctrlKey or event.metaKey:
            used = square is not None and self._go_to_corner(key)
        elif square is not None and self._use_on_board(square, key, event):
            used = True
        elif key in _ARROWS and target in (dom.document.body, self._page.viewport.element):
            used = self._go_to(self._page.board.cursor)
        else:
            used = key in _SHORTCUTS and not event.repeat and self._do(_SHORTCUTS[key])
        if used:
            event.preventDefault()

    def _use_on_board(self, square: Square, key: str, event: dom.Event) -> bool:
        page, picture = self._page, self._page.board.picture
        page.device = "keyboard"
        if direction := _ARROWS.get(key) or _LEAPS.get(key):
            line = cursor.ahead(picture.shape, square, direction)
            self._go_to(line[0 if key in _ARROWS else -1] if line else None, say.EDGES[direction])
        elif key in _INTENTS:
            if page.screen.takes_gestures and not event.repeat:
                page.screen.gesture(Gesture(_INTENTS[key], square))
        elif key == "j":
            number = cursor.next_unfinished(picture, square, backwards=event.shiftKey)
            self._go_to(number, say.NO_UNFINISHED_NUMBER)
        elif key == "s":
            page.talk.announce(cursor.surroundings(picture, square))
        elif key == "c":
            page.talk.announce(page.panel.reading())
        else:
            return False
        return True

    def _go_to_corner(self, key: str) -> bool:
        corner = {"home": min, "end": max}.get(key)
        return corner is not None and self._go_to(corner(each(self._page.board.shape.squares)))

    def _go_to(self, square: Square | None, otherwise: str = "") -> bool:
        if square is None:
            self._page.talk.announce(otherwise)
            return False
        self._page.board.point_at(square)
        self._page.viewport.reveal(only(square))
        return True
