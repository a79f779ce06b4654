"""A field and the moves made on it: the one record that saves, replays and reviews all read."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from .field import Field
from .moves import ASSISTS, CLICKS, Act, Move, State, after_click
from .position import Position, position_of
from .squares import holds


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class IllegalMove(ValueError):
    """A move that no game could hold. A click that changes nothing is legal, and counts."""


class Attempt:
    def __init__(self, field: Field, moves: Iterable[Move] = ()) -> None:
        self.field = field
        self.moves: list[Move] = []
        self.state = State()
        self.before_last_click = self.state
        self.assisted = False
        self.burnt_out = False
        for move in moves:
            self.play(move)

    @property
    def status(self) -> Status:
        if self.state.hit or self.burnt_out:
            return Status.LOST
        if not self.state.opened:
            return Status.READY
        return Status.WON if self.state.opened == self.field.safe else Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def can_rewind(self) -> bool:
        return bool(self.state.hit)

    @property
    def time_ms(self) -> int:
        return self.moves[-1].time_ms if self.moves else 0

    def position(self) -> Position:
        return position_of(self.field, self.state.opened)

    def play(self, move: Move) -> None:
        self._check(move)
        if move.square is not None:
            self.before_last_click = self.state
            self.state = after_click(self.field, self.state, move.act, move.square)
        elif move.act is Act.REWIND:
            self.state = self.before_last_click
        elif move.act is Act.BURN_OUT:
            self.burnt_out = True
        self.assisted |= move.act in ASSISTS
        self.moves.append(move)

    def history(self) -> Iterator[tuple[State, Move, State]]:
        """Every move, between the state before it and the state after it."""
        replayed = Attempt(self.field)
        for move in self.moves:
            before = replayed.state
            replayed.play(move)
            yield before, move, replayed.state

    def _check(self, move: Move) -> None:
        if move.time_ms < self.time_ms:
            raise IllegalMove("the clock runs backwards")
        if (move.square is None) == (move.act in CLICKS):
            raise IllegalMove("only a click has a square, and every click has one")
        if move.square is not None and not holds(self.field.shape.squares, move.square):
            raise IllegalMove("the square is not on the field")
        if move.act is Act.REWIND:
            if not self.can_rewind:
                raise IllegalMove("no mine was hit")
        elif self.over:
            raise IllegalMove("the game is over")
