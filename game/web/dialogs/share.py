"""Links and files for what is on the board."""

from collections.abc import Callable
from functools import partial

from ...engine.attempt import Status
from ...engine.field import Field
from ...formats.contents import Contents, Replay, Snapshot
from ...formats.errors import Unreadable, Unwritable
from ...formats.files import write_file
from ...formats.own import sharing
from ...modes.race import can_be_raced
from ...text.dialogs import share as say
from ..board.message_bar import close_notice, show_notice
from ..platform import browser, dom, share_sheet
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands
from ..shell.window import Window
from .clipboard import copy

_OFFERS = "[data-do^=link-], [data-do^=save-], [data-do^=edit-]"
_KINDS = {Field: "field", Snapshot: "position", Replay: "replay"}


def show(app: App, open_text: Callable[[App, str], None]) -> None:
    needs = partial(copy, app), partial(open_text, app), partial(_edit, app)
    app.view(ShareDialog, app.window, *needs).open()


def _edit(app: App, board: Field | Snapshot, name: str) -> None:
    from ..screens.editor import screen as editor

    editor.edit(app, board, name)


class ShareDialog(Dialog):
    def __init__(
        self,
        window: Window,
        copy: Callable[[str, Callable[[], None]], None],
        open_text: Callable[[str], None],
        edit: Callable[[Field | Snapshot, str], None],
    ) -> None:
        super().__init__(window, "share")
        self._copy_text = copy
        self._open = open_text
        self._open_in_editor = edit
        self._status = dom.by_id("share-status")
        self._box = dom.by_id("pasted")
        self._address = ""  # the link that was last copied

    @property
    def commands(self) -> Commands:
        """Whatever shows the mines at a glance waits until the game is over."""
        screen = self._window.screen
        replay, snapshot, name = screen.finished, screen.snapshot, screen.field_name
        commands: dict[str, Callable[[], None]] = {"open-text": self._open_text}
        commands["send-link"] = lambda: share_sheet.send(self._address, otherwise=lambda: None)
        if snapshot and _poses_a_question(snapshot):
            position = snapshot._replace(field=None)
            commands["link-position"] = lambda: self._copy(sharing.position_link(*snapshot))
            commands["save-mine"] = partial(self._save, position, "mine")
            commands["save-position"] = partial(self._save, position, "txt")
        if field := replay.attempt.field if replay else screen.open_field:
            time_ms = _time_to_beat_ms(replay) if replay else None
            commands["link-field"] = lambda: self._copy(sharing.field_link(field, time_ms, name))
            commands["save-txt"] = partial(self._save, field, "txt", name)
            commands["save-mbf"] = partial(self._save, field, "mbf")
        if replay:
            commands["link-replay"] = partial(self._copy_replay, replay)
            if can_be_raced(replay):
                commands["link-race"] = lambda: self._copy(sharing.race_link(replay))
            commands["save-evf"] = partial(self._save, replay, "evf")
        if snapshot and snapshot.position.opened:
            commands["edit-position"] = partial(self._edit, snapshot)
        if (known := field or (snapshot and snapshot.field)) and known.mines:  # so it is dealt
            commands["edit-field"] = partial(self._edit, known, name)
        return commands

    def open(self) -> None:
        commands, is_editing = self.commands, self._window.screen.name == "editor"
        for button in self.element.querySelectorAll(_OFFERS):
            button.disabled = button.getAttribute("data-do") not in commands
        replay = self._window.screen.finished
        dom.by_id("beat-my-time").hidden = not replay or _time_to_beat_ms(replay) is None
        dom.by_id("share-later").hidden = "link-field" in commands or is_editing
        for part in self.element.querySelectorAll("[data-to-editor]"):
            part.hidden = is_editing
        self._box.value = ""
        self._show_status("")
        self.show()

    def _copy(self, link: str) -> None:
        """Where there is a share sheet, a button then sends the link on."""
        self._address = browser.address_of(link)
        self._copy_text(self._address, lambda: self._tell(say.LINK_COPIED(), can_send=True))

    def _copy_replay(self, replay: Replay) -> None:
        try:
            self._copy(sharing.replay_link(replay))
        except Unwritable as refusal:
            self._refuse(str(refusal))

    def _edit(self, board: Field | Snapshot, name: str = "") -> None:
        try:
            self._open_in_editor(board, name)
        except Unreadable as refusal:
            self._refuse(str(refusal))

    def _open_text(self) -> None:
        if self._box.value.strip():
            self._open(self._box.value)
        else:
            self._refuse(say.NOTHING_PASTED())

    def _save(self, contents: Contents, extension: str, name: str = "") -> None:
        file_name = f"surefoot-{_KINDS[type(contents)]}-{browser.today()}.{extension}"
        try:
            browser.download(file_name, write_file(contents, extension, name))
        except Unwritable as refusal:
            self._refuse(str(refusal))
        else:
            self._tell(say.FILE_SAVED(name=file_name))

    def _refuse(self, reason: str) -> None:
        self._show_status("")
        show_notice(reason)

    def _tell(self, text: str, can_send: bool = False) -> None:
        close_notice()
        self._show_status(text, can_send)

    def _show_status(self, text: str, can_send: bool = False) -> None:
        self._status.textContent = text
        dom.by_id("send-link").hidden = not (can_send and share_sheet.exists())


def _poses_a_question(snapshot: Snapshot) -> bool:
    position = snapshot.position
    return bool(position.opened) and position.covered.bit_count() > position.mine_total


def _time_to_beat_ms(replay: Replay) -> int | None:
    attempt = replay.attempt
    is_to_beat = attempt.status is Status.WON and not attempt.assisted
    return replay.time_ms if is_to_beat else None
