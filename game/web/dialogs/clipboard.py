"""Copying text. Where the browser refuses, the text is shown selected instead."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from ..platform import dom
from ..platform.tasks import spawn
from ..shell.app import App


def copy(app: App, text: str, copied: Callable[[], None]) -> None:
    spawn(_copy(app, text, copied))


async def _copy(app: App, text: str, copied: Callable[[], None]) -> None:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # without HTTPS there is no clipboard
        app.plain_dialog("copy").show()
        box = dom.by_id("copy-text")
        box.value = text
        box.focus()
        box.select()
    else:
        copied()
