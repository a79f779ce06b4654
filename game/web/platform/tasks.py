"""Runs a coroutine from code that cannot wait for it, such as an event's handler."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import js
from pyodide.ffi import create_once_callable


def spawn(coroutine: Coroutine[Any, Any, object]) -> None:
    """It begins at once, so a browser still counts its first call as the player's own doing."""
    task = asyncio.Task(coroutine, loop=asyncio.get_event_loop(), eager_start=True)  # type: ignore[call-arg]
    task.add_done_callback(_raise_any_fault)


def _raise_any_fault(task: "asyncio.Task[object]") -> None:
    """As a handler would, for the page to tell the player: asyncio would only log it."""
    if not task.cancelled() and task.exception():
        js.queueMicrotask(create_once_callable(task.result))
