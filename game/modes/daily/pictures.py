"""A result in emoji. Drawn from the weekday and the medals alone, it gives nothing away."""

from collections.abc import Iterable

# The seven plots in small, Monday first.
PLOTS_IN_SMALL = (
    "#### #### #### ####",
    ".###. ##### ##### .###.",
    "##### ##.## ##.## #####",
    "##.## ##### .###. ##### ##.##",
    "##### #.#.# ##### #.#.# #####",
    "####### ####### #######",
    ".#.#. ##### ##### .###. ..#..",
)
_COLOURS = {"gold": "🟨", "silver": "🟦", "bronze": "🟧"}
_SIGNS = {"gold": "🥇", "silver": "🥈", "bronze": "🥉", "perfect": "⭐", "cleared": "✅", "": "⬜"}


def picture_of_plot(weekday: int, mark: str) -> list[str]:
    colour = _COLOURS.get(mark, "🟩")
    return PLOTS_IN_SMALL[weekday].replace("#", colour).replace(".", "⬜").split()


def row_of_marks(marks: Iterable[str]) -> str:
    return "".join(_SIGNS[mark] for mark in marks)
