"""What drills and analysis share: a position with no mines under it, and flags to think with."""

from ....engine.position import Position
from ....engine.squares import Square, holds, only
from ....formats.contents import Snapshot
from ....modes.player import Player
from ....play.gesture import Gesture, Intent
from ....play.picture import picture_of_position
from ....text.board import squares as say
from ....text.speech import Marks
from ...shell.screen import Screen
from ...shell.window import Window


class StudyScreen(Screen):
    def __init__(self, window: Window, player: Player) -> None:
        self._window = window
        self._table = window.table
        self._player = player
        self._position = Position(self._table.board.shape, 0, 0, {})
        self._flags = 0

    @property
    def snapshot(self) -> Snapshot | None:
        return Snapshot(self._position, self._flags)

    def leave(self) -> None:
        self._unmark()

    def gesture(self, gesture: Gesture) -> None:
        intent, square = gesture
        if intent is Intent.CHORD or holds(self._position.opened, square):
            return
        if intent is Intent.MARK or self._player.settings.flag_mode:
            self._flags ^= only(square)
            self._ask()
            sentence = say.FLAGGED if holds(self._flags, square) else say.UNFLAGGED
            self._table.message_bar.announce(sentence(left=self._mines_left()))
        elif not holds(self._flags, square):
            self._choose(square)

    def _ask(self) -> None:
        """Draw the position, and put the screen's question."""
        raise NotImplementedError

    def _choose(self, square: Square) -> None:
        raise NotImplementedError

    def _draw(self) -> None:
        self._unmark()
        self._table.draw(picture_of_position(self._position, self._flags), self._mines_left())
        self._table.counters.show_clock(0, masked=True)
        self._table.show_status("playing", False, can_hint="hint" in self.commands)

    def _unmark(self) -> None:
        self._table.board.mark(Marks())
        self._table.board.tag_all("data-cursor", 0)

    def _mines_left(self) -> int:
        return self._position.mine_total - self._flags.bit_count()
