"""Clues as plain sets of (x, y), and the counts of mines that they leave possible in a group."""

from collections import Counter, defaultdict
from itertools import combinations, product
from typing import NamedTuple

from .plain_clues import are_together


class PlainClue(NamedTuple):
    kind: str
    squares: frozenset
    counts: frozenset
    shown: int | None = None
    order: tuple = ()
    together: bool = True

    def allows(self, mines):
        is_ring = self.kind in ("number", "liar")
        lies_right = not self.order or are_together(self.order, mines, is_ring) == self.together
        return len(mines) in self.counts and lies_right


def clues_by_place(board, covered, flags):
    """By the bit that stands for each in a hint: its square, or its turn after the counter."""
    rules, stride, clues = board.rules, board.width + 1, {}

    def clue(kind, squares, order=(), shown=None, off_by=(0,)):
        squares = frozenset(squares) & board.squares
        shown = len(squares & board.mines) if shown is None else shown
        together = are_together(order, board.mines, kind in ("number", "liar"))
        counts = frozenset(shown + by for by in off_by if shown + by >= 0)
        return PlainClue(kind, squares, counts, shown, tuple(order), together)

    for x, y in board.squares - covered - board.quiet:
        ring = board.ring[x, y]
        order = ring if (x, y) in board.places(rules.marked) else ()
        kind, off_by = ("liar", (-1, 1)) if rules.liar else ("number", (0,))
        clues[y * stride + x] = clue(kind, ring, order, board.shown((x, y)), off_by)
    for x, y in board.places(rules.counting_mines) & flags:
        near = {far for at in board.ring[x, y] for far in [at, *board.ring.get(at, ())]}
        clues[y * stride + x] = clue("counting", near - {(x, y)})
    others = [clue("counter", board.squares)]
    for kind, bits, is_marked in rules.totals:
        group = board.places(bits) if kind == "colour" else board.line(kind, *board.places(bits))
        others.append(clue(str(kind), group, group if is_marked else ()))
    others += _blocks(board)
    return clues | dict(enumerate(others, stride * (board.height + 2)))


def _blocks(board):
    shapes = [("quad", [(0, 0), (0, 1), (1, 0), (1, 1)], {1, 2, 3, 4})] * board.rules.quad
    for x, y in [(1, 0), (0, 1), (1, 1), (-1, 1)] * board.rules.no_three:
        shapes.append(("no-three", [(0, 0), (x, y), (2 * x, 2 * y)], {0, 1, 2}))
    found = {}
    for (kind, offsets, counts), y, x in product(shapes, range(board.height), range(board.width)):
        block = {(x + right, y + down) for right, down in offsets}
        if board.grid.endswith("wrap"):
            block = {(x % board.width, y % board.height) for x, y in block}
        if block <= board.squares:
            found.setdefault(frozenset(block), PlainClue(kind, frozenset(block), frozenset(counts)))
    return list(found.values())


def possible(clues, unknown, mined, group=frozenset()):
    """How many new mines the group can hold, in layouts that meet the clues. Empty if none does."""
    probe = PlainClue("probe", frozenset(group), frozenset(range(len(group) + 1)))
    clues, boxes = [*sorted(clues, key=lambda clue: len(clue.squares)), probe], defaultdict(list)
    for square in sorted(unknown):
        if members := tuple(at for at, clue in enumerate(clues) if square in clue.squares):
            boxes[members, square if any(clues[at].order for at in members) else ()].append(square)
    waiting = Counter(at for members, _ in boxes for at in members)
    start = [clue.squares & mined for clue in clues[:-1]] + [frozenset()]
    if not all(waiting[at] or clue.allows(start[at]) for at, clue in enumerate(clues)):
        return set()
    # A clue's state is its count of mines, or the mines themselves if their order matters.
    states = {tuple(s if clue.order else len(s) for s, clue in zip(start, clues, strict=True))}
    for (members, _), squares in sorted(boxes.items()):
        waiting.subtract(members)
        before, states = states, set()
        for state, count in product(before, range(len(squares) + 1)):
            state = list(state)
            for at in members:
                clue = clues[at]
                now = state[at] | set(squares[:count]) if clue.order else state[at] + count
                if (len(now) if clue.order else now) > max(clue.counts):
                    break
                if not waiting[at] and clue is not probe:
                    if not (clue.allows(now) if clue.order else now in clue.counts):
                        break
                    now = None
                state[at] = now
            else:
                states.add(tuple(state))
    return {state[-1] for state in states}


def follows(clues, unknown, mined, safe_claim, mine_claim):
    return possible(clues, unknown, mined, safe_claim) <= {0} and possible(
        clues, unknown, mined, mine_claim
    ) <= {len(mine_claim)}


def some_sum_proves(clues, unknown, mined, most=4):
    """Tries every way to add and subtract so many clues."""
    terms = []
    for clue in clues:
        free = clue.squares & unknown
        if free and (counts := possible([clue._replace(order=())], unknown, mined, free)):
            terms.append((free, min(counts), max(counts)))
    for size in range(1, most + 1):
        for chosen, signs in product(combinations(terms, size), product((1, -1), repeat=size)):
            weights, total = Counter(), 0
            for (free, fewest, highest), sign in zip(chosen, signs, strict=True):
                weights.update(dict.fromkeys(free, sign))
                total += fewest if sign > 0 else -highest
            if any(weights.values()) and (+weights).total() == total:
                return True
    return False
