"""The puzzles' screen: a shelf of packs, or one pack with all its puzzles."""

from html import escape

from ...modes.puzzles import guide
from ...modes.puzzles.guide import Numbered
from ...modes.puzzles.packs import PACKS, Pack, pack_with
from ...play.pack_covers import cover_of, rule_of
from ...progress.puzzles import PuzzleRecord, Results
from ...progress.shelf import Shelf
from ...text.modes import puzzles as say
from ..board.miniature import miniature
from ..platform import dom
from ..shell.app import App
from ..shell.screen import Screen
from ..shell.sections import show_section
from ..shell.window import Window


def show(app: App, key: int | str | None) -> None:
    pack = None if key is None else pack_with(key)
    app.player.change_settings(welcomed=True)
    progress = app.player.progress
    app.view(PuzzleShelf, app.window, progress.puzzles, progress.shelf).open(pack)


class PuzzleShelf(Screen):
    name = "puzzles"

    def __init__(self, window: Window, record: PuzzleRecord, shelf: Shelf) -> None:
        self._window = window
        self._record = record
        self._shelf = shelf
        self._pack: Pack | None = None
        self._drawn: object = None
        self._cards: dict[Pack, dom.Element] = {}

    def open(self, pack: Pack | None) -> None:
        """With no pack, it is the shelf."""
        left, self._pack = self._pack, pack
        if self._window.screen is not self:
            self._window.show(self)
            return
        had_focus = dom.by_id("puzzles").contains(dom.document.activeElement)
        self.enter()
        if had_focus and left != pack:  # on a link that has gone
            back_at = None if pack or not left else self._cards[left].querySelector(".pack")
            dom.focus(back_at or dom.by_id("pack-name"))

    def enter(self) -> None:
        self._window.name_place("puzzle", self._pack.link() if self._pack else "puzzle")
        show_section(self._window, "puzzles", True)
        self.refresh()
        dom.by_id("pack").scrollTop = 0

    def leave(self) -> None:
        show_section(self._window, "puzzles", False)

    def refresh(self) -> None:
        self._drawn = self._state()
        played = guide.puzzles_in(play.link for play in self._shelf.plays())
        unfinished = self._shelf.unfinished()
        begun = [puzzle for puzzle in played if puzzle.link in unfinished]
        dom.by_id("packs").hidden, dom.by_id("pack").hidden = bool(self._pack), not self._pack
        dom.by_id("all-packs").hidden = not self._pack
        pack = self._pack or guide.usual_pack(self._record, played)
        onward = dom.by_id("next-puzzle")
        onward.textContent = _point(onward, self._next_in(pack, begun, or_later=True), begun)
        if self._pack:
            self._draw_pack(pack, begun)
        else:
            self._draw_shelf(begun)

    def follow_progress(self) -> None:
        if self._drawn != self._state():
            self.refresh()

    def _state(self) -> object:
        return [*map(self._record.results, PACKS)], set(self._shelf.unfinished())

    def _next_in(self, pack: Pack, begun: list[Numbered], or_later: bool) -> Numbered | None:
        """A perfect puzzle that was begun again is nothing to carry on with."""
        results = self._record.results(pack.key)
        waiting = (it for it in begun if it.pack == pack and not results.get(it.number))
        found = next(waiting, None) or guide.next_puzzle(self._record, pack)
        return found if found and (or_later or found.pack == pack) else None

    def _draw_shelf(self, begun: list[Numbered]) -> None:
        if not self._cards:
            self._cards = {pack: _card(pack) for pack in PACKS.values()}
            dom.by_id("packs").replaceChildren(*self._cards.values())
        for pack, card in self._cards.items():
            solved = len(self._record.results(pack.key))
            card.style.setProperty("--solved", solved / pack.size)
            dom.set_attribute(card, "data-done", solved == pack.size)
            share = {"solved": solved, "total": pack.size}
            label = say.PACK_PROGRESS(pack=pack.name(), **share)
            onward = card.querySelector(".onward")
            going = _point(onward, self._next_in(pack, begun, or_later=False), begun)
            onward.title = going
            dom.fill(card, solved=say.SHARE(**share), label=label, onward=going)

    def _draw_pack(self, pack: Pack, begun: list[Numbered]) -> None:
        results = self._record.results(pack.key)
        progress = say.PROGRESS(solved=len(results), total=pack.size, perfect=sum(results.values()))
        dom.fill(dom.by_id("pack"), name=pack.name(), rule=rule_of(pack), progress=progress)
        dom.by_id("pack-cover").replaceChildren(miniature(*cover_of(pack)))
        link = dom.by_id("level-advice")
        better = guide.better_level(self._record, pack.level) if pack.level else None
        link.hidden = better is None
        if better and pack.level:
            link.textContent = guide.advice(self._record, pack.level)
            link.setAttribute("href", f"#{PACKS[better].link()}")
        items = [_item(Numbered(pack, number), results, begun) for number in pack.numbers]
        dom.by_id("lesson-list").hidden = not (lessons := len(pack.lessons))
        dom.by_id("lesson-list").innerHTML = "".join(items[:lessons])
        dom.by_id("puzzle-list").innerHTML = "".join(items[lessons:])


def _card(pack: Pack) -> dom.Element:
    card = dom.from_template("pack-template", name=pack.name(), rule=rule_of(pack))
    card.querySelector(".pack").setAttribute("href", f"#{pack.link()}")
    card.querySelector(".cover").append(miniature(*cover_of(pack)))
    return card


def _point(link: dom.Element, puzzle: Numbered | None, begun: list[Numbered]) -> str:
    """Leads a link to a puzzle, or hides it. Gives its words."""
    link.hidden = puzzle is None
    if puzzle is None:
        return ""
    link.setAttribute("href", f"#{puzzle.link}")
    pack, number = puzzle
    if pack.level:
        return (say.GO_ON if puzzle in begun else say.PLAY_NEXT)(level=pack.level, number=number)
    label = say.GO_ON_IN_PACK if puzzle in begun else say.PLAY_IN_PACK
    return label(pack=pack.name(), number=number)


def _item(puzzle: Numbered, results: Results, begun: list[Numbered]) -> str:
    """As markup, since 200 templates would cross into the browser a thousand times.

    A result stands, even while its puzzle is played again.
    """
    pack, number = puzzle
    unsolved = "begun" if puzzle in begun else "unsolved"
    result = unsolved if number not in results else "perfect" if results[number] else "solved"
    shown = str(number)
    if number <= len(pack.lessons):
        shown = say.LESSON_TITLE(puzzle=shown, title=pack.lessons[number - 1].title())
    label = escape(say.LISTED[result](number=shown))
    link = f'href="#{puzzle.link}" data-result="{result}" aria-label="{label}"'
    return f"<li><a {link}>{escape(shown)}</a></li>"
