"""A census counts every layout that fits a position and its mine total.

Regions are counted apart, and the mine total ties them to each other and to the *loose* squares,
which are under no other clue. All counts are whole numbers, so a proof never rests on rounding.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import comb

from ...engine.position import Position
from ...engine.squares import Squares
from ..work import Work
from .clues import NOTHING, Demand, ImpossiblePosition, Known, Misfit, union
from .effort import Budget, OutOfWork
from .regions import Region, counts_allowed, finding_regions, pick

WORK_LIMIT = 400_000  # for each sweep, forwards and backwards


class Census:
    """The layouts that fit what is known, the mine total and the clues given, which may be few.

    A region too tangled to count is treated as loose squares. That only adds layouts, so whatever
    is still proven is true.
    """

    def __init__(self, position: Position, known: Known) -> None:
        """It is of no use until `counting` has run."""
        self.position = position
        self.known = known
        self.mines_left = position.mine_total - known.mined.bit_count()
        self.loose = position.covered & ~known.squares
        self.regions: list[Region] = []
        self.exact = True
        self._proven: Known | None = None

    def counting(self, clues: Sequence[Demand], budget: Budget) -> Work[None]:
        regions = yield from finding_regions(clues)
        for region in sorted(regions, key=lambda region: len(region.boxes)):
            yield from self._count(region, budget)
        self._totals = self._totals_given(NOTHING)
        self._check_total()

    def proving(self) -> Work[Known]:
        self._proven = self._proven or (yield from self._proving())
        return self._proven

    def _proving(self) -> Work[Known]:
        safe, mined = self.known
        budget = Budget(WORK_LIMIT)
        wanted = 1 << self.mines_left  # what the regions not yet visited could be left to hold
        for region, totals in zip(self.regions[::-1], self._totals[-2::-1], strict=True):
            possible = {mines: 1 for mines in region.ways if wanted >> mines & totals}
            wanted = union([wanted >> mines for mines in region.ways])
            layouts = sum(region.ways[mines] for mines in possible)
            try:
                boxes = yield from region.weighing(possible, budget)
            except OutOfWork:
                self.exact = False
                continue
            for squares, mines in boxes:
                if not mines:
                    safe |= squares
                elif mines == layouts * squares.bit_count():
                    mined |= squares
        wanted &= self._totals[0]
        if wanted == 1:
            safe |= self.loose
        elif wanted == 1 << self.loose.bit_count():
            mined |= self.loose
        return Known(safe, mined)

    def weighing(self) -> Work[tuple[Known, list[tuple[Squares, float]]] | None]:
        """What is proven, and the other squares with their chances. None at the work limit."""
        with suppress(OutOfWork):
            if self.exact:
                return self._chances(*(yield from self._weigh()))
        return None

    def _chances(
        self, layouts: int, boxes: list[tuple[Squares, int]]
    ) -> tuple[Known, list[tuple[Squares, float]]]:
        safe, mined = self.known
        chances = []
        for squares, mines in boxes:
            room = layouts * squares.bit_count()
            if not mines:
                safe |= squares
            elif mines == room:
                mined |= squares
            else:
                chances.append((squares, mines / room))
        return Known(safe, mined), chances

    def layout(self, given: Known = NOTHING, like: Squares = 0) -> Squares | None:
        """The mines of a layout that fits, keeps to `given` and follows `like` where it can."""
        layout, left = self.known.mined, self.mines_left
        all_totals = self._totals_given(given)
        if not all_totals[-1] >> left & 1:
            return None
        for region, totals in zip(self.regions[::-1], all_totals[-2::-1], strict=True):
            liked = (region.squares & like).bit_count()
            _, mines = min(
                (abs(mines - liked), mines)
                for mines in region.counts(given)
                if mines <= left and totals >> left - mines & 1
            )
            layout |= region.layout(mines, given, like)
            left -= mines
        return layout | pick(self.loose, left, given, like)

    def _totals_given(self, given: Known) -> list[int]:
        """Bit n of an entry: the loose squares and the regions before it can hold n mines."""
        totals = [counts_allowed(self.loose, given)]
        for region in self.regions:
            totals.append(union(totals[-1] << mines for mines in region.counts(given)))
        return totals

    def _count(self, region: Region, budget: Budget) -> Work[None]:
        try:
            yield from region.counting(budget)
        except OutOfWork:
            self.exact = False
            return
        if region.unmet is not None:
            raise ImpossiblePosition(self.position, Misfit.CLASH, region.unmet)
        self.regions.append(region)
        self.loose ^= region.squares

    def _check_total(self) -> None:
        total = self.position.mine_total
        totals = self._totals[-1] << self.known.mined.bit_count()
        fewest, most = (totals & -totals).bit_length() - 1, totals.bit_length() - 1
        if total < fewest:
            raise ImpossiblePosition(self.position, Misfit.TOTAL_TOO_LOW, limit=fewest)
        if total > most:
            raise ImpossiblePosition(self.position, Misfit.TOTAL_TOO_HIGH, limit=most)
        if not totals >> total & 1:
            raise ImpossiblePosition(self.position, Misfit.TOTAL_SKIPPED)

    def _weigh(self) -> Work[tuple[int, list[tuple[Squares, int]]]]:
        """The weight of all layouts, and for each box that of its mines, on the same scale.

        Lists here are indexed by *extra* mines: those beyond the fewest that the regions need.
        """
        budget = Budget(WORK_LIMIT)
        spare = self.mines_left - sum(min(region.ways) for region in self.regions)
        heads = [[1]]  # layouts of the regions before each one
        for region in self.regions:
            budget.spend(len(heads[-1]) * len(region.ways))
            heads.append(_extend(heads[-1], region))
            if budget.is_pause_due():
                yield
        all_regions = heads.pop()
        tail = _loose_weights(self.loose.bit_count(), spare, len(all_regions))
        weights = [ways * weight for ways, weight in zip(all_regions, tail, strict=True)]
        loose_mines = sum(weight * (spare - extra) for extra, weight in enumerate(weights))
        boxes = [(self.loose, loose_mines)] if self.loose else []
        for region, head in zip(self.regions[::-1], heads[::-1], strict=True):
            fewest = min(region.ways)
            budget.spend_on_products(
                len(head) * len(region.ways), max(head).bit_length(), max(tail).bit_length()
            )
            outside = dict.fromkeys(region.ways, 0)
            longer_tail = [0] * len(head)
            for mines, ways in region.ways.items():
                for extra, head_ways in enumerate(head):
                    weight = tail[extra + mines - fewest]
                    outside[mines] += head_ways * weight
                    longer_tail[extra] += ways * weight
            tail = longer_tail
            boxes += yield from region.weighing(outside, budget)
        return sum(weights), boxes


def _extend(head: list[int], region: Region) -> list[int]:
    fewest = min(region.ways)
    longer = [0] * (len(head) + max(region.ways) - fewest)
    for mines, ways in region.ways.items():
        for extra, head_ways in enumerate(head, mines - fewest):
            longer[extra] += head_ways * ways
    return longer


def _loose_weights(squares: int, spare: int, length: int) -> list[int]:
    """The ways to put `spare` mines on the squares, then one fewer, and so on."""
    weights = [0] * length
    most = min(spare, squares)
    ways = comb(squares, most)
    for mines in range(most, max(spare - length, -1), -1):
        weights[spare - mines] = ways
        ways = ways * mines // (squares - mines + 1)
    return weights
