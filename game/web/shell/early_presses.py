"""Carries out what static/boot/early-presses.js remembered while Python woke."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_proxy

from ...play.gesture import Gesture, Intent
from ...play.previews import is_harmless, sight_of
from .app import App


def take_early_presses(app: App, do: Callable[[str], bool]) -> None:
    js.surefoot.waking.handOver(create_proxy(partial(_carry_out, app, do)))


def _carry_out(app: App, do: Callable[[str], bool], presses: Iterable[Any], sight: str) -> None:
    """A press bears on a game only if that is the game which the player saw."""
    window, board = app.window, app.window.table.board

    def is_in_sight() -> bool:
        return window.screen is app.play and sight == sight_of(app.game.session)

    is_as_seen = is_in_sight()
    for press in presses:
        if (square := board.square_of(press.element)) is None:
            name = press.element.getAttribute("data-do")
            if name in window.screen.commands and not is_as_seen:
                continue
            if press.element.isConnected:
                press.element.click()
            else:  # a shortcut with no button
                do(name)
        elif is_in_sight() and is_harmless(app.game.session):  # a key may have changed the field
            board.point_at(square, take_focus=board.has_focus)
            window.gesture(Gesture(Intent.MARK if press.isMark else Intent.TAP, square))
    if window.is_covered:
        window.screen.rest()
