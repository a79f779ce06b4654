"""The grid of squares. It draws pictures and marks, and does not know what game they come from."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

import js

from ...engine.orientation import Direction, Orientation
from ...engine.rules import PLAIN
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, first, gather, holds, only
from ...play.aids import Aids
from ...play.drawing.layout import Layout
from ...play.drawing.markup import attribute
from ...play.drawing.tags import board_tags, clue_tags, mark_tags, outlined
from ...play.drawing.tilings import UNIT
from ...play.picture import Picture
from ...play.reading import state_name
from ...text.board import aids
from ...text.board import squares as say
from ...text.speech import Marks
from ...text.tokens import COMMA
from ..platform import dom
from ..platform.timers import Chores
from .backlog import SQUARES_IN_A_SLICE, Backlog
from .cells import Cells
from .motion import Motion
from .overlay import Overlay
from .room import SMALLEST_PX, Room

if TYPE_CHECKING:
    from ...play.groups import PencilledGroup

_MOST_BEVELLED = 2500
_POINTERS = ("data-cursor", "data-ring")


class Board:
    def __init__(self, chores: Chores) -> None:
        self.element = dom.by_id("board")
        # Until a field is laid, the view's one square stands in, so there is always a square.
        self._is_waiting = True
        self.picture = Picture(Shape(1, 1))
        self._cells = Cells(self.element, Layout(Orientation(self.shape)))
        self.overlay = Overlay(self.layout)
        self.cell, self.tag = self._cells.at, self._cells.tag
        self._backlog = Backlog(self._cells, self._write, self._show_wait)
        self._aids = Aids()
        self._groups: Mapping[int, PencilledGroup] = {}
        self._may_turn = True
        self._room = _measured_room()
        self.on_turn: Callable[[], None] = lambda: None
        self.marks = Marks()
        self._rings: Mapping[Square, str] = {}
        self.start: Square | None = None
        self.cursor = Square(0)
        self._motion = Motion(self.cell, chores)
        self._tab_stop: Square | None = None
        self._is_busy = self._is_waited_for = False
        self._built_px = 0.0

    @property
    def shape(self) -> Shape:
        return self.picture.shape

    @property
    def layout(self) -> Layout:
        return self._cells.layout

    @property
    def orientation(self) -> Orientation:
        return self._cells.layout.shown

    @property
    def is_huge(self) -> bool:
        return self.shape.width * self.shape.height > SQUARES_IN_A_SLICE

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(dom.document.activeElement))

    @property
    def in_question(self) -> Squares:
        """The squares that the message may be speaking of."""
        tagged = gather(square for name in _POINTERS for square in self._cells.tags.get(name, ()))
        waits = self.start is not None and not holds(self.picture.opened, self.start)
        start = gather(self._cells.tags.get("data-start", ())) if waits else 0
        marked = self.marks.spoken | self.marks.shared
        return (marked | self.picture.hit | tagged | start) & self.shape.squares

    def place(self, square: Square) -> tuple[int, int]:
        """The row and column in which a square is shown, counted from 1."""
        return self.orientation.place(square)

    def heading(self, shown: Direction) -> Direction:
        """The direction on the field that looks like this one on the screen."""
        return self.orientation.heading(shown)

    def has(self, square: Square) -> bool:
        return holds(self.shape.squares, square)

    def square_of(self, element: dom.Element) -> Square | None:
        """The square that an event's target is, if it is one."""
        read = getattr(element, "getAttribute", None)
        if not (read and (x := read("data-x"))):
            return None
        square = self.shape.at(int(x), int(read("data-y")))
        return square if self.has(square) else None

    def lay(self, shape: Shape, start: Square | None = None) -> None:
        """Begin again with every square covered."""
        had_focus = self.has_focus
        self.mark(Marks())
        self.show_odds({})
        self._mark_start(None)
        self.show_aids(Aids())
        self.show_groups({}, None)
        self._motion.clear()
        for name in list(self._cells.tags):
            self.tag(name, {})
        if shape == self.shape and not self._is_waiting:
            self.draw(Picture(shape))
        else:
            self.picture = Picture(shape)
            self.cursor = first(shape.squares) if shape.squares else Square(0)
            self._is_waiting = False
            self._build(self._arrange())
        self._mark_start(start)
        self.point_at(self.cursor if start is None else start, take_focus=had_focus)

    def allow_turning(self, allowed: bool) -> None:
        if allowed != self._may_turn:
            self._may_turn = allowed
            self.follow_window()

    def show_posture(self) -> None:
        """For a first screen that lays no field."""
        dom.root.setAttribute("data-posture", self._room.posture)

    def follow_window(self) -> bool:
        """Lie as the window's shape now asks. True if that took a new grid."""
        self._room = _measured_room()
        if (layout := self._arrange()).shown == self.orientation or self._is_waiting:
            return False
        self._build_again(layout)
        return True

    def draw(self, picture: Picture, origin: Square | None = None) -> None:
        """With the `origin` of a move, its changes are also set in motion."""
        before, self.picture = self.picture, picture
        changed = picture.changes_from(before)
        if picture.rules is not PLAIN or before.rules is not PLAIN:
            changed |= self._show_clues(before)
        self._backlog.write(changed)
        self._motion.show(before, picture, origin, self.layout)

    def show_status(self, status: str, assisted: bool = False) -> None:
        self.element.setAttribute("data-status", status)
        dom.set_attribute(self.element, "data-assisted", assisted)
        dom.by_id("assisted").hidden = not assisted

    def show_busy(self, busy: bool) -> None:
        self._is_busy = busy
        self._show_wait()

    def follow_size(self, square_px: float) -> None:
        """A huge board keeps the size that it first had and is scaled, which restyles no cell."""
        if self.is_huge and square_px:
            style = self.element.style
            if not self._built_px:
                # Other shapes than squares meet on whole pixels only at the size of their figures.
                usual_px = max(SMALLEST_PX, round(square_px))
                self._built_px = UNIT if self.layout.tiling.name else usual_px
                style.setProperty("--square", f"{self._built_px}px")
            style.scale = square_px / self._built_px

    def _show_wait(self) -> None:
        if (waits := self._is_busy or self._backlog.is_writing) != self._is_waited_for:
            self._is_waited_for = waits
            dom.set_attribute(self.element, "aria-busy", "true" if waits else None)

    def mark(self, marks: Marks, rings: Mapping[Square, str] | None = None) -> None:
        """The `rings` tie squares to the tokens of the sentence on show."""
        before, self.marks = self.marks, marks
        rings, old_rings = rings or {}, self._rings
        if marks == before and rings == old_rings:
            return
        self._rings, board = rings, self.shape.squares
        self.tag("data-ring", {at: ring for at, ring in rings.items() if holds(board, at)})
        for name, values in mark_tags(marks, board).items():
            self.tag(name, values)
        self.overlay.outline("outlined", outlined(marks, self.picture))
        self.overlay.show_totals(self.picture, marks, rings)
        dom.set_attribute(dom.by_id("mines-left"), "data-clue", marks.counter)
        self._relabel(each((marks.spoken | before.spoken) & board))

    def show_odds(self, per_cents: Mapping[Square, str]) -> None:
        relabel = self._cells.tags.get("data-odds", {}).items() ^ per_cents.items()
        self.tag("data-odds", per_cents)
        self._backlog.write(gather(square for square, _ in relabel))

    def show_aids(self, shown: Aids) -> None:
        before, self._aids = self._aids, shown
        if shown == before:
            return
        changed = shown.changes_from(before)
        for square in each(changed):
            self._cells.write(square, "data-aid", shown.name_at(square))
        self._relabel(each(changed))

    def show_groups(self, groups: "Mapping[int, PencilledGroup]", in_hand: int | None) -> None:
        before, self._groups = self._groups, groups
        self.overlay.show_groups(groups, in_hand)
        changed = 0
        for group in {*groups.values()} ^ {*before.values()}:
            changed |= group.squares
        self._relabel(each(changed))

    def tag_all(self, attribute: str, squares: Squares) -> None:
        if squares or self._cells.tags.get(attribute):
            self.tag(attribute, dict.fromkeys(each(squares), ""))

    def point_at(self, square: Square, take_focus: bool = True) -> None:
        """Move the board's one tab stop."""
        self.cursor = square
        if square != self._tab_stop:
            if self._tab_stop is not None:
                self.cell(self._tab_stop).setAttribute("tabindex", "-1")
            self.cell(square).setAttribute("tabindex", "0")
            self._tab_stop = square
        if take_focus:
            dom.focus(self.cell(square))

    def follow_cursor(self) -> None:
        """After a click or a tap, the keys carry on from there."""
        is_elsewhere = dom.document.activeElement != self.cell(self.cursor)
        self.point_at(self.cursor, take_focus=is_elsewhere and self.has_focus)

    def _mark_start(self, start: Square | None) -> None:
        before, self.start = self.start, start
        self.tag_all("data-start", 0 if start is None else only(start))
        self._relabel(square for square in (before, start) if square is not None)

    def _show_clues(self, before: Picture) -> Squares:
        """Gives the squares that read otherwise now."""
        picture = self.picture
        for name, values in clue_tags(picture).items():
            self.tag(name, values)
        for name, is_so in board_tags(picture).items():
            self.element.toggleAttribute(name, is_so)
        if picture.rules.totals != self.layout.totals:
            self._build_again(self._arrange())
        self.overlay.show_totals(picture, self.marks, self._rings)
        return picture.rules.given_mines ^ before.rules.given_mines

    def _arrange(self) -> Layout:
        """A field with totals is never turned, so that what is called a row is one."""
        room, totals = self._room, self.picture.rules.totals
        layout = Layout(Orientation(self.shape), totals)
        if self._may_turn and not totals and room.turns(layout):
            layout = Layout(Orientation(self.shape, turned=True))
        self.show_posture()
        dom.set_attribute(dom.root, "data-tight", room.is_tight(layout))
        return layout

    def _build_again(self, layout: Layout) -> None:
        had_focus = self.has_focus
        self._build(layout)
        self.point_at(self.cursor, take_focus=had_focus)
        self.on_turn()

    def _build(self, layout: Layout) -> None:
        def looks(square: Square, state: str = "") -> str:
            aid = any(self._aids) and self._aids.name_at(square)
            state = f' data-state="{state or self.picture.state(square)}"'
            return state + attribute("data-aid", aid) if aid else state

        def own_attributes(square: Square) -> str:
            state = self.picture.state(square)
            label = attribute("aria-label", self._label(square, state))
            return looks(square, state) + label + ("" if state == "hole" else ' tabindex="-1"')

        self._motion.clear()
        self.element.replaceChildren()  # first: losing the focus lays out the old cells again
        self._tab_stop = None
        squares = self.shape.squares | self.shape.holes
        is_huge, self._built_px = self.is_huge, 0
        self.element.style.removeProperty("--square")
        self.element.style.removeProperty("scale")
        dom.set_attribute(self.element, "data-huge", is_huge)
        dom.set_attribute(self.element, "data-vast", squares.bit_count() > _MOST_BEVELLED)
        self._cells.build(layout, own_attributes, looks, is_huge)
        self.overlay.take(layout)
        for name, is_so in board_tags(self.picture).items():
            self.element.toggleAttribute(name, is_so)
        self._backlog.follow_build()

    def _write(self, squares: Iterable[Square]) -> None:
        for square in squares:
            state = self.picture.state(square)
            cell, *copies = self._cells.showing(square)
            write = cell.setAttribute
            write("data-state", state)
            write("aria-label", self._label(square, state))
            for copy in copies:
                copy.setAttribute("data-state", state)

    def _relabel(self, squares: Iterable[Square]) -> None:
        for square in squares:
            if holds(self._cells.made, square):
                label = self._label(square, self.picture.state(square))
                self.cell(square).setAttribute("aria-label", label)

    def _label(self, square: Square, state: str) -> str:
        row, column = self.place(square)
        name = state_name(self.picture, square, state)
        if mark := self.marks.name_at(square):
            name = say.MARKED[mark](state=name)
        elif state == "covered" and square == self.start:
            name = say.START(state=name)
        elif aid := any(self._aids) and self._aids.name_at(square):
            name = aids.SQUARES[aid](state=name)
        for group in self._groups.values():
            if holds(group.squares, square):
                name += COMMA() + group.words
        if odds := self._cells.tags.get("data-odds", {}).get(square):
            name = say.WITH_ODDS(state=name, odds=odds)
        return say.SQUARE(state=name, row=row, column=column)


def _measured_room() -> Room:
    """This lays the page out, so it is not asked while a new field is half drawn."""
    rem = js.parseFloat(js.getComputedStyle(dom.root).fontSize)
    return Room(dom.root.clientWidth, dom.root.clientHeight, rem)
