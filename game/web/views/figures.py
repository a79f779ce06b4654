"""All the figures of a reviewed game, and a list of its marked moves."""

from collections.abc import Callable

from ...engine.metrics import Figures, openings
from ...engine.zini import zini
from ...logic.judge import Kind
from ...logic.sentences import review as say
from ...logic.sentences.units import share_name, speed_name, time_name
from ...modes.review import Remark, Review
from .. import dom
from ..dialog import Dialog
from ..page import Page
from .commentary import moment

_MOST_LISTED = 40


class FiguresDialog(Dialog):
    def __init__(self, page: Page, go_to: Callable[[int], None]) -> None:
        super().__init__(page, "figures")
        self._go_to = go_to
        dom.listen(dom.by_id("marked-moves"), "click", self._on_choice)

    def open(self, review: Review, figures: Figures) -> None:
        field, tally = review.attempt.field, review.tally()
        counts = {kind.value: tally[kind] for kind in Kind if kind is not Kind.UNKNOWN}
        counts |= figures.clicks._asdict() | {"clicks": figures.clicks.total}
        counts |= {"openings": len(openings(field)), "zini": zini(field)}
        dom.fill(
            self.element,
            time=time_name(figures.time_ms),
            bbbv=say.OF.format(part=figures.solved_bbbv, whole=figures.bbbv),
            speed=speed_name(figures.bbbv_per_s),
            efficiency=share_name(figures.efficiency),
            wasted=str(review.wasted_clicks()),
            **{name: str(count) for name, count in counts.items()},
        )
        gravest = sorted(review.remarks, key=lambda at: list(Remark).index(review.remarks[at]))
        rows = [_row(review, index) for index in gravest[:_MOST_LISTED]]
        dom.by_id("marked-moves").replaceChildren(*rows)
        dom.by_id("marked-title").hidden = not rows
        self.show()

    def _on_choice(self, event: dom.Event) -> None:
        if button := event.target.closest("button"):
            self.close()
            self._go_to(int(button.value))


def _row(review: Review, index: int) -> dom.Element:
    remark = review.remarks[index]
    name, note = say.REMARK_NAMES[remark], moment(review, index)
    row = dom.from_template("mark-template", name=name, note=note)
    row.firstElementChild.value = str(index)
    row.querySelector(".tick").setAttribute("data-remark", remark.value)
    return row
