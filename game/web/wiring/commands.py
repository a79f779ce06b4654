"""What a button or a shortcut does, by the name in `data-do`. The screen has the first say."""

from collections.abc import Callable
from functools import partial

from ...logic.deal.sizes import NAMED_SIZES
from ...modes.classic import Classic, starting_category
from ...text.board import squares as say
from ..board.message_bar import close_notice
from ..platform import dom
from ..shell.app import App
from ..shell.screen import Commands


class Dispatcher:
    def __init__(self, app: App) -> None:
        self._app = app
        viewport = app.window.table.viewport
        self._commands: Commands = {
            "flag-mode": self._switch_flag_mode,
            "zoom-in": viewport.zoom_in,
            "zoom-out": viewport.zoom_out,
            "zoom-fit": viewport.fit,
            "close-notice": close_notice,
            "close-dialog": lambda: list(dom.document.querySelectorAll("dialog[open]"))[-1].close(),
            "open-file": lambda: dom.by_id("open-file").click(),
            **{f"size-{name}": partial(self._choose_size, name) for name in NAMED_SIZES},
        }
        dom.listen(dom.document, "click", self._on_click)

    def do(self, name: str) -> bool:
        """False if the command means nothing just now."""
        window = self._app.window
        window.chores.finish()
        commands = {**self._commands, **window.table.commands, **window.screen.commands}
        if name in commands:
            commands[name]()
        elif show := _view_named(name):
            show(self._app)
        else:
            return False
        return True

    def _on_click(self, event: dom.Event) -> None:
        if button := event.target.closest("button[data-do]"):
            self.do(button.getAttribute("data-do"))

    def _choose_size(self, name: str) -> None:
        """An unfinished game of that size comes back, unless it is the one on the board."""
        game, play = self._app.game, self._app.play
        chosen = Classic(*starting_category(game.challenge)).resized(name)
        if self._app.window.screen is play:
            play.show(game.start(chosen))

    def _switch_flag_mode(self) -> None:
        player, window = self._app.player, self._app.window
        player.change_settings(flag_mode=not player.settings.flag_mode)
        if dom.document.activeElement != dom.by_id("flag-mode"):  # the button speaks for itself
            said = say.FLAG_MODE_ON if player.settings.flag_mode else say.FLAG_MODE_OFF
            window.table.message_bar.announce(said())
        window.screen.remind()


def _view_named(name: str) -> Callable[[App], None] | None:
    """Each view is imported when it is first opened."""
    match name:
        case "choose":
            from ..dialogs.chooser import show
        case "unfinished":
            from ..dialogs.unfinished import show
        case "not-saved":
            from ..dialogs.settings import show_trouble as show
        case "calendar":
            from ..dialogs.calendar import show
        case "statistics":
            from ..dialogs.statistics.dialog import show
        case "settings":
            from ..dialogs.settings import show
        case "shortcuts":
            from ..dialogs.shortcuts import show
        case "help":
            from ..dialogs.help import show
        case "share":
            from ..dialogs import share
            from .open_files import open_text

            return partial(share.show, open_text=open_text)
        case "figures":
            from ..dialogs.field_figures import show
        case "rule":
            from ..dialogs.rule import show
        case "ending":
            from ..dialogs.ending import show
        case "review":
            from ..screens.review.screen import show
        case "copy-result":
            from ..dialogs.share_result import copy_result as show
        case "share-result":
            from ..dialogs.share_result import share_result as show
        case _:
            return None
    return show
