"""The save, as parts with a key each. This is the only code that touches storage.

A part is read afresh before every use and every change, so tabs build on each other's results.
A change that cannot be written waits in memory, on top of whatever storage holds.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic
from zlib import crc32

from ..text.files import progress as say
from .envelope import VERSION, NewerRelease, from_json, opened, to_json
from .storage import PREFIX, ReadOnce, Storage, StorageError
from .validators import Reader, Value

OLD_PARTS = ("play", "table", "recent", "best-replays", "travellers")  # only version 1 writes them
# These have not changed, so a release of version 1 that is open in another tab shares them.
_STILL_VERSION_1 = ("campaign", "daily", "drills", "tallies", *OLD_PARTS)


class Store:
    def __init__(
        self, storage: Storage, tell: Callable[[str], None], random_bytes: Callable[[int], bytes]
    ) -> None:
        self.storage = storage
        self._tell = tell
        self._random_bytes = random_bytes
        self._told: set[str] = set()
        self._parts: dict[str, Part[Any]] = {}
        self._unsaved: list[Part[Any]] = []

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def part(
        self, name: str, read: Reader[Value], empty: Value, read_older: Reader[Value] | None = None
    ) -> "Part[Value]":
        if name not in self._parts:
            self._parts[name] = Part(self, name, read, empty, read_older)
        return self._parts[name]

    def part_of_game(self, name: str, read: Reader[Value]) -> "Part[Value | None]":
        """Every game has a new id, so those that hold nothing are forgotten."""
        if name not in self._parts:
            prefix = name.partition(":")[0] + ":"
            for old in [it for it in self._parts.values() if it.name.startswith(prefix)]:
                if old.is_vacant:
                    del self._parts[old.name]
        return self.part(name, read, None)

    @contextmanager
    def at_one_look(self) -> Iterator[None]:
        """For a view that reads hundreds of parts several times over, with no pause."""
        storage, self.storage = self.storage, ReadOnce(self.storage)
        try:
            yield
        finally:
            self.storage = storage

    def glance_at(self, name: str) -> None:
        """Checks a part as far as its version, which needs none of the code that reads its data."""
        if name not in self._parts:
            Part[object](self, name, lambda data: data, None).get()

    def names(self, prefix: str) -> list[str]:
        """The parts so named that may hold something, in storage or in memory."""
        names = {part.name for part in self._unsaved if part.name.startswith(prefix)}
        try:
            keys, start = self.storage.keys(), PREFIX + prefix
            names.update([key[len(PREFIX) :] for key in keys if key.startswith(start)])
        except StorageError:
            names.update(name for name in self._parts if name.startswith(prefix))
        return sorted(names)

    def new_id(self) -> str:
        return urlsafe_b64encode(self._random_bytes(6)).decode()

    def tell_once(self, sentence: str) -> None:
        if sentence not in self._told:
            self._told.add(sentence)
            self._tell(sentence)

    def write(self, name: str, text: str | None) -> bool:
        """Store the text, or remove the key for None. Says whether that worked."""
        try:
            if text is None:
                self.storage.remove(PREFIX + name)
            else:
                self.storage.set(PREFIX + name, text)
        except StorageError:
            self.tell_once(say.CANNOT_SAVE())
            return False
        return True

    def set_aside(self, name: str, text: str) -> bool:
        """Copy damaged text to a key of its own. Says whether that worked."""
        self.tell_once(say.DAMAGED_PART())
        return self.write(f"damaged:{name}:{crc32(text.encode(errors='replace')):08x}", text)

    def save(self, part: "Part[Any]") -> None:
        """A write that works is a sign of room, so the part that has waited longest follows it."""
        self._parts[part.name] = part  # it may have been forgotten while it held nothing
        if part in self._unsaved:
            self._unsaved.remove(part)
        if not part.flush():
            self._unsaved.append(part)
        elif self._unsaved:
            self._try_the_longest_waiting()

    def flush(self) -> None:
        """Try again to write all that waits."""
        for _ in range(len(self._unsaved)):
            self._try_the_longest_waiting()

    def _try_the_longest_waiting(self) -> None:
        waiting = self._unsaved.pop(0)
        waiting.get()
        if not waiting.flush():
            self._unsaved.append(waiting)


class Part(Generic[Value]):
    """Values are never changed in place: a change makes a new value from the old one."""

    def __init__(
        self,
        store: Store,
        name: str,
        read: Reader[Value],
        empty: Value,
        read_older: Reader[Value] | None = None,
    ) -> None:
        self._store = store
        self.name = name
        self._version = 1 if name.partition(":")[0] in _STILL_VERSION_1 else VERSION
        self._read = read
        self._read_older = read_older or read
        self._empty = empty
        self._value = empty
        self._text: str | None = None  # what storage held when last seen
        self._unwritten: list[Callable[[Value], Value]] = []
        self._reachable = True
        self._newer = False
        self._damaged = False  # and not yet copied aside

    @property
    def saved(self) -> bool:
        return not self._unwritten

    @property
    def is_vacant(self) -> bool:
        return self._text is None and self.saved

    def get(self) -> Value:
        try:
            text = self._store.storage.get(PREFIX + self.name)
        except StorageError:
            self._reachable = False
            self._store.tell_once(say.CANNOT_SAVE())
            return self._value
        self._reachable = True
        if text != self._text:
            self._text = text
            self._value = self._decode()
            for change in self._unwritten:
                self._value = change(self._value)
        return self._value

    def change(self, change: Callable[[Value], Value]) -> bool:
        """Says whether it made a difference. `change` may run again, on a later value."""
        before = self.get()
        self._value = change(before)
        if self._value == before:
            return False
        self._unwritten.append(change)
        self._store.save(self)
        return True

    def replace(self, value: Value) -> None:
        self._unwritten.clear()
        self.get()
        self._value = value
        self._unwritten.append(lambda _: value)
        self._store.save(self)

    def clear(self) -> None:
        self.replace(self._empty)

    def drop_stale_copy(self) -> None:
        """Where the value could not be written, take the earlier one out of storage."""
        stale = self._unwritten and self._text is not None and self._may_write
        if stale and self._store.write(self.name, None):
            self._text = None

    def set_aside(self, sound: Value) -> None:
        """For damage that shows only in use. `sound` is what remains of the value."""
        self._damaged = self._text is not None
        self._store.tell_once(say.DAMAGED_PART())
        self.replace(sound)

    def flush(self) -> bool:
        """Write the value. Says whether that worked."""
        if self._damaged:
            self._damaged = not self._store.set_aside(self.name, self._text or "")
        if not self._may_write:
            return False
        is_empty = self._value == self._empty
        text = None if is_empty else to_json({"version": self._version, "data": self._value})
        if text != self._text and not self._store.write(self.name, text):
            return False
        self._text = text
        self._unwritten.clear()
        return True

    @property
    def _may_write(self) -> bool:
        """Not over something unseen, newer or still to be copied aside."""
        return self._reachable and not self._newer and not self._damaged

    def _decode(self) -> Value:
        self._newer = self._damaged = False
        if self._text is None:
            return self._empty
        try:
            version, data = opened(from_json(self._text), self._version)
            return (self._read if version == self._version else self._read_older)(data)
        except NewerRelease:
            self._newer = True
            self._store.tell_once(say.NEWER_PART())
        except ValueError:
            self._damaged = not self._store.set_aside(self.name, self._text)
            if not self._damaged and self._store.write(self.name, None):
                self._text = None
        return self._empty
