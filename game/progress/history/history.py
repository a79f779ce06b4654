"""The figures of every Classic game that has ended.

Games lie in *pages*. A device adds only to the page that it has open, so a game's end writes one
small key, and a backup merges page by page. The oldest pages are folded into totals.
"""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from ..moment import Moment
from ..plays import PackedPlay, SavedPlay
from ..shelf import Shelf
from ..store import Part, Store
from ..validators import text
from .categories import Category, category_coded, category_of
from .kept_replays import KeptReplays, kept_replay_of
from .scores import (
    BEGUN_IN_VERSION_1,
    NO_SCORES,
    PAGE_PREFIX,
    PackedScores,
    Score,
    distinct,
    key_for,
    packed,
    read_scores,
    score_of,
)
from .tops import Measure, Record, merge_tops, records_set, top_ten
from .totals import Summary, Total, Totals, counted, merge_totals, read_totals, streaks

KEPT_SCORES = 20_000
PAGE_SCORES = 64
TOP_PREFIX = "top:"
VERSION_1_PAGE = "version-1"  # all that is known of its games; never folded


def merge_pages(ours: PackedScores, theirs: PackedScores) -> PackedScores:
    return packed(distinct(ours.scores + theirs.scores))


class History:
    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._store = store
        self._shelf = shelf
        self._open_page = store.part("open-page", text, "")
        self.totals: Part[Totals] = store.part("totals", read_totals, {})
        self.kept_replays = KeptReplays(store, self._top_scores)
        self._read_from: list[PackedScores] = []
        self._scores: dict[int | None, list[Score]] = {}  # by category code, or None for all

    def enter(self, play: SavedPlay, when: Moment) -> list[Record]:
        """A game of any mode that is over, or else abandoned. Gives the records that it set."""
        category, stored, records = category_of(play.link), self._shelf.find(play.game_id), []
        if category and play.counts:
            traits = BEGUN_IN_VERSION_1 if stored and stored.begun_in_version_1 else 0
            records = self.add(score_of(play.game_id, category, play.attempt, when, traits))
        if play.attempt.over:
            self.kept_replays.add(kept_replay_of(play.link, play.game_id, play.attempt, when))
        return records

    def add(self, score: Score) -> list[Record]:
        """Gives the records that it set. A game counts once, however often it ends."""
        before = self.page(self._open_page.get()).get().scores
        score = score._replace(moment=Moment(score.moment).after(old.moment for old in before).ms)
        if is_new := not 0 < len(before) < PAGE_SCORES:
            self._open_page.replace(self._store.new_id())
        self.page(self._open_page.get()).change(partial(merge_pages, theirs=packed([score])))
        if is_new:
            self.fold()
        rivals = self._top(score.category).get().scores if score.ranked else []
        if not score.ranked or any(rival.key == score.key for rival in rivals):
            return []
        self.rank([score])
        return records_set(score, rivals)

    def rank(self, scores: list[Score]) -> bool:
        """Enter games in their top tens. Says whether any got in."""
        changes = []
        for code in {score.category_code for score in scores}:
            theirs = packed([score for score in scores if score.category_code == code])
            changes.append(
                self._top(category_coded(code)).change(partial(merge_tops, theirs=theirs))
            )
        return any(changes)

    def scores(self, category: Category | None = None) -> list[Score]:
        """Oldest first."""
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
        """A game is played from its first open, so those under way count too."""
        scores, totals = self.scores(category), self._totals_of(category)
        under_way = self._under_way(category, scores)
        played, won = counted(scores)
        played += sum(total.played for total in totals)
        played += sum(not play.begun_in_version_1 for play in under_way)
        won += sum(total.won for total in totals)
        played = max(played, won, len(scores) + len(under_way))
        return Summary(played, won, *streaks(scores, totals))

    def top(self, category: Category, measure: Measure, flags: bool | None = None) -> list[Score]:
        """The ten best ever, best first: of the games with flags, those without, or all."""
        return top_ten(self._top(category).get().scores, measure, flags)

    def reset(self) -> None:
        """Forget every game, and all replays but those of campaign bests."""
        for name in self._store.names(PAGE_PREFIX) + self._store.names(TOP_PREFIX):
            self._store.part(name, read_scores, NO_SCORES).clear()
        self.totals.clear()
        self._open_page.clear()
        self.kept_replays.reset()

    def page(self, name: str) -> Part[PackedScores]:
        return self._store.part(PAGE_PREFIX + name, read_scores, NO_SCORES)

    def pages(self) -> dict[str, Part[PackedScores]]:
        """Those that are not folded, by name."""
        names = self._page_names() - self.totals.get().keys()
        return {name: self.page(name) for name in sorted(names)}

    def fold(self) -> None:
        """Only a full page is folded, since the device that has a page open may still add to it."""
        pages = self.pages()
        if len(pages) * PAGE_SCORES > KEPT_SCORES:
            rows = {name: pages[name].get().scores for name in pages.keys() - {VERSION_1_PAGE}}
            spare = sum(map(len, rows.values())) - KEPT_SCORES
            full = sorted(
                (max(rows[name]), name) for name in rows if len(rows[name]) >= PAGE_SCORES
            )
            for _, name in full[: max(0, spare) // PAGE_SCORES]:
                self.totals.change(partial(merge_totals, theirs={name: self._added_up(rows[name])}))
        if self.totals.saved:
            for name in self._page_names() & self.totals.get().keys():
                self.page(name).clear()

    def _page_names(self) -> set[str]:
        return {name.removeprefix(PAGE_PREFIX) for name in self._store.names(PAGE_PREFIX)}

    def _under_way(self, category: Category, scores: list[Score]) -> list[PackedPlay]:
        """Not those that have ended once already, as before a rewind."""
        plays = [
            play for play in self._shelf.plays(category.link) if play.unfinished and play.counts
        ]
        ended = {score.key for score in scores} if plays else set()
        return [play for play in plays if key_for(play.game_id) not in ended]

    def _added_up(self, page: list[Score]) -> dict[int, Total]:
        totals = {}
        for code in {score.category_code for score in page}:
            last = max(score for score in page if score.category_code == code)
            so_far = [score for score in self.scores(last.category) if score <= last]
            standing = streaks(so_far, self._totals_of(last.category, last.moment))
            totals[code] = Total(*counted(set(so_far) & set(page)), last.moment, *standing)
        return totals

    def _totals_of(self, category: Category, until: float = float("inf")) -> list[Total]:
        code = category.code
        totals = (source[code] for source in self.totals.get().values() if code in source)
        return [total for total in totals if total.moment <= until]

    def _top(self, category: Category) -> Part[PackedScores]:
        return self._store.part(TOP_PREFIX + category.link, read_scores, NO_SCORES)

    def _top_scores(self) -> Iterable[Score]:
        for name in self._store.names(TOP_PREFIX):
            if category := category_of(name.removeprefix(TOP_PREFIX)):
                yield from self._top(category).get().scores
