"""The daily field as a mode: one field a date, and a streak for those cleared on their day."""

from datetime import date, timedelta
from functools import cached_property

from ...engine.attempt import Status
from ...engine.field import Field
from ...engine.moves import Act, Move
from ...progress.daily import days_late_for
from ...text.board import play as say
from ...text.modes import daily as words
from ...text.speech import SILENCE, Speech
from ...text.units import date_name, stopwatch_name, time_name
from ..challenge import Challenge, NotOpen, SessionView
from ..player import Player
from .fields import daily_field, plot_name


class Daily(Challenge):
    mode = "daily"
    tools = ("calendar", "share")
    shows_old_result = True

    def __init__(self, day: str) -> None:
        self.day = day
        self.link = f"daily/{day}"
        self._date = date.fromisoformat(day)

    @property
    def title(self) -> str:
        return say.DAILY_TITLE(date=date_name(self.day), plot=plot_name(self._date))

    @cached_property
    def field(self) -> Field:
        return daily_field(self._date)

    def first_moves(self, player: Player) -> list[Move]:
        return [Move(Act.ASSIST)] if player.progress.daily.is_spoilt(self.day) else []

    def admit(self, player: Player) -> None:
        """A field that was begun stays open, even if the date has since gone back."""
        if self.day > player.world.today() and not player.progress.shelf.plays(self.link):
            raise NotOpen(say.DAY_TO_COME(date=date_name(self.day)))

    def address(self, player: Player) -> str:
        return "daily" if self.day == player.world.today() else self.link

    def on_return(self, player: Player) -> Challenge:
        """An old field gives way to today's, unless it is unfinished."""
        is_unfinished = self.link in player.progress.shelf.unfinished()
        return self if is_unfinished else Daily(player.world.today())

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if session.attempt.status is not Status.READY:
            return SILENCE
        result = player.progress.daily.result(self.day)
        if result and result.time_ms is not None:
            text = say.DAILY_CLEARED_ALREADY(time=time_name(result.time_ms))
            return Speech(text, ("copy-result",))
        return Speech(words.OPEN_SPOILT() if session.attempt.assisted else say.OPEN_DAILY())

    def reminder(self, session: SessionView, player: Player) -> str:
        day = day_at_stake(player)
        if day == self.day and self._keeps_streak(session, player):
            return words.FINISH_THIS()
        return words.FINISH_YESTERDAYS() if day and day != self.day else ""

    def standing_offers(self, session: SessionView, player: Player) -> tuple[str, ...]:
        # While the clock runs, a slip on this button would cost the day.
        is_racing = self._keeps_streak(session, player) and session.running
        return () if is_racing or self.day == player.world.today() else ("today",)

    def on_new_day(self, session: SessionView, player: Player) -> str:
        return say.NEW_DAY_UNFINISHED() if self._keeps_streak(session, player) else say.NEW_DAY()

    def note_save(self, session: SessionView, player: Player) -> None:
        """A try that is assisted only by what an earlier one showed does not spoil that one."""
        attempt, field = session.attempt, self.field
        if attempt.state.hit or any(move.act is Act.HINT for move in attempt.moves):
            self.note_spoiling(player)
        if session.begun_on:
            past_the_start = bool(attempt.state.opened & ~field.flood(field.outset))
            player.progress.daily.tried(self.day, session.game_id, past_the_start)

    def note_spoiling(self, player: Player) -> None:
        player.progress.daily.spoil(self.day)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        attempt, record = session.attempt, player.progress.daily
        if attempt.status is not Status.WON:
            return []
        ended = session.unscored or player.progress.now()
        dates = session.begun_on, ended.date, ended.zone
        result = record.cleared(self.day, session.game_id, attempt, *dates)
        remarks = []
        if result.assisted and not attempt.assisted:
            remarks.append(words.SPOILT_MEANWHILE())
        if result.time_ms not in (None, attempt.time_ms):
            remarks.append(say.FIRST_TIME_STANDS(time=time_name(result.time_ms or 0)))
        if not result.in_streak:
            remarks.append(say.PAST_DAY())
        elif days := _streak(player):
            remarks.append(say.STREAK(days))
        return [*remarks, words.FINISH_YESTERDAYS()] if day_at_stake(player) else remarks

    def result(self, session: SessionView, plain: Speech) -> Speech:
        return plain.offering("copy-result") if session.attempt.status is Status.WON else plain

    def result_to_copy(self, session: SessionView, player: Player, address: str) -> str:
        """The day's standing result, as a few lines that tell nothing of the mines."""
        record, today = player.progress.daily, player.world.today()
        result, tries = record.result(self.day), record.tries(self.day)
        clean_ms = result.time_ms if result else None
        time_ms = clean_ms or tries.time_ms or session.attempt.time_ms
        cleared = words.RESULT_ASSISTED if clean_ms is None else words.RESULT_CLEAN
        lines = [
            words.RESULT_HEADING(date=self.day, plot=plot_name(self._date)),
            cleared(time=stopwatch_name(time_ms)),
        ]
        if tries.cleared_by > 1 and tries.time_ms == time_ms:
            lines.append(words.RESULT_TRY(number=tries.cleared_by))
        if result and (result.days_late or not result.in_streak):
            lines.append(words.RESULT_LATE())
        elif self.day >= _day_before(today) and (days := _streak(player)):
            lines.append(words.STREAK(days))
        return "\n".join([*lines, address])

    def _keeps_streak(self, session: SessionView, player: Player) -> bool:
        """Unfinished, but still in time to count for its own date."""
        is_begun = session.attempt.status is Status.PLAYING and session.begun_on == self.day
        return is_begun and not days_late_for(self.day, self.day, player.world.today())


def day_of(challenge: Challenge, player: Player) -> str:
    """The day that a calendar should open on."""
    return challenge.day if isinstance(challenge, Daily) else player.world.today()


def day_at_stake(player: Player) -> str | None:
    """Yesterday, if its field was begun in time and still waits to be cleared."""
    day = _day_before(player.world.today())
    play, result = player.progress.shelf.current(f"daily/{day}"), player.progress.daily.result(day)
    is_waiting = play and play.unfinished and play.begun_on == day
    return day if is_waiting and not (result and result.in_streak) else None


def _day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


def _streak(player: Player) -> int:
    return player.progress.daily.streaks(player.world.today(), player.world.zone()).current
