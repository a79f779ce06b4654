"""A shape with all the clues that some ideas could show on it, wherever its mines come to lie."""

from random import Random
from typing import NamedTuple

from game.engine.clues import LINES, Clue, blocks, clues_in, counter_place, lie_apart, total_place
from game.engine.field import Field
from game.engine.position import position_of
from game.engine.rules import Rules
from game.engine.shape import Shape
from game.engine.squares import Square, Squares, each, gather, holds

from . import totals


class Draft(NamedTuple):
    mines: Squares
    given: Squares
    hidden: Squares  # the places that show no clue: quiet squares, and lines left out


class Canvas:
    def __init__(self, shape: Shape, ideas: tuple[str, ...], random: Random) -> None:
        self.shape = shape
        colours = totals.colours(shape, random) if "colours" in ideas else []
        lines = totals.lines(shape, random) if "lines" in ideas else []
        self.is_whole = bool(colours) or "colours" not in ideas
        # The numbers that are marked, or too high, wherever their count lets them be.
        marked = gather(
            at for at in each(shape.squares) if "runs" in ideas and random.random() < 0.8
        )
        self._high = gather(at for at in each(shape.squares) if random.random() < 0.5)
        shown = Rules("liar" in ideas, marked=marked, totals=(*colours, *lines))
        self._rules = shown._replace(quad="quad" in ideas, no_three="no-three" in ideas)
        self.blocks = blocks(shape, self._rules)
        self._clues = clues_in(position_of(Field(shape, 0, rules=shown), shape.squares))
        self._clues |= {block.place: block for block in self.blocks}
        self.reach = {place: clue.squares for place, clue in self._clues.items()}
        self.off_board = gather(self._clues) ^ shape.squares
        self.counter = 1 << counter_place(shape)
        self.lines = gather(place for place, clue in self._clues.items() if clue.kind in LINES)

    def special(self, mines: Squares) -> Squares:
        """The places of all clues but plain numbers and the counter."""
        _, twos, fours, _ = self.shape.count_around(mines) if self._rules.marked else (0, 0, 0, 0)
        numbers = self.shape.squares if self._rules.liar else self._rules.marked & (twos | fours)
        return numbers | self.off_board ^ self.counter

    def clue(self, place: Square, mines: Squares) -> Clue:
        clue = self._clues[place]
        count, most = (clue.squares & mines).bit_count(), clue.squares.bit_count()
        if clue.number is None:
            return clue
        order = clue.order if 2 <= count < most else ()
        clue = clue._replace(order=order, apart=lie_apart(order, mines))
        if not (self._rules.liar and holds(self.shape.squares, place)):
            return clue._replace(counts=1 << count, number=count)
        number = (
            count + 1 if not count or (count < most and holds(self._high, place)) else count - 1
        )
        return clue._replace(counts=0b101 << number >> 1, number=number)

    def allows(self, mines: Squares, changed: Squares) -> bool:
        return all(block.allows(mines) for block in self.blocks if block.squares & changed)

    def field_of(self, draft: Draft) -> Field:
        shape, (mines, given, hidden) = self.shape, draft
        numbers = [self.clue(square, mines) for square in each(shape.squares & ~(mines | hidden))]
        rules = self._rules._replace(
            high=gather(
                it.place for it in numbers if (it.number or 0) > (it.squares & mines).bit_count()
            ),
            marked=gather(it.place for it in numbers if it.order),
            totals=tuple(
                total
                for index, total in enumerate(self._rules.totals)
                if not holds(hidden, total_place(shape, index))
            ),
        )
        return Field(shape, mines, None, given, hidden & shape.squares, rules)

    def scatter(self, total: int, random: Random) -> Squares:
        """Blocks that want a mine get one first, and none is overfilled. 0 if that fails."""
        wanting = [block.squares for block in self.blocks if not block.allows(0)]
        limited = [block for block in self.blocks if block.allows(0)]
        random.shuffle(wanting)
        mines = 0
        for wanted in [*wanting, *[0] * total]:
            if wanted & mines or (not wanted and mines.bit_count() >= total):
                continue
            choices = [1 << square for square in each(wanted or self.shape.squares ^ mines)]
            random.shuffle(choices)
            fitting = (
                square
                for square in choices
                if all(it.allows(mines | square) for it in limited if it.squares & square)
            )
            if not (mine := next(fitting, 0)) and wanted:
                return 0
            mines |= mine
        return mines
