"""Scoring a guess by its chance of being safe, and by where each number it could show would lead.

A score is about the chance of getting through this guess and the next. The weights were fitted to
the results of played-out Expert games; docs/guessing.md says how.
"""

from itertools import islice
from math import prod

from ...engine.squares import Square, Squares, each, gather, holds, only
from ..solve.clues import Demand
from ..solve.effort import OutOfWork
from ..work import Work
from .outlook import Odds, Outlook
from .tosses import Toss

_CANDIDATES = 12
_WITHIN = 0.8  # of the most hopeful square's ceiling: no others are ranked
_LEEWAY = 1.02  # a ceiling leaves out the tosses that a square has no part in
_DIGITS = 9  # scores that differ by less are ties, however a machine rounds

# The fitted weights.
_STUCK = 0.969  # no square is safe, or none that tells anything
_STUCK_PER_RISK = 0.617, 0.514  # of the two safest squares that could tell something
_PER_NEIGHBOUR = 0.008  # of the safe square that has the fewest undecided ones
_SCARCE_PER_RISK = 0.658  # shared among the safe squares: with few, a guess may soon follow
_SAFE_PER_RISK = 0.249
_TOSS_POWER = 0.8
_LOOSE = 0.98  # a guess away from the numbers starts one more region to get stuck in


class LookAhead:
    def __init__(self, outlook: Outlook, risks: dict[Square, float], tosses: list[Toss]) -> None:
        self._outlook = outlook
        self._risks = risks
        self._tosses = tosses
        self.scores: dict[Square, float] = {}

    def search(self, choices: Squares) -> Work[None]:
        """Score the likeliest candidates, for as long as the budget lasts."""
        best = 0.0
        for square, ceiling in self._candidates(choices):
            if len(self.scores) == _CANDIDATES:
                return
            if ceiling * _LEEWAY > best and (1 - self._risks[square]) * self._worth(square) > best:
                try:
                    best = max(best, (yield from self.score(square, best)))
                except OutOfWork:
                    self.scores = self.scores or {square: ceiling}
                    return

    def score(self, square: Square, to_beat: float = 0) -> Work[float]:
        """A square that cannot beat `to_beat` may be given a little too much."""
        outlook = self._outlook
        around = Demand(square, outlook.shape.neighbours(square) & outlook.unknown, 0)
        worth, hope = self._worth(square), 1 - self._risks[square]
        for odds in outlook.outcomes(square):
            hope -= odds.layouts / outlook.odds.layouts * (1 - self._prospects(odds, around))
            if hope * worth < to_beat:
                break
        self.scores[square] = round(hope * worth, _DIGITS)
        yield from outlook.pause()
        return self.scores[square]

    def _candidates(self, choices: Squares) -> list[tuple[Square, float]]:
        """Squares by a rough guess at their score, each with about the most that it could be."""
        outlook, risks = self._outlook, self._risks
        shape, unknown, loose = outlook.shape, outlook.unknown, outlook.loose
        gains: dict[Square, float] = {}
        for toss in self._tosses:
            for square in each(toss.squares | toss.witnesses):
                gains[square] = gains.get(square, 1) / (1 - toss.chance) ** _TOSS_POWER
        special = shape.spread(unknown & ~loose) | gather(gains)
        # Far from all numbers, squares differ only in how many neighbours they have.
        far = choices & ~special
        by_crowd = {
            (shape.neighbours(square) & unknown).bit_count(): square for square in each(far)
        }
        ceilings = {
            square: (1 - risks[square]) * gains.get(square, 1)
            for square in [*each(choices & special), *by_crowd.values()]
        }
        lowest = _WITHIN * max(ceilings.values())

        def rank(square: Square) -> tuple[float, Square]:
            around = shape.neighbours(square) & unknown
            if not around:
                return 0, square
            blank = prod([1 - risks[neighbour] for neighbour in each(around)])
            strangers = 2 * (around & loose).bit_count() + 12 * holds(loose, square)
            promise = 1 + 0.06 * blank - 0.004 * (around.bit_count() + strangers)
            return -round(ceilings[square] * promise, _DIGITS), square

        hopeful = sorted((square for square in ceilings if ceilings[square] >= lowest), key=rank)
        return [(square, ceilings[square]) for square in hopeful]

    def _worth(self, square: Square) -> float:
        """A risk counts for less where a toss would have had to be risked anyway."""
        safety = 1 - self._risks[square]
        gain = 1.0
        for squares, witnesses, chance, odds in self._tosses:
            if not holds(squares | witnesses, square):
                gain *= 1 - chance * (1 - odds.risk(square)) / safety
            gain /= 1 - chance
        return float(gain**_TOSS_POWER) * (_LOOSE if holds(self._outlook.loose, square) else 1)

    def _prospects(self, odds: Odds, shown: Demand) -> float:
        """How good the position is once the guess has shown its number."""
        outlook = self._outlook
        neighbours = outlook.shape.neighbours
        undecided = outlook.unknown & ~(odds.safe | odds.mined | only(shown.square))
        if not undecided:
            return 1
        counted = [undecided, *(clue.unknowns & undecided for clue in (*outlook.clues, shown))]

        def tells(square: Square) -> bool:
            """Its number is no news if clues already count all its undecided neighbours."""
            around = (neighbours(square) | only(square)) & undecided
            for squares in counted:
                if squares & around == squares:
                    around ^= squares
            return bool(around & ~only(square))

        outlook.budget.spend(10 + len(counted) * (3 + odds.safe.bit_count()) // 6)
        crowds = [
            (neighbours(square) & undecided).bit_count()
            for square in each(odds.safe)
            if tells(square)
        ]
        by_risk = (
            risk for risk, box in sorted(odds.risks) for square in each(box) if tells(square)
        )
        risks = list(islice(by_risk, 1 if crowds else 2)) or [0.5]
        if crowds:
            scarce = _SCARCE_PER_RISK / len(crowds) - _SAFE_PER_RISK
            return 1 - _PER_NEIGHBOUR * min(crowds) - scarce * risks[0]
        return _STUCK - _STUCK_PER_RISK[0] * risks[0] - _STUCK_PER_RISK[1] * risks[-1]
