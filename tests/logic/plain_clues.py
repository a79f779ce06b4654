"""Every kind of clue said again with sets of (x, y), and every layout tried against them.

Of the game it reads only a field's data. Its geometry is that of `plain_grids`.
"""

from itertools import combinations, groupby, product

from ..engine.plain_grids import centre, corners, rings


class PlainBoard:
    def __init__(self, field):
        shape, self.rules = field.shape, field.rules
        self.width, self.height, self.grid = shape.width, shape.height, shape.grid.name
        self.ring = rings(self.grid, self.width, self.height)
        self.squares, self.mines = self.places(shape.squares), self.places(field.mines)
        self.quiet = self.places(field.quiet)

    def places(self, bits):
        return {(x, y) for x, y in self.ring if bits >> y * (self.width + 1) + x & 1}

    def bits(self, places):
        return sum(1 << y * (self.width + 1) + x for x, y in places)

    def shown(self, square):
        count = len(self.mines.intersection(self.ring[square]))
        if not self.rules.liar:
            return count
        return count + 1 if square in self.places(self.rules.high) else count - 1

    def line(self, kind, head):
        """The squares from the head on whose centres lie on one straight line, or in one strip."""
        cells = self.grid.partition("-")[0]
        across = {"row": None, "column": 0, "down-right": 1, "down-left": -1}[kind]

        def lane(place):
            x, y = centre(cells, *place)
            if not across:
                return place[across is None]
            if cells == "triangles":
                return min(x - across * y for x, y in corners(*place))
            return round(y - across * x / (3**0.5 if cells == "hexagons" else 1), 3)

        def along(place):
            return place[0] if across is None else place[1] + across * place[0]

        on_it = (at for at in self.squares if lane(at) == lane(head) and along(at) >= along(head))
        return sorted(on_it, key=along)

    def tests(self, opened, flags=()):
        """A test of a layout for each clue that shows."""
        rules, tests = self.rules, []
        for square in opened - self.quiet:
            off_by = {-1, 1} if rules.liar else {0}
            tests.append(counting(self.ring[square], {self.shown(square) + by for by in off_by}))
            if square in self.places(rules.marked):
                tests.append(self.lying_alike(self.ring[square], is_ring=True))
        for mine in self.places(rules.given_mines):
            tests.append(counting([mine], {1}))
        for mine in self.places(rules.counting_mines) & {*flags, *self.places(rules.given_mines)}:
            near = {far for at in self.ring[mine] for far in [at, *self.ring.get(at, ())]} - {mine}
            tests += counting([mine], {1}), counting(near, {len(near & self.mines)})
        for kind, bits, is_marked in rules.totals:
            group = self.places(bits) if kind == "colour" else self.line(kind, *self.places(bits))
            tests.append(counting(group, {len(self.mines.intersection(group))}))
            tests += [self.lying_alike(group, is_ring=False)] * is_marked
        if rules.quad:
            tests += self.blocks([(0, 0), (0, 1), (1, 0), (1, 1)], {1, 2, 3, 4})
        for x, y in [(0, 1), (1, 0), (1, 1), (1, -1)] if rules.no_three else []:
            tests += self.blocks([(-x, -y), (0, 0), (x, y)], {0, 1, 2})
        return tests

    def lying_alike(self, order, is_ring):
        truly = are_together(order, self.mines, is_ring)
        return lambda mines: are_together(order, mines, is_ring) == truly

    def blocks(self, offsets, counts):
        for x, y in product(range(self.width), range(self.height)):
            block = {(x + right, y + down) for right, down in offsets}
            if self.grid.endswith("wrap"):
                block = {(x % self.width, y % self.height) for x, y in block}
            if block <= self.squares:
                yield counting(block, counts)

    def layouts(self, opened, flags=0):
        """All that fit what shows. Sets go in and come out as the game's integers."""
        opened = self.places(opened)
        tests = self.tests(opened, self.places(flags))
        every = map(set, combinations(self.squares - opened, len(self.mines)))
        return [self.bits(mines) for mines in every if all(test(mines) for test in tests)]


def counting(squares, counts):
    return lambda mines: len(mines.intersection(squares)) in counts


def are_together(order, mines, is_ring):
    mined = [square in mines for square in order]
    runs = sum(is_mine for is_mine, _ in groupby(mined))
    return runs <= 1 or (is_ring and runs == 2 and mined[0] and mined[-1])
