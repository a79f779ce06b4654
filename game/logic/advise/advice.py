"""The advice for a forced guess, and the grade of another square against it.

A coin toss comes first, then a sealed pocket: waiting seldom helps either, and a lost game is
better lost early. With few layouts left the play is exact, and then nothing overrules it. Elsewhere
it comes from looking ahead.
"""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import reduce
from math import prod
from operator import and_
from typing import NamedTuple

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, first, holds, only
from ..solve.clues import Known, demands_of, union
from ..solve.effort import Budget, OutOfWork
from ..solve.exact import analysing
from ..work import Work
from .endgame import Endgame
from .look_ahead import LookAhead
from .outlook import Outlook
from .tosses import Toss, tosses_in

MOST_LAYOUTS = 1_024
_MOST_SQUARES = 200  # in an endgame, whose search goes a call deeper for each
_ENDGAME_WORK = 2_000_000
_LOOK_AHEAD_WORK = 300_000
_AS_GOOD = 0.99  # of the best score: looking ahead cannot tell finer differences
_LIKELY_TOSS = 0.04


class Why(Enum):
    TOSS = auto()  # `squares` are a coin toss
    SAFE_OR_TOSS = auto()  # the square is safe, or else `squares` are a coin toss
    POCKET = auto()  # nothing outside `squares` can tell anything about them
    SETTLES = auto()  # if the square is safe, `squares` are proven, whatever it shows
    HEADS_OFF_TOSS = auto()  # `squares` may turn into a coin toss
    PROSPECTS = auto()  # only `progress` speaks for it


class Advice(NamedTuple):
    """`progress` is the chance that the square, if it is safe, proves another safe.

    `win_chance` is that of best play, where it is known exactly. The square then begins such play.
    """

    square: Square
    risk: float
    least_risk: float
    why: Why
    squares: Squares
    progress: float
    win_chance: float | None


class Rating(NamedTuple):
    """A guess beside the advice. `win_chance` is that of best play after it, if known exactly."""

    advice: Advice
    as_good: bool
    win_chance: float | None


def advise(position: Position, flags: Squares = 0, hit: Squares = 0) -> Work[Advice | None]:
    """None if no guess is forced, past the work limit, or where there are more clues than numbers.

    `flags` only lose ties. `hit` holds the mines that the player has opened and rewound.
    """
    with suppress(OutOfWork):
        if adviser := (yield from _adviser(position, flags, hit)):
            return (yield from adviser.advice())
    return None


def grade(position: Position, square: Square, hit: Squares = 0) -> Work[Rating | None]:
    """None where `advise` gives None, and for a proven mine."""
    with suppress(OutOfWork):
        if (adviser := (yield from _adviser(position, 0, hit))) and square in adviser.risks:
            return (yield from adviser.grade(square))
    return None


class _Solved(NamedTuple):
    """A part of the field that is a game of its own, with its best play."""

    squares: Squares
    endgame: Endgame
    best: Square
    wins: int


def _adviser(position: Position, flags: Squares, hit: Squares) -> Work["_Adviser | None"]:
    if position.rules:  # looking ahead knows only plain numbers
        return None
    safe, mined, _, exact = yield from analysing(position, Known(mined=hit))
    unknown = position.covered & ~mined
    if safe or not unknown or not exact:
        return None
    yield
    mines, clues = position.mine_total - mined.bit_count(), demands_of(position, Known(mined=mined))
    adviser = _Adviser(
        Outlook(position.shape, unknown, mines, clues, Budget(_LOOK_AHEAD_WORK)), flags
    )
    yield from adviser.prepare(position.opened)
    return adviser


