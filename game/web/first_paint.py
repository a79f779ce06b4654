"""Python's half of static/first-paint.js, which draws the waiting board and keeps an early tap."""

import json

from ..engine.shape import Shape
from ..progress.settings import Settings
from . import dom


def note_for_next_visit(settings: Settings, shape: Shape) -> str:
    return json.dumps({"theme": settings.theme, "size": [shape.width, shape.height]})


def early_tap() -> tuple[tuple[int, int], tuple[int, int]] | None:
    """The waiting board's width and height, and the square of it that was tapped."""
    board = dom.by_id("board")
    if not (cell := board.querySelector("[data-pressed]")):
        return None
    size = cell.parentElement.childElementCount, board.childElementCount
    return size, (int(cell.dataset.x), int(cell.dataset.y))
