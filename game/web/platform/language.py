"""Python's half of static/boot/language.js, which has chosen the language and fetched it."""

import json

import js
from pyodide.ffi import JsException

from ...text.message import use_catalogue
from ...text.translation.catalogue import Catalogue
from ...text.units import use_region
from . import dom
from .region import BrowserRegion


def speak_as_the_page_does() -> None:
    use_region(BrowserRegion())
    if catalogue := js.surefoot.language.catalogue:
        use_catalogue(Catalogue(*json.loads(catalogue)))


def shown() -> str:
    return str(dom.root.lang)


def browsers_choice() -> str:
    return str(js.surefoot.language.browsers)


def known() -> dict[str, dict[str, str]]:
    """By its code, each language's own `name` and the sentence with which to `offer` it."""
    return dict(json.loads(js.surefoot.language.known))


def is_named_in_address() -> bool:
    return bool(js.URLSearchParams.new(js.location.search).has("lang"))


async def fetch(code: str) -> bool:
    """Says whether the language has arrived."""
    try:
        await js.surefoot.language.fetch(code)
    except JsException:
        return False
    return True


def reload(named_in_address: str = "") -> None:
    address = js.URL.new(js.location.href)
    if is_named_in_address():
        address.searchParams.delete("lang")
    if named_in_address:
        address.searchParams.set("lang", named_in_address)
    if address.href == js.location.href:
        js.location.reload()
    else:
        js.location.replace(address.href)
