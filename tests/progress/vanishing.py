"""Watches a save over time, for the random players.

A begun game that the player has not binned can be reached from the page, and no record gets worse.
"""

from game.progress.history.tops import Measure
from game.progress.plays import Keeping

from ..play.tabs import Tab as Page
from .helpers import FakeStorage, Tab


class Watch:
    def __init__(self):
        self._last = {}  # by id, each game that was on the shelf and unfinished at the last look
        self._records = {}
        self._slight = set()

    def check(self, texts):
        page = Page(storage=FakeStorage(texts))
        tab = page.progress
        plays = {play.game_id: play for play in tab.shelf.plays()}
        for game_id, before in self._last.items():
            now = plays.get(game_id)
            kept = tab.kept_replays.find(game_id)  # if it was finished
            assert now or kept, f"{before} vanished"
            attempt = now.attempt if now else kept.packed
            assert attempt.goes_on_from(before.attempt), f"{before} went back"
        for game_id, play in plays.items():
            if play != self._last.get(game_id) and play.unfinished and not play.binned:
                assert page.game.saves.session_of(game_id), f"{play} cannot be opened"
        records = dict(_records(tab))
        for name, before in self._records.items():
            assert records.get(name, 0) >= before, f"{name} got worse"
        assert tab.told == []
        self._last = {
            id_: play for id_, play in plays.items() if play.unfinished and not play.binned
        }
        self._records = records
        self._slight |= {id_ for id_, play in plays.items() if play.is_slight}

    def undone(self, texts):
        """The games that were no more than a stray move, and count for nothing."""
        tab = Tab(FakeStorage(texts))
        counted = {score.id for score in tab.history.scores()}
        counted |= {it.game_id for it in tab.shelf.plays() if it.keeping is not Keeping.BINNED}
        return self._slight - counted


def _records(tab):
    """More is better in each."""
    for category in tab.history.categories():
        yield (category, "streak"), tab.history.summary(category).longest_streak
        for measure in Measure:
            for best in tab.history.top(category, measure)[:1]:
                yield (category, measure), measure.of(best) * (-1 if measure is Measure.TIME else 1)
    yield "stars", tab.campaign.total_stars()
    yield "days", len(tab.daily.results())
    yield "daily streak", tab.daily.streaks(tab.clock.day, 0).longest
