"""What a field's holes are drawn as. Those at its edge are the theme's hedge or wall."""

from ...engine.shape import Shape
from ...engine.squares import Square, each, gather
from .layout import Layout

_QUARTERS = ("pillar-nw", "pillar-ne", "pillar-sw", "pillar-se")


def terrain(layout: Layout) -> dict[Square, str]:
    """Holes that the field surrounds: a block of two by two is a pillar, and any other a pond."""
    shape, shown = layout.shape, layout.shown
    if not shape.holes or layout.tiling.name:
        return {}
    inside = gather(
        shape.at(x, y) for x in range(1, shape.width - 1) for y in range(1, shape.height - 1)
    )
    drawn: dict[Square, str] = {}
    for region in Shape(shape.width, shape.height).regions(shape.holes):
        if region & ~inside:
            continue
        squares = sorted(each(region), key=shown.place)
        if region == (region & -region) * (0b11 | 0b11 << shape.stride):
            drawn |= zip(squares, _QUARTERS, strict=True)
        else:
            drawn |= dict.fromkeys(squares, "pond")
    return drawn
