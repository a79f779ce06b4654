"""The two counters, the face and the fuse."""

from ...text.board import play as say
from ...text.board.squares import COUNTERS
from ...text.message import Message
from ..platform import dom
from .looks import MOODS, digits_of

FUSE_WARNING_S = 15


class Counter:
    def __init__(self, name: str) -> None:
        self.element = dom.by_id(name)
        self._spans: list[dom.Element] = []
        self._digits = ""
        self._shown: tuple[int, Message, bool] | None = None

    def show(self, value: int, label: Message, masked: bool = False) -> None:
        if self._shown == (value, label, masked):
            return
        self._shown = value, label, masked
        self.element.setAttribute("data-value", str(value))
        self.element.setAttribute("aria-label", label(value=value))
        digits = digits_of(value, masked)
        if len(digits) != len(self._digits):
            self.element.innerHTML = "<span></span>" * len(digits)
            self._spans, self._digits = list(self.element.children), " " * len(digits)
        for span, digit, before in zip(self._spans, digits, self._digits, strict=True):
            if digit != before:
                span.setAttribute("data-digit", digit)
        self._digits = digits


class Counters:
    def __init__(self) -> None:
        self._mines = Counter("mines-left")
        self._clock = Counter("clock")
        self._face = dom.by_id("face")
        self._fuse = dom.by_id("fuse")
        self._wince = dom.by_id("wince")

    def show_mines(self, left: int) -> None:
        self._mines.show(left, say.MINES_LEFT)

    def show_clock(self, time_ms: int, masked: bool = False) -> None:
        self._clock.show(time_ms // 1000, say.CLOCK_HIDDEN if masked else say.SECONDS, masked)
        self._fuse.hidden = True
        self._clock.element.removeAttribute("data-warning")

    def show_fuse(self, left_s: int, length_s: int) -> None:
        self._clock.show(left_s, say.FUSE_SECONDS)
        self._fuse.hidden = False
        self._fuse.style.setProperty("--left", left_s / length_s)
        for element in (self._fuse, self._clock.element):
            dom.set_attribute(element, "data-warning", 0 < left_s <= FUSE_WARNING_S)

    def show_status(self, status: str) -> None:
        self._face.setAttribute("data-mood", MOODS.get(status, "smile"))
        self.wince(False)

    def wince(self, pressing: bool) -> None:
        self._wince.toggleAttribute("data-shown", pressing)

    def reading(self) -> str:
        mines, clock = (c.element.getAttribute("aria-label") for c in (self._mines, self._clock))
        return COUNTERS(mines=mines, clock=clock)
