"""What is drawn over and round the cells, in any shape: outlines, totals and a finger's ring."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...engine.squares import Square, Squares
from ...play.drawing.layout import Layout
from ...play.drawing.outlines import outline
from ...play.picture import Picture
from ...text.speech import Marks
from ..platform import dom

if TYPE_CHECKING:
    from ...play.groups import PencilledGroup


class Overlay:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._totals = dom.by_id("totals")
        self._halo = dom.by_id("halo")
        self._labels: list[str] = []
        self._outlines: dict[str, list[Squares]] = {}
        self._groups: tuple[Mapping[int, PencilledGroup], int | None] = {}, None
        self._haloed: tuple[Square, str] | None = None

    def take(self, layout: Layout) -> None:
        self._layout = layout
        dom.by_id("overlay").setAttribute("viewBox", layout.view_box)
        dom.by_id("veil").setAttribute("d", layout.veil())
        for name in self._outlines:
            self.outline(name, [])
        self.show_groups({}, None)
        self._labels = []
        self._totals.replaceChildren()

    def outline(self, name: str, sets: list[Squares], centre: Square | None = None) -> None:
        """In the path that has this id."""
        if sets != self._outlines.get(name, []):
            self._outlines[name] = sets
            lines = "".join(outline(self._layout, squares, centre) for squares in sets)
            dom.by_id(name).setAttribute("d", lines)

    def show_totals(self, picture: Picture, marks: Marks, rings: Mapping[Square, str]) -> None:
        if not self._layout.labels:
            return
        from ...play.drawing.totals import labels_markup

        before, self._labels = self._labels, labels_markup(self._layout, picture, marks, rings)
        if not before:
            self._totals.innerHTML = "".join(self._labels)
        for index, (old, new) in enumerate(zip(before, self._labels, strict=False)):
            if old != new:
                self._totals.children.item(index).outerHTML = new

    def show_groups(self, groups: "Mapping[int, PencilledGroup]", in_hand: int | None) -> None:
        if (groups, in_hand) != self._groups:
            from ...play.drawing.groups import groups_markup

            self._groups = groups, in_hand
            dom.by_id("groups").innerHTML = groups_markup(self._layout, groups, in_hand)

    def show_halo(self, square: Square | None, stage: str = "") -> None:
        """Round a finger: a hold is "holding" until it counts, and then "held"."""
        haloed = None if square is None else (square, stage)
        if haloed == self._haloed:
            return
        self._haloed, layout = haloed, self._layout
        dom.set_attribute(self._halo, "data-stage", haloed and stage)
        if square is not None:
            x, y = layout.middle(layout.shape.xy(square))
            self._halo.style.inset = f"{y / layout.height:%} auto auto {x / layout.width:%}"
