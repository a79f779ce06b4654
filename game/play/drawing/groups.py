"""The markup of the pencil's groups: a line round each, and its count at a corner of each piece."""

from collections.abc import Mapping

from ...engine.squares import each
from ..groups import PencilledGroup
from .layout import Layout, path_of
from .outlines import loops

_INKS = 4


def groups_markup(layout: Layout, groups: Mapping[int, PencilledGroup], in_hand: int | None) -> str:
    """Each ink has its own inset and corner, so that groups can overlap."""
    drawn = []
    for index, (squares, mines) in groups.items():
        ink = index % _INKS
        pieces = loops(layout, map(layout.shape.xy, each(squares)), inset=6 + 5 * ink)
        right, down = ((-1, -1), (1, 1), (1, -1), (-1, 1))[ink]
        corners = (max(piece, key=lambda at: at[0] * right + at[1] * down * 2) for piece in pieces)
        counts = "".join(
            f'<g transform="translate({x - 9 * right} {y - 9 * down})">'
            f'<circle r="23"/><text>{mines}</text></g>'
            for x, y in corners
        )
        flags = " data-in-hand" * (index == in_hand)
        flags += " data-broken" * (not 0 <= mines <= squares.bit_count())
        line = f'<path d="{path_of(pieces)}"/>'
        drawn.append(f'<g data-ink="{ink}"{flags}>{line * 2}{counts}</g>')
    return "".join(drawn)
