"""Two buttons of the title bar that come only when there is cause: Unfinished, and Not saved."""

from ...play.game import Game
from ..platform import dom
from .window import Window


class SaveSigns:
    def __init__(self, window: Window, game: Game) -> None:
        self._window = window
        self._game = game
        self._progress = game.player.progress
        self._is_saved = True
        self._offers_list = False  # once it does, it stays for the visit
        dom.by_id("not-saved").hidden = True

    def follow(self, part_name: str) -> None:
        """A move changes neither, and must not be slowed by a look."""
        if self._progress.store.all_saved != self._is_saved:
            self._is_saved = dom.by_id("not-saved").hidden = not self._is_saved
        if not (self._offers_list or part_name.startswith("tail:")):
            self._window.chores.add(self._offer_list)

    def _offer_list(self) -> None:
        is_on_board = self._window.screen.name in ("play", "review")
        shown = self._game.session.game_id if is_on_board else ""
        plays = (play for play in self._progress.shelf.plays() if play.game_id != shown)
        has_games = any(play.unfinished or play.binned for play in plays)
        self._offers_list = has_games or bool(self._progress.store.names("draft"))
        dom.by_id("open-unfinished").hidden = not self._offers_list
