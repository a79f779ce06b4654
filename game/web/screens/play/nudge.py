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
        self._moment: object = None
        if not game.player.settings.welcomed:
            progress.meet("as-a-newcomer")  # their first long pause may come after their first win
        self._is_owed = progress.has_met("as-a-newcomer") and not progress.has_met("hint")

    def follow(self) -> None:
        """After each drawing of the game, which a tick of the clock also brings about."""
        if not (self._is_owed or self._moment):
            return
        session, speech = self._game.session, self._game.speech
        moment = session.game_id, session.attempt.state, session.running, speech
        if moment == self._moment:
            return
        self.stop()
        if speech.text == STUCK():
            dom.by_id("hint").setAttribute("data-nudge", "")
        elif speech.tone == "hint" or not self._is_owed:
            self._retire()
            return
        elif session.running and not speech.text:
            self._timer.start(_LONG_PAUSE_MS)
        self._moment = moment

    def stop(self) -> None:
        self._timer.stop()
        self._moment = None
        dom.by_id("hint").removeAttribute("data-nudge")

    def _point(self) -> None:
        self._retire()
        self._tell(STUCK())

    def _retire(self) -> None:
        self._is_owed = False
        self._progress.meet("hint")
