"""What sets a board apart from plain Minesweeper, as ideas: each has a sentence and a picture."""

from ..engine.grid import Grid
from ..text.board.rules import IDEAS

# A field, the squares that stay covered, and the clue to look at: a square, or the first total.
_EXAMPLES: dict[str, tuple[str, tuple[int, int] | None]] = {}


def grid_ideas(grid: Grid) -> list[str]:
    return [name for name in (grid.cells, grid.wraps and "wrap") if name in IDEAS]


def sentence_of(idea: str) -> str:
    return IDEAS[idea]()
