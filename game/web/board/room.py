"""How a field and the rest of the table share the window. styles/window/layout.css carries it out.

The loader makes the same choices for the waiting board, so that it does not move when Python
wakes. None depends on the state of play, so the board does not move at a tap either.
"""

from typing import Literal, NamedTuple

from ...play.drawing.layout import Layout

SMALLEST_PX = 20
_EASY_PX = 24
_AMPLE_PX = 32
_BARS_PX = 116  # above and below the board, when they are tight
_RIM_PX = 6
_ALL_BUT_BOARD_REM = 22  # title, tabs, counters, tools and room for a message
_SIDE_COLUMN_REM = 15.5


class Room(NamedTuple):
    width: int
    height: int
    rem: float = 16

    @property
    def posture(self) -> Literal["upright", "sideways", "desk"]:
        if self.width <= self.height or self.width < 35 * self.rem:
            return "upright"
        return "desk" if self.width >= 63 * self.rem and self.height > 32 * self.rem else "sideways"

    def turns(self, upright: Layout) -> bool:
        """A field may be a picture, so it turns only if it cannot otherwise fit."""
        if upright.shape.width == upright.shape.height:
            return False
        if self.posture == "upright":
            is_too_wide = upright.columns * SMALLEST_PX + _RIM_PX > self.width
            return (
                upright.columns > upright.rows
                and self.height - _BARS_PX > self.width
                and is_too_wide
            )
        return (
            upright.rows > upright.columns and upright.rows * SMALLEST_PX > self.height - _BARS_PX
        )

    def is_tight(self, shown: Layout) -> bool:
        """Whether the title, the tabs and the message must give way to the board."""
        if self.posture == "desk":
            return False
        if self.posture == "sideways":
            return shown.columns * _EASY_PX + _SIDE_COLUMN_REM * self.rem > self.width
        if self.width < 19 * self.rem:  # large text, for which the page scrolls instead
            return False
        square_px = max(_EASY_PX, min(self.width / shown.columns, _AMPLE_PX))
        return shown.rows * square_px + _ALL_BUT_BOARD_REM * self.rem > self.height
