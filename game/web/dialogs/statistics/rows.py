"""Rows that each stand for a game, with the buttons that pin and review its replay."""

from collections.abc import Callable

from ....progress.history.kept_replays import KeptReplay, KeptReplays
from ....progress.history.tops import Measure
from ....text.dialogs import statistics as say
from ....text.units import NO_FIGURE, seconds_name, share_name, speed_name
from ...board.message_bar import show_notice
from ...platform import dom


def figure_name(measure: Measure, figure: float | None, exact: bool = True) -> str:
    if figure is None:
        return NO_FIGURE
    if measure is Measure.TIME:
        return seconds_name(figure, 3 if exact else 2)
    return speed_name(figure) if measure is Measure.SPEED else share_name(figure)


def result_name(result: str, assisted: bool) -> str:
    return say.WON_WITH_HELP() if assisted and result == "won" else say.RESULTS[result]()


class Rows:
    def __init__(
        self, element: dom.Element, kept_replays: KeptReplays, review: Callable[[KeptReplay], None]
    ) -> None:
        self._element = element
        self._kept_replays = kept_replays
        self._review = review
        self.kept: set[str] = set()
        self.pinned: set[str] = set()
        dom.listen(element, "click", self._on_click)

    def look_again(self) -> None:
        self.kept, self.pinned = self._kept_replays.ids(), self._kept_replays.pinned()

    def row(self, name: str, value: str, note: str = "", game_id: str = "") -> dom.Element:
        row = dom.from_template("row-template", name=name, value=value, note=note)
        self.add_buttons(row, game_id, name, value)
        return row

    def add_buttons(self, parent: dom.Element, game_id: str, name: str, value: str) -> None:
        """Only if the game's replay is kept."""
        if game_id in self.kept:
            buttons = dom.from_template("replay-buttons-template")
            buttons.setAttribute("data-game", game_id)
            review, pin = buttons.firstElementChild, buttons.lastElementChild
            pin.setAttribute("aria-label", say.PIN_OF(name=name, value=value))
            pin.setAttribute("aria-pressed", str(game_id in self.pinned).lower())
            review.setAttribute("aria-label", say.REVIEW_OF(name=name, value=value))
            parent.append(buttons)

    def _on_click(self, event: dom.Event) -> None:
        """A press anywhere on a row opens its review, unless it was to select the text."""
        row = event.target.closest("li, tr")
        if not (buttons := row and row.querySelector("[data-game]")):
            return
        kept = self._kept_replays.find(buttons.getAttribute("data-game"))
        if kept is None:
            show_notice(say.REPLAY_GONE())
        elif event.target.closest("[data-replay=pin]"):
            self._pin(kept)
        elif event.target.closest("button") or dom.document.getSelection().isCollapsed:
            self._review(kept)

    def _pin(self, kept: KeptReplay) -> None:
        self._kept_replays.pin(kept.id, not kept.pinned)
        self.look_again()
        for pin in self._element.querySelectorAll(f'[data-game="{kept.id}"] [aria-pressed]'):
            pin.setAttribute("aria-pressed", str(kept.id in self.pinned).lower())
