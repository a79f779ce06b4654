"""Any file in, and four formats out. A file's content decides what it is; its name only helps."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.grid import SQUARES
from ..engine.position import position_of
from ..logic.work import Work, finish
from ..text.files import formats as say
from .checks import check_playable
from .contents import Contents, Labelled, Replay, Snapshot, field_of, replay_of
from .errors import Unreadable, Unwritable, excerpt
from .foreign.avf import looks_like_avf, read_avf
from .foreign.evf import looks_like_evf, read_evf
from .foreign.evf_writer import write_evf
from .foreign.jsminesweeper import write_mine
from .foreign.mbf import looks_like_mbf, read_mbf, write_mbf
from .foreign.mouse import Recording, play_recording
from .foreign.mvf import looks_like_mvf, read_mvf
from .foreign.rmv import looks_like_rmv, read_rmv
from .limits import check_length
from .own.field_text import write_field_text, write_position_text
from .text_files import reading_text, text_of

WRITTEN_EXTENSIONS = (".txt", ".mbf", ".evf", ".mine")


class _Format(NamedTuple):
    extensions: tuple[str, ...]
    looks_right: Callable[[bytes], bool]
    read: Callable[[bytes], Field | Recording | str | None]


# From the surest signature to the vaguest.
_FORMATS = (
    _Format((".rmv",), looks_like_rmv, read_rmv),
    _Format((), lambda data: text_of(data) is not None, text_of),
    _Format((".avf",), looks_like_avf, read_avf),
    _Format((".mvf",), looks_like_mvf, read_mvf),
    _Format((".evf",), looks_like_evf, read_evf),
    _Format((".mbf", ".abf"), looks_like_mbf, read_mbf),
)
_UNREAD_REPLAYS = ("UMF", "FSVF", "MVR", "EVFS")
_PICTURES_AND_DOCUMENTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"PK\3\4", b"%PDF", b"\x1f\x8b")


def read_file(data: bytes, file_name: str = "") -> Contents:
    return finish(reading_file(data, file_name)).contents


def reading_file(data: bytes, file_name: str = "") -> Work[Labelled]:
    check_length(len(data))
    if not data:
        raise Unreadable(say.EMPTY())
    if data.startswith(_PICTURES_AND_DOCUMENTS):
        raise Unreadable(say.FOREIGN_FILE())
    named = [known for known in _FORMATS if file_name.lower().endswith(known.extensions)]
    likely = [known for known in _FORMATS if known.looks_right(data)]
    refusals = []
    # Several may look right. If none reads it, the likeliest says why.
    for candidate in sorted(likely, key=lambda known: known not in named) or named:
        try:
            yield
            found = yield from _reading(candidate.read(data))
            yield from check_playable(found.contents)
            return found
        except Unreadable as refusal:
            refusals.append(refusal)
    kind = file_name.rpartition(".")[2].upper()
    if kind in _UNREAD_REPLAYS:
        raise Unreadable(say.UNREAD_FORMAT(format=kind))
    raise refusals[0] if refusals else Unreadable(say.FOREIGN_FILE())


def _reading(found: Field | Recording | str | None) -> Work[Labelled]:
    if isinstance(found, Recording):
        return Labelled((yield from play_recording(found)))
    if isinstance(found, Field):
        return Labelled(found)
    return (yield from reading_text(found or ""))


def write_file(thing: Contents | Attempt, extension: str, *labels: str) -> bytes:
    """Raises `Unwritable` where the format cannot hold the thing.

    Only field text keeps the `labels`: a name, an author and words about the field.
    """
    contents = replay_of(thing) if isinstance(thing, Attempt) else thing
    suffix = "." + extension.lower().removeprefix(".")
    if suffix not in WRITTEN_EXTENSIONS:
        raise Unwritable(say.UNKNOWN_EXTENSION(extension=excerpt(extension)))
    field, snapshot = field_of(contents), _as_snapshot(contents)
    if suffix == ".txt":
        return (
            write_field_text(field, *labels) if field else write_position_text(snapshot)
        ).encode()
    if snapshot.position.shape.grid is not SQUARES:
        raise Unwritable(say.NO_GRID_IN_FORMAT(extension=suffix))
    if (field or snapshot.position).rules:
        raise Unwritable(say.NO_RULES_IN_FORMAT(extension=suffix))
    if field and field.given | field.quiet:
        raise Unwritable(say.NO_GIVEN_IN_FORMAT(extension=suffix))
    if snapshot.position.shape.holes:
        raise Unwritable(say.NO_HOLES_IN_FORMAT(extension=suffix))
    if suffix == ".mine":
        return write_mine(snapshot).encode()
    if suffix == ".evf":
        if not isinstance(contents, Replay):
            raise Unwritable(say.NOT_A_REPLAY())
        return write_evf(contents)
    if field is None:
        raise Unwritable(say.MINES_UNKNOWN())
    return write_mbf(field)


def _as_snapshot(contents: Contents) -> Snapshot:
    if isinstance(contents, Snapshot):
        return contents
    field = contents.attempt.field if isinstance(contents, Replay) else contents
    return Snapshot(position_of(field, 0), 0, field)
