"""The figures of one Classic game, and how many of them are packed."""

import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from itertools import repeat, starmap
from operator import attrgetter
from typing import NamedTuple

from ...engine.attempt import Attempt, Status
from ...engine.metrics import figures, placed_a_flag
from ...engine.moves import Act
from ..categories import Category, category_coded
from ..moment import LATEST_MS, Moment
from ..packed import to_bytes, to_text
from ..validators import LARGEST_COUNT, text

_ROW = struct.Struct("<q6sQbBI5Hq")
_ROW_OF_VERSION_2 = struct.Struct("<q6sIbBI5H")  # its moment was its turn too
_MOST_SHRUNK = 32  # no real rows compress as well as this
_ZONE_STEP = 15  # minutes

# A game's `traits`. Version 1 kept totals of its own, so it has counted some games already.
# A game is LATE if it ends after it was counted as abandoned or lost.
WON, LOST, ASSISTED, FLAGGED, REWOUND, BEGUN_IN_VERSION_1, ENDED_IN_VERSION_1, LATE = (
    1 << bit for bit in range(8)
)


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Score(NamedTuple):
    """The stored row as it is, so that thousands load at once. A figure that is unknown is 0."""

    turn: int
    key: bytes
    category_code: int
    zone_steps: int
    traits: int
    time_ms: int
    bbbv: int = 0
    solved_bbbv: int = 0
    left: int = 0
    right: int = 0
    chord: int = 0
    moment: int = 0  # of its end, in ms since 1970

    @property
    def id(self) -> str:
        return urlsafe_b64encode(self.key).decode()

    @property
    def category(self) -> Category:
        return category_coded(self.category_code)

    @property
    def local_time(self) -> datetime:
        return Moment(self.moment, self.zone_steps * _ZONE_STEP).local_time

    @property
    def date(self) -> str:
        return self.local_time.date().isoformat()

    @property
    def has_time_of_day(self) -> bool:
        return not self.traits & ENDED_IN_VERSION_1

    @property
    def result(self) -> Result:
        if self.traits & WON:
            return Result.WON
        return Result.LOST if self.traits & LOST else Result.ABANDONED

    @property
    def won(self) -> bool:
        return self.traits & WON != 0

    @property
    def assisted(self) -> bool:
        return self.traits & ASSISTED != 0

    @property
    def clean(self) -> bool:
        """Won with no help."""
        return self.traits & (WON | ASSISTED) == WON

    @property
    def ranked(self) -> bool:
        """Fit for records and averages: clean, not late, and not won by its first click."""
        return self.traits & (WON | ASSISTED | LATE) == WON and self.time_ms > 0

    @property
    def flagged(self) -> bool:
        return self.traits & FLAGGED != 0

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    @property
    def bbbv_per_s(self) -> float | None:
        return self.solved_bbbv * 1000 / self.time_ms if self.time_ms and self.bbbv else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / clicks if (clicks := self.clicks) else None


def key_for(game_id: str) -> bytes:
    return urlsafe_b64decode(game_id)


def bare_score(game_id: str, category: Category, when: Moment, traits: int, time_ms: int) -> Score:
    key, zone_steps = key_for(game_id), round(when.zone / _ZONE_STEP)
    time_ms = min(time_ms, 0xFFFF_FFFF)
    return Score(when.ms, key, category.code, zone_steps, traits, time_ms, moment=when.ms)


def score_of(
    game_id: str, category: Category, attempt: Attempt, when: Moment, traits: int = 0
) -> Score:
    """An attempt that is not over was abandoned."""
    traits |= {Status.WON: WON, Status.LOST: LOST}.get(attempt.status, 0)
    traits |= ASSISTED * attempt.assisted | FLAGGED * placed_a_flag(attempt)
    traits |= REWOUND * any(move.act is Act.REWIND for move in attempt.moves)
    time_ms, bbbv, solved, clicks = figures(attempt)
    left, right, chord = (min(count, 0xFFFF) for count in clicks)
    score = bare_score(game_id, category, when, traits, time_ms)
    return score._replace(bbbv=bbbv, solved_bbbv=solved, left=left, right=right, chord=chord)


def distinct(scores: list[Score]) -> list[Score]:
    """In the order of play. Of a game that ended twice, here or on two devices, the furthest."""
    if len({score.key for score in scores}) < len(scores):
        furthest: dict[bytes, Score] = {}
        for score in scores:
            rival = furthest.setdefault(score.key, score)
            if rival is not score:
                furthest[score.key] = max(score, rival, key=how_far)
        scores = list(furthest.values())
    return sorted(scores)


def how_far(score: Score) -> tuple[object, ...]:
    best = score.ranked, score.won, score.traits & LOST, -score.time_ms * score.ranked
    return *best, score.clicks, score.bbbv, not score.flagged, -score.turn, score


class PackedScores(str):
    """Packed scores, which JSON holds as text, along with their unpacked form."""

    scores: list[Score]
    category_codes: set[int]

    def holding(self, scores: list[Score]) -> "PackedScores":
        self.scores, self.category_codes = scores, {score.category_code for score in scores}
        return self


def packed(scores: list[Score]) -> PackedScores:
    rows = b"".join(starmap(_ROW.pack, scores))
    return PackedScores(to_text(rows and zlib.compress(rows, 1))).holding(scores)


def merge_pages(ours: PackedScores, theirs: PackedScores) -> PackedScores:
    if not ours:
        return theirs
    scores = ours.scores if theirs == ours else distinct(ours.scores + theirs.scores)
    return ours if scores == ours.scores else packed(scores)


def read_scores(found: object) -> PackedScores:
    shrunk, inflater = to_bytes(text(found)), zlib.decompressobj()
    try:
        rows = inflater.decompress(shrunk, _MOST_SHRUNK * len(shrunk))
    except zlib.error as error:
        raise ValueError("the scores are garbled") from error
    if shrunk and not inflater.eof:
        raise ValueError("the scores are cut off")
    return _checked(PackedScores(found).holding(_as_scores(_unpacked(_ROW, rows))))


def read_version_2(found: object) -> PackedScores:
    rows = _unpacked(_ROW_OF_VERSION_2, to_bytes(text(found)))
    return _checked(packed(distinct(_as_scores(row + row[:1] for row in rows))))


def _unpacked(form: struct.Struct, rows: bytes) -> Iterable[tuple[object, ...]]:
    if len(rows) % form.size:
        raise ValueError("a score is cut off")
    return form.iter_unpack(rows)


def _as_scores(rows: Iterable[tuple[object, ...]]) -> list[Score]:
    return list(map(tuple.__new__, repeat(Score), rows))  # twice Score's own pace


def _checked(page: PackedScores) -> PackedScores:
    for code in page.category_codes:
        category_coded(code)
    for times, latest in (("moment", LATEST_MS), ("turn", LARGEST_COUNT)):
        found = sorted(map(attrgetter(times), page.scores))
        if found and not 0 <= found[0] <= found[-1] <= latest:
            raise ValueError("a score has no date")
    return page


NO_SCORES = packed([])
