"""The review's slider, and the marks along it."""

from collections.abc import Callable

from ...modes.review import Review
from .. import dom

_PLACES = 150
_DRAG_PX = 5
_FINGER_REACH_PX = 12
_MOUSE_REACH_PX = 5
_TAP_ECHO_MS = 500


class Timeline:
    def __init__(self, go_to: Callable[[int], None], pass_by: Callable[[int], None]) -> None:
        """`go_to` is a move that the player chose; `pass_by` one that a drag is crossing."""
        self._go_to = go_to
        self.slider = slider = dom.by_id("timeline")
        self._ticks = dom.by_id("ticks")
        self._review: Review | None = None
        self._pressed_x = 0.0
        self._tap: tuple[float, int] | None = None  # when it ended, and the move that it chose
        dom.listen(slider, "input", lambda event: pass_by(self._chosen(event)))
        dom.listen(slider, "change", lambda event: go_to(self._chosen(event)))
        dom.listen(slider, "keydown", self._on_key)
        dom.listen(slider, "pointerdown", self._on_press)
        dom.listen(slider, "pointerup", self._on_release)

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

    def _chosen(self, event: dom.Event) -> int:
        """After a tap the browser moves the thumb to the finger, and must be overruled."""
        if self._tap and event.timeStamp - self._tap[0] < _TAP_ECHO_MS:
            return self._tap[1]
        return int(self.slider.value)

    def _on_key(self, _: dom.Event) -> None:
        self._tap = None

    def _on_press(self, event: dom.Event) -> None:
        self._tap, self._pressed_x = None, event.clientX

    def _on_release(self, event: dom.Event) -> None:
        """A tap snaps to a mark nearby, while a drag ends where it is let go."""
        review = self._review
        if review is None or abs(event.clientX - self._pressed_x) > _DRAG_PX:
            return
        box = self._ticks.getBoundingClientRect()
        moves_a_px = review.end / box.width
        place = min(max(0, (self._pressed_x - box.left) * moves_a_px), review.end)
        reach_px = _MOUSE_REACH_PX if event.pointerType == "mouse" else _FINGER_REACH_PX
        mark = review.mark_near(place, reach_px * moves_a_px)
        self._tap = event.timeStamp, round(place) if mark is None else mark
        self._go_to(self._tap[1])
