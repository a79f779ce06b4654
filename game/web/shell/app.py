"""The one of each thing that the page has. Only the wiring and each view's `show` see all of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from ...modes.player import Player
from ...play.game import Game
from ...progress.progress import Progress
from ..board.message_bar import show_notice
from ..platform import browser
from .appearance import apply_settings, tint_browser
from .dialog import Dialog
from .sounds import Sounds
from .window import Window

if TYPE_CHECKING:
    from ..screens.play.screen import PlayScreen

View = TypeVar("View")
Needs = ParamSpec("Needs")


class App:
    def __init__(self, play: "type[PlayScreen]") -> None:
        progress = Progress(
            browser.LocalStorage(), show_notice, browser.random_bytes, browser.moment
        )
        is_coarse = browser.prefers("pointer: coarse")
        self.player = Player(progress, browser, "touch" if is_coarse else "mouse")
        self.game = Game(self.player)
        self.window = Window(self.player)
        self.sounds = Sounds(self.player, self.window.chores)
        self.play = play(self.window, self.game, self.sounds)
        self._views: dict[object, Any] = {}
        self.player.on_new_settings = self.apply_settings

    def view(self, kind: Callable[Needs, View], *needs: Needs.args, **named: Needs.kwargs) -> View:
        """Made on first use and only once, so that its listeners are too."""
        if kind not in self._views:
            self._views[kind] = kind(*needs, **named)
        made: View = self._views[kind]
        return made

    def plain_dialog(self, name: str) -> Dialog:
        """One with no buttons of its own."""
        if name not in self._views:
            self._views[name] = Dialog(self.window, name)
        made: Dialog = self._views[name]
        return made

    def apply_settings(self) -> None:
        settings, window = self.player.settings, self.window
        apply_settings(settings)
        window.table.follow_settings(settings)
        window.chores.add(tint_browser)
        self.sounds.get_ready()
