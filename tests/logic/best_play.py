"""Best play by brute force, from the rows of a position. It shares no code with the game."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from ..engine.plain_grids import rings

NUMBERS = "0123456789ABC"


def around(rows, place, grid):
    ring = rings(grid, len(rows[0]), len(rows))
    return {(x, y) for x, y in ring[place] if (x, y) in ring and rows[y][x] != "-"}


def signed(rows, signs):
    return [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in signs]


def layouts_of(rows, mines, grid):
    """Each set of mines that fits, found by meeting the numbers one by one, and then the total."""
    covered = set(signed(rows, "#F"))
    demands = [
        (around(rows, (x, y), grid) & covered, int(rows[y][x], 16))
        for x, y in signed(rows, NUMBERS)
    ]
    layouts, decided = [frozenset()], set()
    for places, count in [*demands, (covered, mines)]:
        layouts = [
            layout.union(more)
            for layout in layouts
            if count >= len(layout & places)
            for more in combinations(sorted(places - decided), count - len(layout & places))
        ]
        decided |= places
    return layouts


class BestPlay:
    def __init__(self, rows, mines, hit=frozenset(), grid="squares"):
        self.rows, self.mines, self.grid = rows, mines, grid
        self.layouts = tuple(layout for layout in layouts_of(rows, mines, grid) if hit <= layout)
        self._around = {place: around(rows, place, grid) for place in signed(rows, "#F")}
        self.risks = {
            place: Fraction(sum(place in layout for layout in self.layouts), len(self.layouts))
            for place in self._around
        }
        self._wins = cache(self._wins)

    def chances(self):
        """For each covered square, the chance of winning by opening it and then playing best."""
        return {
            place: Fraction(sum(map(self._wins, self.outcomes(place))), len(self.layouts))
            for place in self._around
        }

    def outcomes(self, place, layouts=None):
        """The layouts in which a square is safe, parted by the number that it shows."""
        by_number = defaultdict(list)
        for layout in layouts or self.layouts:
            if place not in layout:
                by_number[len(self._around[place] & layout)].append(layout)
        return [tuple(part) for part in by_number.values()]

    def _wins(self, layouts):
        if len(layouts) == 1:
            return 1
        # A square that is safe in all the layouts, and shows one number in all, changes nothing.
        choices = (self.outcomes(place, layouts) for place in self._around)
        return max(sum(map(self._wins, parts)) for parts in choices if parts != [layouts])


def forced_guesses(random, most_covered=12, most_layouts=60, grid="squares"):
    """Without end, the small positions in which a lucky player of dense fields has to guess."""
    while True:
        width, height = random.randint(2, 7), random.randint(2, 6)
        width, height = (6, 6) if grid.endswith("wrap") else (width, height)
        hole_rate, density = random.choice([0, 0, 0.15]), random.uniform(0.15, 0.4)
        rows = [
            "".join("-" if random.random() < hole_rate else "#" for _ in range(width))
            for _ in range(height)
        ]
        mines = {place for place in signed(rows, "#") if random.random() < density}
        while safe := [place for place in signed(rows, "#") if place not in mines]:
            if len(safe) <= most_covered // 2 and signed(rows, NUMBERS):
                play = BestPlay(list(rows), len(mines), grid=grid)
                undecided = [risk for risk in play.risks.values() if risk < 1]
                safe = [place for place in safe if not play.risks[place]] or safe
                is_small = len(undecided) <= most_covered and len(play.layouts) <= most_layouts
                if all(undecided) and is_small:
                    yield play
            x, y = random.choice(safe)
            rows[y] = f"{rows[y][:x]}{len(around(rows, (x, y), grid) & mines):X}{rows[y][x + 1 :]}"