class _Adviser:
    def __init__(self, outlook: Outlook, flags: Squares) -> None:
        self._outlook = outlook
        self._flags = flags
        self.risks = outlook.odds.by_square()
        self._tosses: list[Toss] = []
        self._solved: list[_Solved] = []

    def prepare(self, opened: Squares) -> Work[None]:
        self._tosses = yield from tosses_in(self._outlook, opened, self.risks)
        self._look_ahead = LookAhead(self._outlook, self.risks, self._tosses)
        budget = Budget(_ENDGAME_WORK)
        for part in _parts(self._outlook):
            if part.odds.layouts <= MOST_LAYOUTS and part.unknown.bit_count() <= _MOST_SQUARES:
                with suppress(OutOfWork):
                    endgame = Endgame(part, self._flags, budget)
                    best, wins = yield from endgame.best()
                    self._solved.append(_Solved(part.unknown, endgame, best, wins))

    def advice(self) -> Work[Advice]:
        for square, toss in sorted(self._free_guesses(), key=lambda at: holds(self._flags, at[0])):
            if (yield from self._may_be_best(square)):
                why = Why.TOSS if self.risks[square] == 0.5 else Why.SAFE_OR_TOSS
                return self._advice(square, why, toss)
        if not self._solved:
            return self._explained((yield from self._best_by_looking_ahead()))
        squares, _, square, _ = self._solved[0]
        if squares != self._outlook.unknown:
            return self._advice(square, Why.POCKET, squares)
        return self._explained(square)

    def grade(self, square: Square) -> Work[Rating]:
        advice = yield from self.advice()
        if square == advice.square:
            return Rating(advice, True, advice.win_chance)
        if part := self._solved_part(square):
            wins = yield from part.endgame.wins_after(square)
            return Rating(advice, wins == part.wins, self._win_chance(wins, part.wins))
        if square in dict(self._free_guesses()):
            return Rating(advice, True, None)
        # What can be taken at any time is no better taken first, so it is left out here.
        best = yield from self._best_by_looking_ahead()
        score = yield from self._look_ahead.score(square)
        return Rating(advice, score >= _AS_GOOD * self._look_ahead.scores[best], None)

    def _solved_part(self, square: Square) -> _Solved | None:
        return next((part for part in self._solved if holds(part.squares, square)), None)

    def _may_be_best(self, square: Square) -> Work[bool]:
        """The sides of a toss are as safe as each other, but one may show a more useful number."""
        if not (part := self._solved_part(square)):
            return True
        with suppress(OutOfWork):
            return (yield from part.endgame.wins_after(square)) == part.wins
        return False

    def _free_guesses(self) -> Iterator[tuple[Square, Squares]]:
        """Each square that is a mine only as one side of a toss, with that toss."""
        for toss in self._tosses:
            for square in each(toss.squares):
                if self.risks[square] == toss.chance:
                    yield square, toss.squares

    def _best_by_looking_ahead(self) -> Work[Square]:
        choices = self._outlook.unknown & ~union(part.squares for part in self._solved)
        choices = choices & ~union(only(square) for square, _ in self._free_guesses()) or choices
        if not self._look_ahead.scores:
            yield from self._look_ahead.search(choices)
        scores = self._look_ahead.scores
        return max(scores, key=lambda square: (scores[square], not holds(self._flags, square)))

    def _explained(self, square: Square) -> Advice:
        outlook = self._outlook
        outlook.budget.units += _LOOK_AHEAD_WORK // 4  # the search may have left none
        outcomes = list(outlook.outcomes(square))
        onward = sum(odds.layouts for odds in outcomes if odds.safe)
        progress = onward / sum(odds.layouts for odds in outcomes)
        if progress == 1 and (settled := reduce(and_, (o.safe | o.mined for o in outcomes))):
            return self._advice(square, Why.SETTLES, settled, progress)
        for toss in self._tosses:
            if toss.chance >= _LIKELY_TOSS and holds(toss.squares | toss.witnesses, square):
                return self._advice(square, Why.HEADS_OFF_TOSS, toss.squares, progress)
        return self._advice(square, Why.PROSPECTS, 0, progress)

    def _advice(self, square: Square, why: Why, squares: Squares, progress: float = 0) -> Advice:
        risk, least = self.risks[square], min(self.risks.values())
        return Advice(square, risk, least, why, squares, progress, self._win_chance())

    def _win_chance(self, kept: int = 1, out_of: int = 1) -> float | None:
        """After a guess that keeps so many of best play’s wins."""
        if union(part.squares for part in self._solved) != self._outlook.unknown:
            return None
        wins = prod(part.wins for part in self._solved)
        return wins * kept / (out_of * self._outlook.odds.layouts)


def _parts(outlook: Outlook) -> Iterator[Outlook]:
    """Each pocket that touches no other square and has a certain count of mines; then the rest."""
    shape, rest, mines = outlook.shape, outlook.unknown, outlook.mines
    unvisited = rest & ~outlook.loose
    while unvisited:
        group, grown = 0, only(first(unvisited))
        while grown != group and not grown & outlook.loose:
            group = grown
            grown = shape.spread(group) & rest
            grown |= union(region.squares for region in outlook.regions if region.squares & grown)
        unvisited &= ~grown
        if grown == group != rest:
            fewest, most = outlook.mine_counts(group)
            if fewest == most:
                yield outlook.part(group, most)
                rest, mines = rest ^ group, mines - most
    yield outlook if rest == outlook.unknown else outlook.part(rest, mines)
