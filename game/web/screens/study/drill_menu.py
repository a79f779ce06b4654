"""The kinds of drill, each with the player's accuracy and time, so that the weakest stands out."""

from ....modes.practice.course import MISTAKES
from ....modes.practice.kinds import DrillKind, link_to_drill, skill_label
from ....play.statistics.skills import weakest
from ....progress.practice import Tally
from ....progress.progress import Progress
from ....text.screens import study as say
from ....text.units import share_name, tenths_name
from ...platform import browser, dom
from ...shell.dialog import Dialog
from ...shell.window import Window


class DrillMenu(Dialog):
    def __init__(self, window: Window, progress: Progress) -> None:
        super().__init__(window, "drills")
        self._progress = progress
        self._record = progress.practice
        dom.listen(self.element, "click", self._on_choice)

    def open(self, course: str) -> None:
        """A pattern is listed only if it is the weakest skill of all."""
        tallies, weak = self._record.tallies(), weakest(self._progress)
        names = dict.fromkeys(filter(None, (*DrillKind, weak)))
        cards = [_card(name, tallies.get(name, Tally()), name == weak) for name in names]
        dom.by_id("drill-kinds").replaceChildren(*cards)
        self.count_mistakes()
        for button in self.element.querySelectorAll("button[value]"):
            dom.set_attribute(button, "aria-current", button.value == course and "true")
        self.show()

    def count_mistakes(self) -> None:
        count = self._record.waiting()
        dom.fill(self.element, waiting=(say.WAITING if count else say.NONE_WAITING)(count=count))
        self.element.querySelector(f"[value={MISTAKES}]").disabled = not count

    def _on_choice(self, event: dom.Event) -> None:
        if button := event.target.closest("button[value]"):
            self.close()
            browser.follow(link_to_drill(button.value))


def _card(name: str, tally: Tally, is_weakest: bool) -> dom.Element:
    card = dom.from_template("drill-template", name=skill_label(name), score=score_of(tally))
    card.firstElementChild.value = str(name)
    card.style.setProperty("--right", tally.right / tally.tried if tally.tried else 0)
    card.querySelector(".badge").hidden = not is_weakest
    return card


def score_of(tally: Tally) -> str:
    tried, right, total_ms = tally
    if not tried:
        return say.NOT_TRIED()
    accuracy, time = share_name(min(right / tried, 1)), tenths_name(total_ms // tried)
    return say.TALLY(accuracy=accuracy, tried=tried, time=time)
