"""The daily field as a mode: one field a date, and a streak for those cleared on their day."""

from functools import cached_property

from ...engine.attempt import Status
from ...engine.field import Field
from ...engine.moves import Act, Move
from ...progress.daily import DailyRecord, days_late_for
from ...text.board import play as say
from ...text.modes import daily as words
from ...text.speech import SILENCE, Speech
from ...text.units import plain_time_name, short_time_name, stopwatch_name
from ..challenge import SessionView
from ..player import Player
from .days import Dated, day_after
from .fields import daily_field, plot_name
from .medals import SILVER_PARS, Medal, medal_of, par_s
from .pictures import picture_of_plot


class Daily(Dated):
    tools = ("daily-puzzle", "calendar", "share")
    record: DailyRecord

    def on(self, day: str) -> "Daily":
        return Daily(day, self.record)

    @property
    def kind_name(self) -> str:
        return plot_name(self.date)

    def mark(self) -> str:
        result = self.record.result(self.day)
        return medal_of(self.day, result) or ("cleared" if result else "")

    @cached_property
    def field(self) -> Field:
        return daily_field(self.date)

    def first_moves(self, player: Player) -> list[Move]:
        return [Move(Act.ASSIST)] if player.progress.daily.is_spoilt(self.day) else []

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if session.attempt.status is not Status.READY:
            return SILENCE
        result = player.progress.daily.result(self.day)
        if result and result.time_ms is not None:
            text = say.DAILY_CLEARED_ALREADY(time=plain_time_name(result.time_ms))
            return Speech(text, ("share-result", "copy-result"))
        if session.attempt.assisted:
            return Speech(words.OPEN_SPOILT())
        par = words.PAR(time=short_time_name(par_s(self.day) * 1000))
        return Speech(f"{say.OPEN_DAILY()} {par}")

    def aside(self, session: SessionView, player: Player) -> Speech:
        # While the clock runs, a slip on this button would cost the day.
        is_racing = self._keeps_streak(session, player) and session.running
        offers = () if is_racing or self.day == player.world.today() else ("today",)
        return Speech("" if session.running else self._reminder(session, player), offers)

    def _reminder(self, session: SessionView, player: Player) -> str:
        day = day_at_stake(player)
        if day == self.day and self._keeps_streak(session, player):
            return words.FINISH_THIS()
        return words.FINISH_YESTERDAYS() if day and day != self.day else ""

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
        result = record.cleared(self.day, session.game_id, attempt, session.begun_on, ended)
        remarks = []
        if result.assisted and not attempt.assisted:
            remarks.append(words.SPOILT_MEANWHILE())
        if result.time_ms not in (None, attempt.time_ms):
            remarks.append(say.FIRST_TIME_STANDS(time=plain_time_name(result.time_ms or 0)))
        remarks += self.streak_remarks(player)
        return [*remarks, words.FINISH_YESTERDAYS()] if day_at_stake(player) else remarks

    def result(self, session: SessionView, plain: Speech) -> Speech:
        if session.attempt.status is not Status.WON:
            return plain
        speech = plain.offering("share-result", "copy-result")
        if not (medal := medal_of(self.day, self.record.result(self.day))):
            return speech
        seconds = par_s(self.day) * (SILVER_PARS if medal is Medal.BRONZE else 1)
        earned = words.MEDAL_WON[medal](time=short_time_name(seconds * 1000))
        rest = plain.text.removeprefix(plain.headline).strip()
        return speech.headed(plain.headline, earned, rest).carding(emblem=f"medal-{medal}")

    def result_lines(self, session: SessionView, player: Player) -> list[str]:
        result, tries = self.record.result(self.day), self.record.tries(self.day)
        clean_ms = result.time_ms if result else None
        time_ms = clean_ms or tries.time_ms or session.attempt.time_ms
        cleared = words.RESULT_ASSISTED if clean_ms is None else words.RESULT_CLEAN
        lines = [
            words.RESULT_HEADING(date=self.day, plot=self.kind_name),
            cleared(time=stopwatch_name(time_ms)),
        ]
        if tries.cleared_by > 1 and tries.time_ms == time_ms:
            lines.append(words.RESULT_TRY(number=tries.cleared_by))
        return lines + self.streak_lines(player)

    def picture_lines(self) -> list[str]:
        return [*picture_of_plot(self.date.weekday(), self.mark()), *super().picture_lines()]

    def _keeps_streak(self, session: SessionView, player: Player) -> bool:
        """Unfinished, but still in time to count for its own date."""
        is_begun = session.attempt.status is Status.PLAYING and session.begun_on == self.day
        return is_begun and not days_late_for(self.day, self.day, player.world.today())


def day_at_stake(player: Player) -> str | None:
    """Yesterday, if its field was begun in time and still waits to be cleared."""
    day = day_after(player.world.today(), -1)
    play, result = player.progress.shelf.current(f"daily/{day}"), player.progress.daily.result(day)
    is_waiting = play and play.unfinished and play.begun_on == day
    return day if is_waiting and not (result and result.in_streak) else None
