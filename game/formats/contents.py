"""What a file or a shared link can hold: a field, a position or a replay."""

from typing import NamedTuple, TypeAlias

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.metrics import Clicks, Figures, count_clicks, figures
from ..engine.position import Position, position_of
from ..engine.squares import Squares

LONGEST_NAME = 60
LONGEST_ABOUT = 400


class Snapshot(NamedTuple):
    """A position with its player's flags, and with its field where the source reveals that."""

    position: Position
    flags: Squares = 0
    field: Field | None = None


class Replay(NamedTuple):
    """Clicks beside the board and idling at the end are not moves, so two figures stand apart.

    `program` is empty for our own games. `began_ms` counts from 1970, and is 0 if unknown.
    """

    attempt: Attempt
    clicks: Clicks
    time_ms: int
    player: str = ""
    program: str = ""
    began_ms: int = 0

    @property
    def figures(self) -> Figures:
        return figures(self.attempt)._replace(time_ms=self.time_ms, clicks=self.clicks)

    def ended_at(self, moment_ms: int) -> "Replay":
        return self._replace(began_ms=max(0, moment_ms - self.time_ms))


Contents: TypeAlias = Field | Snapshot | Replay


class Labelled(NamedTuple):
    """Contents, with the name, time to beat, author and words that may come with a field.

    A replay that came in a `race_link` is to be raced: to show it would give the mines away.
    """

    contents: Contents
    name: str = ""
    time_ms: int | None = None
    race_link: str = ""
    author: str = ""
    about: str = ""


def replay_of(attempt: Attempt) -> Replay:
    return Replay(attempt, count_clicks(attempt.moves), attempt.time_ms)


def field_of(contents: Contents) -> Field | None:
    if isinstance(contents, Field):
        return contents
    return contents.attempt.field if isinstance(contents, Replay) else contents.field


def part_played(field: Field, opened: Squares, flags: Squares) -> Field | Snapshot:
    """Another program's saved game. If it is untouched or won, only its field is of use."""
    if opened == field.safe or not opened | flags:
        return field
    return Snapshot(position_of(field, opened), flags, field)
