"""Results of the daily field and the daily puzzle, and the streaks that they make.

Dates are the player's local ones, as ISO text, and are only ever counted in whole days, so daylight
saving plays no part. A *zone* is how many minutes the player's clock is ahead of UTC.
"""

from datetime import date
from typing import NamedTuple, TypeAlias

from ..engine.attempt import Attempt
from .merging import united
from .moment import Moment
from .store import Part, Store
from .validators import between, count, dict_of, flag, identifier, iso_date, list_of, optional, row

# A journey that puts the clock this far forward can swallow a date, as the date line does.
LONG_JOURNEY_MINUTES = 8 * 60


class DailyResult(NamedTuple):
    time_ms: int | None  # the first clean time
    days_late: int  # how long after its date that time was set
    zone: int | None  # where it was cleared on its own date; None if it was played only later

    @property
    def assisted(self) -> bool:
        """It was never cleared clean."""
        return self.time_ms is None

    @property
    def in_streak(self) -> bool:
        return self.zone is not None


class Tries(NamedTuple):
    """The goes at one day's field."""

    games: list[str]  # their ids, in the order in which they began
    spoilt: bool = False  # the mines were shown or help was taken, so no try can be clean
    cleared_by: int = 0  # the number of the first try that cleared it
    time_ms: int = 0  # of that try
    explorers: tuple[str, ...] = ()  # the tries that opened more than the start does


class Streaks(NamedTuple):
    current: int
    longest: int


class _Run(NamedTuple):
    """Days cleared in a row, as of the last one."""

    first_day: int
    last_day: int
    zone: int
    length: int

    def reaches(self, day: int, zone: int) -> bool:
        swallowed = zone - self.zone >= LONG_JOURNEY_MINUTES
        return day <= self.last_day + 1 + swallowed


Results: TypeAlias = dict[str, DailyResult]

read_daily = dict_of(
    iso_date, row(DailyResult, optional(count), count, optional(between(-24 * 60, 24 * 60)))
)


_ids = list_of(identifier)
read_tries = dict_of(iso_date, row(Tries, _ids, flag, count, count, lambda it: tuple(_ids(it))))
read_tries_of_version_2 = dict_of(iso_date, row(Tries, _ids, flag, count, count))


class DayResults:
    """The results of one daily: the field's or the puzzle's."""

    def __init__(self, part: Part[Results]) -> None:
        self._part = part

    def results(self) -> Results:
        """By their date, for those that were cleared."""
        return dict(self._part.get())

    def result(self, day: str) -> DailyResult | None:
        return self._part.get().get(day)

    def enter(self, day: str, time_ms: int | None, begun_on: str, ended: Moment) -> DailyResult:
        """Gives the result that now stands for that day."""
        days_late = days_late_for(day, begun_on or ended.date, ended.date)
        new = DailyResult(time_ms, days_late, None if days_late else ended.zone)
        self._part.change(lambda results: united(results, {day: new}, _first_stands))
        return self._part.get()[day]

    def streaks(self, today: str, zone: int) -> Streaks:
        runs = _runs(self._part.get())
        now = _number(today)
        # Results may lie ahead of today, after a journey or a clock set back: the last run stands.
        alive = [
            run.length
            for run in runs
            if run.reaches(now, zone) and (run.first_day <= now + 1 or run is runs[-1])
        ]
        return Streaks(max(alive, default=0), max((run.length for run in runs), default=0))


class DailyRecord(DayResults):
    """The field's results, with the tries that decide whether one is clean."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.part("daily"))
        self._tries: Part[dict[str, Tries]] = store.part("tries")

    def tries(self, day: str) -> Tries:
        return self._tries.get().get(day, Tries([]))

    def is_spoilt(self, day: str, game_id: str = "") -> bool:
        """Whether that try, or a new one, cannot be clean."""
        tries = self.tries(day)
        if result := self.result(day):
            return tries.spoilt or result.assisted
        return tries.spoilt or any(other != game_id for other in tries.explorers)

    def tried(self, day: str, game_id: str, past_the_start: bool = False) -> None:
        if not self.result(day):
            self._note(day, Tries([game_id], explorers=(game_id,) * past_the_start))

    def spoil(self, day: str) -> None:
        self._note(day, Tries([], spoilt=True))

    def cleared(
        self, day: str, game_id: str, attempt: Attempt, begun_on: str, ended: Moment
    ) -> DailyResult:
        """Notes a clear of `day`'s field, and gives the result that now stands for that day."""
        time_ms = None if attempt.assisted or self.is_spoilt(day, game_id) else attempt.time_ms
        if not self.result(day):
            self.tried(day, game_id)
            number = self.tries(day).games.index(game_id) + 1
            self._note(day, Tries([], False, number, attempt.time_ms))
        return self.enter(day, time_ms, begun_on, ended)

    def _note(self, day: str, tries: Tries) -> None:
        self._tries.add({day: tries})


def days_late_for(day: str, begun_on: str, ended_on: str) -> int:
    """A try is in time if it begins on its day, and ends by the end of the next."""
    begun, ended = (_number(it) - _number(day) for it in (begun_on, ended_on))
    return ended if ended > 1 else max(0, min(begun, ended))


def merge_tries(ours: dict[str, Tries], theirs: dict[str, Tries]) -> dict[str, Tries]:
    def joined(one: Tries, other: Tries) -> Tries:
        first = min(one, other, key=lambda it: (not it.cleared_by, it.cleared_by, it.time_ms))
        games = list(dict.fromkeys(one.games + other.games))
        explorers = tuple(sorted({*one.explorers, *other.explorers}))
        return first._replace(games=games, spoilt=one.spoilt or other.spoilt, explorers=explorers)

    return united(ours, theirs, joined)


def merge_daily(ours: Results, theirs: Results) -> Results:
    return united(ours, theirs, _earlier_stands)


def _first_stands(first: DailyResult, second: DailyResult) -> DailyResult:
    return first._replace(zone=first.zone if first.in_streak else second.zone)


def _earlier_stands(ours: DailyResult, theirs: DailyResult) -> DailyResult:
    """Of two devices' times from the same day nobody can tell the first, so the better stands."""
    timed = min(ours, theirs, key=lambda it: (it.assisted, it.days_late, it.time_ms or 0))
    zones = [result.zone for result in (ours, theirs) if result.zone is not None]
    return timed._replace(zone=min(zones, default=None))


def _runs(results: Results) -> list[_Run]:
    runs: list[_Run] = []
    for iso_day, result in sorted(results.items()):
        if result.zone is None:
            continue
        day = _number(iso_day)
        if runs and runs[-1].reaches(day, result.zone):
            runs[-1] = _Run(runs[-1].first_day, day, result.zone, runs[-1].length + 1)
        else:
            runs.append(_Run(day, day, result.zone, 1))
    return runs


def _number(iso_day: str) -> int:
    return date.fromisoformat(iso_day).toordinal()
