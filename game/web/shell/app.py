"""The one of each thing that the page has. Only the shell and the views' doors see all of it."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import js

from ...modes.player import Player
from ...play.game import Game
from ...play.previews import classic_previews, previews
from ...progress.progress import Progress
from ..board.message_bar import show_notice
from ..platform import browser, dom
from ..platform.timers import Timer
from ..screens.play.screen import PlayScreen
from .appearance import apply_settings, tint_browser
from .dialog import Dialog
from .first_paint import note_of, place_of_game, place_of_section
from .sounds import Sounds
from .window import Window

View = TypeVar("View")
Needs = ParamSpec("Needs")

_NOTE_AFTER_MS = 3_000  # a page that is closed or hidden leaves its note at once


class App:
    def __init__(self) -> None:
        progress = Progress(
            browser.LocalStorage(), show_notice, browser.random_bytes, browser.moment
        )
        is_coarse = browser.prefers("pointer: coarse")
        self.player = Player(progress, browser, "touch" if is_coarse else "mouse")
        self.game = Game(self.player)
        self.window = Window(self.player)
        self.sounds = Sounds(self.player, self.window.chores)
        self.play = PlayScreen(self.window, self.game, self.sounds)
        self._views: dict[object, Any] = {}
        self.player.on_new_settings = self.apply_settings
        self._note_timer = Timer(self._leave_note_if_idle)
        self.window.table.on_new_shape = lambda: self._note_timer.start(_NOTE_AFTER_MS)
        self.window.before_first_screen = self._take_over_page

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
        self._note_timer.start(_NOTE_AFTER_MS)
        window.chores.add(tint_browser)
        self.sounds.get_ready()

    def leave_note(self) -> None:
        """For the loader, which paints this screen at the next visit."""
        screen, progress = self.window.screen, self.player.progress
        if not screen.name:
            return
        settings, link, places = progress.settings, self.window.place[1], []
        if link == self.game.challenge.link:  # in its review too
            places = [place_of_game(preview, settings) for preview in previews(self.game)]
        elif dom.root.hasAttribute("data-away") and link == settings.last_link:
            likeness = dom.by_id(screen.name).outerHTML if screen.is_only_links else ""
            places = [place_of_section(screen.name, *self.window.place, likeness)]
        places += [place_of_game(preview, settings) for preview in classic_previews(self.game)]
        progress.keep_first_paint(note_of(settings, dom.root.lang, places))

    def _leave_note_if_idle(self) -> None:
        if not self.game.session.running:
            self.leave_note()

    def _take_over_page(self) -> None:
        js.surefoot.waking.wipe()
        self.apply_settings()
