"""One go at a challenge: its attempt, its clock and whether it is paused."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeAlias

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import Act, Move
from ..engine.squares import Square, holds
from ..modes.challenge import Challenge
from ..progress.moment import Moment
from ..progress.plays import SavedPlay
from ..text.board.play import ON_GRID, UNSEEN_RULES
from .gesture import Gesture, Intent

ClickList: TypeAlias = Sequence[tuple[Act, Square]]


class Session:
    def __init__(self, challenge: Challenge, saved: SavedPlay, now_ms: Callable[[], float]) -> None:
        """A game in progress comes back paused."""
        self.challenge = challenge
        self.game_id = saved.game_id
        self.attempt = saved.attempt
        self.counts = saved.counts
        self.begun_on = saved.begun_on
        self.notes = dict(saved.notes or {})
        self.saved_moves = len(self.attempt.moves)
        self.unscored: Moment | None = None  # when it ended, until it has been scored
        self._now_ms = now_ms
        self._banked_ms = saved.clock_ms
        self._running_since: float | None = None
        self._fuse_is_off = any(move.act is Act.ASSIST for move in self.attempt.moves)

    @property
    def title(self) -> str:
        """It names each rule that the board itself does not show."""
        title, field = self.challenge.title_of(self.counts), self.attempt.field
        for idea in (field.shape.grid.cells, *field.rules.names):
            if idea in UNSEEN_RULES and (name := UNSEEN_RULES[idea]()) not in title:
                title = ON_GRID(title=title, grid=name)
        return title

    @property
    def has_unsaved_moves(self) -> bool:
        return self.saved_moves < len(self.attempt.moves)

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def in_progress(self) -> bool:
        return self.attempt.status is Status.PLAYING

    @property
    def paused(self) -> bool:
        return self.in_progress and not self.running and self.challenge.is_timed

    @property
    def status(self) -> str:
        """The board's `data-status`."""
        return "paused" if self.paused else self.attempt.status.value

    @property
    def dealt(self) -> bool:
        return not self.challenge.deals or bool(self.attempt.field.mines)

    @property
    def marked_start(self) -> Square | None:
        """Of a field dealt around the first open, only a second try marks it."""
        return None if self.challenge.deals and self.counts else self.attempt.field.start

    @property
    def mines_left(self) -> int:
        if self.attempt.status is Status.WON:
            return 0
        return self.challenge.mine_total - self.attempt.state.flags.bit_count()

    @property
    def clock_ms(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + max(0, int(self._now_ms() - self._running_since))

    @property
    def fuse_s(self) -> int | None:
        return None if self._fuse_is_off else self.challenge.fuse_s

    @property
    def fuse_left_s(self) -> int | None:
        return None if self.fuse_s is None else max(0, ceil(self.fuse_s - self.clock_ms / 1000))

    @property
    def last_square(self) -> Square | None:
        squares = (move.square for move in reversed(self.attempt.moves))
        return next((square for square in squares if square is not None), None)

    @property
    def awaits_start(self) -> bool:
        """No move is taken but the opening of the marked start."""
        return self.challenge.start_comes_first and self.attempt.status is Status.READY

    def opens_start(self, gesture: Gesture) -> bool:
        """A tap on the marked start opens it, in Flag mode too."""
        is_tapped = gesture == (Intent.TAP, self.marked_start) and self.status == "ready"
        return is_tapped or self.awaits_start

    def clicks_to_open(self, square: Square) -> ClickList:
        is_flagged = holds(self.attempt.state.flags, square)
        return [(Act.UNMARK, square), (Act.OPEN, square)] if is_flagged else [(Act.OPEN, square)]

    def is_astray(self, act: Act, square: Square) -> bool:
        """A click that should wait for the marked start."""
        if self.attempt.status is not Status.READY or self.attempt.field.start in (None, square):
            return False
        return act is Act.OPEN or self.awaits_start

    def needs_deal(self, clicks: ClickList) -> bool:
        act, square = clicks[-1]
        if self.dealt or act is not Act.OPEN:
            return False
        return (Act.UNMARK, square) in clicks or not holds(self.attempt.state.flags, square)

    def take_field(self, field: Field) -> None:
        self.attempt = Attempt(field, self.attempt.moves)

    def play(self, act: Act, square: Square | None = None) -> None:
        """Once the fuse is spent, any move is the burning out."""
        time_ms = max(self.clock_ms, self.attempt.time_ms)
        if self.in_progress and self.fuse_s and self.fuse_left_s == 0:
            act, square = Act.BURN_OUT, None
            time_ms = max(self.fuse_s * 1000, self.attempt.time_ms)
        was_in_progress = self.in_progress
        self.attempt.play(Move(act, square, time_ms))
        self._fuse_is_off |= act is Act.ASSIST
        if not self.in_progress:
            self._banked_ms, self._running_since = time_ms, None
        elif not (was_in_progress and self.challenge.is_timed):
            self.resume()

    def pause(self) -> None:
        self._banked_ms, self._running_since = self.clock_ms, None

    def resume(self) -> None:
        if self.in_progress and not self.running:
            self._running_since = self._now_ms()

    def catch_up(self, clock_ms: int) -> None:
        """Time spent on this game in another tab counts here too."""
        self._banked_ms += max(0, clock_ms - self.clock_ms)

    def saved(self) -> SavedPlay:
        details = self.clock_ms, self.counts, self.begun_on, self.notes, self.unscored
        return SavedPlay(self.challenge.link, self.game_id, self.attempt, *details)
