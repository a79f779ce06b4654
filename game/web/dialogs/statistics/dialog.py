"""Statistics opens on the player's progress. The speed tables are one press further."""

from functools import partial

from ....modes.classic import latest_category
from ....text.dialogs import statistics as say
from ...board.message_bar import show_notice
from ...platform import browser, dom
from ...platform.timers import Worker
from ...shell.app import App
from ...shell.dialog import Dialog
from ...shell.screen import Commands
from ..confirm import Confirm
from .overview import filling_overview


def show(app: App) -> None:
    dialog = app.view(StatisticsDialog, app)
    app.window.chores.finish()  # a game that has just ended belongs in it
    dialog.turn_to("overview")
    dialog.show()


class StatisticsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.window, "statistics")
        self._app = app
        self._progress = app.player.progress
        self._confirm = Confirm(app.window, "confirm", self._erase)
        self._filler = Worker(self._show_busy)
        self._exporter = Worker(lambda _: None)
        self._page = ""
        self._page_commands: Commands = {}

    @property
    def commands(self) -> Commands:
        return {
            "to-overview": partial(self.turn_to, "overview"),
            "to-tables": partial(self.turn_to, "tables"),
            "reset-statistics": self._confirm.show,
            "export-history": self._export,
            **self._page_commands,
        }

    def turn_to(self, page: str) -> None:
        self._page, player = page, self._app.player
        for name in ("overview", "tables"):
            dom.by_id(name).hidden = name != page
            button = self.element.querySelector(f"[data-do=to-{name}]")
            button.setAttribute("aria-pressed", str(name == page).lower())
        if page == "overview":
            self._filler.run(filling_overview(player), lambda _: None)
        else:
            from .tables import tables_of

            tables = tables_of(self._app)
            self._page_commands = tables.commands
            tables.fill(latest_category(self._app.game.challenge, player))

    def _export(self) -> None:
        from ....play.statistics.export import history_csv

        self._exporter.run(history_csv(self._progress.history.scores()), self._save_export)

    def _save_export(self, data: bytes) -> None:
        browser.download(f"surefoot-history-{browser.today()}.csv", data)
        if older := self._progress.history.only_counted():
            show_notice(say.NOT_IN_EXPORT(older))

    def _erase(self) -> None:
        self._progress.reset_statistics()
        self.turn_to(self._page)

    def _show_busy(self, busy: bool) -> None:
        dom.set_attribute(dom.by_id("overview"), "aria-busy", busy and "true")
