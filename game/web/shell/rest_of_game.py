"""On a first visit most of the game's code comes after the start. What needs it waits for it."""

from collections.abc import Callable

import js

from ..platform import browser, dom


class RestOfGame:
    def __init__(self) -> None:
        self._loader = js.surefoot.restOfGame
        self._waiting: Callable[[], object] | None = None

    def holds_back(self, action: Callable[[], object]) -> bool:
        """If so, the action runs once the code is here, unless a later one has taken its place."""
        if not self._loader.isAwaited:
            return False
        if self._waiting is None:
            dom.root.setAttribute("data-fetching", "")
            browser.when_settled(self._loader.fetch(), self._go_on, self._go_on)
        self._waiting = action
        return True

    def _go_on(self, _: object) -> None:
        dom.root.removeAttribute("data-fetching")
        action, self._waiting = self._waiting, None
        if action:
            action()
