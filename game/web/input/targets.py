"""What lies under a pointer. The browser is asked, so a cell may be drawn in any shape."""

from ..board.contacts import Cell
from ..platform import dom

_PRESSABLE = "[data-x], #board [data-copy], a, button, label, input, select, summary"


def thing_at(x: float, y: float) -> object:
    """The cell or the control that is drawn at a point of the window, or None."""
    return thing_of(dom.document.elementFromPoint(x, y))


def thing_of(element: dom.Element) -> object:
    if not (hasattr(element, "closest") and (found := element.closest(_PRESSABLE))):
        return None
    if x := found.getAttribute("data-x"):
        return Cell(int(x), int(found.getAttribute("data-y")), found.hasAttribute("data-sign"))
    if copied := found.getAttribute("data-copy"):
        x, y = copied.split()
        return Cell(int(x), int(y))
    return found
