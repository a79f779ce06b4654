"""The keys of the board, and the shortcuts for its buttons."""

from collections.abc import Callable

from ...engine.orientation import Direction
from ...engine.squares import Square, Squares, each, holds, only
from ...modes.player import Player
from ...play.gesture import Gesture, Intent
from ...text.board import squares as say
from ..board.contacts import Button, Cell, Contact
from ..platform import dom
from ..shell.window import Window
from . import cursor
from .aim import Aim
from .bindings import actions_by_key, key_name
from .guard import Guard

_ARROWS = {"arrowup": (0, -1), "arrowdown": (0, 1), "arrowleft": (-1, 0), "arrowright": (1, 0)}
_LEAPS = {"pageup": (0, -1), "pagedown": (0, 1), "home": (-1, 0), "end": (1, 0)}
_INTENTS = {"open": Intent.TAP, "flag": Intent.MARK}
_MODIFIERS = {"shift", "control", "alt", "meta"}
_TAKES_TYPING = "select, textarea, input:not([type=range], [type=checkbox], [type=radio])"
_CONTROLS = "a, button, input, summary"


class Keyboard:
    def __init__(
        self, window: Window, player: Player, aim: Aim, guard: Guard, do: Callable[[str], bool]
    ) -> None:
        self._window = window
        self._table = window.table
        self._player = player
        self._aim = aim
        self._do = do
        self._guard = guard
        dom.listen(dom.document, "keydown", self._on_key)

    def _on_key(self, event: dom.Event) -> None:
        target = event.target
        if not hasattr(event, "key"):  # a browser is filling in a form
            return
        key = key_name(event.key, event.code, event.shiftKey)
        self._aim.note_key(key)
        if key in _MODIFIERS or event.altKey or event.defaultPrevented:
            return
        square = self._table.board.square_of(target)
        if self._is_barred(key, square, event):
            used = True
        elif not self._is_at_table(target):
            used = False
        elif event.ctrlKey or event.metaKey:
            used = square is not None and self._go_to_corner(key)
        elif direction := _ARROWS.get(key) or _LEAPS.get(key):
            used = self._move(square, direction, key in _ARROWS, target)
        else:
            used = self._use(key, square, event)
        if used:
            event.preventDefault()

    def _is_barred(self, key: str, square: Square | None, event: dom.Event) -> bool:
        """A button that goes hands the focus to the board, where a second Enter would dig."""
        if key not in ("enter", " "):
            self._guard.forget()
            return False
        board = self._table.board
        if square is None and not self._presses_control(event.target):
            square = self._hovered
        cell = None if square is None else Cell(*board.shape.xy(square))
        press = Contact("key", Button.LEFT, 0, 0, event.timeStamp, cell)
        return self._guard.bars(press, is_at_stake=bool(cell and board.picture.opened))

    @property
    def _hovered(self) -> Square | None:
        return self._aim.hovered if self._window.screen.takes_gestures else None

    def _presses_control(self, target: dom.Element) -> bool:
        """Whether Enter is for the control that has the focus, and not for a square."""
        control = target.closest(_CONTROLS)
        return bool(control and (self._hovered is None or not self._aim.was_pressed(control)))

    def _is_at_table(self, target: dom.Element) -> bool:
        is_shown = self._table.viewport.element.offsetWidth and not self._window.is_covered
        return bool(is_shown and not target.closest(_TAKES_TYPING))

    def _use(self, key: str, square: Square | None, event: dom.Event) -> bool:
        action = actions_by_key(self._player.settings.keys).get(key)
        if action in _INTENTS:
            return self._press(_INTENTS[action], key in ("enter", " "), square, event)
        if square is not None and self._read(action, square, event.shiftKey):
            return True
        return action is not None and not event.repeat and self._do(action)

    def _press(self, intent: Intent, clicks: bool, square: Square | None, event: dom.Event) -> bool:
        """`clicks` is true of a key that would press a button."""
        if clicks and self._presses_control(event.target):
            return False
        hovered = self._hovered
        if hovered is None and square is None:
            return clicks and self._do("resume") and self._go_to(self._table.board.cursor)
        if event.repeat:
            return True
        if hovered is not None:
            event.target.blur()  # a ring elsewhere would name another square
            self._table.board.point_at(hovered, take_focus=False)
            self._act(intent, hovered)
        elif square is not None and self._aim.cursor_is_shown:
            self._player.device = "keyboard"
            self._act(intent, square)
        else:
            self._go_to(square)
        return True

    def _move(
        self,
        square: Square | None,
        direction: Direction,
        one_step: bool,
        target: dom.Element,
    ) -> bool:
        board = self._table.board
        if square is None:
            return one_step and not target.closest("input, #message") and self._go_to(board.cursor)
        heading = board.heading(direction)
        if one_step:
            found = cursor.step(board.shape, square, heading)
        else:
            found = next(reversed(cursor.ahead(board.shape, square, heading)), None)
        self._go_to(found, say.EDGES[direction]())
        self._take_up_keys()
        return True

    def _read(self, action: str | None, square: Square, backwards: bool) -> bool:
        board, message_bar = self._table.board, self._table.message_bar
        picture = board.picture
        if action == "jump":
            self._jump(cursor.unfinished(picture), backwards, say.NO_UNFINISHED_NUMBER())
        elif action == "go-to-marked":
            self._jump(self._marked(), backwards, say.NOTHING_MARKED())
        elif action == "repeat":
            message_bar.repeat()
        elif action == "surroundings":
            message_bar.announce(cursor.surroundings(picture, square, board.orientation))
            self._table.pointing.show(square, briefly=True)
        elif action == "totals":
            pointing = self._table.pointing
            place, words = cursor.next_total(board.layout, picture, square, pointing.place)
            pointing.rest_on(place)
            message_bar.announce(words)
        elif action == "counters":
            message_bar.announce(self._table.counters.reading())
        else:
            return False
        self._take_up_keys()
        return True

    def _take_up_keys(self) -> None:
        self._aim.cursor_is_shown = True
        if self._player.device != "keyboard":
            self._player.device = "keyboard"
            self._window.screen.remind()

    def _act(self, intent: Intent, square: Square) -> None:
        """A key that can do nothing says why, since a screen reader would show no other sign."""
        if not self._window.screen.takes_gestures:
            self._table.message_bar.repeat()
        elif not holds(self._table.board.picture.opened, square):
            self._window.gesture(Gesture(intent, square))
        elif intent is Intent.MARK:
            self._table.message_bar.announce(say.ALREADY_OPEN())
        else:  # keys have no other way to chord, so the setting for clicks does not bind them
            self._window.gesture(Gesture(Intent.CHORD, square))

    def _marked(self) -> Squares:
        board = self._table.board
        start = 0 if board.start is None or board.picture.opened else only(board.start)
        return board.marks.answer or board.marks.clues or start

    def _jump(self, squares: Squares, backwards: bool, otherwise: str) -> None:
        here, shown = self._table.board.cursor, self._table.board.orientation
        if squares == only(here):
            self._go_to(None, say.NO_OTHER())
        else:
            self._go_to(cursor.next_among(squares, here, shown, backwards), otherwise)

    def _go_to_corner(self, key: str) -> bool:
        corner = {"home": min, "end": max}.get(key)
        board = self._table.board
        return corner is not None and self._go_to(
            corner(each(board.shape.squares), key=board.place)
        )

    def _go_to(self, square: Square | None, otherwise: str = "") -> bool:
        if square is None:
            self._table.message_bar.announce(otherwise)
            return False
        self._aim.cursor_is_shown = True
        self._table.board.point_at(square)
        self._table.viewport.reveal(only(square))
        # With large text the page itself scrolls too.
        self._table.board.cell(square).scrollIntoView(dom.options(block="nearest"))
        return True
