"""A field with rules from a link or a file, such as a Hexcells level. It may need a guess."""

from functools import cached_property

from ..engine.attempt import Status
from ..engine.field import Field
from ..logic.deal.grades import Grade, reason
from ..logic.solve.effort import Budget
from ..logic.solve.rules import Headway
from ..logic.work import Work
from ..progress.plays import key_of
from ..text.board.play import NEEDS_A_GUESS, OPEN_SHARED
from ..text.modes import puzzles as say
from ..text.speech import Speech
from .challenge import SessionView
from .linked import Linked
from .player import Player
from .puzzles.reasoned import Reasoned


class Authored(Reasoned, Linked):
    mode = "linked"
    tools = ("share",)
    may_guess = True
    _reached: Headway | None = None  # where reasoning ends, if that is short of the end

    @cached_property
    def field(self) -> Field:
        return self.shared.field

    @property
    def key(self) -> str:
        return key_of(self.link, self.field)

    def looking_ahead(self) -> Work[None]:
        field = self.field
        reached = yield from reason(Grade.HARD, field, Headway(field.outset), Budget())
        self._reached = None if reached.opened == field.safe else reached

    def prompt(self, session: SessionView, player: Player) -> Speech:
        """The author's text stays, since it may hold a rule."""
        attempt, shared = session.attempt, self.shared
        said = super().prompt(session, player).text
        is_ready = attempt.status is Status.READY
        if self._is_at_the_guess(session):
            said = say.GUESS_NOW()
        elif is_ready:
            said = said if self.field.start is None else OPEN_SHARED()
            said = f"{said} {NEEDS_A_GUESS()}" if self._reached else said
        by = say.BY(author=shared.author) if shared.author else ""
        return Speech(" ".join(filter(None, (by, shared.about, said))))

    def _is_at_the_guess(self, session: SessionView) -> bool:
        opened, flags, _, _ = session.attempt.state
        if not self._reached or opened != self._reached.opened:
            return False
        return not self._reached.known_mines & self.field.rules.counting_mines & ~flags

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        return []
