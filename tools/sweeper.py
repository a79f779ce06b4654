"""Plays the page with a real mouse, from what it shows alone: for benchmarks and endurance runs."""

from playwright.sync_api import Page, Route

from game.engine.grid import GRIDS
from game.engine.position import Position
from game.engine.rows import position_from_rows, squares_signed
from game.engine.squares import Squares, first
from game.logic.solve.exact import proven
from game.logic.solve.steps import deduce
from game.modes.campaign.chords import chords

_READ = """() => ({
  rows: [...document.querySelectorAll("#board [role=gridcell]")].reduce((rows, cell) => {
    const { x, y, state } = cell.dataset;
    const sign = { flag: "F", hole: "-", quiet: "-" }[state];
    (rows[y] ??= [])[x] = sign ?? (state >= 0 ? (+state).toString(13).toUpperCase() : "#");
    return rows;
  }, []).map((row) => row.join("")),
  left: +document.getElementById("mines-left").dataset.value,
  grid: (({ grid = "squares", wrap }) => (wrap === undefined ? grid : `${grid}-wrap`))(
    document.getElementById("board").dataset),
})"""
_AIM = """([x, y]) => {
  const cell = document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`);
  const middle = () => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(
    cell.getBoundingClientRect());
  if (document.elementFromPoint(...middle()) !== cell)
    cell.scrollIntoView({ block: "center", inline: "center" });
  return middle();
}"""


def with_more_python(page: Page, code: str) -> None:
    """Runs `code` in the page's Python after the game starts. The site itself has no such door."""

    def extend(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=f"{response.text()}\n{code}")

    page.route("**/main-*.py", extend)


class Sweeper:
    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def status(self) -> str | None:
        return self.page.get_attribute("#board", "data-status")

    def look(self) -> tuple[Position, Squares]:
        """The position, and the flags."""
        seen = self.page.evaluate(_READ)
        flags = squares_signed(seen["rows"], "F")
        total = seen["left"] + flags.bit_count()
        return position_from_rows(seen["rows"], total, GRIDS[seen["grid"]]), flags

    def click(self, x: int, y: int, right: bool = False) -> None:
        self.page.mouse.click(*self.aim(x, y), button="right" if right else "left")
        self.settle()

    def aim(self, x: int, y: int) -> list[float]:
        """Scrolls the square into view, and gives its middle."""
        middle: list[float] = self.page.evaluate(_AIM, [x, y])
        return middle

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def settle(self) -> None:
        self.page.wait_for_function("() => !document.querySelector('#board[aria-busy]')")

    def begin(self) -> None:
        """Opens the marked start, or else the middle."""
        self.settle()
        start, shape = self.page.locator("#board [data-start]"), self.look()[0].shape
        if start.count():
            x, y = (int(start.get_attribute(name) or 0) for name in ("data-x", "data-y"))
            self.click(x, y)
        else:
            self.click(shape.width // 2, shape.height // 2)

    def advance(self, flagging: bool = True) -> None:
        """One move: a chord or a flag if flagging allows, else a proven open, else a guess."""
        position, flags = self.look()
        shape, known = position.shape, deduce(position)
        if flagging and (ready := chords(position, flags, flags)):
            self.click(*shape.xy(ready[0].number))
        elif flagging and known.mined & ~flags:
            self.click(*shape.xy(first(known.mined & ~flags)), right=True)
        else:
            safe = known.safe or proven(position).safe
            self.click(*shape.xy(first(safe or position.covered & ~known.mined)))

    def finish(self, flagging: bool = True) -> None:
        while self.status == "playing":
            self.advance(flagging)

    def step_on_a_mine(self) -> None:
        """Plays until a mine is proven, and opens it. A small field may be won first."""
        while self.status == "playing":
            position, flags = self.look()
            if mines := deduce(position).mined & ~flags:
                self.click(*position.shape.xy(first(mines)))
            else:
                self.advance(flagging=False)
