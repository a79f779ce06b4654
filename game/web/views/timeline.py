"""The review's slider, and the marks along it."""

from collections.abc import Callable

from ...modes.review import Review
from .. import dom

_PLACES = 150
_DRAG_PX = 5
_FINGER_REACH_PX = 12
_MOUSE_REACH_PX = 5


class Timeline:
    def __init__(self, go_to: Callable[[int], None], pass_by: Callable[[int], None]) -> None:
        """`go_to` is a move that the player chose; `pass_by` one that a drag is crossing."""
        self._go_to = go_to
        self.slider = slider = dom.by_id("timeline")
        self._ticks = dom.by_id("ticks")
        self._review: Review | None = None
        self._press = 0.0, _MOUSE_REACH_PX  # where a pointer came down, and its reach
        dom.listen(slider, "input", lambda _: pass_by(int(slider.value)))
        dom.listen(slider, "change", lambda _: go_to(int(slider.value)))
        dom.listen(slider, "pointerdown", self._on_press)
        dom.listen(slider, "click", self._on_click)

    def load(self, review: Review | None) -> None:
        self._review = review
        self.slider.max = str(review.end if review else 0)
        self.slider.removeAttribute("aria-valuetext")
        self._ticks.replaceChildren()
        self.set(0)
        if review:
            for mark in review.marks_spread_over(_PLACES):
                tick = dom.from_template("tick-template")
                tick.setAttribute("data-remark", review.remarks[mark].value)
                tick.style.setProperty("--at", mark / review.end)
                self._ticks.append(tick)

    def set(self, index: int) -> None:
        self.slider.value = str(index)
        share = index / self._review.end if self._review and index else 0
        self.slider.parentElement.style.setProperty("--played", share)

    def read_as(self, text: str) -> None:
        self.slider.setAttribute("aria-valuetext", text)

    def _on_press(self, event: dom.Event) -> None:
        reach_px = _MOUSE_REACH_PX if event.pointerType == "mouse" else _FINGER_REACH_PX
        self._press = event.clientX, reach_px

    def _on_click(self, event: dom.Event) -> None:
        """A tap snaps to a mark nearby, while a drag ends where it is let go."""
        review, (pressed_x, reach_px) = self._review, self._press
        if review is None or abs(event.clientX - pressed_x) > _DRAG_PX:
            return
        box = self._ticks.getBoundingClientRect()
        moves_a_px = review.end / box.width
        place = min(max(0, (pressed_x - box.left) * moves_a_px), review.end)
        mark = review.mark_near(place, reach_px * moves_a_px)
        self._go_to(round(place) if mark is None else mark)
