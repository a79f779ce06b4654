"""All progress as one file, and restoring such a file. Both are long work."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from ..logic.work import Work
from ..text.files import progress as say
from .envelope import DEEPEST, VERSION, NewerRelease, TooDeep, from_json, opened, to_json
from .progress import Progress
from .restoring import Taken, taking_in
from .shelf import SHELF_PREFIX
from .store import PartKind
from .validators import anything, dict_of, text
from .version1 import is_old_part

FORMAT = "surefoot-backup"
LARGEST_MEGABYTES = 10
_MOST_NAMED = 3  # of the damaged parts


class BackupError(ValueError):
    """Its text is a sentence for the player."""


class Backup(NamedTuple):
    data: bytes
    is_whole: bool  # not if a newer release wrote some part


class Restored(NamedTuple):
    changed: bool
    is_whole: bool  # all of it was taken, and is saved
    sentence: str


def backing_up(progress: Progress) -> Work[Backup]:
    store, lines, is_whole = progress.store, [], True
    for name in store.names(""):
        if kind := _carried(progress, name):
            is_game, part = name.startswith(SHELF_PREFIX), store.part(name)
            data = progress.shelf.find(name[len(SHELF_PREFIX) :]) if is_game else part.get()
            is_whole &= not part.is_newer
            if data != kind.empty:
                lines.append(f"{to_json(name)}:{to_json(data)}")
        yield
    parts = ",\n".join(lines)
    source = f'{{"format":"{FORMAT}","version":{VERSION},"data":{{\n{parts}\n}}}}\n'
    return Backup(source.encode(), is_whole)


def restoring(
    progress: Progress,
    data: bytes,
    title_of: Callable[[str], str] = str,
    show_share: Callable[[float], None] = lambda _: None,
) -> Work[Restored]:
    """A BackupError comes before any change is made. `title_of` names a game by its link."""
    version, found = _opened(data)
    yield
    steps = count(1)

    def on_part() -> None:
        show_share(min(1, next(steps) / max(1, 2 * len(found))))  # each is read, and then merged

    parts, old, damaged, has_unknown_parts = {}, {}, [], False
    for name, data_found in found.items():
        try:
            if version == 1 and is_old_part(name):
                from .version1.parts import reader_of

                old[name] = yield from _checked(progress, name, reader_of(name)(data_found))
            elif kind := _carried(progress, name):
                part = kind.read_version(version, data_found)
                parts[name] = yield from _checked(progress, name, part)
            else:
                has_unknown_parts = True
        except ValueError:
            damaged.append((name, data_found))
        on_part()
        yield
    if old:
        from .version1.migration import converted

        parts |= converted(old)
    store = progress.store
    taken = yield from taking_in(store, progress.shelf, progress.history, parts, on_part=on_part)
    store.flush()
    names = [_name_of(*part, title_of) for part in damaged[:_MOST_NAMED]]
    troubles = [say.BACKUP_DAMAGED(name=name) for name in names]
    troubles += [say.BACKUP_MORE_DAMAGED(more)] if (more := len(damaged) - len(names)) else []
    troubles += [say.BACKUP_UNKNOWN_PARTS()] if has_unknown_parts else []
    return _report(taken, troubles, store.all_saved)


def _carried(progress: Progress, name: str) -> PartKind | None:
    kind = progress.store.kind_of(name)
    return kind if kind and kind.merge else None


def _checked(progress: Progress, name: str, part: Any) -> Work[Any]:
    """A saved game is replayed, unless it is here already. A kept replay is checked in use."""
    if name.startswith((SHELF_PREFIX, "play:")):
        here = progress.shelf.find(part.game_id)
        if not (here and here.attempt == part.attempt):
            yield from part.attempt.unpacking()
    return part


def _name_of(name: str, data: object, title_of: Callable[[str], str]) -> str:
    """A game by its title, if its link can still be read."""
    if name.startswith((SHELF_PREFIX, "play:")) and isinstance(data, list) and data:
        with suppress(ValueError):
            name = title_of(text(data[0]))
    return name[:60]


def _report(taken: Taken, troubles: list[str], is_saved: bool) -> Restored:
    if not is_saved:
        return Restored(taken.anything, False, " ".join([say.BACKUP_NOT_SAVED(), *troubles]))
    if taken.anything:
        news = [say.BACKUP_MERGED()]
    else:
        news = [] if troubles else [say.BACKUP_ADDS_NOTHING()]
    news += [say.BACKUP_FINISHED(taken.finished_games)] if taken.finished_games else []
    news += [say.BACKUP_UNFINISHED(taken.unfinished_games)] if taken.unfinished_games else []
    return Restored(taken.anything, not troubles, " ".join(news + troubles))


def _opened(data: bytes) -> tuple[int, dict[str, object]]:
    if len(data) > LARGEST_MEGABYTES * 2**20:
        raise BackupError(say.BACKUP_TOO_LARGE(megabytes=LARGEST_MEGABYTES))
    source = _decoded(data)
    if not source.strip():
        raise BackupError(say.BACKUP_EMPTY())
    backup = _parsed(source)
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise BackupError(say.NOT_A_BACKUP())
    try:
        version, parts = opened(backup)
        return version, dict_of(text, anything)(parts)
    except NewerRelease:
        raise BackupError(say.BACKUP_NEWER()) from None
    except ValueError:
        raise BackupError(say.BACKUP_BAD_HEADING()) from None


def _parsed(source: str) -> object:
    try:
        return from_json(source)
    except TooDeep:
        raise BackupError(say.BACKUP_TOO_DEEP(levels=DEEPEST)) from None
    except ValueError as error:
        if FORMAT in source and isinstance(error, json.JSONDecodeError):
            raise BackupError(say.BACKUP_UNREADABLE(line=error.lineno)) from None
        raise BackupError(say.NOT_A_BACKUP()) from None


def _decoded(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace").lstrip("\ufeff")
