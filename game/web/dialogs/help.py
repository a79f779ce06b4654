"""The help is static HTML. This writes the player's own keys into it, and opens it at a topic."""

from ...text.dialogs.shortcuts import key_label
from ..input.bindings import actions_by_key
from ..platform import dom
from ..shell.app import App


def show(app: App, topic: str = "") -> None:
    dialog = app.plain_dialog("help")
    actions = actions_by_key(app.player.settings.keys)
    for place in dialog.element.querySelectorAll("[data-keys]"):
        action = place.getAttribute("data-keys")
        keys = [key for key in actions if actions[key] == action] or [""]
        parts = [part for key in keys for part in (", ", dom.holding("kbd", key_label(key)))]
        place.replaceChildren(*parts[1:])
    dialog.show()
    if topic and (section := dom.by_id(f"help-{topic}")):
        section.setAttribute("tabindex", "-1")
        dom.focus(section)
        section.scrollIntoView()
