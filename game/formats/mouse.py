"""Replays record a mouse. Playing its presses and releases by the classic rules gives the moves."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.metrics import Clicks
from ..engine.moves import Act, Move
from ..engine.squares import Square, holds
from ..logic.sentences import formats as say
from .contents import Replay
from .errors import Unreadable, excerpt
from .limits import MOST_EVENTS, check_event_count

CLASSIC_SQUARE_PX = 16
_LONGEST_NAME = 60
_RECURSIVE_MODES = range(11, 17)


class Mouse(IntEnum):
    """The first twelve are numbered as in EVF."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8
    BOTH_DOWN = 9
    LEFT_TOGGLE = 10
    RIGHT_TOGGLE = 11
    MIDDLE_TOGGLE = 12
    SHIFT_LEFT_DOWN = 13
    SWITCH_QUESTIONS = 14


class Event(NamedTuple):
    """`code` is a `Mouse`. Pixels count from the board's top left corner."""

    time_ms: int
    code: int
    px: int
    py: int


class Recording(NamedTuple):
    field: Field
    events: Iterable[Event]
    square_px: int = CLASSIC_SQUARE_PX
    questions: bool = False
    player: str = ""
    program: str = ""


def check_mode(mode: int) -> None:
    """EVF and RMV number their rules alike."""
    if mode in _RECURSIVE_MODES:
        raise Unreadable(say.RECURSIVE_RULES)


def play_recording(recording: Recording) -> Replay:
    if recording.square_px < 1:
        raise Unreadable(say.NO_SQUARE_SIZE)
    events = list(islice(recording.events, MOST_EVENTS + 1))
    check_event_count(len(events))
    if not events:
        raise Unreadable(say.NO_EVENTS)
    hand = _Hand(recording)
    for event in events:
        hand.follow(event)
        if hand.finished:
            break
    names = (excerpt(name, _LONGEST_NAME) for name in (recording.player, recording.program))
    return Replay(hand.attempt, Clicks(*hand.clicks), hand.clock_ms, *names)


_LEFT, _RIGHT, _CHORD = range(3)


class _Hand:
    """The buttons that are down, the clicks counted so far and the attempt that they make."""

    def __init__(self, recording: Recording) -> None:
        self.attempt = Attempt(recording.field)
        self.clicks = [0, 0, 0]
        self.clock_ms = 0
        self.finished = False
        self._square_px = recording.square_px
        self._questions = recording.questions
        self._started_ms: int | None = None
        self._square: Square | None = None
        self._left = self._right = self._middle = self._shift = False
        # The right button's release has chorded, so the left's that follows does nothing.
        self._spent = False
        # A right press marked nothing. It is a wasted click, unless it turns out to begin a chord.
        self._idle = False

    def follow(self, event: Event) -> None:
        if self._started_ms is not None:
            self.clock_ms = max(event.time_ms - self._started_ms, 0)
        if event.code == Mouse.MOVE:
            return
        shape = self.attempt.field.shape
        x, y = event.px // self._square_px, event.py // self._square_px
        self._square = shape.at(x, y) if shape.has(x, y) else None
        self._act_on(self._untoggled(event.code))
        if self._started_ms is None:
            self._wait_for_start(event.time_ms)
        self.finished = self.attempt.over

    def _untoggled(self, code: int) -> int:
        if code == Mouse.LEFT_TOGGLE:
            return Mouse.LEFT_UP if self._left else Mouse.LEFT_DOWN
        if code == Mouse.RIGHT_TOGGLE:
            return Mouse.RIGHT_UP if self._right else Mouse.RIGHT_DOWN
        if code == Mouse.MIDDLE_TOGGLE:
            return Mouse.MIDDLE_UP if self._middle else Mouse.MIDDLE_DOWN
        return code

    def _act_on(self, code: int) -> None:
        match code:
            case Mouse.LEFT_DOWN | Mouse.SHIFT_LEFT_DOWN if not self._left:
                self._left, self._spent = True, False
                self._shift = code == Mouse.SHIFT_LEFT_DOWN
            case Mouse.LEFT_UP if self._left:
                self._release_left()
            case Mouse.RIGHT_DOWN if not self._right:
                self._press_right()
            case Mouse.RIGHT_UP if self._right:
                self._release_right()
            case Mouse.BOTH_DOWN:
                self._left = self._right = True
            case Mouse.MIDDLE_DOWN:
                self._middle = True
            case Mouse.MIDDLE_UP:
                self._middle = False
                self._click(_CHORD, Act.CHORD)
            case Mouse.EARLY_FLAG:
                self._click(_RIGHT, Act.FLAG)
            case Mouse.SWITCH_QUESTIONS:
                self._questions = not self._questions

    def _release_left(self) -> None:
        self._left = False
        if self._right or (self._shift and not self._spent):
            self._chord_with_two_buttons()
        elif not self._spent:
            self._click(_LEFT, Act.OPEN)

    def _press_right(self) -> None:
        self._right = True
        if self._left:
            return
        state, square = self.attempt.state, self._square
        if square is None or holds(state.opened, square):
            self.clicks[_RIGHT] += 1
            self._idle = True
        elif holds(state.flags, square):
            self._click(_RIGHT, Act.QUESTION if self._questions else Act.UNMARK)
        else:
            self._click(_RIGHT, Act.UNMARK if holds(state.questions, square) else Act.FLAG)

    def _release_right(self) -> None:
        self._right = False
        square = self._square
        if self._left:
            self._chord_with_two_buttons()
            self._spent = True
        elif self._idle and square is not None and holds(self.attempt.state.opened, square):
            self._move(Act.UNMARK)
        self._idle = False

    def _chord_with_two_buttons(self) -> None:
        self.clicks[_RIGHT] -= self._idle
        self._idle = False
        if self._square is not None:
            self._click(_CHORD, Act.CHORD)

    def _click(self, counter: int, act: Act) -> None:
        self.clicks[counter] += 1
        self._move(act)

    def _move(self, act: Act) -> None:
        if self._square is not None:
            # A recorded time may step back a little, which a move's never does.
            self.attempt.play(Move(act, self._square, max(self.clock_ms, self.attempt.time_ms)))

    def _wait_for_start(self, time_ms: int) -> None:
        """Clicks before the first open count only while they leave a flag on the board."""
        field, moves, state = self.attempt.field, self.attempt.moves, self.attempt.state
        if self.attempt.status is not Status.READY:
            self._started_ms = time_ms
            start = None if state.hit else self._square
            self.attempt = Attempt(Field(field.shape, field.mines, start), moves)
        elif not state.flags:
            self.clicks, self._idle = [0, 0, 0], False
            if not state.questions:
                self.attempt = Attempt(field)
