"""A race: the mines of a replay, with its player as a rival. Like any linked field, no record."""

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.metrics import share_cleared
from ..engine.moves import Act
from ..engine.squares import holds
from ..formats.contents import Replay
from ..formats.limits import MOST_MOVES
from ..formats.own.links import FieldLink
from ..text.board import pace as say
from ..text.units import share_name
from .challenge import Rival, SessionView
from .linked import Linked
from .player import Player


def can_be_raced(replay: Replay) -> bool:
    """One that took some time, with no help, and that fits in a link."""
    attempt = replay.attempt
    fits = max(len(attempt.moves), replay.clicks.total) <= MOST_MOVES
    return fits and attempt.time_ms > 0 and not attempt.assisted


class Race(Linked):
    tools = ("share",)

    def __init__(self, link: str, replay: Replay) -> None:
        time_ms = replay.time_ms if replay.attempt.status is Status.WON else None
        title = say.RACE_WITH(player=replay.player) if replay.player else say.RACE_TITLE()
        super().__init__(link, FieldLink(_from_the_same_start(replay.attempt), time_ms), title)
        self.rival: Rival = Rival(replay.player or say.RIVAL(), replay.attempt)

    def _introduction(self) -> list[str]:
        sentences, attempt = [say.RACE_RULES()], self.rival.attempt
        if attempt.status is not Status.WON:
            share = share_cleared(attempt.field, attempt.state.opened)
            sentences.append(say.RIVAL_FELL(share=share_name(share)))
        return sentences + super()._introduction()

    def note_ending(self, session: SessionView, player: Player) -> list[str]:
        remarks = super().note_ending(session, player)
        outlasted = self.shared.time_ms is None and session.attempt.status is Status.WON
        return [say.RACE_WON()] if outlasted else remarks


def _from_the_same_start(attempt: Attempt) -> Field:
    """A replay from another program marks no start, and a blind first click is no fair race."""
    field = attempt.field
    first = next((move.square for move in attempt.moves if move.act is Act.OPEN), None)
    if field.outset or first is None or not holds(field.safe & ~field.quiet, first):
        return field
    return field.changed(start=first)
