"""Saving a backup and restoring one. Each runs in slices, and goes on wherever the player goes."""

from collections import deque
from collections.abc import Callable

from ...logic.work import Work
from ...modes.registry import challenge_named
from ...progress.backup import BackupError, backing_up, restoring
from ...text.files import progress as say
from ..board.message_bar import show_notice
from ..platform import browser, dom
from ..platform.timers import Timer, Worker
from ..shell.app import App

_PATIENCE_MS = 700  # before it shows how far a restore has come


class Backups:
    def __init__(self, app: App) -> None:
        self._app = app
        self.on_restored: Callable[[], None] = lambda: None
        self._jobs: deque[Work[None]] = deque()
        self._worker = Worker(_show_busy)
        self._patience = Timer(self._show_bar)
        self._bar = dom.document.createElement("progress")
        self._is_saving = False

    def save(self) -> None:
        if not self._is_saving:
            self._is_saving = True
            self._add(self._saving())

    def restore(self, data: bytes) -> None:
        self._add(self._restoring(data))

    def _add(self, job: Work[None]) -> None:
        self._jobs.append(job)
        self._worker.run(self._doing_jobs(), lambda _: None)

    def _doing_jobs(self) -> Work[None]:
        while self._jobs:
            for _ in self._jobs[0]:  # `yield from` would close it when another job is added
                yield
            self._jobs.popleft()

    def _saving(self) -> Work[None]:
        try:
            backup = yield from backing_up(self._app.player.progress)
        finally:
            self._is_saving = False
        browser.download(file := f"surefoot-backup-{browser.today()}.json", backup.data)
        lacks = [] if backup.is_whole else [say.BACKUP_LACKS_NEWER()]
        show_notice(" ".join([say.BACKUP_SAVED(file=file), *lacks]), good=backup.is_whole)

    def _restoring(self, data: bytes) -> Work[None]:
        app = self._app
        self._show_share(0)
        self._patience.start(_PATIENCE_MS)
        try:
            restored = yield from restoring(
                app.player.progress, data, self._title, self._show_share
            )
        except BackupError as refusal:
            show_notice(str(refusal))
            return
        finally:
            self._patience.stop()
        yield
        app.player.change_settings()
        browser.ask_to_keep_storage()
        if app.window.screen is app.play:
            app.play.show(app.game.look_for_unfinished())
        app.window.screen.refresh()
        self.on_restored()
        show_notice(restored.sentence, good=restored.is_whole)

    def _title(self, link: str) -> str:
        challenge = challenge_named(link, self._app.player)
        return challenge.title if challenge else link

    def _show_share(self, share: float) -> None:
        self._bar.value = share

    def _show_bar(self) -> None:
        show_notice(say.RESTORING(), good=True)
        self._bar.setAttribute("aria-label", say.RESTORING())
        dom.by_id("notice-text").append(" ", self._bar)


def _show_busy(busy: bool) -> None:
    dom.set_attribute(dom.by_id("main"), "aria-busy", busy and "true")
