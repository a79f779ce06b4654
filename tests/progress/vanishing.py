"""Watches a save over time, for the random players: no begun game may vanish or go back."""

from game.engine.moves import CLICKS
from game.play.saves import STRAY_CLICKS
from game.progress.history.categories import category_of
from game.progress.shelf import MOST_ASIDE, MOST_UNFINISHED

from .helpers import FakeStorage, Tab


class Watch:
    def __init__(self):
        self._last = {}  # by id, each game that was unfinished at the last look
        self._seen = {}

    def check(self, texts):
        tab = Tab(FakeStorage(texts))
        plays = {play.game_id: play for play in tab.shelf.plays()}
        assert tab.told == []
        for game_id, before in self._last.items():
            if game_id in plays:
                assert plays[game_id].attempt.goes_on_from(before.attempt), f"{before} went back"
            else:
                assert self._may_go(before, tab, plays), f"{before} vanished"
        self._last = {game_id: play for game_id, play in plays.items() if play.unfinished}
        self._seen |= self._last

    def undone(self, texts):
        """The games that were no more than a stray move, and have left no trace."""
        tab = Tab(FakeStorage(texts))
        known = {score.id for score in tab.history.scores()} | {
            it.game_id for it in tab.shelf.plays()
        }
        return {id_ for id_, play in self._seen.items() if id_ not in known and _is_stray(play)}

    def _may_go(self, play, tab, plays):
        if tab.kept_replays.find(play.game_id):  # it was finished
            return True
        rivals = [other for other in plays.values() if other.key == play.key]
        was_aside = {id_ for id_, other in self._last.items() if other.aside}
        if _is_stray(play) and any(it.game_id in was_aside and not it.aside for it in rivals):
            return True  # undone by bringing another back
        has_given_way = play.aside and (
            any(it.status in ("won", "lost") for it in rivals)
            or sum(it.aside for it in rivals) == MOST_ASIDE
        )
        if not (has_given_way or len(self._last) >= MOST_UNFINISHED):
            return False
        is_counted = category_of(play.link) and play.counts
        return not is_counted or play.game_id in {score.id for score in tab.history.scores()}


def _is_stray(play):
    return sum(move.act in CLICKS for move in play.attempt.unpack().moves) <= STRAY_CLICKS
