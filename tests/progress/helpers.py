"""A browser's storage that can be made to fail, and short games to keep in it."""

import itertools
import random
from datetime import UTC, datetime

from game.engine.attempt import Attempt
from game.engine.moves import Act, Move
from game.engine.rows import field_from_rows, position_from_rows
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import Size
from game.logic.work import finish
from game.progress.backup import backing_up, restoring
from game.progress.categories import Category
from game.progress.drafts import Drafts
from game.progress.history.tops import Measure
from game.progress.history.totals import Subtotal
from game.progress.moment import Moment
from game.progress.plays import Keeping, SavedPlay
from game.progress.progress import Progress
from game.progress.reasoning import Showing
from game.progress.storage import StorageError

FIELD = field_from_rows(["...*.", "...*.", "...*."])  # 3BV 4
BEGINNER = Category(Size(9, 9, 10), Kind.CERTIFIED)
CUSTOM = Category(Size(20, 12, 50), Kind.LUCK)
DAY = "2027-01-04"

_seeds = itertools.count()


class Killed(BaseException):
    """The page was stopped."""


class FakeStorage:
    def __init__(self, texts=None):
        self.texts = dict(texts or {})
        self.refused = set()  # names of the calls that raise
        self.room = None  # in characters
        self.writes_left = None  # before the page is stopped
        self.calls = []

    def get(self, key):
        self._call("get", key)
        return self.texts.get(key)

    def set(self, key, text):
        self._call("set", key)
        if self.room is not None and size_of(self.texts | {key: text}) > self.room:
            raise StorageError
        self.texts[key] = text

    def remove(self, key):
        self._call("remove", key)
        self.texts.pop(key, None)

    def keys(self):
        self._call("keys", None)
        return list(self.texts)

    def _call(self, name, key):
        self.calls.append((name, key))
        if name in self.refused:
            raise StorageError
        if name in ("set", "remove") and self.writes_left is not None:
            self.writes_left = self.writes_left - 1 if self.writes_left else None
            if self.writes_left is None:
                raise Killed


def size_of(texts):
    return sum(len(key) + len(text) for key, text in texts.items())


def write_backup(progress):
    return finish(backing_up(progress)).data


def restore_backup(progress, data):
    return finish(restoring(progress, data))


def noon_of(day, later_ms=0):
    noon = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)
    return Moment(int(noon.timestamp()) * 1000 + later_ms)


class Clock:
    """Each look at it takes a millisecond."""

    def __init__(self, day=DAY):
        self.day = day
        self._looks = itertools.count()

    def moment(self):
        return noon_of(self.day, next(self._looks))


class Tab(Progress):
    """A page's progress, with its storage, its clock and its notices at hand."""

    def __init__(self, storage=None, seed=None, clock=None):
        self.storage = storage or FakeStorage()
        self.clock = clock or Clock()
        self.told = []
        stream = random.Random(next(_seeds) if seed is None else seed)
        super().__init__(self.storage, self.told.append, stream.randbytes, self.clock.moment)

    def reloaded(self):
        return Tab(self.storage, clock=self.clock)

    def elsewhere(self):
        """Another device, at the same time."""
        return Tab(clock=self.clock)

    def take_from(self, other):
        return restore_backup(self, write_backup(other))

    def begin(self, link=BEGINNER.link, attempt=None):
        play = SavedPlay(link, self.new_game_id(), attempt or begun(), 0, True, self.clock.day)
        self.shelf.save(play)
        return play

    def end(self, play, attempt):
        """Gives the records that it set."""
        play = play._replace(attempt=attempt)
        assert self.shelf.save(play)
        entered = self.history.enter(play, self.now())
        self.shelf.change(play.game_id, counted_at=entered.turn)
        return entered.records

    def win(self, time_ms=40_000, category=BEGINNER, **how):
        return self.end(self.begin(category.link), won(time_ms, **how))

    def lose(self, category=BEGINNER):
        self.end(self.begin(category.link), lost())

    def clear_day(self, day, attempt, begun_on, today, zone=60):
        ended = Moment(noon_of(today).ms - zone * 60_000, zone)
        return self.daily.cleared(day, self.new_game_id(), attempt, begun_on, ended)

    def counts(self, category=BEGINNER):
        """Played, won, current streak and longest streak."""
        return self.history.summary(category)[:4]

    def top_times(self, category=BEGINNER, measure=Measure.TIME, flags=None):
        return [score.time_ms for score in self.history.top(category, measure, flags)]


