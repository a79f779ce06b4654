"""Asks before something is erased for good."""

from collections.abc import Callable

from ..shell.dialog import Dialog
from ..shell.screen import Commands
from ..shell.window import Window


class Confirm(Dialog):
    def __init__(self, window: Window, name: str, erase: Callable[[], None]) -> None:
        super().__init__(window, name)
        self._erase = erase

    @property
    def commands(self) -> Commands:
        return {"erase-for-good": self._agree}

    def _agree(self) -> None:
        self.close()
        self._erase()
