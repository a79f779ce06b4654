"""What a button or a shortcut does, by the name in `data-do`. The screen has the first say."""

from importlib import import_module

from ..logic.sentences import squares as say
from . import dom
from .app import App
from .screen import Commands
from .talk import close_notice

# Each of these names a module of views/, whose `show(app)` opens it.
_VIEWS = {
    "choose": "chooser",
    "calendar": "calendar",
    "statistics": "statistics",
    "settings": "settings",
    "help": "help",
    "share": "share",
    "ending": "ending",
    "copy-result": "daily_result",
    "review": "review",
}


class Dispatcher:
    def __init__(self, app: App) -> None:
        self._app = app
        viewport = app.page.viewport
        self._commands: Commands = {
            "flag-mode": self._switch_flag_mode,
            "zoom-in": viewport.zoom_in,
            "zoom-out": viewport.zoom_out,
            "zoom-fit": viewport.fit,
            "coach-on": lambda: self._set_coach(True),
            "coach-off": lambda: self._set_coach(False),
            "close-notice": close_notice,
            "close-dialog": lambda: list(dom.document.querySelectorAll("dialog[open]"))[-1].close(),
            "open-file": lambda: dom.by_id("open-file").click(),
        }
        dom.listen(dom.document, "click", self._on_click)

    def do(self, name: str) -> bool:
        """False if the command means nothing just now."""
        page = self._app.page
        page.chores.finish()
        if command := page.screen.commands.get(name) or self._commands.get(name):
            command()
        elif name in _VIEWS:
            import_module(f".views.{_VIEWS[name]}", __package__).show(self._app)
        elif name in page.talk.actions.shown and name in page.explainer.commands:
            page.explainer.commands[name]()
        else:
            return False
        return True

    def _on_click(self, event: dom.Event) -> None:
        if button := event.target.closest("button[data-do]"):
            self.do(button.getAttribute("data-do"))

    def _switch_flag_mode(self) -> None:
        page = self._app.page
        page.change_settings(flag_mode=not page.settings.flag_mode)
        if dom.document.activeElement != dom.by_id("flag-mode"):  # the button speaks for itself
            page.talk.announce(say.FLAG_MODE_ON if page.settings.flag_mode else say.FLAG_MODE_OFF)
        page.screen.remind()

    def _set_coach(self, on: bool) -> None:
        self._app.page.change_settings(coach=on)
        self._app.page.screen.refresh()
