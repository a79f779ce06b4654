"""The daily puzzle. It has results and a streak of its own."""

from functools import cached_property

from ...engine.attempt import Status
from ...engine.field import Field
from ...logic.work import Work
from ...text.modes import daily as words
from ...text.speech import Speech
from ..challenge import SessionView
from ..player import Player
from ..puzzles.dailies import daily_pack, daily_puzzle, fetching_daily
from ..puzzles.reasoned import Reasoned, is_flawless
from .days import Dated


class DailyPuzzle(Dated, Reasoned):
    ending = "/puzzle"
    tools = ("calendar",)

    def on(self, day: str) -> "DailyPuzzle":
        return DailyPuzzle(day, self.record)

    @property
    def kind_name(self) -> str:
        return daily_pack(self.date).name()

    def mark(self) -> str:
        result = self.record.result(self.day)
        return "" if result is None else "cleared" if result.assisted else "perfect"

    def looking_ahead(self) -> Work[None]:
        return fetching_daily(self.date)

    @cached_property
    def field(self) -> Field:
        return daily_puzzle(self.date)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        attempt = session.attempt
        if attempt.status is not Status.WON:
            return []
        time_ms = attempt.time_ms if is_flawless(attempt) else None
        ended = session.unscored or player.progress.now()
        self.record.enter(self.day, time_ms, session.begun_on, ended)
        return self.streak_remarks(player)

    def result(self, session: SessionView, plain: Speech) -> Speech:
        speech, is_won = super().result(session, plain), session.attempt.status is Status.WON
        return speech.offering("share-result", "copy-result") if is_won else speech

    def result_lines(self, session: SessionView, player: Player) -> list[str]:
        heading = words.PUZZLE_HEADING(date=self.day, name=self.kind_name)
        return [heading, words.MARK_NAMES[self.mark() or "cleared"](), *self.streak_lines(player)]
