"""The boxes, switches and brushes round the editor's grid."""

from ....engine.clues import ClueKind
from ....engine.grid import GRIDS
from ....play.editor.draft import Brush, Draft
from ....play.editor.editor import Editor
from ....play.editor.extras import APART, MARKED, OTHER_LIE, TOGETHER, Tag
from ...platform import dom

_MARKS = {"marked": TOGETHER, "together": TOGETHER, "apart": APART}
_SCROLL = ""


class Palette:
    def __init__(self, element: dom.Element, editor: Editor) -> None:
        self._element = element
        self._editor = editor

    @property
    def brush(self) -> Brush | None:
        """None while a drag only scrolls."""
        value = str(self._chosen.value)
        if len(value) <= 1:
            return value or None
        is_position = self._editor.draft.is_position
        mines = min(_number_in(dom.by_id("clue-mines")) or 0, 9999) * is_position
        if value in _MARKS:
            return Tag(MARKED, mark=_MARKS[value])
        if value.startswith(ClueKind.COLOUR):
            return Tag(ClueKind.COLOUR.value, mark=int(value[-1]), mines=mines)
        return Tag(value, mines=mines * (value != OTHER_LIE))

    @property
    def _chosen(self) -> dom.Element:
        return self._element.querySelector("[name=brush]:checked")

    def follow_typing(self, box: dom.Element) -> None:
        if box.id == "field-name":
            self._editor.rename(box.value)
        elif box.id == "mine-total" and (total := _number_in(box)) is not None:
            self._editor.set_mine_total(total)

    def follow_choice(self, box: dom.Element) -> None:
        """A size counts only once it is entered, or the 1 on the way to 12 would cut the field."""
        editor = self._editor
        if box.id == "draft-kind":
            editor.switch(box.value == "position")
        elif box.id == "draft-width":
            editor.resize(_number_in(box) or editor.draft.width, editor.draft.height)
        elif box.id == "draft-height":
            editor.resize(editor.draft.width, _number_in(box) or editor.draft.height)
        elif box.id in ("draft-grid", "draft-wraps"):
            wrap = "-wrap" * bool(dom.by_id("draft-wraps").checked)
            editor.set_grid(GRIDS[dom.by_id("draft-grid").value + wrap])
        elif box.name == "rule":
            editor.set_rule(box.value, bool(box.checked))
        elif box.name == "panel":  # a brush that is out of sight would be a surprise
            panel = dom.by_id(f"{box.value}-panel")
            tool = panel.querySelector("label:not([hidden]) > [name=brush]")
            if tool and not panel.contains(self._chosen):
                tool.checked = True

    def fill(self) -> None:
        draft = self._editor.draft
        extras, kind = draft.extras, "position" if draft.is_position else "field"
        values = {"draft-kind": kind, "draft-width": draft.width, "draft-height": draft.height}
        values |= {"field-name": draft.name, "mine-total": draft.mine_total}
        for name, value in (values | {"draft-grid": extras.grid.cells}).items():
            dom.by_id(name).value = str(value)
        dom.by_id("draft-wraps").checked = extras.grid.wraps
        for box in self._element.querySelectorAll("[name=rule]"):
            box.checked, box.disabled = extras.has(box.value), not extras.allows(box.value)
        for part in self._element.querySelectorAll("[data-only]"):
            part.hidden = part.getAttribute("data-only") != kind

    def offer_brushes(self, can_scroll: bool) -> None:
        """A finger that paints cannot also scroll, so a board that overflows gets a tool for it."""
        offered = _brushes_for(self._editor.draft)
        offered += [_SCROLL] * can_scroll
        for tool in self._element.querySelectorAll("[name=brush]"):
            tool.parentElement.hidden = tool.value not in offered
        if self._chosen.value not in offered:
            usual = "1" if self._editor.draft.is_position else "*"
            self._element.querySelector(f"[name=brush][value='{usual}']").checked = True


def _brushes_for(draft: Draft) -> list[str]:
    """Of the colours, those in use and one more."""
    colours = [f"colour-{number}" for number in range(draft.extras.colour_count + 1)]
    lie = [OTHER_LIE] * draft.extras.has("liar")
    numbers = ["together", "apart"] if draft.is_position else ["marked", *lie]
    return [*draft.signs, "row", "column", "down-right", "down-left", *colours, *numbers]


def _number_in(box: dom.Element) -> int | None:
    typed = str(box.value).strip()
    return int(typed) if typed.isdecimal() and len(typed) < 9 else None
