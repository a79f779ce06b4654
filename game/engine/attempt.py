"""A field and the moves made on it: the one record that saves, replays and reviews all read."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import takewhile

from .field import Field
from .moves import ASSISTS, CLICKS, Act, Move, State, after_click
from .position import Position, position_of
from .squares import Square, holds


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
        self.state = State(field.given, field.rules.given_mines)
        self.before_last_click = self.state
        self.assisted = False
        self.slips = 0
        self.burnt_out = False
        for move in moves:
            self.play(move)

    @property
    def status(self) -> Status:
        if self.state.hit or self.burnt_out:
            return Status.LOST
        if not (self.state.opened or self.field.rules):  # under rules, a flag may be the first step
            return Status.READY
        if self.state.opened and self.state.opened == self.field.safe:
            return Status.WON
        if self.state.opened != self.field.given:
            return Status.PLAYING
        is_begun = any(move.act is not Act.ASSIST for move in reversed(self.moves))
        return Status.PLAYING if is_begun else Status.READY

    @property
    def over(self) -> bool:
        opened, _, _, hit = self.state
        return bool(hit or self.burnt_out or (opened and opened == self.field.safe))

    @property
    def can_rewind(self) -> bool:
        return bool(self.state.hit)

    @property
    def time_ms(self) -> int:
        return self.moves[-1].time_ms if self.moves else 0

    @property
    def set_up_length(self) -> int:
        """How many moves only laid out a position to play on from: they take no time or skill."""
        acts = [move.act for move in takewhile(lambda move: not move.time_ms, self.moves)]
        return acts.index(Act.ASSIST) if Act.ASSIST in acts else 0

    def position(self) -> Position:
        return position_of(self.field, self.state.opened, self.state.flags)

    def play(self, move: Move) -> None:
        act, square, time_ms = move
        if time_ms < self.time_ms:
            raise IllegalMove("the clock runs backwards")
        if (square is None) == (act in CLICKS):
            raise IllegalMove("only a click has a square, and every click has one")
        if square is None:
            self._play_without_a_square(act)
        else:
            self._click(act, square)
        self.moves.append(move)

    def history(self) -> Iterator[tuple[State, Move, State]]:
        """Every move, between the state before it and the state after it."""
        replayed = Attempt(self.field)
        for move in self.moves:
            before = replayed.state
            replayed.play(move)
            yield before, move, replayed.state

    def _click(self, act: Act, square: Square) -> None:
        if not holds(self.field.shape.squares, square):
            raise IllegalMove("the square is not on the field")
        if self.over:
            raise IllegalMove("the game is over")
        self.slips += act is Act.SLIP
        self.before_last_click = self.state
        self.state = after_click(self.field, self.state, act, square)

    def _play_without_a_square(self, act: Act) -> None:
        if act is Act.REWIND:
            if not self.can_rewind:
                raise IllegalMove("no mine was hit")
            self.state = self.before_last_click
        elif self.over:
            raise IllegalMove("the game is over")
        self.burnt_out |= act is Act.BURN_OUT
        self.assisted |= act in ASSISTS
