"""What fills the window. One screen is shown at a time, and gets the input."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ...engine.field import Field
from ...formats.contents import Replay, Snapshot
from ...play.gesture import Gesture
from ..board.contacts import Deed

Commands: TypeAlias = Mapping[str, Callable[[], object]]


class Screen:
    """Shows nothing and takes nothing; each real screen overrides what it needs."""

    name = ""
    takes_pencil = True

    @property
    def commands(self) -> Commands:
        """What its buttons and keys do now, by the names in `data-do`."""
        return {}

    @property
    def takes_gestures(self) -> bool:
        return False

    @property
    def finished(self) -> Replay | None:
        """A finished game to share."""
        return None

    @property
    def snapshot(self) -> Snapshot | None:
        """The position on the board, to share."""
        return None

    @property
    def field_name(self) -> str:
        return ""

    @property
    def open_field(self) -> Field | None:
        """A field to share, whose mines are on show."""
        return None

    def enter(self) -> None:
        pass

    def leave(self) -> None:
        pass

    def gesture(self, gesture: Gesture) -> None:
        pass

    def paint(self, deed: Deed) -> None:
        """A pointer has done something on the editor's canvas."""

    def rest(self) -> Callable[[], None] | None:
        """The page was hidden, or a dialog now covers it. Gives the way to carry on, if any."""
        return None

    def remind(self) -> None:
        """The gestures changed, so any advice that names them should too."""

    def refresh(self) -> None:
        """Settings changed, here or in another tab, or a backup came in."""

    def follow_progress(self) -> None:
        """Another tab stored something."""

    def recover(self) -> None:
        """A fault may have left it half drawn."""
        self.refresh()
