"""The device's own sheet for sending something to another app."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from .dom import options
from .tasks import spawn


def exists() -> bool:
    return hasattr(js.navigator, "share")


def send(text: str, otherwise: Callable[[], None]) -> None:
    if exists():
        spawn(_send(text, otherwise))
    else:
        otherwise()


async def _send(text: str, otherwise: Callable[[], None]) -> None:
    try:
        await js.navigator.share(options(text=text))
    except JsException as error:
        # The player closed the sheet, or pressed again while it was opening.
        if error.name not in ("AbortError", "InvalidStateError"):
            otherwise()
