"""Changing which key does what."""

from ...modes.player import Player
from ...text.dialogs import shortcuts as say
from ..input.bindings import can_be_bound, key_name, keys_by_action, rebound
from ..platform import dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands
from ..shell.window import Window

_NOT_KEYS_OF_THEIR_OWN = {"shift", "control", "alt", "meta", "altgraph", "capslock"}


def show(app: App) -> None:
    app.view(ShortcutsDialog, app.window, app.player).open()


class ShortcutsDialog(Dialog):
    def __init__(self, window: Window, player: Player) -> None:
        super().__init__(window, "shortcuts")
        self._player = player
        self._status = dom.by_id("shortcuts-status")
        self._buttons: dict[str, dom.Element] = {}
        self._changing: str | None = None
        for action in say.ACTIONS:
            row = dom.from_template("shortcut-template")
            self._buttons[action] = row.firstElementChild
            self._buttons[action].value = action
            dom.by_id("shortcut-list").append(row)
        dom.listen(dom.by_id("shortcut-list"), "click", self._on_choice)
        dom.listen(self.element, "keydown", self._on_key)

    @property
    def commands(self) -> Commands:
        return {"usual-keys": lambda: self._keep({})}

    def open(self) -> None:
        self._fill(None, "")
        self.show()

    def _on_choice(self, event: dom.Event) -> None:
        if button := event.target.closest("button"):
            button.focus()  # Safari does not focus a button that is clicked
            self._fill(button.value, say.PRESS_A_KEY())

    def _on_key(self, event: dom.Event) -> None:
        action, key = self._changing, key_name(event.key, event.code, event.shiftKey)
        if action is None or event.repeat or key in _NOT_KEYS_OF_THEIR_OWN:
            return
        if key != "tab":
            event.preventDefault()
        if key in ("escape", "tab"):
            self._fill(None, "")
        elif can_be_bound(key) and not (event.ctrlKey or event.altKey or event.metaKey):
            chosen = "" if key in ("delete", "backspace") else key
            self._keep(rebound(self._player.settings.keys, action, chosen))
        else:
            self._status.textContent = say.CANNOT_BIND()

    def _keep(self, changes: dict[str, str]) -> None:
        before, after = keys_by_action(self._player.settings.keys), keys_by_action(changes)
        self._player.change_settings(keys=changes)
        news = [
            say.BOUND(action=say.ACTIONS[action](), key=say.key_label(key))
            for action, key in after.items()
            if key != before[action]
        ]
        self._fill(None, " ".join(news))

    def _fill(self, changing: str | None, status: str) -> None:
        self._changing, self._status.textContent = changing, status
        for action, key in keys_by_action(self._player.settings.keys).items():
            button = self._buttons[action]
            dom.fill(button, action=say.ACTIONS[action](), key=say.key_label(key))
            dom.set_attribute(button, "aria-current", action == changing and "true")
