"""All the figures of a reviewed game, and a list of its marked moves."""

from collections.abc import Callable

from ....engine.attempt import Attempt
from ....engine.metrics import openings
from ....engine.zini import zini
from ....formats.contents import Replay
from ....logic.prove.judge import MoveKind
from ....play.drill_queue import can_give_drills
from ....play.review.commentary import moment
from ....play.review.review import Review
from ....text.screens import review as say
from ....text.screens.cheaper import SAVES
from ....text.units import share_name, speed_name, time_name
from ...platform import dom
from ...shell.dialog import Dialog
from ...shell.screen import Commands
from ...shell.window import Window

_MOST_LISTED = 40
_MISTAKES = MoveKind.GUESS_PAST_PROOF, MoveKind.AGAINST_PROOF, MoveKind.WRONG_FLAG


class FiguresDialog(Dialog):
    def __init__(
        self, window: Window, go_to: Callable[[int], None], practise: Callable[[Attempt], None]
    ) -> None:
        super().__init__(window, "figures")
        self._open_drills = practise
        self._go_to = go_to
        dom.listen(dom.by_id("marked-moves"), "click", self._on_choice)

    @property
    def commands(self) -> Commands:
        replay = self._window.screen.finished
        return {"practise": lambda: self._practise(replay.attempt)} if replay else {}

    def open(self, review: Review, replay: Replay) -> None:
        figures, tally = replay.figures, review.tally
        counts = {kind.value: tally[kind] for kind in MoveKind if kind is not MoveKind.UNKNOWN}
        counts |= figures.clicks._asdict() | {"clicks": figures.clicks.total}
        counts |= {"openings": len(openings(review.field)), "zini": zini(review.field)}
        dom.fill(
            self.element,
            time=time_name(figures.time_ms),
            bbbv=say.OF(part=figures.solved_bbbv, whole=figures.bbbv),
            speed=speed_name(figures.bbbv_per_s),
            efficiency=share_name(figures.efficiency),
            wasted=str(review.wasted_clicks),
            cheaper=str(review.saved_clicks),
            **{name: str(count) for name, count in counts.items()},
        )
        for part in self.element.querySelectorAll("[data-timed]"):
            part.hidden = not review.is_timed
        has_mistakes = any(tally[kind] for kind in _MISTAKES)
        dom.by_id("practise").hidden = not (has_mistakes and can_give_drills(replay.attempt))
        self._list_marks(review)
        self.show()

    def _list_marks(self, review: Review) -> None:
        marks = review.gravest_first()
        dom.by_id("marked-moves").replaceChildren(*(_row(review, m) for m in marks[:_MOST_LISTED]))
        note = dom.by_id("marked-note")
        more = say.MORE_MARKS(listed=_MOST_LISTED, count=len(marks))
        note.textContent = more if marks else say.NO_MARKS()
        note.hidden = 0 < len(marks) <= _MOST_LISTED

    def _on_choice(self, event: dom.Event) -> None:
        if button := event.target.closest("button"):
            self.close()
            self._go_to(int(button.value))
            dom.focus(dom.by_id("timeline"))

    def _practise(self, attempt: Attempt) -> None:
        self.close()
        self._open_drills(attempt)


def _row(review: Review, index: int) -> dom.Element:
    remark = review.remarks[index]
    name, note = say.REMARK_NAMES[remark](), moment(review, index)
    if review.is_about_clicks(index):
        note = f"{note} · {SAVES(review.savings[index].clicks)}"
    row = dom.from_template("mark-template", name=name, note=note)
    row.firstElementChild.value = str(index)
    row.querySelector(".tick").setAttribute("data-remark", remark.value)
    return row
