"""Replays record a mouse. Playing its presses and releases by the classic rules gives the moves."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from enum import IntEnum
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.metrics import Clicks
from ...engine.moves import Act, Move
from ...engine.squares import Square, holds
from ...logic.work import Work
from ...text.files import formats as say
from ..contents import LONGEST_NAME, Replay
from ..errors import Unreadable, excerpt
from ..limits import check_event_count

CLASSIC_SQUARE_PX = 16
_EVENTS_IN_A_SLICE = 200
_LAST_DATE_MS = 1 << 43  # in the 23rd century
STANDARD_MODE, _KNOWN_BOARD_MODE, HELPED_MODE = range(3)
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


# Stands for a record that tells nothing of the mouse, so that a file of those is still sliced.
NO_EVENT = Event(0, 0, 0, 0)


class Recording(NamedTuple):
    field: Field
    events: Iterable[Event]
    square_px: int = CLASSIC_SQUARE_PX
    questions: bool = False
    player: str = ""
    program: str = ""
    began_ms: int = 0
    assisted: bool = False  # its program says that the player had help, or knew the board


def is_assisted(mode: int) -> bool:
    """EVF and RMV number their rules alike. Those that cannot be followed are refused."""
    if mode in _RECURSIVE_MODES:
        raise Unreadable(say.RECURSIVE_RULES())
    return mode in (_KNOWN_BOARD_MODE, HELPED_MODE)


def moment_ms(iso_time: str) -> int:
    """0 if it is no time. One that names no zone is taken for UTC."""
    try:
        moment = datetime.fromisoformat(iso_time)
    except ValueError:
        return 0
    return round(1000 * moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())


def play_recording(recording: Recording) -> Work[Replay]:
    if recording.square_px < 1:
        raise Unreadable(say.NO_SQUARE_SIZE())
    # All are read first, so that a damaged end is noticed. Only the last movement matters.
    presses, last = [], NO_EVENT
    for count, event in enumerate(recording.events, 1):
        if event is not NO_EVENT:
            last = event
            if event.code != Mouse.MOVE:
                presses.append(event)
        if not count % _EVENTS_IN_A_SLICE:
            check_event_count(count)
            yield
    if last is NO_EVENT:
        raise Unreadable(say.NO_EVENTS())
    hand = _Hand(recording)
    yield from hand.follow([*presses, last._replace(code=Mouse.MOVE)])
    player, program = (
        excerpt(recording.player, LONGEST_NAME),
        excerpt(recording.program, LONGEST_NAME),
    )
    began_ms = recording.began_ms if 0 < recording.began_ms < _LAST_DATE_MS else 0
    return Replay(hand.attempt, Clicks(*hand.clicks), hand.clock_ms, player, program, began_ms)


_LEFT, _RIGHT, _CHORD = range(3)


class _Hand:
    """The buttons that are down, the clicks counted so far and the attempt that they make.

    A replay may hold a million events, so nothing is worked out until a click needs it.
    """

    def __init__(self, recording: Recording) -> None:
        self._help = [Move(Act.ASSIST, None, 0)] if recording.assisted else []
        self.attempt = Attempt(recording.field, self._help)
        self.clicks = [0, 0, 0]
        self._square_px = recording.square_px
        self._questions = recording.questions
        self._event = Event(0, Mouse.MOVE, 0, 0)
        self._started_ms: int | None = None
        self._finished = False
        self._left = self._right = self._middle = self._shift = False
        # The right button's release has chorded, so the left's that follows does nothing.
        self._spent = False
        # A right press marked nothing. It is a wasted click, unless it turns out to begin a chord.
        self._idle = False

    @property
    def clock_ms(self) -> int:
        started_ms, now_ms = self._started_ms, self._event.time_ms
        return 0 if started_ms is None or now_ms < started_ms else now_ms - started_ms

    def follow(self, events: Iterable[Event]) -> Work[None]:
        """Up to the win or the loss."""
        reactions: dict[int, Callable[[], None]] = {
            Mouse.LEFT_DOWN: self._press_left,
            Mouse.LEFT_UP: self._release_left,
            Mouse.RIGHT_DOWN: self._press_right,
            Mouse.RIGHT_UP: self._release_right,
            Mouse.MIDDLE_DOWN: self._press_middle,
            Mouse.MIDDLE_UP: self._release_middle,
            Mouse.EARLY_FLAG: lambda: self._click(_RIGHT, Act.FLAG),
            Mouse.BOTH_DOWN: self._press_both,
            Mouse.LEFT_TOGGLE: self._toggle_left,
            Mouse.RIGHT_TOGGLE: self._toggle_right,
            Mouse.MIDDLE_TOGGLE: self._toggle_middle,
            Mouse.SHIFT_LEFT_DOWN: lambda: self._press_left(shift=True),
            Mouse.SWITCH_QUESTIONS: self._switch_questions,
        }
        for event in events:
            self._event = event
            if react := reactions.get(event.code):
                react()
                if self._started_ms is None:
                    self._wait_for_start()
                if self._finished:
                    return
                yield

    def _square(self) -> Square | None:
        _, _, px, py = self._event
        shape, x, y = self.attempt.field.shape, px // self._square_px, py // self._square_px
        # The boards of replays have no holes.
        return shape.at(x, y) if 0 <= x < shape.width and 0 <= y < shape.height else None

    def _press_left(self, shift: bool = False) -> None:
        if not self._left:
            self._left, self._shift, self._spent = True, shift, False

    def _release_left(self) -> None:
        if not self._left:
            return
        self._left = False
        if self._right or (self._shift and not self._spent):
            self._chord_with_two_buttons()
        elif not self._spent:
            self._click(_LEFT, Act.OPEN)

    def _press_right(self) -> None:
        was_down, self._right = self._right, True
        if was_down or self._left:
            return
        state, square = self.attempt.state, self._square()
        if square is None or holds(state.opened, square):
            self.clicks[_RIGHT] += 1
            self._idle = True
        elif holds(state.flags, square):
            self._click(_RIGHT, Act.QUESTION if self._questions else Act.UNMARK)
        else:
            self._click(_RIGHT, Act.UNMARK if holds(state.questions, square) else Act.FLAG)

    def _release_right(self) -> None:
        if not self._right:
            return
        self._right = False
        square = self._square()
        if self._left:
            self._chord_with_two_buttons()
            self._spent = True
        elif self._idle and square is not None and holds(self.attempt.state.opened, square):
            self._move(Act.UNMARK, square)
        self._idle = False

    def _press_middle(self) -> None:
        self._middle = True

    def _release_middle(self) -> None:
        self._middle = False
        self._click(_CHORD, Act.CHORD)

    def _press_both(self) -> None:
        self._left = self._right = True

    def _toggle_left(self) -> None:
        (self._release_left if self._left else self._press_left)()

    def _toggle_right(self) -> None:
        (self._release_right if self._right else self._press_right)()

    def _toggle_middle(self) -> None:
        (self._release_middle if self._middle else self._press_middle)()

    def _switch_questions(self) -> None:
        self._questions = not self._questions

    def _chord_with_two_buttons(self) -> None:
        self.clicks[_RIGHT] -= self._idle
        self._idle = False
        if self._square() is not None:
            self._click(_CHORD, Act.CHORD)

    def _click(self, counter: int, act: Act) -> None:
        self.clicks[counter] += 1
        if (square := self._square()) is not None:
            self._move(act, square)

    def _move(self, act: Act, square: Square) -> None:
        attempt = self.attempt
        # A recorded time may step back a little, which a move's never does.
        attempt.play(Move(act, square, max(self.clock_ms, attempt.time_ms)))
        if attempt.state is not attempt.before_last_click:
            self._finished = attempt.over

    def _wait_for_start(self) -> None:
        """Clicks before the first open count only while they leave a flag on the board."""
        field, moves, state = self.attempt.field, self.attempt.moves, self.attempt.state
        if state.opened or state.hit:
            self._started_ms = self._event.time_ms
            start = None if state.hit else self._square()
            self.attempt.field = field.changed(start=start)
        elif not state.flags:
            self.clicks, self._idle = [0, 0, 0], False
            if moves != self._help and not state.questions:
                self.attempt = Attempt(field, self._help)
