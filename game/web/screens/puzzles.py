"""The puzzles' screen: progress in each level, the next one to play, and a level's whole list."""

from html import escape

from ...modes.challenge import NotOpen
from ...modes.puzzles import guide
from ...modes.puzzles.library import LEVELS, NUMBERS
from ...modes.puzzles.mode import advice, link_to, no_such_puzzle
from ...progress.puzzles import PuzzleRecord, Results
from ...progress.shelf import Shelf
from ...text.modes import puzzles as say
from ..platform import dom
from ..shell.app import App
from ..shell.screen import Screen
from ..shell.sections import show_section
from ..shell.window import Window


def show(app: App, level: int | None) -> None:
    if level is not None and level not in LEVELS:
        raise NotOpen(no_such_puzzle(), instead="puzzle")
    app.player.change_settings(welcomed=True)
    progress = app.player.progress
    app.view(PuzzleList, app.window, progress.puzzles, progress.shelf).open(level)


class PuzzleList(Screen):
    name = "puzzles"

    def __init__(self, window: Window, record: PuzzleRecord, shelf: Shelf) -> None:
        self._window = window
        self._record = record
        self._shelf = shelf
        self._asked_for: int | None = None
        self._drawn: object = None
        levels = [dom.from_template("level-template", number=str(level)) for level in LEVELS]
        dom.by_id("levels").append(*levels)

    def open(self, level: int | None) -> None:
        """With no level, it is the one last played."""
        self._asked_for = level
        if self._window.screen is self:
            self.enter()
        else:
            self._window.show(self)

    def enter(self) -> None:
        level = self._asked_for
        self._window.name_place("puzzle", f"puzzle/{level}" if level else "puzzle")
        show_section(self._window, "puzzles", True)
        self.refresh()

    def leave(self) -> None:
        show_section(self._window, "puzzles", False)

    def refresh(self) -> None:
        self._drawn = self._state()
        played = guide.places_in(play.link for play in self._shelf.plays())
        level = self._asked_for or guide.usual_level(self._record, played)
        unfinished = self._shelf.unfinished()
        begun = [n for at, n in played if at == level and link_to(at, n) in unfinished]
        for other, item in zip(LEVELS, dom.by_id("levels").children, strict=True):
            _draw_level(item.firstElementChild, other, self._record.results(other), other == level)
        results = self._record.results(level)
        dom.fill(
            dom.by_id("level"),
            name=say.LEVEL(level=level),
            blurb=say.LEVEL_BLURBS[level](),
            progress=_progress(results),
        )
        self._offer_next(level, begun)
        self._offer_advice(level)
        dom.by_id("puzzle-list").innerHTML = "".join(
            _item(level, number, results, number in begun) for number in NUMBERS
        )

    def follow_progress(self) -> None:
        if self._drawn != self._state():
            self.refresh()

    def _state(self) -> object:
        return [*map(self._record.results, LEVELS)], set(self._shelf.unfinished())

    def _offer_next(self, level: int, begun: list[int]) -> None:
        place = (level, begun[0]) if begun else guide.next_puzzle(self._record, level)
        button = dom.by_id("next-puzzle")
        button.hidden = place is None
        if place:
            label = say.GO_ON if begun else say.PLAY_NEXT
            button.textContent = label(level=place[0], number=place[1])
            button.setAttribute("href", f"#{link_to(*place)}")

    def _offer_advice(self, level: int) -> None:
        link, better = dom.by_id("level-advice"), guide.better_level(self._record, level)
        link.hidden = better is None
        link.textContent = advice(self._record, level)
        link.setAttribute("href", f"#puzzle/{better or level}")


def _draw_level(link: dom.Element, level: int, results: Results, is_shown: bool) -> None:
    link.setAttribute("href", f"#puzzle/{level}")
    link.style.setProperty("--solved", len(results) / len(NUMBERS))
    dom.set_attribute(link, "aria-current", is_shown and "true")
    share = {"solved": len(results), "total": len(NUMBERS)}
    dom.fill(link, solved=say.SHARE(**share), label=say.LEVEL_PROGRESS(level=level, **share))


def _progress(results: Results) -> str:
    return say.PROGRESS(solved=len(results), total=len(NUMBERS), perfect=sum(results.values()))


def _item(level: int, number: int, results: Results, is_begun: bool) -> str:
    """As markup, since 200 templates would cross into the browser a thousand times."""
    result = "unsolved" if number not in results else "perfect" if results[number] else "solved"
    result = "begun" if is_begun else result
    label = escape(say.LISTED[result](number=number))
    link = f'href="#{link_to(level, number)}" data-result="{result}" aria-label="{label}"'
    return f"<li><a {link}>{number}</a></li>"
