"""Takes over from the loader, and leaves it the screen to show at the next visit.

static/boot/first-paint.js and early-presses.js are the other half, and know nothing of the game.
"""

from collections.abc import Iterable

import js
from pyodide.ffi import create_proxy

from ...play.gesture import Gesture, Intent
from ..input.pointer import Pointer
from ..platform import dom
from ..shell.app import App

_CONTROLS = "a[href^='#'], button"
_NAMING = ("id", "href", "data-do")


def bring_real_window() -> None:
    js.surefoot.waking.bringRealWindow()


class Waking:
    def __init__(self, app: App, pointer: Pointer) -> None:
        self._app = app
        self._pointer = pointer
        self._left: dom.Element = None  # by the loader's copy of the window
        self._is_as_seen = False
        app.window.before_first_screen = self._take_window

    def take_presses(self) -> None:
        self._is_as_seen = getattr(self._left, "sight", "") == _sight(self._app)
        if self._is_as_seen:
            for name, left, top in self._left.scrolls:
                self._app.window.chores.finish()
                if scroller := dom.by_id(name):
                    scroller.scrollTo(left, top)
            if self._left.focused and (twin := _twin_of(self._left.focused)):
                dom.focus(twin)
        js.surefoot.waking.handOver(create_proxy(self._carry_out))

    def _take_window(self) -> None:
        self._left = js.surefoot.waking.removeCopy()
        self._app.window.table.board.show_posture()
        self._app.apply_settings()

    def _carry_out(self, pressed: Iterable[dom.Element], last_down: dom.Event) -> None:
        """A press bears on a game only if that is the game which the player saw."""
        window = self._app.window
        for element in pressed:
            if (square := window.table.board.square_of(element)) is not None:
                if self._is_as_seen and _blind_squares(self._app):
                    window.gesture(Gesture(Intent.TAP, square))
                continue
            bears_on_game = element.getAttribute("data-do") in window.screen.commands
            if (self._is_as_seen or not bears_on_game) and (twin := _twin_of(element)):
                twin.click()
        if window.is_covered:
            window.screen.rest()
        self._pointer.take_over(last_down)


def leave_note(app: App) -> None:
    """Call it with the game at rest, so that a running one is paused."""
    window, player, game = app.window, app.player, app.game
    tab, link = window.place
    addresses = [f"={link}"]  # a reload
    is_where_left = link == player.settings.last_link
    if window.screen is app.play:
        is_where_left &= game.challenge.on_return(player).link == link
        is_found_again = game.challenge.shows_old_result or not game.session.attempt.over
        addresses += [link, window.address.arrived_at] if is_found_again else []
    elif link == game.challenge.link:  # its review, to which no link leads back
        addresses, is_where_left = [], False
    else:
        addresses.append(link)
    details = dom.options(
        addresses=[*addresses, ""] if is_where_left else addresses,
        endsAtMidnight=tab == "daily",
        pressable=", ".join(filter(None, (_CONTROLS, _blind_squares(app)))),
        secret="#board[data-status=paused]",
        sight=_sight(app),
    )
    window.chores.finish()
    player.progress.store.write_note(js.surefoot.waking.noteOf(details))


def _sight(app: App) -> str:
    """Alike for two screens only if a press on the one means the same on the other."""
    window, session = app.window, app.game.session
    moves = len(session.attempt.moves) if window.screen is app.play else 0
    return f"{window.screen.name} {window.place[1]} {moves and session.game_id} {moves}"


def _blind_squares(app: App) -> str:
    """A selector of those that may be opened unseen: only the first of an untouched field."""
    session = app.game.session
    if app.window.screen is not app.play or session.status != "ready":
        return ""
    if not session.dealt:
        return "#board [data-x]"
    return "" if session.attempt.field.start is None else "#board [data-start]"


def _twin_of(control: dom.Element) -> dom.Element:
    """The control on show that the loader's stood for. A link needs none: it leads there itself."""
    if control.isConnected:
        return control
    names = [name for name in _NAMING if control.hasAttribute(name)]
    alike = "".join(f'[{name}="{js.CSS.escape(control.getAttribute(name))}"]' for name in names)
    twins = dom.document.querySelectorAll(f"#window {alike}") if names else ()
    fallback = control if control.hasAttribute("href") else None
    return next((twin for twin in twins if twin.offsetWidth), fallback)
