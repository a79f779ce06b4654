"""Making a puzzle on a canvas: clues are added until it can be cleared, and then it is annealed."""

from math import log
from random import Random

from game.engine.squares import Squares, each
from game.logic.solve.clues import union

from .canvas import Canvas, Draft
from .walk import Round, Walker

_EFFORT = {1: 0, 2: 1, 3: 3, 4: 4, 5: 4}  # of a round, by its depth
_LONGEST_EASY_RUN = 9
_HEAT = 0.5
_UNFIT = -1e9


def effort(rounds: list[Round]) -> int:
    return sum(_EFFORT[depth] for depth, _ in rounds)


class Drafter:
    def __init__(self, canvas: Canvas, depth: int, wanted: int, quiet: int, random: Random) -> None:
        """`wanted` is an effort, and `quiet` the most quiet squares."""
        self.walker = Walker(canvas, depth)
        self._canvas, self._shape = canvas, canvas.shape
        self._wanted, self._most_quiet, self._random = wanted, quiet, random

    def clearable(self, mines: Squares) -> Draft | None:
        shape, lines, one_of = self._shape, self._canvas.lines, self._one_of
        safe, givable = shape.squares ^ mines, self._givable(mines)
        given = one_of(givable)
        hidden = union(one_of(safe ^ given) for _ in range(self._most_quiet // 2))
        hidden |= union(one_of(lines) for _ in range(lines.bit_count() // 2))
        while unknown := self.walker.walk(Draft(mines, given, hidden))[1]:
            choices = unknown & givable
            near = choices & shape.spread(shape.spread(safe & ~unknown))
            if not (more := one_of(near or choices) or one_of(hidden)):
                return None
            given, hidden = given | more & choices, hidden & ~more
        return Draft(mines, given, hidden) if given else None

    def annealed(self, draft: Draft, tries: int) -> Draft:
        score = self._score(draft)
        for left in range(tries, 0, -1):
            bar = score + _HEAT * left / tries * log(1 - self._random.random())
            changed = self._changed(draft)
            if changed != draft and (found := self._score(changed)) >= bar:
                draft, score = changed, found
        return draft

    def _changed(self, draft: Draft) -> Draft:
        (mines, given, hidden), one_of, choice = draft, self._one_of, self._random.random()
        shape, lines = self._shape, self._canvas.lines
        safe = shape.squares ^ mines
        if choice < 0.5:  # a mine trades places with a safe square
            mine = one_of(mines)
            both = mine | one_of(safe & (shape.spread(mine) if choice < 0.35 else safe))
            if both == mine or not self._canvas.allows(mines ^ both, both):
                return draft
            return Draft(*(these ^ both if these & both else these for these in draft))
        if choice < 0.7:
            given ^= one_of(given) * (choice < 0.68) | one_of(safe & ~given) * (choice > 0.58)
            return Draft(mines, given, hidden & ~given)
        if choice < 0.8 and lines:
            back, out = one_of(hidden & lines), one_of(lines & ~hidden)
            return Draft(mines, given, hidden ^ back * (choice < 0.77) ^ out * (choice > 0.72))
        quiet = hidden & safe
        back = one_of(quiet) if choice > 0.88 or quiet.bit_count() >= self._most_quiet else 0
        more = one_of(safe & ~(given | quiet)) if choice < 0.95 and self._most_quiet else 0
        return Draft(mines, given, hidden ^ back ^ more)

    def _score(self, draft: Draft) -> float:
        """Thought is spread through a good puzzle, and much of it is about the pack's own clue."""
        canvas, (mines, given, hidden) = self._canvas, draft
        if not given or given & ~self._givable(mines):
            return _UNFIT
        rounds, unknown = self.walker.walk(draft)
        if unknown:
            return _UNFIT
        special = canvas.special(mines)
        uses = run = dull = counted = 0
        for found in rounds:
            uses += all(step.places & special for step in found.steps)
            counted += all(step.places & canvas.counter for step in found.steps)
            run = 0 if found.depth > 1 else run + found.squares.bit_count()
            dull += run > _LONGEST_EASY_RUN
        return (
            -abs(effort(rounds) - self._wanted)
            + min(uses, 3 + self._wanted // 3)
            - 2 * max(0, counted - 2)
            - 0.4 * dull
            - 0.7 * given.bit_count()
            - 0.2 * (hidden & self._shape.squares).bit_count()
            + 0.1 * (hidden & canvas.lines).bit_count()
        )

    def _givable(self, mines: Squares) -> Squares:
        """A blank among covered squares looks like a fault."""
        return self._shape.spread(mines) ^ mines

    def _one_of(self, squares: Squares) -> Squares:
        return 1 << self._random.choice(list(each(squares))) if squares else 0
