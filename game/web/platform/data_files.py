"""Fetches the files of logic/data_files.py. The service worker keeps them all for offline play."""

import asyncio
import json
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import fetch

from ...formats.errors import Unreadable
from ...logic import data_files
from ...logic.work import Work
from ...text.files import links as say

_HOME = Path.cwd()
_LIST = _HOME / "fetched.json"  # the build gives each file's address and length there


def fetch_from_the_site() -> None:
    data_files.sources.append(_fetching)


def _fetching(path: Path) -> Work[None]:
    address, length = json.loads(_LIST.read_bytes())[path.relative_to(_HOME).as_posix()]
    download = asyncio.ensure_future(_download(address))
    while not download.done():
        yield download
    if len(content := download.result()) != length:  # some hosts answer anything with a page
        raise Unreadable(say.NOT_FETCHED())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


async def _download(address: str) -> bytes:
    try:
        response = await fetch(address)
        return bytes(await response.arrayBuffer())
    except JsException:
        return b""
