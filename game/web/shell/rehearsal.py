"""Runs the start's code again at a quiet time, so that later starts are a fifth quicker.

Chromium keeps the compiled runtime only from a visit on which it has optimised a megabyte of it,
and a short game falls just short of that. It forgets it at each release, ours or its own.
"""

import sys
from contextlib import suppress
from types import ModuleType

import js

from ...logic.work import Work
from ...progress.storage import PREFIX, Storage, StorageError
from ..platform import dom

_KEY = PREFIX + "rehearsed"
_PASSES = 12


def rehearsing(storage: Storage) -> Work[None]:
    """The storage holds a disposable note of the releases for which this has been done."""
    is_chromium = hasattr(js.navigator, "userAgentData")
    is_from_offline_copy = any(
        it.workerStart for it in js.performance.getEntriesByType("navigation")
    )
    ours = dom.document.querySelector("meta[name=surefoot-release]").content
    releases = f"{ours} {js.navigator.userAgent}"
    with suppress(StorageError):
        if is_chromium and is_from_offline_copy and storage.get(_KEY) != releases:
            package = __name__.partition(".")[0] + "."
            for module in [
                it for name, it in sys.modules.items() if name.startswith(package)
            ] * _PASSES:
                _run_a_copy_of(module)
                yield
            storage.set(_KEY, releases)


def _run_a_copy_of(module: ModuleType) -> None:
    """Running a module only defines things, and nothing ever uses the copy's."""
    copy, spec = ModuleType(module.__name__), module.__spec__
    copy.__spec__, copy.__package__, copy.__file__ = spec, module.__package__, module.__file__
    if spec and spec.loader:
        spec.loader.exec_module(copy)
