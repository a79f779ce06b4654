"""Points a newcomer to Hint, once, at their first long pause."""

from collections.abc import Callable

from ....play.game import Game
from ....text.board.play import STUCK
from ...platform import dom
from ...platform.timers import Timer

_LONG_PAUSE_MS = 10_000


class Nudge:
    def __init__(self, game: Game, tell: Callable[[str], None]) -> None:
        self._game = game
        self._progress = progress = game.player.progress
        self._tell = tell
        self._timer = Timer(self._point)
        self._is_pointing = False
        if not game.player.settings.welcomed:
            progress.meet("as-a-newcomer")  # their first long pause may come after their first win
        self._is_owed = progress.has_met("as-a-newcomer") and not progress.has_met("hint")

    def follow(self) -> None:
        """After each drawing of the game."""
        self.stop()
        if not self._is_owed:
            return
        if self._game.speech.tone == "hint":
            self._retire()
        elif self._game.session.running and not self._game.speech.text:
            self._timer.start(_LONG_PAUSE_MS)

    def stop(self) -> None:
        self._timer.stop()
        if self._is_pointing:
            self._is_pointing = False
            dom.by_id("hint").removeAttribute("data-nudge")

    def _point(self) -> None:
        self._retire()
        self._tell(STUCK())
        self._is_pointing = True
        dom.by_id("hint").setAttribute("data-nudge", "")

    def _retire(self) -> None:
        self._is_owed = False
        self._progress.meet("hint")
