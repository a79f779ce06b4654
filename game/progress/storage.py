"""Where progress is kept: texts by key, in a place that may refuse at any time."""

from collections.abc import Iterable
from typing import Protocol

PREFIX = "surefoot:"


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> Iterable[str]: ...
