"""Dresses the message's sheet as `#result`, the card of a finished game."""

from ...text.speech import Card
from ..platform import dom


class ResultCard:
    """It is the sheet itself, since a screen reader hears only a live region that stays put."""

    def __init__(self) -> None:
        self._sheet = dom.by_id("talk").firstElementChild
        self._fold = dom.by_id("fold-result")
        self._is_shown = False
        dom.listen(self._fold, "click", self._on_fold)

    def show(self, card: Card | None) -> None:
        if not (card or self._is_shown):
            return
        self._is_shown = card is not None
        dom.set_attribute(self._sheet, "id", card and "result")
        dom.set_attribute(self._sheet, "data-emblem", (card and card.emblem) or None)
        dom.by_id("result-more").replaceChildren()
        self._fold.setAttribute("aria-expanded", "true")
        progress = dom.by_id("result-progress")
        progress.hidden = not (card and card.progress)
        if card and card.progress:
            label, bar, count = progress.children
            label.textContent, done, total = card.progress
            bar.max, bar.value, count.textContent = total, done, f"{done}/{total}"
        if card and card.step_up:
            dom.by_id("step-up").textContent = card.step_up

    def _on_fold(self, _: dom.Event) -> None:
        is_folded = self._fold.getAttribute("aria-expanded") == "false"
        self._fold.setAttribute("aria-expanded", str(is_folded).lower())
