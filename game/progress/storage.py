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


class ReadOnce:
    """Storage that is asked for each text only once."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}
        self._keys: set[str] | None = None

    def get(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = self._storage.get(key)
        return self._texts[key]

    def set(self, key: str, text: str) -> None:
        self._storage.set(key, text)
        self._texts[key] = text
        if self._keys is not None:
            self._keys.add(key)

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self._texts[key] = None
        if self._keys is not None:
            self._keys.discard(key)

    def keys(self) -> Iterable[str]:
        if self._keys is None:
            self._keys = set(self._storage.keys())
        return self._keys
