"""Top tens and records. Each category's are a part of their own, so a win reads no other games."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from .scores import PackedScores, Score, how_far, packed

TOP = 10


class Measure(StrEnum):
    TIME = "time"
    SPEED = "speed"  # 3BV/s
    EFFICIENCY = "efficiency"

    def of(self, score: Score) -> float | None:
        if self is Measure.TIME:
            return score.time_ms
        return score.bbbv_per_s if self is Measure.SPEED else score.efficiency


class Record(NamedTuple):
    measure: Measure
    flags: bool | None  # among the games with flags, those without, or all
    score: Score
    former: Score | None


_RECORDS = (
    (Measure.TIME, None),
    (Measure.TIME, False),
    (Measure.SPEED, None),
    (Measure.EFFICIENCY, None),
)


def top_ten(scores: Iterable[Score], measure: Measure, flags: bool | None = None) -> list[Score]:
    """Best first, and of two that tie, the earlier."""
    sign = 1 if measure is Measure.TIME else -1
    scored = [
        (sign * figure, score)
        for score in scores
        if score.ranked and flags in (None, score.flagged) and (figure := measure.of(score))
    ]
    best_of_each_game: dict[bytes, Score] = {}
    for _, score in sorted(scored):
        best_of_each_game.setdefault(score.key, score)
    return list(best_of_each_game.values())[:TOP]


def merge_tops(ours: PackedScores, theirs: PackedScores) -> PackedScores:
    """A game that was won on two devices keeps any record that either win set."""
    both = sorted(ours.scores + theirs.scores, key=how_far)
    scores = {(score.key, score.time_ms): score for score in both}.values()
    tens = (top_ten(scores, measure, flags) for measure in Measure for flags in (True, False))
    tops = sorted({score for ten in tens for score in ten})
    return ours if tops == ours.scores else packed(tops)


def records_set(score: Score, rivals: list[Score]) -> list[Record]:
    return [
        Record(measure, flags, score, next(iter(top_ten(rivals, measure, flags)), None))
        for measure, flags in _RECORDS
        if top_ten([*rivals, score], measure, flags)[:1] == [score]
    ]
