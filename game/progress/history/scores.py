"""The figures of one Classic game, and their 34 bytes."""

import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from itertools import repeat
from typing import NamedTuple

from ...engine.attempt import Attempt, Status
from ...engine.metrics import figures, placed_a_flag
from ...engine.moves import Act
from ..moment import LATEST_MS, Moment
from ..packed import to_bytes, to_text
from ..validators import text
from .categories import Category, category_coded

PAGE_PREFIX = "games:"
_ROW = struct.Struct("<q6sIbBI5H")
_ZONE_STEP = 15  # minutes

# A game's `traits`. Version 1 kept totals of its own, so it has counted some games already.
WON, LOST, ASSISTED, FLAGGED, REWOUND, BEGUN_IN_VERSION_1, ENDED_IN_VERSION_1 = (
    1 << bit for bit in range(7)
)


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Score(NamedTuple):
    """The stored row as it is, so that thousands load at once. A figure that is unknown is 0."""

    moment: int  # of its end, in ms since 1970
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
        """Fit for records and averages: clean, and not won by its first click."""
        return self.traits & (WON | ASSISTED) == WON and self.time_ms > 0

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
    return Score(when.ms, key, category.code, zone_steps, traits, min(time_ms, 0xFFFF_FFFF))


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
    """Oldest first. Of a game that ended twice, after a rewind or on two devices, the furthest."""
    if len({score.key for score in scores}) < len(scores):
        furthest: dict[bytes, Score] = {}
        for score in scores:
            rival = furthest.setdefault(score.key, score)
            if rival is not score:
                furthest[score.key] = max(score, rival, key=_progress)
        scores = list(furthest.values())
    return sorted(scores)


def _progress(score: Score) -> tuple[object, ...]:
    return (
        score.won,
        score.traits & LOST,
        score.clicks,
        score.bbbv,
        not score.flagged,
        -score.moment,
        score,
    )


def pack_scores(scores: Iterable[Score]) -> str:
    return to_text(b"".join(_ROW.pack(*score) for score in scores))


def unpack_scores(packed: str) -> list[Score]:
    rows = to_bytes(packed)
    if len(rows) % _ROW.size:
        raise ValueError("a game is cut off")
    return list(map(tuple.__new__, repeat(Score), _ROW.iter_unpack(rows)))  # twice Game's own pace


class PackedScores(str):
    """Packed games, which JSON holds as text, along with their unpacked form."""

    scores: list[Score]
    category_codes: set[int]

    def holding(self, scores: list[Score]) -> "PackedScores":
        self.scores, self.category_codes = scores, {score.category_code for score in scores}
        return self


def packed(scores: list[Score]) -> PackedScores:
    return PackedScores(pack_scores(scores)).holding(scores)


def read_scores(found: object) -> PackedScores:
    rows = PackedScores(text(found))
    for code in rows.holding(unpack_scores(rows)).category_codes:
        category_coded(code)
    moments = sorted([score.moment for score in rows.scores])
    if moments and not 0 <= moments[0] <= moments[-1] <= LATEST_MS:
        raise ValueError("a game has no date")
    return rows


NO_SCORES = packed([])
