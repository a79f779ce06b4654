"""Draws the tools to think with: pencil marks, counted flags and a number's neighbours."""

from collections.abc import Callable, MutableMapping

from ...engine.squares import Square, only
from ...play.aids import Aids, FlagCount, Pencil
from ...play.gesture import Gesture
from ...progress.settings import Settings
from ...text.board import aids as say
from ..platform import dom
from ..platform.timers import Timer
from .grid import Board

_OUTLINE_MS = 1200


class AidsView:
    def __init__(self, board: Board, announce: Callable[[str], None]) -> None:
        self._board = board
        self._announce = announce
        self._button = dom.by_id("pencil")
        self._eraser = dom.by_id("erase")
        self._outline_timer = Timer(lambda: self.outline(None))
        self._dims = self._warns = self._has_marks = self._flag_mode = False
        self.is_pencil_on = False
        self._is_in_play = True
        self.begin()

    def begin(
        self, notes: MutableMapping[str, str] | None = None, keep: Callable[[], None] = lambda: None
    ) -> None:
        """For a new board. Its pencil marks live in `notes`, and `keep` is told of a change."""
        self._pencil, self._keep = Pencil({} if notes is None else notes), keep
        self._count = FlagCount()
        self.hold_pencil(False)
        self.outline(None)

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
        if bool(mines | safe) != self._has_marks:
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

    def hold_pencil(self, on: bool) -> None:
        self.is_pencil_on = on
        self._button.setAttribute("aria-pressed", str(on).lower())
        tool = "pencil" if on else self._flag_mode and "flag"
        dom.set_attribute(dom.by_id("field"), "data-tool", tool)

    def switch_pencil(self) -> None:
        self.hold_pencil(not self.is_pencil_on)
        if dom.document.activeElement != self._button:  # the button speaks for itself
            self._announce((say.PENCIL_ON if self.is_pencil_on else say.PENCIL_OFF)())

    def write(self, gesture: Gesture) -> None:
        self._show_change(self._pencil.press(gesture, self._board.picture))

    def erase(self) -> None:
        if self._has_marks:
            self._pencil.erase()
            self._show_change(say.ERASED())

    def outline(self, place: Square | None, briefly: bool = False) -> None:
        """Frames what a clue counts. Any other place takes the frame away."""
        picture = self._board.picture
        counted = 0 if place is None else picture.counted_by(place)
        self._outline_timer.stop()
        if place is not None and counted:
            counted |= only(place) & picture.shape.squares
            if briefly:
                self._outline_timer.start(_OUTLINE_MS)
        self._board.overlay.outline("neighbours", [counted] if counted else [])

    def _show_change(self, heard: str) -> None:
        self.draw()
        self._announce(heard)
        self._keep()
