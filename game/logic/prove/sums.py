"""Proofs by counting: add some clues and subtract others.

The needy clues are added, each at the fewest mines that it allows, and the givers are subtracted,
each at its most. A square's weight is how often it was added, less how often it was subtracted. If
the total leaves no slack, those of positive weight are mines and those of negative weight are safe.
With less than none, the clues cannot all hold.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ...engine.position import Position
from ...engine.squares import Squares
from ..solve.clues import Demand, Known, counter_of, demands_of, squares_of
from ..solve.effort import Budget
from ..solve.steps import Rule
from ..work import Work

MOST_TERMS = 4
_PACKINGS_KEPT = 16

# The squares whose weight, on one side of 0, is at least 1, at least 2, and so on.
_Layers: TypeAlias = tuple[Squares, ...]
# A bit for each needy clue and for each giver, by its index, and then the weights up and down.
_Partial: TypeAlias = tuple[int, int, _Layers, _Layers]


class Sum(NamedTuple):
    needy: tuple[Demand, ...]
    givers: tuple[Demand, ...]
    safe: Squares
    mined: Squares
    slack: int
    twice: Squares = 0  # the mines of a weight over 1

    @property
    def rule(self) -> Rule:
        return Rule.DEEP

    @property
    def numbers(self) -> tuple[Demand, ...]:
        return self.needy + self.givers

    @property
    def clues(self) -> Squares:
        return squares_of(self.numbers)

    @property
    def squares(self) -> Squares:
        return self.safe | self.mined


def sum_of(needy: Sequence[Demand], givers: Sequence[Demand]) -> Sum:
    up: _Layers = (0,)
    down: _Layers = (0,)
    for clue in needy:
        up, down = _weighted(up, down, clue.unknowns)
    for clue in givers:
        down, up = _weighted(down, up, clue.unknowns)
    wanted = sum(clue.missing for clue in needy) - sum(clue.most for clue in givers)
    slack = sum(layer.bit_count() for layer in up) - wanted
    return Sum(tuple(needy), tuple(givers), down[0], up[0], slack, up[1] if up[1:] else 0)


def smallest_sums(position: Position, known: Known, guide: Known) -> Work[list[Sum]]:
    """All sums that prove a square with the fewest clues, if that is from two to `MOST_TERMS`.

    A sum can only prove what is so. The `guide` says what may be: it is all that is provable, or
    any one layout that fits. Each square weighted against the guide must be cancelled by a further
    clue that has it, which leaves the search few choices.
    """
    clues = [*demands_of(position, known), counter_of(position, known)]
    # A bound that any layout would meet adds nothing, and most rules have one.
    can_need = [at for at, clue in enumerate(clues) if clue.missing]
    can_give = [at for at, clue in enumerate(clues) if clue.most < clue.unknowns.bit_count()]
    touching: dict[Squares, list[int]] = {}  # for a square, the givers; for its negative, the needy
    budget = Budget()
    partials: list[_Partial] = [
        (1 << at, 0, (clues[at].unknowns,), (0,))
        for at in can_need
        if clues[at].unknowns & guide.mined
    ]
    partials += [
        (0, 1 << at, (0,), (clues[at].unknowns,))
        for at in can_give
        if clues[at].unknowns & guide.safe
    ]
    for terms in range(2, MOST_TERMS + 1):
        longer: dict[tuple[int, int], _Partial] = {}
        for needy, givers, up, down in partials:
            too_high, too_low = up[0] & ~guide.mined, down[0] & ~guide.safe
            if terms == MOST_TERMS and too_high and too_low:
                continue
            wrong = too_high or too_low
            square = wrong & -wrong
            wanted, able = (square, can_give) if too_high else (-square, can_need)
            if wanted not in touching:
                touching[wanted] = [at for at in able if clues[at].unknowns & square]
                budget.spend(len(able) // 16)
            for index in touching[wanted]:
                term, squares = 1 << index, clues[index].unknowns
                if (needy | givers) & term or (terms == MOST_TERMS and wrong & ~squares):
                    continue
                key = (needy, givers | term) if too_high else (needy | term, givers)
                if key not in longer:
                    weights = (
                        _weighted(down, up, squares)[::-1]
                        if too_high
                        else _weighted(up, down, squares)
                    )
                    longer[key] = (*key, weights[0], weights[1])
            yield from budget.spending(1 + 2 * len(touching[wanted]))
        partials = list(longer.values())
        settled = (
            sum_of(_chosen(clues, needy), _chosen(clues, givers))
            for needy, givers, up, down in partials
            if up[0] | down[0] and not (up[0] & ~guide.mined or down[0] & ~guide.safe)
        )
        if found := [total for total in settled if not total.slack]:
            return found
    return []


def smallest_stars(position: Position, known: Known) -> Work[list[Sum]]:
    """Most of the `smallest_sums`, for a position too tangled to give a guide."""
    clues, found, budget = demands_of(position, known), [], Budget()
    for centre in (*clues, counter_of(position, known)):
        others = [clue for clue in clues if clue.unknowns & centre.unknowns and clue is not centre]
        found += [total for total in stars(centre, others) if not total.slack]
        yield from budget.spending(len(clues) // 16 + 4 * len(others))
    fewest = min([MOST_TERMS, *(len(total.numbers) for total in found)])
    return [total for total in found if len(total.numbers) == fewest]


def stars(centre: Demand, others: Sequence[Demand]) -> Iterator[Sum]:
    """Sums of one clue against any number of others, which leave no slack or less.

    This needs no guide, so it serves under a supposition, where no layout may fit.
    """
    for is_needy in (True, False):
        slack = centre.to_spare if is_needy else centre.most
        tolls = [(other, other.most if is_needy else other.to_spare) for other in others]
        gains = [(other.unknowns & centre.unknowns).bit_count() - toll for other, toll in tolls]
        if sum(gain for gain in gains if gain > 0) < slack:
            continue
        useful = [pair for pair, gain in zip(tolls, gains, strict=True) if gain > 0]
        if not (rays := _pack(centre.unknowns, useful)):
            continue
        total = _star(centre, rays, is_needy)
        for ray in rays[::-1] if total.slack < 0 else ():
            fewer = [other for other in rays if other is not ray]
            if (smaller := _star(centre, fewer, is_needy)).slack < 0:
                total, rays = smaller, fewer
        if total.slack < 0 or (not total.slack and total.squares):
            yield total


def _star(centre: Demand, rays: Sequence[Demand], is_needy: bool) -> Sum:
    return sum_of([centre], rays) if is_needy else sum_of(rays, [centre])


def _pack(within: Squares, tolls: Sequence[tuple[Demand, int]]) -> list[Demand]:
    """Clues that take up much slack: each gains its squares that are still free, less its toll."""
    ahead = [0]
    for clue, _ in tolls[:0:-1]:
        ahead.append(ahead[-1] | clue.unknowns)
    # Of the packings that leave the same squares to the clues ahead, only the best matters.
    packings: list[tuple[int, Squares, list[Demand]]] = [(0, within, [])]
    for clue, toll in tolls:
        wanted = ahead.pop()
        packings += [
            (total + gain, free & ~clue.unknowns, [*chosen, clue])
            for total, free, chosen in packings
            if (gain := (free & clue.unknowns).bit_count() - toll) > 0
        ]
        packings.sort(key=lambda packing: (-packing[0], len(packing[2])))
        best = {}
        for packing in packings:
            if packing[1] & wanted not in best:
                best[packing[1] & wanted] = packing
        packings = list(best.values())[:_PACKINGS_KEPT]
    return packings[0][2]


def _weighted(more: _Layers, less: _Layers, squares: Squares) -> tuple[_Layers, _Layers]:
    """Move the weight of some squares by one, towards the side of `more`."""
    if cancelled := squares & less[0]:
        below = zip(less, (*less[1:], 0), strict=True)
        less = tuple([layer ^ cancelled & (layer ^ deeper) for layer, deeper in below])
    rising, layers = squares ^ cancelled, []
    for layer in more:
        layers.append(layer | rising)
        rising &= layer
    return (*layers, rising) if rising else tuple(layers), less


def _chosen(clues: Sequence[Demand], indices: int) -> list[Demand]:
    chosen = []
    while indices:
        chosen.append(clues[(indices & -indices).bit_length() - 1])
        indices &= indices - 1
    return chosen
