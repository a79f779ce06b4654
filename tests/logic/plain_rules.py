"""The four rules said again, slowly, with sets of (x, y) and the numbers' own arithmetic.

It reads field text and imports nothing from the game, so it cannot share a fault with it.
"""

from ..engine.plain_grids import rings


def plain_rules(rows, easy=False, grid="squares"):
    """The opened squares and the proven mines where the rules stall."""
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    squares = {square for square, sign in signs.items() if sign != "-"}
    mines = {square for square in squares if signs[square] == "*"}
    ring = rings(grid, len(rows[0]), len(rows))
    around = {square: squares.intersection(ring[square]) for square in squares}
    numbers = {square: len(around[square] & mines) for square in squares - mines}

    opened, proven = {square for square in squares if signs[square] == "S"}, set()
    while unknown := squares - opened - proven:
        clues = {
            square: (unknowns, numbers[square] - len(around[square] & proven))
            for square in opened
            if (unknowns := around[square] & unknown)
        }
        safe, mined = satisfied(clues), full(clues)
        if not (safe or mined or easy):
            safe, mined = compare(clues, around)
        if not (safe or mined or easy):
            safe, mined = counter(unknown, len(mines) - len(proven))
        if not (safe or mined):
            break
        opened |= safe
        proven |= mined
    return opened, proven


def clears(rows, easy=False, grid="squares"):
    opened, _ = plain_rules(rows, easy, grid)
    return len(opened) == sum(sign in ".S" for row in rows for sign in row)


def satisfied(clues):
    return {square for unknowns, missing in clues.values() if missing == 0 for square in unknowns}


def full(clues):
    return {
        square
        for unknowns, missing in clues.values()
        if missing == len(unknowns)
        for square in unknowns
    }


def compare(clues, around):
    safe, mined = set(), set()
    for of_a, missing_a in clues.values():
        for b in {b for square in of_a for b in around[square]} & clues.keys():
            of_b, missing_b = clues[b]
            if of_a & of_b and missing_a - missing_b == len(of_a - of_b):
                mined |= of_a - of_b
                safe |= of_b - of_a
    return safe, mined


def counter(unknown, unproven):
    return unknown if unproven == 0 else set(), unknown if unproven == len(unknown) else set()
