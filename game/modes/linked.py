"""A field from a link or a file. It sets no record, but may come with a time to beat."""

from ..engine.attempt import Status
from ..engine.field import Field
from ..engine.rows import field_rows
from ..formats.own.links import FieldLink
from ..logic.deal.grades import Grade, grade_up_to
from ..logic.solve.effort import Budget
from ..logic.solve.rules import Headway
from ..logic.work import Work
from ..text.board import play as say
from ..text.speech import SILENCE, Speech
from ..text.units import plain_time_name
from .challenge import Challenge, SessionView
from .daily.sightings import note_mines_seen
from .player import Player


class Linked(Challenge):
    mode = "linked"
    tools: tuple[str, ...] = ("figures", "share")

    def __init__(self, link: str, shared: FieldLink, title: str = "") -> None:
        self.link = link
        self.field_name = shared.name
        self.shared = shared
        self._title = title
        self._needs_guess = False

    @property
    def title(self) -> str:
        return self._title or self.field_name or say.SHARED_TITLE()

    def title_of(self, counts: bool) -> str:
        return self.title if counts else say.PLAYED_ON()

    @property
    def field(self) -> Field:
        return self.shared.field

    def looking_ahead(self) -> Work[None]:
        if self.field.can_be_reasoned:
            outset = Headway(self.field.outset)
            grade = yield from grade_up_to(Grade.HARD, self.field, outset, Budget())
            self._needs_guess = grade is Grade.LUCK

    def aside(self, session: SessionView, player: Player) -> Speech:
        if session.running:  # asked at every move, and spelling a large field is slow
            return SILENCE
        is_drafted = "/".join(field_rows(self.field)) in player.progress.drafts.get().steps.split()
        return Speech(offers=("to-editor",)) if is_drafted else SILENCE

    def prompt(self, session: SessionView, player: Player) -> Speech:
        if session.attempt.status is not Status.READY:
            return SILENCE
        return Speech(" ".join(self._introduction()))

    def _introduction(self) -> list[str]:
        sentences = [say.NEEDS_A_GUESS()] if self._needs_guess else []
        if self.field.start is not None:
            sentences.append(say.OPEN_SHARED())
        else:
            sentences.append(say.OPEN_GIVEN() if self.field.given else say.OPEN_UNMARKED())
        if self.shared.time_ms is not None:
            sentences.append(say.TIME_TO_BEAT(time=plain_time_name(self.shared.time_ms)))
        return sentences

    def note_spoiling(self, player: Player) -> None:
        note_mines_seen(self.field, player)

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        self.note_spoiling(player)
        attempt, to_beat_ms = session.attempt, self.shared.time_ms
        if to_beat_ms is None or attempt.status is not Status.WON:
            return []
        beaten = attempt.time_ms < to_beat_ms and not attempt.assisted
        return [
            (say.TIME_BEATEN if beaten else say.TIME_NOT_BEATEN)(time=plain_time_name(to_beat_ms))
        ]