def click(act, x, y, time_ms=0):
    return Move(act, FIELD.shape.at(x, y), time_ms)


def begun():
    return Attempt(FIELD, [click(Act.OPEN, 0, 0)])


def lost():
    return Attempt(FIELD, [click(Act.OPEN, 0, 0), click(Act.OPEN, 3, 0, 1000)])


def won(time_ms=40_000, flagged=False, hinted=False):
    attempt = begun()
    if flagged:
        attempt.play(click(Act.FLAG, 3, 0))
    if hinted:
        attempt.play(Move(Act.HINT))
    for y in range(3):
        attempt.play(click(Act.OPEN, 4, y, time_ms))
    return attempt


def drill(number=0):
    """A different position for each number."""
    return position_from_rows(["1#" + "#" * number, "##" + "#" * number], 1)


def well_travelled_player():
    """Something in every part of the save. The fixtures of version 2 hold this."""
    tab = Tab(seed="fixture")
    tab.change_settings(theme="midnight", hold_ms=600, sound=False, language="en")
    tab.win(40_000)
    tab.win(31_500, flagged=True)
    tab.lose()
    tab.history.enter(abandoned := tab.begin(), tab.now())
    tab.shelf.remove(abandoned.game_id)
    tab.win(50_000)
    tab.win(9_000, CUSTOM, hinted=True)
    tab.kept_replays.pin(tab.history.scores()[2].id, True)
    tab.history.totals.replace({"a folded page": {CUSTOM.code: Subtotal(64, 30, 1000, 2, 5)}})
    tab.shelf.move(tab.begin().game_id, Keeping.JUST_BINNED)
    tab.shelf.save(tab.begin()._replace(clock_ms=2500, notes={"slips": "2"}))
    tab.begin("field/...*./...*./...*.")
    tab.end(play := tab.begin("campaign/2"), lost())
    tab.unjudged.replace([play.game_id])
    tab.end(tab.begin("campaign/1"), won(12_000))
    tab.campaign.cleared(1, won(12_000), True)
    tab.campaign.cleared(7, won(hinted=True), False)
    tab.clear_day("2027-01-02", won(70_000), DAY, DAY)
    tab.clear_day(DAY, won(61_000), DAY, DAY)
    tab.daily.tried("2027-01-05", tab.new_game_id())
    tab.daily.spoil("2027-01-05")
    tab.clear_day("2027-01-05", won(), "2027-01-05", "2027-01-05")
    tab.practice.add(drill())
    tab.practice.answer(drill(), right=True)
    tab.practice.count_try("compare", True, 4000)
    tab.practice.count_try("compare", False, 6000)
    tab.puzzles.solved(3, 17, perfect=True)
    tab.puzzles.solved(3, 18, perfect=False)
    tab.reasoning.add(play.game_id, DAY, {"compare": Showing(3, 1, 2000)})
    tab.drafts.replace(Drafts("S..*\n...."))
    return tab


def everything(tab):
    """All that a player can see of their records, by reading every part."""
    history = tab.history
    return {
        "games": [(score, score.date) for score in history.scores()],
        "tables": {category: history.summary(category) for category in history.categories()},
        "tops": [
            history.top(category, measure)
            for category in history.categories()
            for measure in Measure
        ],
        "replays": {
            kept: moves_of(tab.kept_replays.attempt(kept.id)) for kept in tab.kept_replays.all()
        },
        "unfinished": {
            play.game_id: (play.link, play.binned, play.notes, moves_of(saved.attempt))
            for play in tab.shelf.plays()
            if play.unfinished and (saved := tab.shelf.load(play))
        },
        "campaign": tab.campaign.results(),
        "daily": (tab.daily.results(), tab.daily.streaks("2027-01-06", 60)),
        "tries": tab.daily.tries("2027-01-05")[1:],
        "practice": (tab.practice.next(), tab.practice.waiting(), tab.practice.tallies()),
        "puzzles": tab.puzzles.results(3),
        "reasoning": tab.reasoning.showings("compare"),
        "draft": tab.drafts.get(),
    }


def moves_of(attempt):
    return attempt and attempt.moves
