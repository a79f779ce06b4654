"""Files and text that arrive by the file input, a drop or a paste."""

from functools import partial

from ...engine.field import Field
from ...formats.contents import Contents, Puzzle
from ...formats.errors import Unreadable, excerpt
from ...formats.files import read_file
from ...formats.limits import check_length
from ...formats.sharing import field_link, position_link
from ...logic.sentences import progress as backup_say
from ...logic.sentences import review as say
from ...modes.challenge import linked
from ...progress.backup import BackupError, looks_like_backup, merge_backup
from .. import browser, dom
from ..app import App
from ..talk import close_notice, show_notice


def receive(app: App, event: dom.Event) -> None:
    if event.type == "change":
        _read(app, event.target.files.item(0))
        event.target.value = ""  # or the same file could not be chosen twice
        return
    carrier = event.clipboardData if event.type == "paste" else event.dataTransfer
    is_typing = event.target.closest("input:not([type]), textarea")
    if not carrier or (is_typing and not carrier.files.length):
        return
    event.preventDefault()
    if carrier.files.length:
        _read(app, carrier.files.item(0))
    elif text := carrier.getData("text/plain"):
        _open(app, text.encode(errors="replace"), "")


def _read(app: App, file: dom.Element) -> None:
    if not file:
        return
    try:
        check_length(file.size)
    except Unreadable as refusal:
        show_notice(str(refusal))
        return
    browser.when_settled(
        file.arrayBuffer(),
        partial(_open_buffer, app, file.name),
        lambda _: show_notice(say.FILE_REFUSED),
    )


def _open_buffer(app: App, name: str, buffer: dom.Element) -> None:
    _open(app, buffer.to_bytes(), name)


def _open(app: App, data: bytes, name: str) -> None:
    app.page.chores.finish()
    close_notice()
    try:
        if looks_like_backup(data):
            _merge(app, data)
        else:
            _show(app, read_file(data, name), name)
    except (Unreadable, BackupError) as refusal:
        show_notice(str(refusal))


def _merge(app: App, data: bytes) -> None:
    from .settings import SettingsDialog

    page = app.page
    changed = merge_backup(page.progress, data)
    page.change_settings()
    page.ask_to_keep_progress()
    if page.screen is app.play and not app.play.session.attempt.moves:
        # The backup may have brought an unfinished go at the field that is waiting here.
        app.play.open(app.keeper.restored(app.play.session.challenge) or app.play.session)
    page.screen.refresh()
    app.view(SettingsDialog).fill()
    show_notice(backup_say.BACKUP_MERGED if changed else backup_say.BACKUP_ADDS_NOTHING)


def _show(app: App, contents: Contents, name: str) -> None:
    from .analysis import AnalysisScreen
    from .review import ReviewScreen

    if isinstance(contents, Puzzle):
        app.view(AnalysisScreen).open(contents, position_link(*contents))
    elif isinstance(contents, Field):
        app.play.take_up(linked(field_link(contents), contents), returning=False)
    else:
        app.view(ReviewScreen).open(contents, excerpt(name) or say.PASTED_REPLAY)
    dom.close_dialogs()
