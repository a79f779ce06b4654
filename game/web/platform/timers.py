"""Doing things later, so that nothing stands between a move and its paint."""

from asyncio import Future
from collections.abc import Callable, Iterable
from typing import Any

import js
from pyodide.ffi import create_proxy

from ...logic.work import Result, Work
from .browser import now_ms

_FIRST_SLICE_MS = 30
_SLICE_MS = 12
_IDLE_SLICE_MS = 4
_BREATH_MS = 10
_WAIT_MS = 500


class Timer:
    """One callback that can be set again and again without making a new proxy."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = create_proxy(callback)
        self._handle = 0

    def start(self, delay_ms: float) -> None:
        self.stop()
        self._handle = js.setTimeout(self._callback, delay_ms)

    def stop(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0


class Chores:
    """Work that can wait until the next frame is on the screen."""

    def __init__(self) -> None:
        self._waiting: list[Callable[[], object]] = []
        # The browser's own functions, bound, so that the frame itself need not wake Python.
        on_frame = js.setTimeout.bind(js.window, create_proxy(lambda *_: self.finish()), 0)
        self._after_frame = js.requestAnimationFrame.bind(js.window, on_frame)

    def add(self, chore: Callable[[], object]) -> None:
        if not self._waiting:
            self._after_frame()
        if chore not in self._waiting:
            self._waiting.append(chore)

    def finish(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            while waiting:
                waiting.pop(0)()
        finally:  # a fault in one chore must not cost the save that waits behind it
            for chore in waiting:
                self.add(chore)


class Worker:
    """Runs one piece of long work at a time, in slices, with the page alive between them."""

    def __init__(self, show_busy: Callable[[bool], None]) -> None:
        self._show_busy = show_busy
        self._job: tuple[Work[Any], Callable[[Any], None]] | None = None
        # A chain of timers would be held up 4 ms at every link, and a message is not.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._on_turn)
        self._has_turn_coming = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, work: Work[Result], done: Callable[[Result], None]) -> None:
        self._job = work, done
        self._advance(_FIRST_SLICE_MS)

    def cancel(self) -> None:
        self._job = None
        self._show_busy(False)

    def _on_turn(self, _: object) -> None:
        self._has_turn_coming = False
        self._advance(_SLICE_MS)

    def _advance(self, budget_ms: int) -> None:
        if self._job is None:
            return
        work, done = self._job
        deadline = now_ms() + budget_ms
        try:
            while now_ms() < deadline:
                if isinstance(awaited := next(work), Future):
                    self._show_busy(True)
                    awaited.add_done_callback(lambda _: self._ask_for_turn())
                    return
        except StopIteration as finished:
            self.cancel()
            done(finished.value)
        else:
            self._show_busy(True)
            self._ask_for_turn()

    def _ask_for_turn(self) -> None:
        if not self._has_turn_coming:
            self._has_turn_coming = True
            self._channel.port2.postMessage(0)


class IdleWorker:
    """Work that nobody waits for, done in small slices and only at a quiet time."""

    def __init__(self, work: Callable[[], Iterable[object]], is_quiet: Callable[[], bool]) -> None:
        self._work = work
        self._is_quiet = is_quiet
        self._timer = Timer(self._do_a_little)

    def start(self) -> None:
        self._timer.start(_WAIT_MS)

    def _do_a_little(self) -> None:
        if not self._is_quiet():
            self.start()
            return
        deadline = now_ms() + _IDLE_SLICE_MS
        for _ in self._work():
            if now_ms() > deadline:
                self._timer.start(_BREATH_MS)
                return
