"""Tells the styles how far a game is, so that controls with nothing to do take no room."""

from collections.abc import Callable, Collection

from ...text.board import play as say
from ..platform import dom
from ..platform.timers import Chores


class Tools:
    def __init__(self, chores: Chores, on_focus_lost: Callable[[], None]) -> None:
        self._chores = chores
        self._on_focus_lost = on_focus_lost
        self._stage = ""
        self._is_new_field_offered = False

    def show_stage(self, stage: str, can_hint: bool, can_pause: bool) -> None:
        """A stage is a status of the board, or "untouched"."""
        self._stage = stage
        if dom.document.activeElement.closest("#tools, #strip"):
            self._chores.add(self._rescue_focus)
        dom.by_id("table").setAttribute("data-stage", stage)
        for name, works in ("hint", can_hint), ("pause", can_pause):
            dom.set_attribute(dom.by_id(name), "aria-disabled", not works and "true")
        self._name_face()

    def follow_offers(self, offers: Collection[str]) -> None:
        if ("new-field" in offers) != self._is_new_field_offered:
            self._is_new_field_offered = not self._is_new_field_offered
            self._name_face()

    def show_size(self, name: str, title: str) -> None:
        """A lit size stands for a title that says no more."""
        says_it_all = False
        for button in dom.by_id("sizes").children:
            is_lit = button.getAttribute("data-do") == f"size-{name}"
            button.setAttribute("aria-pressed", str(is_lit).lower())
            says_it_all |= is_lit and button.textContent == title
        dom.set_attribute(dom.by_id("strip"), "data-plain", says_it_all)

    def _name_face(self) -> None:
        """One button is always named New field, and it is the face when no other shows."""
        is_alone = self._stage in ("untouched", "won", "lost") and not self._is_new_field_offered
        face, name = dom.by_id("face"), say.NEW_FIELD() if is_alone else say.DEAL_AGAIN()
        face.title = name
        face.setAttribute("aria-label", name)

    def _rescue_focus(self) -> None:
        focused = dom.document.activeElement
        if focused == dom.document.body or not focused.offsetWidth:
            self._on_focus_lost()
