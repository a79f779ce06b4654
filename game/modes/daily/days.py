"""What both dailies share: a date, a result that stands, and a streak."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from ...progress.daily import DayResults
from ...text.board import play as say
from ...text.modes import daily as words
from ...text.units import date_name
from ..challenge import Challenge, NotOpen, SessionView
from ..player import Player
from .pictures import row_of_marks

BADGE_DAYS = 20  # of a month, cleared on their day or later
_WEEK = 7


class Day(NamedTuple):
    """One of a week's."""

    date: str
    mark: str  # a medal, "perfect", "cleared", or empty


class Dated(Challenge):
    mode = "daily"
    shows_old_result = True
    ending = ""  # of its link

    def __init__(self, day: str, record: DayResults) -> None:
        self.day = day
        self.date = date.fromisoformat(day)
        self.record = record
        self.link = f"daily/{day}{self.ending}"

    def on(self, day: str) -> "Dated":
        """The same daily, of another date."""
        raise NotImplementedError

    @property
    def kind_name(self) -> str:
        """Its shape, or its kind of puzzle."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return say.DAILY_TITLE(date=date_name(self.day), plot=self.kind_name)

    def mark(self) -> str:
        """What stands for this day in a week or a calendar."""
        raise NotImplementedError

    def result_lines(self, session: SessionView, player: Player) -> list[str]:
        """The day's standing result, as a few lines that tell nothing of the mines."""
        raise NotImplementedError

    def picture_lines(self) -> list[str]:
        return [row_of_marks(day.mark for day in self.week())]

    def week(self) -> list[Day]:
        """From Monday, when both dailies are at their easiest."""
        monday = -self.date.weekday()
        days = filter(None, (day_after(self.day, monday + number) for number in range(_WEEK)))
        return [Day(day, self.on(day).mark()) for day in days]

    def admit(self, player: Player) -> None:
        """One that was begun stays open, even if the date has since gone back."""
        if self.day > player.world.today() and not player.progress.shelf.plays(self.link):
            raise NotOpen(say.DAY_TO_COME(date=date_name(self.day)))

    def address(self, player: Player) -> str:
        return f"daily{self.ending}" if self.day == player.world.today() else self.link

    def on_return(self, player: Player) -> Challenge:
        """An old one gives way to today's, unless it is unfinished."""
        is_unfinished = self.link in player.progress.shelf.unfinished()
        return self if is_unfinished else self.on(player.world.today())

    def on_new_day(self, session: SessionView, player: Player) -> str:
        return say.NEW_DAY()

    def streak_remarks(self, player: Player) -> list[str]:
        """For the moment of its clear."""
        if (result := self.record.result(self.day)) and not result.in_streak:
            return [say.PAST_DAY()]
        return [say.STREAK(days)] if (days := self._streak(player)) else []

    def streak_lines(self, player: Player) -> list[str]:
        """For its result, which may be shared long after."""
        if (result := self.record.result(self.day)) and (result.days_late or not result.in_streak):
            return [words.RESULT_LATE()]
        is_recent = self.day >= day_after(player.world.today(), -1)
        return [words.STREAK(days)] if is_recent and (days := self._streak(player)) else []

    def _streak(self, player: Player) -> int:
        return self.record.streaks(player.world.today(), player.world.zone()).current


def day_after(day: str, days: int = 1) -> str:
    """Empty beyond the calendar's ends."""
    try:
        return (date.fromisoformat(day) + timedelta(days)).isoformat()
    except OverflowError:
        return ""


def days_by_month(record: DayResults) -> Counter[str]:
    """How many were cleared in each, by its year and number, as in "2027-01"."""
    return Counter(day[:7] for day in record.results())
