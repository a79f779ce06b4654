"""The list of patterns, each a link with its picture and how the player stands with it."""

from ....logic.patterns.catalogue import PATTERNS, Family, Pattern
from ....logic.patterns.examples import example_of
from ....modes.learn.lesson import idea_of, next_to_learn
from ....play.picture import picture_of_position
from ....progress.practice import PracticeRecord, Tally
from ....text.modes import patterns as say
from ....text.units import tenths_name
from ...board.miniature import miniature
from ...platform import dom
from ...shell.app import App
from ...shell.screen import Screen
from ...shell.sections import show_section
from ...shell.window import Window
from ..study.drill_menu import score_of


def show(app: App) -> None:
    app.window.show(app.view(PatternList, app.window, app.player.progress.practice))


class PatternList(Screen):
    name = "learn"
    is_only_links = True

    def __init__(self, window: Window, record: PracticeRecord) -> None:
        self._window = window
        self._record = record
        self._cards = {name: _card(pattern) for name, pattern in PATTERNS.items()}
        dom.by_id("families").replaceChildren(*map(self._family, Family))

    def enter(self) -> None:
        self._window.name_place("practice", "learn")
        show_section(self._window, "learn", True)
        self.refresh()

    def leave(self) -> None:
        show_section(self._window, "learn", False)

    def refresh(self) -> None:
        mastered, tallies = self._record.mastered(), self._record.tallies()
        count = len(mastered.keys() & PATTERNS.keys())
        dom.fill(dom.by_id("learn"), count=say.MASTERED_COUNT(mastered=count, total=len(PATTERNS)))
        following = next_to_learn(self._record)
        dom.by_id("learn-next").hidden = following is None
        dom.by_id("learn-next").setAttribute("href", f"#learn/{following}")
        for name, card in self._cards.items():
            dom.set_attribute(card, "data-mastered", name in mastered)
            dom.fill(card, standing=_standing(mastered.get(name), tallies.get(name, Tally())))

    def follow_progress(self) -> None:
        self.refresh()

    def _family(self, family: Family) -> dom.Element:
        section = dom.from_template("family-template", name=say.FAMILIES[family]())
        cards = (self._cards[name] for name in PATTERNS if PATTERNS[name].family is family)
        section.querySelector("ul").append(*cards)
        return section


def _standing(best_ms: int | None, tally: Tally) -> str:
    if best_ms is None:
        return score_of(tally) if tally.tried else ""
    return say.MASTERED_IN(time=tenths_name(best_ms)) if best_ms else say.MASTERED()


def _card(pattern: Pattern) -> dom.Element:
    card = dom.from_template("pattern-template", name=say.pattern_label(pattern.name))
    card.firstElementChild.setAttribute("href", f"#learn/{pattern.name}")
    position, given, *_ = example_of(pattern).inference
    picture = picture_of_position(position, given.mined)
    card.firstElementChild.prepend(miniature(picture, idea_of(pattern).marks))
    return card
