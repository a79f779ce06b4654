"""Choosing a Classic field's size and logic."""

from collections.abc import Callable
from contextlib import suppress

from ...logic.deal.kinds import Kind
from ...logic.deal.refusals import NotASize
from ...logic.deal.sizes import (
    NAMED_SIZES,
    SIDES,
    Size,
    mine_range,
    read_size,
    size_name,
    size_problem,
)
from ...modes.classic import Classic, starting_category
from ...modes.player import Player
from ...text.board.dealing import refusal
from ...text.dialogs import views as say
from ..platform import dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.window import Window

_LONGEST_NUMBER = 9


def show(app: App) -> None:
    chooser = app.view(
        Chooser, app.window, app.player, lambda chosen: app.play.open(app.game.start(chosen))
    )
    chooser.open(*starting_category(app.game.challenge)[:2])


class Chooser(Dialog):
    def __init__(self, window: Window, player: Player, start: Callable[[Classic], None]) -> None:
        super().__init__(window, "chooser")
        self._player = player
        self._start = start
        form = dom.by_id("chooser-form")
        self._input = form.elements.namedItem
        dom.listen(form, "input", lambda _: self._check())
        dom.listen(form, "submit", self._on_submit)

    def open(self, size: Size, kind: Kind) -> None:
        name = size_name(size)
        self._input("size").value = name if name in NAMED_SIZES else "custom"
        self._input("kind").value = kind.value
        if name in NAMED_SIZES:
            with suppress(NotASize):
                size = read_size(self._player.settings.custom_size)
        for part, value in size._asdict().items():
            self._input(part).value = str(value)
        self._check()
        self.show()
        self.element.querySelector("[name=size]:checked").focus()

    def _check(self) -> Size | None:
        """Shows the range and any problem. Gives the size, if there is no problem."""
        named = NAMED_SIZES.get(self._input("size").value)
        dom.by_id("custom-size").hidden = named is not None
        if named:
            return named
        kind = Kind(self._input("kind").value)
        width, height, mines = numbers = [_whole(self._input(part).value) for part in Size._fields]
        sized = width in SIDES and height in SIDES
        allowed = mine_range(width, height, kind, dependable=True) if sized else range(0)
        dom.by_id("mines-range").textContent = (
            say.RANGE(least=allowed[0], most=allowed[-1]) if allowed else say.RANGE_UNKNOWN()
        )
        wrong = width not in SIDES, height not in SIDES, sized and mines not in allowed
        for part, is_wrong in zip(Size._fields, wrong, strict=True):
            dom.set_attribute(self._input(part), "aria-invalid", is_wrong and "true")
        size = Size(width, height, mines)
        problem = size_problem(size, kind, dependable=True)
        text = say.NOT_WHOLE() if min(numbers) < 0 else refusal(problem) if problem else ""
        dom.by_id("custom-problem").textContent = text
        return None if problem else size

    def _on_submit(self, event: dom.Event) -> None:
        event.preventDefault()
        if size := self._check():
            self.close()
            if self._input("size").value == "custom":
                self._player.change_settings(custom_size=size_name(size))
            self._start(Classic(size, Kind(self._input("kind").value)))
            self._window.table.focus()
        elif wrong := self.element.querySelector("[aria-invalid]"):
            wrong.focus()


def _whole(text: str) -> int:
    """-1 for what is not a whole number."""
    digits = text.strip()
    return int(digits[:_LONGEST_NUMBER]) if digits.isdecimal() else -1
