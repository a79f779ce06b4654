"""Pixel pictures: read from text, traced into rectangles and written as SVG."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

PICTURES = Path(__file__).parent / "pictures"
CLEAR = "."

Picture = list[str]
"""Rows of equal length, with a letter for each pixel's ink."""

Palette = Mapping[str, str]
"""The colour of each ink."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def read_sheet(name: str) -> dict[str, Picture]:
    """A sheet is blocks parted by blank lines: a line of names, then pictures side by side."""
    pictures = {}
    for block in (PICTURES / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for title, picture in zip(names, zip(*rows, strict=True), strict=True):
            if len({len(row) for row in picture}) > 1:
                raise ValueError(f"The picture {title} in {name}.txt has a ragged row.")
            pictures[title] = list(picture)
    return pictures


def boxes(picture: Picture, ink: str) -> Iterator[Box]:
    """Cover the pixels of one ink with few rectangles, none overlapping."""
    left = {(x, y) for y, row in enumerate(picture) for x, sign in enumerate(row) if sign == ink}
    for x, y in sorted(left, key=lambda pixel: pixel[::-1]):
        if (x, y) not in left:
            continue
        width = height = 1
        while (x + width, y) in left:
            width += 1
        while all((x + across, y + height) in left for across in range(width)):
            height += 1
        left -= {(x + across, y + down) for across in range(width) for down in range(height)}
        yield Box(x, y, width, height)


def path_data(picture: Picture, ink: str) -> str:
    """Relative moves repeat more often than absolute ones, so they compress better."""
    steps, x, y = [], 0, 0
    for box in boxes(picture, ink):
        steps.append(f"m{box.x - x} {box.y - y}h{box.width}v{box.height}h-{box.width}z")
        x, y = box.x, box.y
    return "".join(steps)


def inks(picture: Picture) -> list[str]:
    return sorted(set("".join(picture)) - {CLEAR})


def svg(picture: Picture, palette: Palette) -> str:
    paths = "".join(
        f"<path fill='{palette[ink]}' d='{path_data(picture, ink)}'/>" for ink in inks(picture)
    )
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' shape-rendering='crispEdges' "
        f"viewBox='0 0 {len(picture[0])} {len(picture)}'>{paths}</svg>"
    )
