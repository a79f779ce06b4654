"""Hears of a new release and takes it. static/boot/offline.js deals with the service worker."""

from collections.abc import Callable

from js import Event, document, window
from pyscript import when


def watch_for_release(on_waiting: Callable[[], None]) -> None:
    """Calls `on_waiting`, once, when the whole of a new release has arrived."""
    if document.documentElement.hasAttribute("data-release-waiting"):
        on_waiting()
    else:
        when("surefoot:release-waiting", window)(on_waiting)


def take_release() -> None:
    """Reloads the page as the new release. Save first."""
    window.dispatchEvent(Event.new("surefoot:take-release"))
