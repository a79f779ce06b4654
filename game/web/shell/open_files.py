"""Files and text that arrive by the file input, a drop or a paste."""

import re
from functools import partial

from ...formats.checks import Impossible
from ...formats.contents import Labelled, Replay, Snapshot
from ...formats.errors import IsBackup, Unreadable, excerpt
from ...formats.files import reading_file
from ...formats.limits import check_length, check_move_count
from ...formats.own.links import FieldLink, PositionLink
from ...formats.own.sharing import field_link, position_link
from ...logic.work import Work
from ...progress.backup import BackupError, restore_backup
from ...text.dialogs import share as say
from ..board.message_bar import show_notice
from ..platform import browser, dom
from .app import App
from .router import Router

_TEXT_BOXES = "input:not([type]), input[type=text], input[type=number], textarea"


def receive(app: App, event: dom.Event) -> None:
    if event.type == "change":
        if event.target.files.length:
            _read(app, event.target.files.item(0))
        event.target.value = ""  # or the same file could not be chosen twice
        return
    carrier = event.clipboardData if event.type == "paste" else event.dataTransfer
    is_typing = event.type == "paste" and dom.document.activeElement.matches(_TEXT_BOXES)
    if not carrier or (is_typing and not carrier.files.length):
        return
    event.preventDefault()
    if carrier.files.length:
        _read(app, carrier.files.item(0))
    elif text := carrier.getData("text/plain"):
        open_text(app, text)


def open_text(app: App, text: str) -> None:
    """A race link holds a replay, but opened as one it would give the mines away."""
    if race := re.search(r"(?i)#(race/replay\w+)", text):
        browser.follow(race[1])
    else:
        _open(app, text.encode(errors="replace"), "")


def _read(app: App, file: dom.Element) -> None:
    try:
        check_length(file.size)
    except Unreadable as refusal:
        show_notice(str(refusal))
        return
    browser.when_settled(
        file.arrayBuffer(),
        partial(_open_buffer, app, file.name),
        lambda _: show_notice(say.FILE_REFUSED()),
    )


def _open_buffer(app: App, file_name: str, buffer: dom.Element) -> None:
    _open(app, buffer.to_bytes(), file_name)


def _open(app: App, data: bytes, file_name: str) -> None:
    app.window.chores.finish()
    app.view(Router, app).run(_opening(app, data, file_name))


def _opening(app: App, data: bytes, file_name: str) -> Work[None]:
    try:
        found = yield from reading_file(data, file_name)
    except IsBackup:
        _merge(app, data)
        return
    except Impossible as impossible:
        if app.window.screen.name != "editor":
            raise
        found = Labelled(impossible.snapshot)
    yield
    yield from _showing(app, found, file_name)


def _merge(app: App, data: bytes) -> None:
    from ..dialogs import settings

    try:
        restored = restore_backup(app.player.progress, data)
    except BackupError as refusal:
        raise Unreadable(str(refusal)) from refusal
    app.player.change_settings()
    browser.ask_to_keep_storage()
    if app.window.screen is app.play:
        app.play.show(app.game.look_for_unfinished())
    app.window.screen.refresh()
    settings.dialog_of(app).fill()
    show_notice(restored.sentence, good=restored.is_whole)


def _showing(app: App, found: Labelled, file_name: str) -> Work[None]:
    """A pasted link keeps its time to beat: in an installed game, pasting is the only way in."""
    contents, name, time_ms = found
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
            link = field_link(contents, time_ms, name)
            yield from router.opening(FieldLink(contents, time_ms, name), link)
        app.window.table.focus()
