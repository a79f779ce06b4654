"""All the figures of a reviewed game, and a list of its marked moves."""

from collections.abc import Callable

from ....engine.metrics import Figures, openings
from ....engine.position import Position
from ....engine.zini import counting_zini
from ....formats.contents import Replay
from ....logic.prove.judge import MoveKind
from ....logic.work import Work
from ....modes.practice.mistakes import mistakes
from ....play.drill_queue import can_give_drills
from ....play.review.commentary import moment
from ....play.review.review import Review
from ....text.screens import review as say
from ....text.screens.cheaper import SAVES
from ....text.units import NO_FIGURE, share_name, speed_name, time_name
from ...platform import dom
from ...platform.timers import Worker
from ...shell.dialog import Dialog
from ...shell.screen import Commands
from ...shell.window import Window

_MOST_LISTED = 40


class FiguresDialog(Dialog):
    def __init__(
        self,
        window: Window,
        go_to: Callable[[int], None],
        practise: Callable[[list[Position]], None],
    ) -> None:
        super().__init__(window, "figures")
        self._open_drills = practise
        self._go_to = go_to
        self._worker = Worker(lambda _: None)
        self._mistakes: list[Position] = []
        self._finder = Worker(lambda _: None)
        dom.listen(dom.by_id("marked-moves"), "click", self._on_choice)

    @property
    def commands(self) -> Commands:
        return {"practise": self._practise}

    def open(self, review: Review, replay: Replay, figures: Figures) -> None:
        tally = review.tally
        counts = {kind.value: tally[kind] for kind in MoveKind if kind is not MoveKind.UNKNOWN}
        counts |= figures.clicks._asdict() | {"clicks": figures.clicks.total}
        counts |= {"openings": len(openings(review.field))}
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
        self._offer_drills([])
        if can_give_drills(replay.attempt):
            self._finder.run(mistakes(replay.attempt), self._offer_drills)
        self._list_marks(review)
        self._worker.run(self._counting_zini(review), lambda _: None)
        self.show()

    def _counting_zini(self, review: Review) -> Work[None]:
        dom.fill(self.element, zini=NO_FIGURE)
        clicks = 0
        for so_far in counting_zini(review.field):
            clicks = so_far
            yield
        dom.fill(self.element, zini=str(clicks))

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

    def _offer_drills(self, found: list[Position]) -> None:
        self._mistakes = found
        dom.by_id("practise").hidden = not found

    def _practise(self) -> None:
        self.close()
        self._open_drills(self._mistakes)

    def _on_close(self, event: dom.Event) -> None:
        if not self.element.open:
            self._finder.cancel()
        super()._on_close(event)


def _row(review: Review, index: int) -> dom.Element:
    remark = review.remarks[index]
    name, note = say.REMARK_NAMES[remark](), moment(review, index)
    if review.is_about_clicks(index):
        note = f"{note} · {SAVES(review.savings[index].clicks)}"
    row = dom.from_template("mark-template", name=name, note=note)
    row.firstElementChild.value = str(index)
    row.querySelector(".tick").setAttribute("data-remark", remark.value)
    return row
