"""The markup of a board's rows. One string crosses into the browser once."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ...engine.squares import Square
from .layout import Layout, Spot
from .tags import Tags


def rows_markup(
    layout: Layout,
    own: Callable[[Square], str],
    copied: Callable[[Square], str] | None = None,
    is_live: bool = True,
    lines: Iterable[list[Spot]] | None = None,
) -> Iterator[str]:
    """`own` gives the markup of a square's attributes, and `copied` that of its copies' if they
    differ. Only the cells of a live board have roles and places. Without `lines`, all of them.
    """
    shape, copied = layout.shape, copied or own
    width, height, stride = shape.width, shape.height, shape.stride
    sort_at = shape.grid.sort_at if layout.tiling.name else None
    for line in layout.lines() if lines is None else lines:
        cells, is_row = [], False
        for x, y in line:
            sort = f' data-sort="{sort_at(x, y)}"' if sort_at else ""
            if 0 <= x < width and 0 <= y < height:
                is_row = is_live
                place = f' role="gridcell" data-x="{x}" data-y="{y}"' if is_live else ""
                cells.append(f"<div{place}{sort}{own(Square(y * stride + x))}></div>")
            else:
                place = f' aria-hidden="true" data-copy="{x % width} {y % height}"'
                cells.append(f"<div{place}{sort}{copied(layout.square_at((x, y)))}></div>")
        role = ' role="row"' if is_row else ' aria-hidden="true"'
        yield f"<div{role}>{''.join(cells)}</div>"


def tags_markup(tags: Mapping[str, Tags]) -> Callable[[Square], str]:
    spelt: dict[Square, str] = {}
    for name, values in tags.items():
        for square, value in values.items():
            spelt[square] = spelt.get(square, "") + attribute(name, value)
    return lambda square: spelt.get(square, "")


def attribute(name: str, value: str) -> str:
    quoted = value.replace('"', "&quot;")
    return f' {name}="{quoted}"'
