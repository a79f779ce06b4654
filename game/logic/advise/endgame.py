"""Exact play when few layouts are left: every way of playing is tried against all of them.

A set of layouts is one integer, a bit for each. Opening a square drops the layouts that have a mine
there, and parts the others by the number that it shows. Best play wins on the most layouts.
"""

from itertools import combinations
from operator import itemgetter
from typing import TypeAlias

from ...engine.squares import Square, Squares, each, first, only
from ..solve.effort import Budget
from ..work import Work
from .outlook import SLICE, Outlook

_SAFETY = itemgetter(0)

_Layouts: TypeAlias = int
# A square, the layouts in which it is safe, and those again by the number that it shows.
_Move: TypeAlias = tuple[Square, _Layouts, list[_Layouts]]


class _Pause(Exception):
    """A slice is over. The search starts again, and what it remembers leads it back."""


class Endgame:
    def __init__(self, outlook: Outlook, flags: Squares, budget: Budget) -> None:
        """Among squares that are as safe and as good, those without `flags` come first."""
        layouts = _all_layouts(outlook, budget)
        self.layouts = len(layouts)
        self._all = (1 << self.layouts) - 1
        self._budget = budget
        self._pause_at = budget.units  # listing the layouts was a slice
        self._moves = sorted(
            _moves(outlook, layouts, budget), key=lambda move: flags >> move[0] & 1
        )
        # The most wins that a set of layouts could give, and the square that gives just so many.
        self._seen: dict[_Layouts, tuple[int, Square | None]] = {}

    def best(self) -> Work[tuple[Square, int]]:
        """The square to open, and on how many layouts best play wins."""
        wins = yield from self._solve(self._all)
        _, square = self._seen.get(self._all, (wins, None))
        if square is None:  # nothing tells anything, so the safest square is as good as any
            square, _, _ = max(self._moves, key=lambda move: move[1].bit_count())
        return square, wins

    def wins_after(self, square: Square) -> Work[int]:
        wins = 0
        for part in next(parts for at, _, parts in self._moves if at == square):
            wins += yield from self._solve(part)
        return wins

    def _solve(self, layouts: _Layouts) -> Work[int]:
        while True:
            if self._budget.units <= self._pause_at:
                yield
                self._pause_at = self._budget.units - SLICE
            try:
                return self._wins(layouts, layouts.bit_count(), 0, self._moves)
            except _Pause:
                continue

    def _wins(self, layouts: _Layouts, count: int, to_beat: int, moves: list[_Move]) -> int:
        """Exact if it is above `to_beat`. Otherwise the truth may be lower still."""
        most, best = self._seen.get(layouts, (count, None))
        if best is not None or most <= to_beat or most == 1:
            return most
        telling, ranked = [], []
        for move in moves:
            if safe := move[1] & layouts:
                for part in move[2]:
                    if shared := part & safe:
                        # A square with only one number to show is never better than the others.
                        if shared != safe:
                            telling.append(move)
                            ranked.append((safe.bit_count(), move[0], safe, move[2]))
                        break
        ranked.sort(key=_SAFETY, reverse=True)
        most = 1
        tried: list[_Layouts] = []
        for hope, square, safe, parts in ranked:
            if hope <= to_beat or hope <= most:
                most = max(most, hope)
                break
            # If a square already tried is safe whenever this one is, it may as well go first.
            for earlier in tried:
                if safe & earlier == safe:
                    break
            else:
                tried.append(safe)
                for part in parts:
                    if (size := (shown := part & safe).bit_count()) > 1:
                        hope -= size
                        hope += self._wins(shown, size, to_beat - hope, telling)
                        if hope <= to_beat:
                            break
                else:
                    to_beat, best = hope, square
                most = max(most, hope)
                if safe == layouts:
                    break
        self._seen[layouts] = most, best
        self._budget.spend(6 + len(moves) // 2 + 3 * len(tried))
        if self._budget.units < self._pause_at:
            raise _Pause
        return most


def _all_layouts(outlook: Outlook, budget: Budget) -> list[Squares]:
    """Meet the clues one by one, and the mine total last."""
    demands = [(clue.unknowns, clue.missing) for clue in outlook.clues]
    layouts, undecided = [0], outlook.unknown
    for squares, mines in [*demands, (outlook.unknown, outlook.mines)]:
        fresh = [only(square) for square in each(squares & undecided)]
        undecided &= ~squares
        fewest = outlook.mines - undecided.bit_count()
        longer = []
        for layout in layouts:
            missing = mines - (layout & squares).bit_count()
            if missing >= 0 and fewest <= layout.bit_count() + missing <= outlook.mines:
                longer += [sum(more, layout) for more in combinations(fresh, missing)]
        budget.spend(len(layouts) + len(longer))
        layouts = longer
    return layouts


def _moves(outlook: Outlook, layouts: list[Squares], budget: Budget) -> list[_Move]:
    budget.spend(len(layouts) * outlook.unknown.bit_count() // 8)
    everywhere = (1 << len(layouts)) - 1
    lowest, width = first(outlook.unknown), outlook.unknown.bit_length()
    width -= lowest
    digits = "".join([f"{layout >> lowest:0{width}b}" for layout in layouts])
    mined = {
        square: int(digits[width - 1 - square + lowest :: width], 2)
        for square in each(outlook.unknown)
    }
    moves = []
    for square in mined:
        parts = [safe := everywhere ^ mined[square]]
        for neighbour in each(outlook.shape.neighbours(square) & outlook.unknown):
            mine = mined[neighbour]
            pairs = zip([*parts, 0], [0, *parts], strict=True)
            parts = [same & ~mine | fewer & mine for same, fewer in pairs]
        moves.append((square, safe, sorted(filter(None, parts), key=int.bit_count, reverse=True)))
    return moves
