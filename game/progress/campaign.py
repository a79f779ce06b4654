"""Stars and best times in the campaign."""

from typing import NamedTuple, TypeAlias

from ..engine.attempt import Attempt
from .merging import united
from .store import Part, Store
from .validators import between, count, dict_of, flag, numeral, optional, row


class FieldResult(NamedTuple):
    cleared: bool = False
    clean: bool = False
    goal: bool = False
    best_ms: int | None = None  # of clean clears

    @property
    def stars(self) -> int:
        return self.cleared + self.clean + self.goal

    def joined(self, other: "FieldResult") -> "FieldResult":
        times = [result.best_ms for result in (self, other) if result.best_ms is not None]
        return FieldResult(
            self.cleared or other.cleared,
            self.clean or other.clean,
            self.goal or other.goal,
            min(times, default=None),
        )


class Gain(NamedTuple):
    before: FieldResult
    after: FieldResult

    @property
    def new_best(self) -> bool:
        return self.after.best_ms != self.before.best_ms


Results: TypeAlias = dict[int, FieldResult]

read_campaign = dict_of(
    numeral(between(1, 999)),
    row(FieldResult, flag, flag, flag, optional(count)),
)


def merge_campaign(ours: Results, theirs: Results) -> Results:
    return united(ours, theirs, FieldResult.joined)


class CampaignRecord:
    def __init__(self, store: Store) -> None:
        self.part: Part[Results] = store.part("campaign")

    def results(self) -> Results:
        """By field number, for the fields that were cleared."""
        return dict(self.part.get())

    def result(self, number: int) -> FieldResult:
        return self.part.get().get(number, FieldResult())

    def total_stars(self) -> int:
        return sum(result.stars for result in self.part.get().values())

    def cleared(self, number: int, attempt: Attempt, goal_met: bool) -> Gain:
        """An assisted clear wins the first star only, whatever its goal."""
        clean = not attempt.assisted
        result = FieldResult(True, clean, clean and goal_met, attempt.time_ms if clean else None)
        before = self.result(number)
        self.part.add({number: result})
        return Gain(before, self.result(number))
