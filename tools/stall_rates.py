"""The mine counts that make each grid feel like the square sizes: `python -m tools.stall_rates`.

A size *feels* the same where single numbers stall as often in a shuffled field. At each stall the
player is given one safe square beside a number. `logic/deal/sizes.py` holds the result.
"""

from bisect import bisect_left
from random import Random

from game.engine.field import Field
from game.engine.grid import GRIDS, SQUARES, Grid
from game.engine.shape import Shape
from game.engine.squares import only
from game.logic.deal.dealing import deal
from game.logic.deal.kinds import Kind
from game.logic.deal.shuffle import Dice
from game.logic.deal.sizes import NAMED_SIZES, Size, mine_range, named_size
from game.logic.solve.rules import follow_rules
from game.logic.work import finish

SHUFFLES = 400


def stalls_in(field: Field, dice: Dice) -> int:
    stalls, (opened, mines) = 0, follow_rules(field, field.outset, easy=True)
    while closed := field.safe & ~opened:
        given = only(dice.one_of(closed & field.shape.spread(opened) or closed))
        stalls, (opened, mines) = stalls + 1, follow_rules(field, opened | given, mines, easy=True)
    return stalls


def stall_rate(size: Size, grid: Grid, shuffles: int = SHUFFLES) -> float:
    shape, source = Shape(size.width, size.height, grid=grid), Random(1).randbytes
    start, dice = shape.at(size.width // 2, size.height // 2), Dice(source)
    fields = (finish(deal(shape, size.mines, start, Kind.LUCK, source)) for _ in range(shuffles))
    return sum(stalls_in(field, dice) for field in fields) / shuffles


def matching_mines(size: Size, grid: Grid, rate: float) -> int:
    counts = mine_range(size.width, size.height, Kind.CERTIFIED)
    at = bisect_left(counts, rate, key=lambda mines: stall_rate(size._replace(mines=mines), grid))
    return counts[min(at, len(counts) - 1)]


def main() -> None:
    rates = {name: stall_rate(size, SQUARES) for name, size in NAMED_SIZES.items()}
    print("stalls on squares:", rates)
    for grid in list(GRIDS.values())[1:]:
        sizes = {name: named_size(name, grid) for name in rates}
        counts = [matching_mines(size, grid, rates[name]) for name, size in sizes.items() if size]
        print(f'"{grid.name}": {tuple(counts)},', flush=True)


if __name__ == "__main__":
    main()
