"""The kinds of drill, each with the player's accuracy and time, so that the weakest stands out."""

from collections.abc import Callable

from ....modes.practice.course import MISTAKES
from ....modes.practice.kinds import DrillKind
from ....progress.practice import PracticeRecord, Tally
from ....text.screens import study as say
from ....text.units import share_name, tenths_name
from ...platform import dom
from ...shell.dialog import Dialog
from ...shell.window import Window


class DrillMenu(Dialog):
    def __init__(
        self, window: Window, record: PracticeRecord, take_up: Callable[[str], None]
    ) -> None:
        super().__init__(window, "drills")
        self._record = record
        self._take_up = take_up
        dom.listen(self.element, "click", self._on_choice)

    def open(self, course: str) -> None:
        tallies = {kind: self._record.tallies().get(kind, Tally()) for kind in DrillKind}
        flawed = [kind for kind, tally in tallies.items() if tally.right < tally.tried]
        weakest = min(flawed, key=lambda k: tallies[k].right / tallies[k].tried, default=None)
        cards = [_card(kind, tally, kind is weakest) for kind, tally in tallies.items()]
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
            self._take_up(button.value)


def _card(kind: DrillKind, tally: Tally, is_weakest: bool) -> dom.Element:
    tried, right, total_ms = tally
    score = say.NOT_TRIED()
    if tried:
        accuracy, time = share_name(min(right / tried, 1)), tenths_name(total_ms // tried)
        score = say.TALLY(accuracy=accuracy, tried=tried, time=time)
    card = dom.from_template("drill-template", name=kind.label, score=score)
    card.firstElementChild.value = kind.value
    card.style.setProperty("--right", right / tried if tried else 0)
    card.querySelector(".badge").hidden = not is_weakest
    return card
