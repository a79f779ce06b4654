"""Strokes and other changes to the draft. Each can be undone, and each is saved as it ends.

A draft that another board replaces waits in the Unfinished list, and a cleared one in its bin.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...engine.field import Field
from ...engine.grid import Grid
from ...formats.contents import LONGEST_NAME, Snapshot
from ...formats.errors import Unreadable, excerpt
from ...progress.drafts import Drafts
from ...progress.store import Part
from ...text.screens import editor as say
from .draft import LONGEST_SIDE, MOST_SQUARES, Brush, Draft, Place, draft_in, draft_line

_MOST_STEPS = 500
_STEPS_SAVED = 20  # so that a reload does not make a slip final
_MOST_SAVED_SIGNS = 50_000


class _Stroke(NamedTuple):
    brush: Brush | None
    erases: bool
    place: Place
    before: Draft

    def over(self, draft: Draft, places: Iterable[Place]) -> Draft:
        if self.erases or self.brush is None:
            return draft.erased(places, self.brush)
        return draft.painted(places, self.brush)


class Editor:
    def __init__(self, stored: Part[Drafts]) -> None:
        self._stored = stored
        self._saved = ""
        self.draft = Draft()
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._stroke: _Stroke | None = None
        self._typing = ""
        self.follow_store()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def is_painting(self) -> bool:
        return self._stroke is not None

    def follow_store(self) -> None:
        """Takes up what another tab has painted, with its steps."""
        if self.is_painting or self._saved == (text := self._stored.get().steps):
            return
        self._saved = text
        if drafts := [draft for line in text.split("\n") if (draft := draft_in(line))]:
            *self._past, self.draft = drafts
            self._future = []

    # Painting

    def begin_stroke(self, place: Place, brush: Brush | None) -> None:
        """A stroke that begins on its own paint takes that off. With no brush, it takes off all."""
        self.end_stroke()
        erases = brush is None or self.draft.shows(place, brush)
        self._stroke = _Stroke(brush, erases, place, self.draft)
        self.draft = self._stroke.over(self.draft, [place])

    def drag_to(self, place: Place) -> None:
        if stroke := self._stroke:
            self.draft = stroke.over(self.draft, _line(stroke.place, place))
            self._stroke = stroke._replace(place=place)

    def end_stroke(self) -> None:
        if self._stroke:
            painted = self.draft
            self.cancel_stroke()
            self._change(painted)

    def cancel_stroke(self) -> None:
        """It turned out to be a pinch or a scroll."""
        if self._stroke:
            self.draft, self._stroke = self._stroke.before, None

    def paint(self, places: list[Place], brush: Brush) -> None:
        self._change(self.draft.painted(places, brush))

    def erase(self, place: Place) -> None:
        self._change(self.draft.erased([place], None))

    # The whole draft

    def resize(self, width: int, height: int) -> None:
        self._change(self.draft.resized(width, height))

    def set_grid(self, grid: Grid) -> None:
        self._change(self.draft.on_grid(grid))

    def set_rule(self, rule: str, on: bool) -> None:
        self._change(self.draft.with_rule(rule, on))

    def clear(self) -> None:
        self._replace(self.draft.cleared(), Drafts.binning)

    def switch(self, to_position: bool) -> None:
        self._change(self.draft._replace(is_position=to_position))

    def rename(self, name: str) -> None:
        self._change(self.draft._replace(name=excerpt(name, LONGEST_NAME)), typing="name")

    def set_mine_total(self, total: int) -> None:
        total = min(max(total, 0), MOST_SQUARES)
        self._change(self.draft._replace(mine_total=total), typing="total")

    def take_in(self, board: Field | Snapshot, name: str = "") -> None:
        """Raises `Unreadable` for a board too large to paint."""
        shape = board.shape if isinstance(board, Field) else board.position.shape
        if max(shape.width, shape.height) > LONGEST_SIDE:
            raise Unreadable(say.TOO_LARGE(width=LONGEST_SIDE, height=LONGEST_SIDE))
        self.follow_store()
        if isinstance(board, Field):
            self._replace(self.draft.with_field(board, name), Drafts.keeping)
        else:
            self._replace(self.draft.with_position(board), Drafts.keeping)

    def take_mended(self, field: Field) -> None:
        """Its tags stay as they were painted."""
        mended = self.draft.with_field(field, self.draft.name)
        self._change(mended._replace(field_extras=self.draft.field_extras))

    def take_up(self, draft: Draft) -> None:
        """One from the list. No undo leads from it to another."""
        self.follow_store()
        if draft != self.draft:
            self._replace(draft, Drafts.keeping, can_undo=False)

    def put_in_bin(self, draft: Draft) -> None:
        self.follow_store()
        if draft == self.draft:
            self._replace(Draft(), Drafts.binning, can_undo=False)
        else:
            self._stored.change(lambda drafts: drafts.binning(draft_line(draft)))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Draft], behind: list[Draft]) -> None:
        self.end_stroke()
        if source:
            behind.append(self.draft)
            self.draft, self._typing = source.pop(), ""
            self._save()

    def _replace(
        self, draft: Draft, put: Callable[[Drafts, str], Drafts], can_undo: bool = True
    ) -> None:
        """The old draft is put away in the same write that saves the new one."""
        self.end_stroke()
        old = self.draft
        if draft != old:
            self._past = [*self._past, old] if can_undo else []
            self.draft, self._future, self._typing = draft, [], ""
            self._save(lambda drafts: drafts if old.is_blank else put(drafts, draft_line(old)))

    def _change(self, draft: Draft, typing: str = "") -> None:
        """All that is typed into one box in a row is one step."""
        self.end_stroke()
        if (draft := draft.tidied()) == self.draft:
            return
        if not typing or typing != self._typing:
            self._past.append(self.draft)
            del self._past[:-_MOST_STEPS]
        self.draft, self._typing = draft, typing
        self._future.clear()
        self._save()

    def _save(self, first: Callable[[Drafts], Drafts] = lambda drafts: drafts) -> None:
        lines = [draft_line(self.draft)]
        count = min(_STEPS_SAVED, _MOST_SAVED_SIGNS // len(lines[0]))
        lines += map(draft_line, self._past[::-1][:count])
        self._saved = steps = "\n".join(reversed(lines))
        self._stored.change(lambda drafts: first(drafts).at(steps))


def _line(start: Place, end: Place) -> Iterator[Place]:
    """A quick drag skips squares, which the stroke must not."""
    (x, y), (end_x, end_y) = start, end
    steps = max(abs(end_x - x), abs(end_y - y), 1)
    for step in range(1, steps + 1):
        yield round(x + (end_x - x) * step / steps), round(y + (end_y - y) * step / steps)
