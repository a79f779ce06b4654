"""The Unfinished list and its bin. Rows and then their pictures are filled in slices."""

from ...logic.work import Work
from ...play.unfinished import Waiting, emptying_bin, listing
from ...text.dialogs import unfinished as say
from ..board.thumbnail import thumbnail
from ..platform import browser, dom
from ..platform.timers import Worker
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands
from .confirm import Confirm


def show(app: App) -> None:
    dialog = app.view(UnfinishedDialog, app)
    dialog.show()
    dialog.fill()


class UnfinishedDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.window, "unfinished")
        self._app = app
        self._lists = {False: dom.by_id("waiting"), True: dom.by_id("binned")}
        self._listed: list[Waiting] = []
        self._filler = Worker(self._show_busy)
        self._confirm = Confirm(app.window, "confirm-emptying", self._empty_bin)
        dom.listen(self.element, "click", self._on_row)
        dom.listen(self.element, "close", self._on_close)

    @property
    def commands(self) -> Commands:
        return {"empty-bin": self._confirm.show}

    def fill(self) -> None:
        self._filler.run(self._filling(), lambda _: None)

    def _on_close(self, _: dom.Event) -> None:
        if not self.element.open:
            self._filler.cancel()

    def _filling(self) -> Work[None]:
        self._listed = listed = yield from listing(self._app.game)
        had_focus = self.element.querySelector(".dialog-body").contains(dom.document.activeElement)
        for element in self._lists.values():
            element.replaceChildren()
        dom.by_id("nothing-waits").hidden = any(not it.binned for it in listed)
        dom.by_id("bin").hidden = not any(it.binned for it in listed)
        if had_focus:  # its button has gone
            dom.focus(self.element.querySelector("[data-do=close-dialog]"))
        frames = []
        for place, waiting in enumerate(listed):
            self._lists[waiting.binned].append(row := _row(place, waiting))
            frames.append(row.querySelector(".picture"))
            yield
        for waiting, frame in sorted(zip(listed, frames, strict=True), key=lambda it: it[0].binned):
            if picture := (yield from waiting.picturing()):
                frame.innerHTML = thumbnail(picture)

    def _on_row(self, event: dom.Event) -> None:
        """The second press of a double one would land on the row that has moved up."""
        if not (button := event.target.closest("li button")) or event.detail > 1:
            return
        app, waiting = self._app, self._listed[int(button.parentElement.getAttribute("data-place"))]
        if button.matches(".to-bin"):
            if outcome := waiting.put_in_bin():
                app.play.show(outcome)
            app.window.screen.refresh()
            self.fill()
            return
        self.close()
        if outcome := waiting.take_up():
            app.play.open(outcome)
            app.window.table.focus()
        elif app.window.screen.name == "editor":
            app.window.screen.refresh()
        else:
            browser.follow("editor")

    def _empty_bin(self) -> None:
        self._filler.run(self._emptying_bin(), lambda _: None)

    def _emptying_bin(self) -> Work[None]:
        yield from emptying_bin(self._app.game)
        self._app.play.show(self._app.game.look_in_bin())
        yield from self._filling()

    def _show_busy(self, busy: bool) -> None:
        dom.set_attribute(self._lists[False], "aria-busy", busy and "true")


def _row(place: int, waiting: Waiting) -> dom.Element:
    details = " · ".join(waiting.details)
    row = dom.from_template("waiting-template", title=waiting.title, details=details)
    row.setAttribute("data-place", place)
    to_bin, label = row.querySelector(".to-bin"), say.PUT_IN_BIN(title=waiting.title)
    to_bin.hidden, to_bin.title, to_bin.firstElementChild.textContent = waiting.binned, label, label
    return row
