"""The campaign's map: every field's shape, stars, best time and lock."""

from ...modes.campaign import chapters as campaign
from ...modes.campaign.stage import Stage
from ...modes.player import Player
from ...play.picture import outline_path
from ...progress.campaign import FieldResult, Results
from ...text.dialogs import views as say
from ...text.modes.campaign import FUSE_IS_OFF
from ...text.units import plain_time_name
from ..board.message_bar import show_stars
from ..platform import dom
from ..shell.app import App
from ..shell.screen import Screen
from ..shell.sections import show_section
from ..shell.window import Window


def show(app: App) -> None:
    app.player.change_settings(welcomed=True)
    app.window.show(app.view(CampaignMap, app.window, app.player))


class CampaignMap(Screen):
    name = "map"

    def __init__(self, window: Window, player: Player) -> None:
        self._window = window
        self._player = player
        self._record = player.progress.campaign
        self._shelf = player.progress.shelf
        self._drawn: object = None
        dom.listen(dom.by_id("chapters"), "click", _explain_lock)

    def enter(self) -> None:
        self._window.name_place("campaign", "campaign")
        show_section(self._window, "map", True)
        self.refresh()
        links = (play.link for play in self._shelf.plays())
        last_played = next((f"#{link}" for link in links if link.startswith("campaign/")), "")
        for card in dom.by_id("chapters").querySelectorAll("a[href]"):
            if card.getAttribute("href") == last_played:
                card.closest(".chapter").setAttribute("data-in-view", "")
                card.closest(".chapter").scrollIntoView(dom.options(block="nearest"))

    def leave(self) -> None:
        show_section(self._window, "map", False)

    def refresh(self) -> None:
        record = self._record
        self._drawn = self._state()
        results, stages = record.results(), campaign.stages()
        stars = say.MAP_STARS(stars=record.total_stars(), most=3 * len(stages))
        dom.by_id("map-stars").textContent = stars
        unfinished = set(self._shelf.unfinished())
        chapters = dom.by_id("chapters")
        chapters.replaceChildren()
        for number, chapter in enumerate(campaign.CHAPTERS, 1):
            is_unlit = chapter is campaign.FUSE_WORKS and not self._player.settings.fuse
            blurb = FUSE_IS_OFF() if is_unlit else chapter.blurb
            section = dom.from_template("chapter-template", name=chapter.name, blurb=blurb)
            section.setAttribute("data-chapter", number)
            cards = [
                _card(stage, results, unfinished) for stage in stages if stage.chapter is chapter
            ]
            section.querySelector(".stages").append(*cards)
            chapters.append(section)

    def follow_progress(self) -> None:
        if self._drawn != self._state():
            self.refresh()

    def _state(self) -> object:
        return self._record.results(), set(self._shelf.unfinished())


def _explain_lock(event: dom.Event) -> None:
    if card := event.target.closest("[data-locked]"):
        before = int(card.querySelector(".stage-number").textContent) - 1
        note = card.querySelector(".stage-note")
        note.textContent = say.CLEAR_FIRST(number=before)
        note.setAttribute("data-answered", "")


def _card(stage: Stage, results: Results, unfinished: set[str]) -> dom.Element:
    result = results.get(stage.number, FieldResult())
    is_open = campaign.is_open(stage.number, results)
    is_unfinished = f"campaign/{stage.number}" in unfinished
    if is_unfinished:
        note = say.STAGE_UNFINISHED()
    elif result.best_ms is not None:
        note = plain_time_name(result.best_ms)
    else:
        note = (
            say.STAGE_CLEARED() if result.cleared else say.STAGE_OPEN() if is_open else say.LOCKED()
        )
    card = dom.from_template("stage-template", number=str(stage.number), name=stage.name, note=note)
    link, shape = card.firstElementChild, stage.field.shape
    dom.set_attribute(link, "href", is_open and f"#campaign/{stage.number}")
    dom.set_attribute(link, "data-locked", not is_open)
    dom.set_attribute(link, "data-next", is_unfinished or (is_open and not result.cleared))
    outline = card.querySelector("svg")
    outline.setAttribute("viewBox", f"0 0 {shape.width} {shape.height}")
    outline.firstElementChild.setAttribute("d", outline_path(shape, shape.squares))
    show_stars(card.querySelector(".stars"), (result.cleared, result.clean, result.goal))
    return card
