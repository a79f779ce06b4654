"""The editor's grid. Unlike a game's board, its numbers change and its holes can be chosen."""

from html import escape

from ....engine.squares import Squares
from ....play.editor.draft import Draft, Place
from ....play.editor.view import Look, row_looks
from ...platform import dom


class Canvas:
    def __init__(self) -> None:
        self.element = dom.by_id("canvas")
        self.frame = dom.by_id("canvas-frame")
        self.cursor: Place = (0, 0)
        self.empty()

    def empty(self) -> None:
        self._form = (0, 0, False)
        self._sources: list[object] = []
        self._looks: list[list[Look]] = []
        self.element.replaceChildren()

    @property
    def overflows(self) -> bool:
        frame = self.frame
        return bool(
            frame.scrollWidth > frame.clientWidth or frame.scrollHeight > frame.clientHeight
        )

    def draw(self, draft: Draft, marked: Squares) -> None:
        """Writes only the squares that differ, so that a stroke keeps up with the pointer."""
        if self._form != (draft.width, draft.height, draft.is_position):
            self._build(draft, marked)
        for y in range(draft.height):
            if self._sources[y] == (source := _source_of_row(draft, y, marked)):
                continue
            before, looks = self._looks[y], row_looks(draft, y, marked)
            self._sources[y], self._looks[y] = source, looks
            for x, look in enumerate(looks):
                if look != before[x]:
                    cell = self.cell((x, y))
                    for name, value in _attributes(look, (x, y), draft.is_position).items():
                        cell.setAttribute(name, value)

    def cell(self, place: Place) -> dom.Element:
        return self.element.children.item(place[1]).children.item(place[0])

    def place_of(self, target: dom.Element) -> Place | None:
        x = target.getAttribute("data-x")
        return (int(x), int(target.getAttribute("data-y"))) if x else None

    def point_at(self, place: Place, take_focus: bool = True) -> None:
        """Moves the grid's one tab stop."""
        self.cell(self.cursor).setAttribute("tabindex", "-1")
        self.cursor = place
        self.cell(place).setAttribute("tabindex", "0")
        if take_focus:
            dom.focus(self.cell(place))

    def _build(self, draft: Draft, marked: Squares) -> None:
        had_focus = self.element.contains(dom.document.activeElement)
        self._form = draft.width, draft.height, draft.is_position
        self._sources = [_source_of_row(draft, y, marked) for y in range(draft.height)]
        self._looks = [row_looks(draft, y, marked) for y in range(draft.height)]
        self.element.style.setProperty("--columns", draft.width)
        self.element.style.setProperty("--rows", draft.height)
        self.element.innerHTML = "".join(
            _row_markup(looks, y, draft.is_position) for y, looks in enumerate(self._looks)
        )
        self.cursor = min(self.cursor[0], draft.width - 1), min(self.cursor[1], draft.height - 1)
        self.point_at(self.cursor, had_focus)


def _source_of_row(draft: Draft, y: int, marked: Squares) -> object:
    return draft.rows[max(y - 1, 0) : y + 2], marked >> y * (draft.width + 1) & ~(-1 << draft.width)


def _attributes(look: Look, place: Place, is_position: bool) -> dict[str, str]:
    return {
        "data-state": look.state,
        "data-sign": look.sign,
        "data-number": str(look.number or ""),
        "data-marked": str(look.is_marked).lower(),
        "aria-label": look.label(place, is_position),
    }


def _row_markup(looks: list[Look], y: int, is_position: bool) -> str:
    cells = []
    for x, look in enumerate(looks):
        attributes = _attributes(look, (x, y), is_position)
        attributes["aria-label"] = escape(attributes["aria-label"])
        spelt = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        cells.append(f'<div role="gridcell" tabindex="-1" data-x="{x}" data-y="{y}" {spelt}></div>')
    return f'<div role="row">{"".join(cells)}</div>'
