"""What a player can know. It holds no hidden mine and no flags, so a solver cannot peek."""

from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple, cast

from .field import Field
from .rules import PLAIN, Rules
from .shape import Shape
from .squares import Square, Squares, gather, spell_out


class Position(NamedTuple):
    """An opened quiet square is a hole in the `shape`. The rest is for a field with rules.

    Of the `rules`, only what shows is here. Their given mines, which include the counting mines
    that were flagged, are still `covered`. `clues.py` turns all of this into clues.
    """

    shape: Shape
    mine_total: int
    opened: Squares
    numbers: Mapping[Square, int]
    rules: Rules = PLAIN
    readings: Mapping[Square, int] = {}  # what each total and counting mine shows, by its place
    apart: Squares = 0  # the places of the marked clues whose mines do not lie together
    quiet: Squares = 0  # unlike a true hole, one breaks a line's run and belongs to its blocks

    @property
    def covered(self) -> Squares:
        return self.shape.squares & ~self.opened

    @property
    def whole_shape(self) -> Shape:
        return self.shape.with_holes(self.shape.holes ^ self.quiet)

    @property
    def plain_numbers(self) -> Squares:
        """The opened squares that say how many mines they touch, and no more."""
        return 0 if self.rules.liar else self.opened ^ self.rules.marked


def position_of(field: Field, opened: Squares, flags: Squares = 0) -> Position:
    """The `flags` matter only in that a counting mine shows its number under one."""
    quiet = opened & field.quiet
    shape = field.shape.without(quiet)
    opened &= shape.squares
    shown = dict(compress(enumerate(field.numbers), spell_out(opened)))
    position = Position(shape, field.mine_total, opened, cast("dict[Square, int]", shown))
    if (rules := field.rules) is PLAIN:
        return position
    from .clues import readings_of  # a classic game never needs it

    found = rules.counting_mines & (flags | rules.given_mines)
    rules = rules._replace(
        high=0,
        marked=rules.marked & opened,
        given_mines=rules.given_mines | found,
        counting_mines=found,
    )
    if not rules:
        return position
    readings, apart = readings_of(field.shape, rules, field.mines)
    return position._replace(rules=rules, readings=readings, apart=apart, quiet=quiet)


def position_showing(shape: Shape, mine_total: int, numbers: Mapping[Square, int]) -> Position:
    return Position(shape, mine_total, gather(numbers), numbers)
