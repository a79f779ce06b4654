"""Choosing a Classic field: its size and logic, and a step further in, its grid."""

from contextlib import suppress

from ...engine.grid import GRIDS, SQUARES, Grid
from ...logic.deal.kinds import Kind
from ...logic.deal.refusals import NotASize
from ...logic.deal.sizes import (
    NAMED_SIZES,
    SIDES,
    Size,
    mine_range,
    read_size,
    size_problem,
    suited_size,
)
from ...modes.classic import Classic, starting_category
from ...progress.categories import Category
from ...text.board.dealing import refusal
from ...text.board.pace import SIZE
from ...text.board.play import CUSTOM_SIZE
from ...text.dialogs import views as say
from ..platform import dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.screen import Commands

_LONGEST_NUMBER = 9
_READY_SIZES = (*NAMED_SIZES, "evil", "phone")
_PHONE = 10, 16  # squares of 35 px on a screen of 360×680
_FIRST_CUSTOM = Size(20, 12, 40)
_RECENT = 4


def show(app: App) -> None:
    app.view(Chooser, app).open(starting_category(app.game.challenge))


class Chooser(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.window, "chooser")
        self._app = app
        self._grade = Kind.CERTIFIED  # which is no choice, but the lack of one
        form = dom.by_id("chooser-form")
        self._input = form.elements.namedItem
        dom.listen(form, "input", self._on_input)
        dom.listen(form, "submit", self._on_submit)
        dom.listen(dom.by_id("logic"), "click", self._on_grade)
        dom.listen(dom.by_id("logic"), "keyup", self._on_grade_key)
        dom.listen(dom.by_id("recent-sizes"), "click", self._on_recent)
        for side in ("width", "height"):
            dom.by_id(f"{side}-range").textContent = say.RANGE(least=SIDES[0], most=SIDES[-1])

    @property
    def commands(self) -> Commands:
        return {"share": self.close}  # and the page then opens that dialog

    def open(self, category: Category) -> None:
        size, kind, grid = category
        name = next((name for name in _READY_SIZES if _ready_size(name, grid) == size), "custom")
        self._input("size").value = name
        self._input("grid").value = grid.cells
        self._input("wrap").checked = grid.wraps
        self._input("luck").checked = kind is Kind.LUCK
        self._grade = Kind.CERTIFIED if kind is Kind.LUCK else kind
        recent = self._recent_sizes()
        self._type_size(size if name == "custom" else next(iter(recent), _FIRST_CUSTOM))
        dom.by_id("recent-sizes").replaceChildren(*map(_button_for, recent))
        dom.by_id("more-fields").open = name not in NAMED_SIZES or grid is not SQUARES
        self._check()
        self.show()
        self.element.querySelector("[name=size]:checked").focus()

    @property
    def _kind(self) -> Kind:
        return Kind.LUCK if self._input("luck").checked else self._grade

    @property
    def _grid(self) -> Grid:
        return GRIDS[self._input("grid").value + "-wrap" * self._input("wrap").checked]

    def _recent_sizes(self) -> list[Size]:
        sizes = []
        for spelling in self._app.player.settings.custom_size.split():
            with suppress(NotASize):
                sizes.append(read_size(spelling))
        return sizes

    def _type_size(self, size: Size) -> None:
        for part, value in size._asdict().items():
            self._input(part).value = str(value)

    def _check(self) -> Size | None:
        """Shows what follows from the choices. Gives the size, if there is no problem."""
        self._show_logic()
        sizes = {name: _ready_size(name, self._grid) for name in _READY_SIZES}
        for name, (width, height, mines) in sizes.items():
            note = self.element.querySelector(f"[value={name}] ~ small")
            note.textContent = f"{SIZE(width=width, height=height)}\n{say.MINES(mines)}"
        size = sizes.get(self._input("size").value)
        dom.by_id("custom-size").hidden = size is not None
        return size or self._check_custom()

    def _show_logic(self) -> None:
        kind = self._kind
        dom.by_id("logic").disabled = kind is Kind.LUCK
        for radio in self._input("kind"):
            radio.checked = radio.value == kind
        sentences = [] if kind is Kind.LUCK else [say.LOGIC[kind]()]
        sentences += [] if kind in (Kind.LUCK, Kind.CERTIFIED) else [say.PRESS_AGAIN()]
        dom.by_id("logic-note").textContent = " ".join(sentences)

    def _check_custom(self) -> Size | None:
        kind, grid = self._kind, self._grid
        width, height, mines = numbers = [_whole(self._input(part).value) for part in Size._fields]
        sized = width in SIDES and height in SIDES
        allowed = mine_range(width, height, kind, dependable=True, grid=grid) if sized else range(0)
        dom.by_id("mines-range").textContent = (
            say.RANGE(least=allowed[0], most=allowed[-1]) if allowed else say.RANGE_UNKNOWN()
        )
        fit_width, fit_height = grid.least_sides(width, height)
        wrong = (
            width not in SIDES or width != fit_width,
            height not in SIDES or height != fit_height,
            sized and mines not in allowed,
        )
        for part, is_wrong in zip(Size._fields, wrong, strict=True):
            dom.set_attribute(self._input(part), "aria-invalid", is_wrong and "true")
        size = Size(width, height, mines)
        problem = size_problem(size, kind, dependable=True, grid=grid)
        text = say.NOT_WHOLE() if min(numbers) < 0 else refusal(problem) if problem else ""
        dom.by_id("custom-problem").textContent = text
        return None if problem else size

    def _on_input(self, event: dom.Event) -> None:
        if event.target.value == "evil":  # it is meant to be hard
            self._grade = Kind.HARD
        self._check()

    def _on_grade(self, event: dom.Event) -> None:
        if event.target.matches("input"):
            pressed = Kind(event.target.value)
            self._grade = Kind.CERTIFIED if pressed is self._grade else pressed
            self._check()

    def _on_grade_key(self, event: dom.Event) -> None:
        """A browser sends no click for Space on a radio button that is checked."""
        if event.key == " ":
            event.preventDefault()
            self._on_grade(event)

    def _on_recent(self, event: dom.Event) -> None:
        if event.target.matches("button"):
            self._input("size").value = "custom"
            self._type_size(read_size(event.target.value))
            self._check()

    def _on_submit(self, event: dom.Event) -> None:
        event.preventDefault()
        if not (size := self._check()):
            dom.by_id("more-fields").open = True
            self.element.querySelector("[aria-invalid], #custom-mines").focus()
            return
        self.close()
        if self._input("size").value == "custom":
            recent = list(dict.fromkeys([size, *self._recent_sizes()]))[:_RECENT]
            self._app.player.change_settings(custom_size=" ".join(map(_spelt, recent)))
        self._app.play.open(self._app.game.start(Classic(size, self._kind, self._grid)))
        self._window.table.focus()


def _ready_size(name: str, grid: Grid) -> Size:
    """The phone's has mines as thick as Intermediate's."""
    if name != "phone":
        return suited_size(name, grid)
    model, (width, height) = _ready_size("intermediate", grid), _PHONE
    return Size(width, height, model.mines * width * height // (model.width * model.height))


def _spelt(size: Size) -> str:
    return "{}x{}/{}".format(*size)


def _button_for(size: Size) -> dom.Element:
    button = dom.holding("button", CUSTOM_SIZE(**size._asdict()))
    button.type, button.value = "button", _spelt(size)
    return button


def _whole(text: str) -> int:
    """-1 for what is not a whole number."""
    digits = text.strip()
    return int(digits[:_LONGEST_NUMBER]) if digits.isdecimal() else -1
