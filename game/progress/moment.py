"""A point in time, with what the player's clock showed then."""

from datetime import datetime, timedelta
from typing import NamedTuple

from .validators import between, row

DAY_MS = 24 * 60 * 60 * 1000
LATEST_MS = 2_900_000 * DAY_MS  # the year 9909
_EPOCH = datetime(1970, 1, 1)
_FIRST_ZONE = 14 * 60


class Moment(NamedTuple):
    ms: int  # since 1970, in UTC
    zone: int = 0  # how many minutes the player's clock is ahead of UTC

    @property
    def local_time(self) -> datetime:
        return _EPOCH + timedelta(minutes=self.zone, milliseconds=self.ms)

    @property
    def date(self) -> str:
        return self.local_time.date().isoformat()


read_moment = row(Moment, between(0, LATEST_MS), between(-24 * 60, 24 * 60))


def dawn_of(date: str) -> Moment:
    """The first moment at which it was that date anywhere, so before all that happened on it."""
    since = datetime.fromisoformat(date) - _EPOCH - timedelta(minutes=_FIRST_ZONE)
    return Moment(min(max(0, since // timedelta(milliseconds=1)), LATEST_MS), _FIRST_ZONE)
