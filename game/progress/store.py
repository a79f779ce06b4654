"""The save, as parts with a key each. This is the only code that touches storage.

A part is read afresh before every use and every change, so tabs build on each other's results.
A change that cannot be written waits in memory, on top of whatever storage holds.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Generic, NamedTuple
from weakref import WeakValueDictionary
from zlib import crc32

from ..text.files import progress as say
from .envelope import VERSION, NewerRelease, from_json, opened, to_json
from .storage import PREFIX, ReadOnce, Storage, StorageError
from .validators import Reader, Value

_NOTE = PREFIX + "first-paint"


class PartKind(NamedTuple):
    read: Reader[Any]
    empty: Any  # a part that holds this has no key
    merge: Callable[[Any, Any], Any] | None = None  # ours and theirs. None keeps it out of backups.
    older: Mapping[int, Reader[Any]] = {}  # for each version in which it had another form

    def read_version(self, version: int, data: object) -> Any:
        return self.older.get(version, self.read)(data)


class Store:
    def __init__(
        self,
        storage: Storage,
        kind_of: Callable[[str], PartKind | None],
        tell: Callable[[str], None],
        random_bytes: Callable[[int], bytes],
    ) -> None:
        self.storage = storage
        self.kind_of = kind_of
        self.on_save: Callable[[str], None] = lambda _: None  # hears each part's name, saved or not
        self._tell = tell
        self._random_bytes = random_bytes
        self._told: set[str] = set()
        self._parts: WeakValueDictionary[str, Part[Any]] = WeakValueDictionary()
        self._filled: dict[str, Part[Any]] = {}  # held on to, so that each text is decoded once
        self._unsaved: dict[str, Part[Any]] = {}  # the one that has waited longest is first

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def part(self, name: str, kind: PartKind | None = None) -> "Part[Any]":
        if (part := self._parts.get(name)) is None:
            if (kind := kind or self.kind_of(name)) is None:
                raise KeyError(name)
            part = self._parts[name] = Part(self, name, kind)
        return part

    @contextmanager
    def at_one_look(self) -> Iterator[None]:
        """For work that reads hundreds of parts several times over, with no pause."""
        storage, self.storage = self.storage, ReadOnce(self.storage)
        try:
            yield
        finally:
            self.storage = storage

    def names(self, prefix: str) -> list[str]:
        """The parts so named that may hold something, in storage or in memory."""
        names = {name for name in self._unsaved if name.startswith(prefix)}
        try:
            keys, start = self.storage.keys(), PREFIX + prefix
            names.update([key[len(PREFIX) :] for key in keys if key.startswith(start)])
        except StorageError:
            names.update(name for name in self._filled if name.startswith(prefix))
        return sorted(names)

    def members(self, prefix: str) -> list[str]:
        """What follows the prefix in those names."""
        return [name[len(prefix) :] for name in self.names(prefix)]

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
            if self.write_note(""):
                return self.write(name, text)
            self.tell_once(say.CANNOT_SAVE())
            return False
        return True

    def write_note(self, text: str) -> bool:
        """The loader's disposable note, which gives way to any save. Says whether one went."""
        had_one = False
        with suppress(StorageError):
            if self.storage.get(_NOTE) is not None:
                self.storage.remove(_NOTE)
                had_one = True
            if text:
                self.storage.set(_NOTE, text)
        return had_one

    def set_aside(self, name: str, text: str) -> bool:
        """Copy damaged text to a key of its own. Says whether that worked."""
        self.tell_once(say.DAMAGED_PART())
        return self.write(f"damaged:{name}:{crc32(text.encode(errors='replace')):08x}", text)

    def hold(self, part: "Part[Any]", is_filled: bool) -> None:
        if is_filled:
            self._filled[part.name] = part
        else:
            self._filled.pop(part.name, None)

    def save(self, part: "Part[Any]") -> None:
        """A write that works is a sign of room, so the part that has waited longest follows it."""
        if self._try(part) and self._unsaved:
            self._try_again(next(iter(self._unsaved.values())))

    def flush(self) -> None:
        """Try again to write all that waits."""
        for part in list(self._unsaved.values()):
            self._try_again(part)

    def _try_again(self, part: "Part[Any]") -> None:
        part.get()
        self._try(part)

    def _try(self, part: "Part[Any]") -> bool:
        self._unsaved.pop(part.name, None)
        if not (is_written := part.flush()):
            self._unsaved[part.name] = part
        self.on_save(part.name)
        return is_written


class Part(Generic[Value]):
    """Values are never changed in place: a change makes a new value from the old one."""

    def __init__(self, store: Store, name: str, kind: PartKind) -> None:
        self._store = store
        self.name = name
        self.kind = kind
        self.is_newer = False  # than this release can read
        self._value: Value = kind.empty
        self._text: str | None = None  # what storage held when last seen
        self._unwritten: list[Callable[[Value], Value]] = []
        self._reachable = True
        self._damaged = False  # and not yet copied aside

    @property
    def saved(self) -> bool:
        return not self._unwritten

    def get(self) -> Value:
        try:
            text = self._store.storage.get(PREFIX + self.name)
        except StorageError:
            self._reachable = False
            self._store.tell_once(say.CANNOT_SAVE())
            return self._value
        self._reachable = True
        if text != self._text:
            self._note_text(text)
            self._value = self._decode()
            for change in self._unwritten:
                self._value = change(self._value)
        return self._value

    def change(self, change: Callable[[Value], Value]) -> None:
        """`change` may run again, on a later value."""
        before = self.get()
        self._value = change(before)
        if self._value != before:
            self._unwritten.append(change)
            self._store.save(self)

    def add(self, more: Value) -> None:
        """Merges it in, as if a backup had brought it."""
        merge = self.kind.merge
        assert merge
        self.change(lambda ours: merge(ours, more))

    def replace(self, value: Value, unless: Callable[[Value], bool] = lambda _: False) -> None:
        """If it has to wait, it gives way to what another tab has written and `unless` accepts."""
        self._unwritten.clear()
        self.get()
        self._value = value
        self._unwritten.append(lambda stored: stored if unless(stored) else value)
        self._store.save(self)

    def clear(self) -> None:
        self.replace(self.kind.empty)

    def set_aside(self) -> None:
        """For damage that shows only in use."""
        self._damaged = self._text is not None
        self._store.tell_once(say.DAMAGED_PART())
        self.clear()

    def flush(self) -> bool:
        """Write the value, but not over something unseen, newer or still to be copied aside."""
        if self._damaged:
            self._damaged = not self._store.set_aside(self.name, self._text or "")
        if not self._reachable or self.is_newer or self._damaged:
            return False
        is_empty = self._value == self.kind.empty
        text = None if is_empty else to_json({"version": VERSION, "data": self._value})
        if text != self._text and not self._store.write(self.name, text):
            return False
        self._note_text(text)
        self._unwritten.clear()
        return True

    def _note_text(self, text: str | None) -> None:
        self._text = text
        self._store.hold(self, text is not None)

    def _decode(self) -> Value:
        self.is_newer = self._damaged = False
        value: Value = self.kind.empty
        try:
            if self._text is not None:
                value = self.kind.read_version(*opened(from_json(self._text)))
        except NewerRelease:
            self.is_newer = True
            self._store.tell_once(say.NEWER_PART())
        except ValueError:
            self._damaged = not self._store.set_aside(self.name, self._text or "")
            if not self._damaged and self._store.write(self.name, None):
                self._note_text(None)
        return value
