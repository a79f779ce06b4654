"""Links and files for what is on the board."""

from collections.abc import Callable
from functools import partial

from ...engine.attempt import Status
from ...formats import sharing
from ...formats.contents import Contents, Replay
from ...formats.errors import Unwritable
from ...logic.sentences import review as say
from .. import browser, dom
from ..app import App
from ..dialog import Dialog
from ..screen import Commands
from ..talk import close_notice, show_notice
from .clipboard import copy


def show(app: App) -> None:
    app.view(ShareDialog).open()


class ShareDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.page, "share")
        self._app = app
        self._status = dom.by_id("share-status")

    @property
    def commands(self) -> Commands:
        """The mines are given out only once the game is over."""
        replay, puzzle = self.page.screen.finished, self.page.screen.puzzle
        commands: dict[str, Callable[[], None]] = {}
        if puzzle and puzzle.position.opened:
            commands["link-position"] = lambda: self._copy(sharing.position_link(*puzzle))
            commands["save-mine"] = partial(self._save, puzzle._replace(field=None), "mine")
        if replay:
            commands["link-field"] = lambda: self._copy(_field_link(replay))
            commands["link-replay"] = lambda: self._copy(sharing.replay_link(replay.attempt))
            for extension in ("txt", "mbf", "evf"):
                commands[f"save-{extension}"] = partial(self._save, replay, extension)
        return commands

    def open(self) -> None:
        commands = self.commands
        for button in self.element.querySelectorAll("[data-do^=link-], [data-do^=save-]"):
            button.disabled = button.getAttribute("data-do") not in commands
        dom.by_id("share-later").hidden = "link-field" in commands
        self._status.textContent = ""
        self.show()

    def _copy(self, link: str) -> None:
        copy(self._app, browser.address_of(link), lambda: self._tell(say.LINK_COPIED))

    def _save(self, contents: Contents, extension: str) -> None:
        from ...formats.files import write_file

        name = f"surefoot-{browser.today()}.{extension}"
        try:
            browser.download(name, write_file(contents, extension))
        except Unwritable as refusal:
            show_notice(str(refusal))
        else:
            self._tell(say.FILE_SAVED.format(name=name))

    def _tell(self, text: str) -> None:
        close_notice()
        self._status.textContent = text


def _field_link(replay: Replay) -> str:
    attempt = replay.attempt
    is_to_beat = attempt.status is Status.WON and not attempt.assisted
    return sharing.field_link(attempt.field, replay.time_ms if is_to_beat else None)
