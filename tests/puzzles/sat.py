"""A puzzle's JSON as a formula for a SAT solver. It shares no code or geometry with the game.

Each clue has a switch, so one solver answers for any choice of clues.
"""

from itertools import combinations, count

from pysat.card import CardEnc
from pysat.solvers import Minisat22

AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
COUNTER = ("counter",)


def ring(grid, x, y):
    """Squares and hexagons go round in order."""
    if grid == "hexagons":
        up, down = y - 1 + x % 2, y + x % 2
        return [(x, y - 1), (x + 1, up), (x + 1, down), (x, y + 1), (x - 1, down), (x - 1, up)]
    if grid == "knight":
        steps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    elif grid == "triangles":
        base = 1 if (x + y) % 2 == 0 else -1
        steps = [(a, 0) for a in (-2, -1, 1, 2)] + [(a, base) for a in range(-2, 3)]
        steps += [(a, -base) for a in (-1, 0, 1)]
    else:
        steps = AROUND
    return [(x + a, y + b) for a, b in steps]


def count_runs(places, mines):
    return sum(at in mines and places[i - 1] not in mines for i, at in enumerate(places))


class Formula:
    def __init__(self, puzzle):
        rows = puzzle["rows"]
        signs = {(x, y): s for y, row in enumerate(rows) for x, s in enumerate(row) if s != "-"}
        self.mines, self.given, self.quiet = ({at for at in signs if signs[at] == s} for s in "*GQ")
        self.safe = set(signs) - self.mines
        self._fresh = count(1)
        self._mined = {at: next(self._fresh) for at in signs}
        self._solver = Minisat22()
        self.switches = {}
        self.ideas = {}  # the keys of the clues that each idea adds
        self._count(self._switch(COUNTER), list(signs), puzzle["mines"])
        for at in self.safe - self.quiet:
            self._number(puzzle, at)
        for total in puzzle.get("totals", []):
            cells = frozenset(map(tuple, total))
            switch = self._switch(("total", cells), "totals")
            self._count(switch, cells, len(cells & self.mines))
        if "quad" in puzzle.get("rules", []):
            self._blocks("quad", [[(0, 0), (1, 0), (0, 1), (1, 1)]], 1)
        if "no-three" in puzzle.get("rules", []):
            self._blocks("no-three", [[(-a, -b), (0, 0), (a, b)] for a, b in AROUND[:4]], -1)

    def fits_its_mines(self):
        return self._solver.solve([*self.switches.values(), *self._facts(self._mined)])

    def proves(self, keys, known, cell):
        """Whether these clues, with the `known` cells, leave a cell no other way to be."""
        supposed = [*map(self.switches.get, keys), *self._facts(known), -self._facts([cell])[0]]
        return not self._solver.solve(supposed)

    def can_be_cleared(self, without=()):
        opened = set(self.given)
        keys = [key for key in self.switches if key not in without]
        while left := self.safe - opened:
            shown = [key for key in keys if key[0] not in ("number", "mark") or key[1] in opened]
            found = set()
            while left:
                if self.proves(shown, opened, cell := left.pop()):
                    found.add(cell)
                else:
                    model = self._solver.get_model()
                    left = {at for at in left if model[self._mined[at] - 1] < 0}
            if not found:
                return False
            opened |= found
        return True

    def _facts(self, cells):
        return [self._mined[at] * (1 if at in self.mines else -1) for at in cells]

    def _switch(self, key, idea=None):
        if idea:
            self.ideas.setdefault(idea, set()).add(key)
        return self.switches.setdefault(key, next(self._fresh))

    def _count(self, switch, cells, mines):
        if not 0 <= mines <= len(cells):
            self._solver.add_clause([-switch])
        elif cells:
            top = next(self._fresh)
            encoded = CardEnc.equals([self._mined[at] for at in cells], mines, top_id=top)
            self._fresh = count(max(top, encoded.nv) + 1)
            for clause in encoded.clauses:
                self._solver.add_clause([-switch, *clause])

    def _number(self, puzzle, at):
        places = ring(puzzle["grid"], *at)
        cells = [place for place in places if place in self._mined]
        true, switch = len(self.mines.intersection(cells)), self._switch(("number", at))
        if "liar" in puzzle.get("rules", []):
            shown = true + (1 if list(at) in puzzle["high"] else -1)
            assert shown >= 0
            lower, higher = next(self._fresh), next(self._fresh)
            self._solver.add_clause([-switch, lower, higher])
            self._count(lower, cells, shown - 1)
            self._count(higher, cells, shown + 1)
        else:
            self._count(switch, cells, true)
        if list(at) in puzzle.get("marked", []):
            mark, apart = self._switch(("mark", at), "marked"), count_runs(places, self.mines) > 1
            for mines in combinations(cells, true):
                if (count_runs(places, mines) > 1) != apart:
                    self._solver.add_clause([-mark, *(-self._mined[mine] for mine in mines)])

    def _blocks(self, rule, patterns, sign):
        for x, y in self._mined:
            for pattern in patterns:
                cells = frozenset((x + a, y + b) for a, b in pattern)
                if cells <= self._mined.keys():
                    switch = self._switch((rule, cells), rule)
                    self._solver.add_clause([-switch, *(sign * self._mined[at] for at in cells)])
