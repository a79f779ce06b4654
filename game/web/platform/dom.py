"""The few things that every view does with the document."""

from collections.abc import Callable
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js
from pyscript import when

Element: TypeAlias = Any
Event: TypeAlias = Any

document = js.document
root = document.documentElement


def by_id(name: str) -> Element:
    return document.getElementById(name)


def options(**values: object) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], object], **how: bool) -> None:
    """For the life of the page: views are made once, and delegate to what comes and goes."""
    when(kind, target, **how)(handler)


class Listener:
    """One that is seldom needed, of an event that every move brings: waking Python takes time."""

    def __init__(
        self, target: Element, kind: str, handler: Callable[[Event], object], capture: bool = False
    ) -> None:
        self._target, self._details = target, (kind, create_proxy(handler), capture)
        self._is_on = False

    def switch(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on, target = on, self._target
            (target.addEventListener if on else target.removeEventListener)(*self._details)


def prevent(target: Element, kind: str) -> None:
    """Cancels what the browser does at such an event, without waking Python for it."""
    cancel = js.Function.prototype.call.bind(js.Event.prototype.preventDefault)
    target.addEventListener(kind, cancel)


def watch_size(element: Element, handler: Callable[[], object]) -> None:
    js.ResizeObserver.new(create_proxy(lambda *_: handler())).observe(element)


def set_attribute(element: Element, name: str, value: str | int | bool | None) -> None:
    """True sets a bare attribute; False and None remove it."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def from_template(name: str, /, **texts: str) -> Element:
    element = by_id(name).content.firstElementChild.cloneNode(True)
    fill(element, **texts)
    return element


def holding(tag: str, text: str) -> Element:
    element = document.createElement(tag)
    element.textContent = text
    return element


def fill(element: Element, /, **texts: str) -> None:
    """Put each text, as text, in the descendant whose `data-fill` names it."""
    for name, text in texts.items():
        element.querySelector(f"[data-fill={name}]").textContent = text


def focus(element: Element) -> None:
    element.focus(options(preventScroll=True))


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()
