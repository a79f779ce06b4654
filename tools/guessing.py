"""Tests the traditional advice on guessing, for the help: `python3 -m tools.guessing [FIELDS]`.

Model players clear the same seeded Expert luck fields from the centre. Each opens all that the
exact solver proves, and they differ only in how they guess. A *group* is a connected set of
undecided squares, a *front* is a set of them that numbers tie together, and a *loose* square
touches no number, so all loose squares are equally risky.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.engine.field import Field
from game.engine.position import Position, position_of
from game.engine.shape import Shape
from game.engine.squares import Square, Squares, each, gather, holds, only
from game.logic.deal.dealing import deal
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import NAMED_SIZES
from game.logic.solve.clues import Known, demands_of
from game.logic.solve.exact import analyse, proven
from game.logic.solve.regions import regions_of
from game.logic.solve.rules import follow_rules
from game.logic.work import finish

FIELDS = 4000
PLACES = {3: "corner", 5: "wall", 8: "middle"}  # by the count of neighbours

Finding = tuple[str, float]


class Stall(NamedTuple):
    """A position with no provably safe square."""

    position: Position
    undecided: Squares
    odds: dict[Square, float]

    def largest_group(self) -> Squares:
        return max(self.position.shape.regions(self.undecided), key=int.bit_count)

    def safest(self) -> Squares:
        return _lowest(self.undecided, self.odds.__getitem__)

    def undecided_around(self, square: Square) -> int:
        return (self.position.shape.neighbours(square) & self.undecided).bit_count()


def by_tradition(stall: Stall) -> Squares:
    """In the largest group, and not against a wall if that can be helped."""
    neighbours = stall.position.shape.neighbours
    return _lowest(stall.largest_group(), lambda square: -neighbours(square).bit_count())


def by_tradition_and_clear_of_numbers(stall: Stall) -> Squares:
    squares, position = by_tradition(stall), stall.position
    return squares & ~position.shape.spread(position.opened) or squares


def safest_and_hemmed_in(stall: Stall) -> Squares:
    return _lowest(stall.safest(), stall.undecided_around)


def safest_and_in_the_open(stall: Stall) -> Squares:
    return _lowest(stall.safest(), lambda square: -stall.undecided_around(square))


PLAYERS: dict[str, Callable[[Stall], Squares]] = {
    "anywhere": lambda stall: stall.undecided,
    "largest group, away from walls": by_tradition,
    "largest group, away from walls and numbers": by_tradition_and_clear_of_numbers,
    "safest, most undecided neighbours": safest_and_in_the_open,
    "safest, fewest undecided neighbours": safest_and_hemmed_in,
}


def next_stall(field: Field, opened: Squares) -> Stall | None:
    """Where proof runs out, or None if it clears the field."""
    while (opened := follow_rules(field, opened).opened) != field.safe:
        position = position_of(field, opened)
        safe, mined, odds, exact = analyse(position)
        if not exact:
            raise RuntimeError("the solver reached its work limit, so the odds are not known")
        if not safe:
            return Stall(position, position.covered & ~mined, odds)
        opened |= safe
    return None


def wins(
    field: Field, stall: Stall | None, choices: Callable[[Stall], Squares], random: Random
) -> bool:
    while stall:
        guess = _one_of(choices(stall), random)
        if holds(field.mines, guess):
            return False
        stall = next_stall(field, stall.position.opened | only(guess))
    return True


def where_to_guess(field: Field, stall: Stall, random: Random) -> Iterator[Finding]:
    yield "first guess: risk by tradition", fmean(stall.odds[s] for s in each(by_tradition(stall)))
    yield "first guess: risk of the safest", stall.odds[next(each(stall.safest()))]
    if stall.largest_group() != stall.undecided:
        held = bool(stall.safest() & stall.largest_group())
        yield "first guess: the largest of several groups holds a safest square", held
    shape, opened = field.shape, stall.position.opened
    loose = stall.undecided & ~shape.spread(opened)
    by_place = {
        place: gather(s for s in each(loose) if shape.neighbours(s).bit_count() == count)
        for count, place in PLACES.items()
    }
    if not all(by_place.values()):
        return
    for place, squares in by_place.items():
        guess = _one_of(squares, random)
        if holds(field.safe, guess):
            blank = holds(field.blanks, guess)
            yield f"safe loose guess, {place}: is a blank", blank
            if blank:
                yield f"squares that a blank opens, {place}", _opens(field, opened, guess)


def when_to_guess(field: Field, start: Square, stall: Stall | None) -> Iterator[Finding]:
    """Follow the first front to get stuck while safe squares remain elsewhere."""
    opened, last = field.flood(only(start)), stall.position.opened if stall else field.safe
    while opened != last:
        position = position_of(field, opened)
        safe, mined, _ = proven(position)
        for front in regions_of(demands_of(position, Known(mined=mined))):
            if not front.squares & safe:
                yield "a stuck front comes free by waiting", bool(front.squares & last)
                return
        opened |= field.flood(safe)


def study(seed: int) -> Iterator[Finding]:
    random = Random(seed)
    width, height, mines = NAMED_SIZES["expert"]
    shape = Shape(width, height)
    start = shape.at(width // 2, height // 2)
    field = finish(deal(shape, mines, start, Kind.LUCK, random.randbytes))
    stall = next_stall(field, only(start))
    yield "needs no guess", stall is None
    for name, choices in PLAYERS.items():
        yield f"wins: {name}", wins(field, stall, choices, random)
    if stall:
        yield from where_to_guess(field, stall, random)
    yield from when_to_guess(field, start, stall)


def main(fields: int) -> None:
    samples = defaultdict(list)
    for seed in range(fields):
        for question, answer in study(seed):
            samples[question].append(answer)
    print("  mean  ± 95 %  samples")
    for question, answers in sorted(samples.items()):
        margin = 1.96 * stdev(answers) / len(answers) ** 0.5 if answers[1:] else float("nan")
        print(f"{fmean(answers):6.3f}  {margin:6.3f}  {len(answers):7}  {question}")


def _opens(field: Field, opened: Squares, square: Square) -> int:
    return (field.flood(only(square)) & ~opened).bit_count()


def _lowest(squares: Squares, measure: Callable[[Square], float]) -> Squares:
    least = min(map(measure, each(squares)))
    return gather(square for square in each(squares) if measure(square) == least)


def _one_of(squares: Squares, random: Random) -> Square:
    return random.choice(list(each(squares)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else FIELDS)
