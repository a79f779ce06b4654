"""The parts of the window that every screen shares, and which screen has them."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

import js

from ..engine.shape import Shape
from ..engine.squares import Square, only
from ..progress.progress import Progress
from . import browser, dom
from .appearance import apply_settings, tint_browser
from .board import Board
from .first_paint import note_for_next_visit
from .panel import Panel
from .screen import Screen
from .talk import Talk, show_notice
from .timers import Chores, Worker
from .viewport import Viewport

if TYPE_CHECKING:
    from ..modes.advice import Device
    from .explainer import Explainer
    from .sound import Speaker


class Page:
    def __init__(self) -> None:
        self.progress = Progress(browser.LocalStorage(), show_notice, browser.random_bytes)
        self.settings = self.progress.settings
        self.chores = Chores()
        self.board = Board()
        self.viewport = Viewport(self.board, self.chores)
        self.panel = Panel()
        self.talk = Talk(self.chores, on_focus_lost=self.focus_board)
        self.worker = Worker(self.board.show_busy)
        self.screen = Screen()
        self.device: Device = "touch" if browser.prefers("pointer: coarse") else "mouse"
        self._address = "", ""
        self._asked_to_keep = self._release_waits = self._is_mid_field = False
        self._apply_settings()

    @cached_property
    def explainer(self) -> "Explainer":
        from .explainer import Explainer

        return Explainer(self.board, self.viewport, self.talk)

    @cached_property
    def speaker(self) -> "Speaker":
        from .sound import Speaker

        return Speaker()

    def show(self, screen: Screen) -> None:
        self.chores.finish()
        self.worker.cancel()
        self.screen.leave()
        self.screen = screen
        dom.by_id("main").setAttribute("data-screen", screen.name)
        for tab in dom.by_id("modes").children:
            current = tab.getAttribute("data-mode") == screen.mode
            dom.set_attribute(tab, "aria-current", "page" if current else None)
        screen.enter()

    def lay_table(
        self, title: str, offers: Collection[str], shape: Shape, start: Square | None = None
    ) -> None:
        """A covered board under a new heading."""
        if shape != self.board.shape:
            self.viewport.reset_zoom()
        self.talk.head(title, offers)
        self.board.lay(shape, start)
        self.chores.add(self.note_first_paint)
        if start is not None:
            self.chores.add(lambda: self.viewport.reveal(only(start)))

    def show_status(self, status: str, assisted: bool = False) -> None:
        """Everything that follows from the board's status, the buttons that work included."""
        self.board.show_status(status, assisted)
        self.panel.show_status(status)
        dom.by_id("paused").hidden = status != "paused"
        self._is_mid_field = status in ("playing", "paused")
        self._show_release()
        commands = self.screen.commands
        for name in ("hint", "pause"):
            dom.set_attribute(dom.by_id(name), "aria-disabled", name not in commands and "true")

    def set_address(self, link: str, shown_as: str = "") -> None:
        """The history entry keeps the exact link, which tells a return from a new arrival."""
        self._address = link, shown_as or link
        self.restore_address()
        self.settings = self.progress.change_settings(last_link=link)

    def restore_address(self) -> None:
        link, shown_as = self._address
        # Browsers throttle this, and a quick player restarts many times a minute.
        if js.history.state != link or js.location.hash != "#" + shown_as:
            js.history.replaceState(link, "", "#" + shown_as)

    def ask_to_keep_progress(self) -> None:
        if not self._asked_to_keep:
            self._asked_to_keep = True
            browser.ask_to_keep_storage()

    def change_settings(self, **changes: object) -> None:
        self.settings = self.progress.change_settings(**changes)
        self._apply_settings()

    def focus_board(self) -> None:
        self.board.point_at(self.board.cursor)

    def sound(self, effect: str | None) -> None:
        def play() -> None:
            self.speaker.wake()
            self.speaker.play(str(effect), self.settings.volume)

        if effect and self.settings.sound and browser.has_been_touched():
            self.chores.add(play)

    def note_first_paint(self) -> None:
        self.progress.keep_first_paint(note_for_next_visit(self.settings, self.board.shape))

    def offer_release(self) -> None:
        self._release_waits = True
        self._show_release()

    def _show_release(self) -> None:
        if self._release_waits:
            dom.by_id("update").hidden = self._is_mid_field

    def _apply_settings(self) -> None:
        apply_settings(self.settings)
        self.viewport.set_usual_size(self.settings.square_px)
        self.chores.add(self.note_first_paint)
        self.chores.add(tint_browser)
