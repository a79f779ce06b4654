"""Draws the tools to think with: pencil marks, groups and counted flags."""

from collections.abc import Callable, MutableMapping
from typing import TYPE_CHECKING

from ...play.aids import GROUPS_NOTE, Aids, FlagCount, Pencil
from ...play.gesture import Gesture
from ...progress.settings import Settings
from ...text.board import aids as say
from ..platform import dom
from .grid import Board

if TYPE_CHECKING:
    from ...play.groups import GroupPencil


class AidsView:
    def __init__(self, board: Board, announce: Callable[[str], None]) -> None:
        self._board = board
        self._announce = announce
        self._button = dom.by_id("pencil")
        self._eraser = dom.by_id("erase")
        self._dims = self._warns = self._has_marks = self._flag_mode = False
        self.is_pencil_on = self.is_grouping = False
        self._is_in_play = True
        self.on_grouping: Callable[[bool], None] = lambda _: None
        self.begin()

    def begin(
        self, notes: MutableMapping[str, str] | None = None, keep: Callable[[], None] = lambda: None
    ) -> None:
        """For a new board. Its pencil marks live in `notes`, and `keep` is told of a change."""
        self._notes = {} if notes is None else notes
        self._pencil, self._keep = Pencil(self._notes), keep
        self._groups: GroupPencil | None = None
        self.is_grouping = False
        self._count = FlagCount()
        self.hold_pencil(False)

    def follow_settings(self, settings: Settings) -> None:
        self._dims, self._warns = settings.dim_finished, settings.show_overflagged
        if settings.flag_mode != self._flag_mode:
            self._flag_mode = settings.flag_mode
            self.hold_pencil(False)
        self.draw()

    def draw(self) -> None:
        picture, count = self._board.picture, self._count
        if self._dims or self._warns:
            count.follow(picture)
        mines, safe = self._pencil.marks(picture)
        finished, overflagged = count.finished * self._dims, count.overflagged * self._warns
        self._board.show_aids(Aids(finished, overflagged, mines, safe))
        if (self._draw_groups() or bool(mines | safe)) != self._has_marks:
            self._has_marks = not self._has_marks
            self._offer_eraser()

    def follow_status(self, is_in_play: bool) -> None:
        self._is_in_play = is_in_play
        dom.set_attribute(self._button, "aria-disabled", not is_in_play and "true")
        self._offer_eraser()

    def _offer_eraser(self) -> None:
        is_offered = self._has_marks and self._is_in_play
        if not is_offered and self._eraser == dom.document.activeElement:
            dom.focus(self._button)
        self._eraser.hidden = not is_offered

    def hold_pencil(self, on: bool, grouping: bool = False) -> None:
        was_grouping, self.is_pencil_on, self.is_grouping = self.is_grouping, on, grouping
        dom.by_id("group").setAttribute("aria-pressed", str(grouping).lower())
        if grouping != was_grouping:
            self._group_pencil().in_hand = None
            self._draw_groups()
            self.on_grouping(grouping)
        self._button.setAttribute("aria-pressed", str(on).lower())
        tool = "pencil" if on else self._flag_mode and "flag"
        dom.set_attribute(dom.by_id("field"), "data-tool", tool)

    def switch_pencil(self) -> None:
        self.hold_pencil(not self.is_pencil_on)
        if dom.document.activeElement != self._button:  # the button speaks for itself
            self._announce((say.PENCIL_ON if self.is_pencil_on else say.PENCIL_OFF)())

    def write(self, gesture: Gesture) -> None:
        pencil = self._group_pencil() if self.is_grouping else self._pencil
        self._show_change(pencil.press(gesture, self._board.picture))

    def erase(self) -> None:
        if self._has_marks:
            self._pencil.erase()
            self._group_pencil().in_hand = None
            self._show_change(say.ERASED())

    def switch_group(self) -> None:
        """Begins a group, with the pencil, or finishes the one in hand."""
        begins = not self.is_grouping
        self.hold_pencil(True, grouping=begins)
        self._announce((say.GROUP_BEGUN if begins else say.GROUP_DONE)())

    def count_group(self) -> None:
        if self.is_grouping:
            self._show_change(self._group_pencil().raise_count(self._board.picture))

    def _group_pencil(self) -> "GroupPencil":
        if self._groups is None:
            from ...play.groups import GroupPencil

            self._groups = GroupPencil(self._notes, GROUPS_NOTE)
        return self._groups

    def _draw_groups(self) -> bool:
        """True if any shows."""
        if self._groups is None and not self.is_grouping and GROUPS_NOTE not in self._notes:
            return False
        pencil, picture = self._group_pencil(), self._board.picture
        self._board.show_groups(shown := pencil.shown(picture), pencil.in_hand)
        if self.is_grouping:
            label = dom.by_id("group-count").firstChild
            label.textContent = say.GROUP_MINES(pencil.held(picture).mines)
        return bool(shown)

    def _show_change(self, heard: str) -> None:
        self.draw()
        self._announce(heard)
        self._keep()
