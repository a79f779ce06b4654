"""Wires the page together. static/boot/main.py calls `start` once Python is up."""

from .input.aim import Aim
from .input.keyboard import Keyboard
from .input.pointer import Pointer
from .platform import data_files, dom, language
from .screens.play.screen import PlayScreen
from .shell.app import App
from .shell.languages import Languages
from .wiring.commands import Dispatcher
from .wiring.lifecycle import Lifecycle
from .wiring.router import Router
from .wiring.waking import Waking, bring_real_window


def start() -> None:
    bring_real_window()
    language.speak_as_the_page_does()
    data_files.fetch_from_the_site()
    app = App(PlayScreen)
    window, board = app.window, app.window.table.board
    aim = Aim(board)
    pointer = Pointer(window, app.player, aim)
    commands = Dispatcher(app)
    Keyboard(window, app.player, aim, pointer.guard, commands.do)
    Lifecycle(app)
    waking = Waking(app, pointer)
    app.view(Router, app).start(lambda: _begin(app, waking))


def _begin(app: App, waking: Waking) -> None:
    if app.player.settings.offer_language:
        app.view(Languages, app).offer()
    dom.root.setAttribute("data-ready", "")
    waking.take_presses()
    app.window.chores.add(lambda: _warm_up(app))


def _warm_up(app: App) -> None:
    """While the player is still looking at the board: what the first click needs."""
    from ..logic.deal import dealing  # noqa: F401
    from .platform import sound  # noqa: F401

    dom.by_id("waves").setAttribute("data-warm", "")
