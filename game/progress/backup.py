"""All progress as one file, and restoring such a file."""

import json
from typing import Any, NamedTuple

from ..text.files import progress as say
from .budget import within
from .envelope import DEEPEST, VERSION, NewerRelease, TooDeep, from_json, opened, to_json
from .progress import Progress
from .restoring import Taken, sort_of, take_in
from .shelf import SHELF_PREFIX
from .storage import PREFIX
from .validators import anything, dict_of, text
from .version1.keys import is_old_key

FORMAT = "surefoot-backup"
LARGEST_MEGABYTES = 10
_SHELF_BUDGET = 400_000  # characters: some 60,000 moves, which must all be replayed to check them


class BackupError(ValueError):
    """Its text is a sentence for the player."""


class Restored(NamedTuple):
    changed: bool
    is_whole: bool  # all of it was taken, and is saved
    sentence: str


def write_backup(progress: Progress) -> bytes:
    store, parts = progress.store, {}
    for name in store.names(""):
        if (sort := sort_of(name)) and not name.startswith(SHELF_PREFIX):
            data = store.part(name, sort.read, sort.empty).get()
            if data != sort.empty:
                parts[name] = data._replace(device="") if name == "tallies" else data
    plays = within(_SHELF_BUDGET, progress.shelf.plays(), lambda play: play.attempt.length)
    parts |= {SHELF_PREFIX + play.game_id: play for play in plays}
    lines = ",\n".join(f"{to_json(name)}:{to_json(data)}" for name, data in parts.items())
    return f'{{"format":"{FORMAT}","version":{VERSION},"data":{{\n{lines}\n}}}}\n'.encode()


def restore_backup(progress: Progress, data: bytes) -> Restored:
    """A BackupError comes before any change is made."""
    version, found = _opened(data)
    parts = _read(found, version)
    taken = take_in(progress, parts)
    progress.store.flush()
    has_unknown_parts = any(not sort_of(name) and not is_old_key(PREFIX + name) for name in found)
    return _report(taken, has_unknown_parts, progress.store.all_saved)


def _report(taken: Taken, has_unknown_parts: bool, is_saved: bool) -> Restored:
    troubles = [say.BACKUP_NO_SHELF_ROOM(taken.games_left_out)] if taken.games_left_out else []
    troubles += [say.BACKUP_DRAFT_STAYS()] if taken.draft_left_out else []
    troubles += [say.BACKUP_UNKNOWN_PARTS()] if has_unknown_parts else []
    if not is_saved:
        return Restored(taken.anything, False, " ".join([say.BACKUP_NOT_SAVED(), *troubles]))
    if taken.anything:
        news = [say.BACKUP_MERGED()]
    else:
        news = [] if troubles else [say.BACKUP_ADDS_NOTHING()]
    news += [say.BACKUP_FINISHED(taken.finished_games)] if taken.finished_games else []
    news += [say.BACKUP_UNFINISHED(taken.unfinished_games)] if taken.unfinished_games else []
    return Restored(taken.anything, not troubles, " ".join(news + troubles))


def _read(found: dict[str, object], version: int) -> dict[str, Any]:
    """Every part that this release knows, checked. A kept replay's moves are checked in use."""
    parts, old, room = {}, {}, 2 * _SHELF_BUDGET
    for name, data in found.items():
        try:
            if version == 1 and is_old_key(PREFIX + name):
                from .version1.parts import reader_of

                part = old[name] = reader_of(name)(data)
            elif sort := sort_of(name):
                part = parts[name] = sort.read(data)
            else:
                continue
            if name.startswith((SHELF_PREFIX, "play:")):
                if (room := room - part.attempt.length) < 0:
                    raise ValueError("no games are that long")
                part.attempt.unpack()
        except ValueError:
            raise BackupError(say.BACKUP_DAMAGED(part=name[:40])) from None
    if old:
        from .version1.migration import converted

        parts |= converted(old)
    return parts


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
