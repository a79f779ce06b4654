"""Files and text that arrive by the file input, a drop or a paste."""

import re

from pyodide.ffi import JsException

from ...formats.checks import Impossible
from ...formats.contents import Labelled, Replay, Snapshot
from ...formats.errors import IsBackup, IsLink, Unreadable, excerpt
from ...formats.limits import check_length, check_move_count
from ...formats.own.links import FieldLink, PositionLink, reading_link
from ...formats.own.sharing import field_link, position_link
from ...formats.totals import NoTotal, with_total
from ...logic.work import Work
from ...text.dialogs import share as say
from ..board.message_bar import show_notice
from ..platform import dom
from ..platform.tasks import spawn
from ..shell.app import App
from .router import Router

_BOXES = {
    "textarea": r"(?s).*",
    "input:not([type]), input[type=text]": r".*",
    "input[type=number]": r"[^#/\n]*",
}


def receive(app: App, event: dom.Event) -> None:
    if event.type == "change":
        if event.target.files.length:
            spawn(_read(app, event.target.files.item(0)))
        event.target.value = ""  # or the same file could not be chosen twice
        return
    carrier = event.clipboardData if event.type == "paste" else event.dataTransfer
    if not carrier or (event.type == "paste" and _is_typing(carrier)):
        return
    event.preventDefault()
    if carrier.files.length:
        spawn(_read(app, carrier.files.item(0)))
    elif text := carrier.getData("text/plain"):
        open_text(app, text)


def open_text(app: App, text: str) -> None:
    _open(app, text.encode(errors="replace"), "")


def _is_typing(carrier: dom.Element) -> bool:
    """A paste is left to the box that has the focus, if that can hold it."""
    box, text = dom.document.activeElement, carrier.getData("text/plain").strip()
    holds = (re.fullmatch(pattern, text) for kind, pattern in _BOXES.items() if box.matches(kind))
    return not carrier.files.length and any(holds)


async def _read(app: App, file: dom.Element) -> None:
    try:
        check_length(file.size)
        buffer = await file.arrayBuffer()
    except Unreadable as refusal:
        show_notice(str(refusal))
    except JsException:
        show_notice(say.FILE_REFUSED())
    else:
        _open(app, buffer.to_bytes(), file.name)


def _open(app: App, data: bytes, file_name: str) -> None:
    app.window.chores.finish()
    app.view(Router, app).run(_opening(app, data, file_name))


def _opening(app: App, data: bytes, file_name: str) -> Work[None]:
    # All the readers at once would hold the page.
    from ...formats import text_files  # noqa: F401

    yield
    from ...formats.files import reading_file

    yield
    try:
        found = yield from reading_file(data, file_name)
    except IsBackup:
        from ..dialogs.backups import Backups

        app.view(Backups, app).restore(data)
        return
    except IsLink as pasted:
        yield from _following(app, pasted.link)
        return
    except (Impossible, NoTotal) as unfit:
        if app.window.screen.name != "editor":
            raise
        _edit_unfit(app, unfit)
        return
    yield
    if found.race_link:
        yield from _following(app, found.race_link)
    else:
        yield from _showing(app, found, file_name)


def _following(app: App, link: str) -> Work[None]:
    yield from app.view(Router, app).opening((yield from reading_link(link)), link)


def _edit_unfit(app: App, unfit: Impossible | NoTotal) -> None:
    from ..screens.editor import screen as editor

    snapshot, screen = unfit.snapshot, app.window.screen
    if isinstance(unfit, NoTotal) and isinstance(screen, editor.EditorScreen):
        total = screen.editor.draft.mine_total
        editor.edit(app, with_total(snapshot, total))
        show_notice(say.TOTAL_KEPT(total=total), good=True)
    else:
        editor.edit(app, snapshot)


def _showing(app: App, found: Labelled, file_name: str) -> Work[None]:
    """A pasted link keeps its time to beat: in an installed game, pasting is the only way in."""
    contents, name, time_ms, _, author, about = found
    router = app.view(Router, app)
    if isinstance(contents, Replay):
        from ..screens.review import screen as review

        check_move_count(len(contents.attempt.moves))  # a longer review would hold up the page
        link = review.link_to(contents)
        yield
        dom.close_dialogs()  # first, or the review could not take the focus
        review.show_replay(app, contents, excerpt(file_name) or say.PASTED_REPLAY(), link)
    elif app.window.screen.name == "editor":
        from ..screens.editor import screen as editor

        editor.edit(app, contents, name)
    else:
        if isinstance(contents, Snapshot):
            link = position_link(*contents)
            yield
            yield from router.opening(PositionLink(contents), link)
        else:
            link = field_link(contents, time_ms, name, author, about)
            yield from router.opening(FieldLink(contents, time_ms, name, author, about), link)
        app.window.table.focus()
