"""A still picture of any board, drawn by the board's own styles. See styles/board/miniature.css."""

from ...engine.orientation import Orientation
from ...engine.squares import Square
from ...play.drawing.layout import Layout
from ...play.drawing.markup import rows_markup, tags_markup
from ...play.drawing.outlines import outline
from ...play.drawing.tags import board_tags, clue_tags, mark_tags, outlined
from ...play.drawing.terrain import terrain
from ...play.drawing.totals import labels_markup
from ...play.picture import Picture
from ...text.speech import SILENCE, Marks
from ..platform import dom
from .cells import take_layout


def miniature(picture: Picture, marks: Marks = SILENCE.marks) -> dom.Element:
    """It is hidden from screen readers, so words must go with it."""
    layout = Layout(Orientation(picture.shape), picture.rules.totals)
    tags = tags_markup(
        mark_tags(marks, picture.shape.squares)
        | clue_tags(picture)
        | {"data-terrain": terrain(layout)}
    )

    def attributes(square: Square) -> str:
        return f' data-state="{picture.state(square)}"{tags(square)}'

    rows = "".join(rows_markup(layout, attributes, is_live=False))
    lines = "".join(outline(layout, squares) for squares in outlined(marks, picture))
    labels = "".join(labels_markup(layout, picture, marks, {}))
    holder = dom.document.createElement("div")
    holder.className = "miniature"
    holder.setAttribute("aria-hidden", "true")
    holder.innerHTML = (
        f'<div class="cells">{rows}</div><svg class="overlay" viewBox="{layout.view_box}">'
        f'<path class="veil" d="{layout.veil()}"/><path class="outlined" d="{lines}"/>'
        f"{labels}</svg>"
    )
    take_layout(holder, holder.firstChild, layout)
    for name, holds in board_tags(picture).items():
        holder.firstChild.toggleAttribute(name, holds)
    return holder
