"""What happens to the page from outside: hiding, other tabs, midnight, files, releases, faults."""

import js

from ...progress.storage import PREFIX
from ...text.board import play as say
from ..board.message_bar import show_notice
from ..daily.tab import mark_tab
from ..platform import browser, dom
from ..platform.releases import take_release, watch_for_release
from ..platform.timers import Timer
from ..shell.app import App
from ..shell.save_signs import SaveSigns
from .waking import leave_note

_LOOK_ABOUT_MS = 5_000


class Lifecycle:
    def __init__(self, app: App) -> None:
        self._app = app
        self._window = app.window
        self._signs = SaveSigns(app.window, app.game)
        app.player.progress.store.on_save = self._follow_part
        self._signs.follow("")
        self._mark_daily_tab()
        self._today = browser.today()
        self._timer = Timer(self._look_about)
        self._timer.start(_LOOK_ABOUT_MS)
        dom.listen(dom.document, "visibilitychange", self._on_visibility)
        dom.listen(js.window, "pagehide", lambda _: self._put_everything_away())
        dom.listen(js.window, "storage", self._on_storage)
        dom.listen(js.window, "error", self._on_fault)
        dom.listen(
            js.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _: app.apply_settings()
        )
        dom.listen(app.window.table.update_button.element, "click", self._update)
        dom.listen(dom.document, "dragover", lambda event: event.preventDefault())
        for kind in ("drop", "paste"):
            dom.listen(dom.document, kind, self._on_arrival)
        dom.listen(dom.by_id("open-file"), "change", self._on_arrival)
        watch_for_release(app.window.table.update_button.offer)

    def _put_everything_away(self) -> None:
        self._window.chores.finish()
        self._window.screen.rest()
        self._app.game.saves.save_place(self._app.game.session)
        self._app.player.progress.store.flush()
        if self._window.screen.name:
            leave_note(self._app)

    def _on_visibility(self, _: dom.Event) -> None:
        if dom.document.hidden:
            self._put_everything_away()
        else:
            self._follow_other_tab()  # a tab that was asleep heard no storage events
            self._look_about()

    def _look_about(self) -> None:
        self._timer.start(_LOOK_ABOUT_MS)
        if not self._app.game.session.running:
            self._app.player.progress.store.flush()  # there may be room by now
        if self._today != (today := browser.today()):
            self._today, game = today, self._app.game
            self._mark_daily_tab()
            if news := game.challenge.on_new_day(game.session, game.player):
                self._app.play.refresh(news)

    def _follow_part(self, name: str) -> None:
        """This tab or another has changed it."""
        self._signs.follow(name)
        if name == "daily":
            self._window.chores.add(self._mark_daily_tab)

    def _mark_daily_tab(self) -> None:
        mark_tab(self._app.player)

    def _follow_other_tab(self) -> None:
        self._app.play.show(self._app.game.follow_other_tab())

    def _on_storage(self, event: dom.Event) -> None:
        app, key = self._app, event.key or ""
        self._follow_part(key.removeprefix(PREFIX))
        if key.endswith(app.game.session.game_id):
            self._follow_other_tab()
        elif app.player.change_settings():
            self._window.screen.refresh()
        else:
            self._window.screen.follow_progress()

    def _on_arrival(self, event: dom.Event) -> None:
        from .open_files import receive

        receive(self._app, event)

    def _update(self, _: dom.Event) -> None:
        self._put_everything_away()
        take_release()

    def _on_fault(self, event: dom.Event) -> None:
        """Python raised in a handler. The attempt is sound: a move is checked before it counts."""
        if not getattr(event, "error", None):  # a browser's own remark, such as a resize loop
            return
        self._window.worker.cancel()
        show_notice(say.WENT_WRONG())
        self._window.screen.recover()
