"""The browser's randomness, clock, date, storage and address, in the forms the game asks for."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from ...progress.moment import Moment
from ...progress.storage import StorageError
from .dom import options

_clock = js.performance.now  # looked up once, since a move reads it several times


def random_bytes(count: int) -> bytes:
    drawn: bytes = js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes()
    return drawn


def now_ms() -> float:
    """On the same scale as an event's `timeStamp`; no change to the date moves it."""
    return float(_clock())


def today() -> str:
    """The player's local date, as ISO text."""
    now = js.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


def zone() -> int:
    """How many minutes the player's clock is ahead of UTC."""
    return -int(js.Date.new().getTimezoneOffset())


def moment() -> Moment:
    now = js.Date.new()
    return Moment(int(now.getTime()), -int(now.getTimezoneOffset()))


def prefers(query: str) -> bool:
    return bool(js.matchMedia(f"({query})").matches)


def address_of(link: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{link}"


def follow(link: str) -> None:
    js.location.hash = link


def has_been_touched() -> bool:
    """Until the first finished tap or key, a browser refuses sound and vibration, and complains."""
    activation = getattr(js.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def vibrate(duration_ms: int) -> None:
    if hasattr(js.navigator, "vibrate") and has_been_touched():
        js.navigator.vibrate(duration_ms)


@cache
def ask_to_keep_storage() -> None:
    """Once a visit, since some browsers put the question to the player."""
    manager = getattr(js.navigator, "storage", None)
    if hasattr(manager, "persist"):
        js.navigator.storage.persist().catch(js.Boolean)


def download(name: str, content: bytes) -> None:
    array = js.Uint8Array.new(len(content))
    array.assign(content)
    blob = js.Blob.new(js.Array.of(array), options(type="application/octet-stream"))
    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(blob)
    link.download = name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


class LocalStorage:
    """With site data blocked, even looking at `localStorage` raises."""

    def get(self, key: str) -> str | None:
        value = _guarded(lambda: js.localStorage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _guarded(lambda: js.localStorage.setItem(key, value))

    def remove(self, key: str) -> None:
        _guarded(lambda: js.localStorage.removeItem(key))

    def keys(self) -> list[str]:
        return list(_guarded(lambda: js.Object.keys(js.localStorage)))


def _guarded(use_storage: Callable[[], Any]) -> Any:
    try:
        return use_storage()
    except (JsException, AttributeError) as error:  # some web views have null for it
        raise StorageError(str(error)) from error
