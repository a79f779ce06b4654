"""A sum as a player reads it: clues put bounds on groups of squares, and a last one takes them."""

from itertools import permutations, product
from typing import NamedTuple

from ...engine.squares import Squares
from ..solve.clues import Demand
from .sums import Sum


class Bound(NamedTuple):
    """A needy clue puts at least so many `mines` in the `group`; a giver allows at most."""

    clue: Demand
    is_needy: bool
    group: Squares
    mines: int


class Telling(NamedTuple):
    """In a star every bound bears on the `last` clue. In a chain each bears on the next."""

    bounds: tuple[Bound, ...]
    last: Demand
    is_needy: bool
    is_chain: bool = False

    @property
    def rest(self) -> Squares:
        """The last clue's other squares. They are mines if it is needy, and else safe."""
        bearing = self.bounds[-1:] if self.is_chain else self.bounds
        return self.last.unknowns & ~sum(bound.group for bound in bearing)


def telling_of(total: Sum) -> Telling | None:
    """None if the clues overlap in a ring, and can only be added up all at once.

    The best telling ends on a clue whose other squares are all that is proven.
    """
    needy, givers = total.needy, total.givers
    tellings = []
    if len(needy) == 1 and (len(givers) > 1 or total.mined or total.slack):
        tellings.append(_star(needy[0], True, givers))
    elif len(givers) == 1:
        tellings.append(_star(givers[0], False, needy))
    if len(needy) + len(givers) > 2 and not total.slack:
        for is_needy, odd, even in ((True, needy, givers), (False, givers, needy)):
            if len(odd) == 2 and len(even) <= 2:
                for (one, three), (two, *four) in product(permutations(odd), permutations(even)):
                    tellings += filter(None, [_chain([one, two, three, *four], is_needy)])

    def rank(telling: Telling) -> tuple[bool, bool, bool]:
        return telling.rest == total.squares, not telling.is_chain, bool(telling.rest)

    return max(tellings, key=rank, default=None)


def _star(centre: Demand, is_needy: bool, rays: tuple[Demand, ...]) -> Telling:
    bounds, free = [], centre.unknowns
    for ray in rays:
        group = ray.unknowns & free
        free ^= group
        count = ray.most if is_needy else group.bit_count() - ray.to_spare
        bounds.append(Bound(ray, not is_needy, group, count))
    return Telling(tuple(bounds), centre, is_needy)


def _chain(clues: list[Demand], is_needy: bool) -> Telling | None:
    bounds, taken, count = [], 0, 0
    for clue, following in zip(clues, [*clues[1:], None], strict=True):
        free = clue.unknowns & ~taken
        taken = free & following.unknowns if following else 0
        own = (free ^ taken).bit_count()
        count = clue.missing - count - own if is_needy else clue.most - count
        if following:
            bounds.append(Bound(clue, is_needy, taken, count))
            is_needy = not is_needy
    return None if count else Telling(tuple(bounds), clues[-1], is_needy, is_chain=True)
