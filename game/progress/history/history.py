"""The score of every Classic game that has ended or been abandoned.

Scores lie in *pages*. A device adds only to the page that it has open, so a game's end writes one
small key, and a backup merges page by page. Past their room, the oldest pages fold into totals.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ...logic.work import Work
from ..categories import Category, category_coded, category_of
from ..moment import Moment
from ..plays import Keeping, PackedPlay, SavedPlay
from ..shelf import Shelf
from ..store import Part, Store
from ..turns import Turns
from .kept_replays import KeptReplays, kept_replay_of
from .scores import (
    BEGUN_IN_VERSION_1,
    LATE,
    PackedScores,
    Score,
    distinct,
    key_for,
    packed,
    score_of,
)
from .tops import Measure, Record, records_set, top_ten
from .totals import Summary, Totals, added_up, counted, streaks, totals_of

ROOM = 1_500_000  # characters, or over 40,000 games
PAGE_SCORES = 64
PAGE_PREFIX = "games:"
TOP_PREFIX = "top:"
VERSION_1_PAGE = "version-1"  # all that is known of its games; never folded
_LONGEST_SCORE = 64  # characters


class Entered(NamedTuple):
    turn: int
    records: list[Record]
    is_too_late: bool = False  # for a record that it would otherwise be fit for


class History:
    def __init__(self, store: Store, shelf: Shelf, turns: Turns) -> None:
        self._store = store
        self._shelf = shelf
        self._turns = turns
        self._open_page: Part[str] = store.part("open-page")
        self.totals: Part[Totals] = store.part("totals")
        self.kept_replays = KeptReplays(store, self._top_scores)
        self._read_from: list[PackedScores] = []
        self._scores: dict[int | None, list[Score]] = {}  # by category code, or None for all

    def enter(self, play: SavedPlay, when: Moment) -> Entered:
        """A game of any mode that is over, or else abandoned. It counts once."""
        category, stored = category_of(play.link), self._shelf.find(play.game_id)
        turn = self._turns.take(it.turn for it in self.page(self._open_page.get()).get().scores)
        if play.attempt.over:
            self.kept_replays.add(kept_replay_of(play.link, play.game_id, play.attempt, when, turn))
        if not (category and play.counts):
            return Entered(turn, [])
        traits = BEGUN_IN_VERSION_1 if stored and stored.begun_in_version_1 else 0
        score = score_of(play.game_id, category, play.attempt, when, traits)._replace(turn=turn)
        if stored and stored.counted_at:
            self._add(score._replace(turn=stored.counted_at, traits=score.traits | LATE))
            return Entered(stored.counted_at, [], score.ranked)
        return Entered(turn, self._add(score))

    def scores(self, category: Category | None = None) -> list[Score]:
        """In the order of play."""
        pages = [page.get() for page in self.pages().values()]
        if pages != self._read_from:
            self._read_from, self._scores = pages, {}
        code = category.code if category else None
        if code not in self._scores:
            rows = (page.scores for page in pages if code is None or code in page.category_codes)
            scores = list(chain.from_iterable(sorted(rows)))  # nearly in order, so quick to sort
            wanted = scores if code is None else [it for it in scores if it.category_code == code]
            self._scores[code] = distinct(wanted)
        return list(self._scores[code])

    def categories(self) -> list[Category]:
        """Those with a game in them, smallest field first."""
        in_pages = (page.get().category_codes for page in self.pages().values())
        codes = set[int]().union(*in_pages, *self.totals.get().values())
        begun = filter(None, map(category_of, self._shelf.unfinished()))
        return sorted({*map(category_coded, codes), *begun}, key=lambda category: category.order)

    def summary(self, category: Category) -> Summary:
        """A game is played from its first open, but is in no win rate while it is under way."""
        scores, totals = self.scores(category), totals_of(self.totals.get(), category.code)
        under_way = self._under_way(category, scores)
        played, won = counted(scores)
        played += sum(total.played for total in totals)
        played += sum(not play.begun_in_version_1 for play in under_way)
        won += sum(total.won for total in totals)
        played = max(played, max(won, len(scores)) + len(under_way))
        return Summary(played, won, *streaks(scores, totals), len(under_way))

    def only_counted(self) -> int:
        """How many games are in the totals, and have no score of their own."""
        scores, sources = self.scores(), self.totals.get().values()
        played = sum(total.played for source in sources for total in source.values())
        return max(0, played + counted(scores)[0] - len(scores))

    def top(self, category: Category, measure: Measure, flags: bool | None = None) -> list[Score]:
        """The ten best ever, best first: of the games with flags, those without, or all."""
        return top_ten(self.tops(category).get().scores, measure, flags)

    def reset(self) -> None:
        """Forget every game, and all replays but those of campaign bests."""
        for name in self._store.names(PAGE_PREFIX) + self._store.names(TOP_PREFIX):
            self._store.part(name).clear()
        self.totals.clear()
        self._open_page.clear()
        self.kept_replays.reset()

    def page(self, name: str) -> Part[PackedScores]:
        return self._store.part(PAGE_PREFIX + name)

    def pages(self) -> dict[str, Part[PackedScores]]:
        """Those that are not folded, by name."""
        folded = self.totals.get()
        return {it: self.page(it) for it in self._store.members(PAGE_PREFIX) if it not in folded}

    def tops(self, category: Category) -> Part[PackedScores]:
        return self._store.part(TOP_PREFIX + category.stored_name)

    def reading_pages(self) -> Work[dict[str, PackedScores]]:
        pages = {}
        for name, page in self.pages().items():
            pages[name] = page.get()
            yield
        return pages

    def tidying(self) -> Work[None]:
        """Replays come first: the latest turn is among theirs, wherever it was taken."""
        self._turns.follow((yield from self.kept_replays.making_room()))
        if len(self.pages()) * PAGE_SCORES * _LONGEST_SCORE > ROOM:
            yield from self._folding()
        folded = self.totals.get()
        for name in self._store.members(PAGE_PREFIX):
            if name in folded and self.totals.saved:
                self.page(name).clear()
                yield

    def _add(self, score: Score) -> list[Record]:
        """Gives the records that it set."""
        if not 0 < len(self.page(self._open_page.get()).get().scores) < PAGE_SCORES:
            self._open_page.replace(self._store.new_id())
        self.page(self._open_page.get()).add(packed([score]))
        rivals = self.tops(score.category).get().scores if score.ranked else []
        if not score.ranked or any(rival.key == score.key for rival in rivals):
            return []
        self.tops(score.category).add(packed([score]))
        return records_set(score, rivals)

    def _folding(self) -> Work[None]:
        """Only a full page is folded, since the device that has a page open may still add to it."""
        pages = yield from self.reading_pages()
        full = [it for it in pages if len(pages[it].scores) >= PAGE_SCORES and it != VERSION_1_PAGE]
        spare, oldest = sum(map(len, pages.values())) - ROOM, []
        for name in sorted(full, key=lambda name: pages[name].scores[-1]):
            if (spare := spare - len(pages[name])) < 0:
                break
            oldest.append(name)
        if oldest:
            totals = yield from added_up(oldest, pages, self.totals.get())
            if self.page(oldest[0]).get():  # or else the statistics were reset meanwhile
                self.totals.add(totals)

    def _under_way(self, category: Category, scores: list[Score]) -> list[PackedPlay]:
        """Not those that have been counted already, nor a stray game that was undone."""
        plays = self._shelf.plays(category.link)
        plays = [it for it in plays if it.unfinished and it.counts and it.keeping != Keeping.BINNED]
        ended = {score.key for score in scores} if plays else set()
        return [play for play in plays if key_for(play.game_id) not in ended]

    def _top_scores(self) -> Iterable[Score]:
        for name in self._store.names(TOP_PREFIX):
            yield from self._store.part(name).get().scores
