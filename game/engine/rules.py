"""What a field tells besides its numbers and its mine total. `clues.py` says what that means."""

from typing import TYPE_CHECKING, NamedTuple

from .squares import Squares

if TYPE_CHECKING:
    from .clues import Total


class Rules(NamedTuple):
    """A classic field has none of these, and its rules are then false."""

    liar: bool = False  # every number is one too high or too low; none floods or can be chorded
    quad: bool = False  # every whole 2×2 block has a mine
    no_three: bool = False  # no three mines lie side by side in a line
    no_flood: bool = False  # a 0 opens nothing by itself
    high: Squares = 0  # the liars that show one too many
    marked: Squares = 0  # numbers that also say if their mines lie together or apart
    given_mines: Squares = 0  # flagged from the start, for good
    counting_mines: Squares = 0  # once flagged, for good, each counts the mines within two steps
    totals: "tuple[Total, ...]" = ()  # lines and colours, whose counts show from the start

    def __bool__(self) -> bool:
        return any(self)

    @property
    def names(self) -> list[str]:
        """The rules that hold for the whole field, as text and JSON spell them."""
        return [name for name, holds in zip(RULE_NAMES, self, strict=False) if holds]


RULE_NAMES = ("liar", "quad", "no-three", "no-flood")
PLAIN = Rules()
