"""Making a level of the search's candidates: `python -m tools.puzzles.choose LEVEL < CANDIDATES`.

It prints the first 200 that pass the checker and get short hints from the game, easiest first.
"""

import sys
from collections.abc import Iterable
from itertools import islice

from game.engine.rows import field_from_rows
from game.logic.prove.hints import hints_through

from ..packs.promises import has_short_hints
from . import checker

Rows = list[str]
_IN_A_LEVEL = 200


def choose(level: int, candidates: Iterable[Rows]) -> list[Rows]:
    distinct = {tuple(checker.plainest_turn(rows)): rows for rows in candidates}
    fit = (rows for rows in distinct.values() if _is_fit(level, rows))
    chosen = sorted(islice(fit, _IN_A_LEVEL), key=_difficulty)
    if len(chosen) < _IN_A_LEVEL:
        raise ValueError(f"only {len(chosen)} candidates are fit")
    if level == 1:
        lesson = next(filter(_opens_a_quiet_square_first, chosen))
        chosen.sort(key=lambda rows: rows is not lesson)
    return chosen


def _is_fit(level: int, rows: Rows) -> bool:
    return not any(checker.faults(level, rows)) and has_short_hints(field_from_rows(rows))


def _difficulty(rows: Rows) -> tuple[int, int]:
    """A deep stall counts as three. Among equals, proofs of more numbers are harder."""
    stalls, deep = checker.count(rows, checker.by_all_layouts)
    hints = hints_through(field_from_rows(rows), nearby=False)
    return stalls + 2 * deep, sum((hint.clues.bit_count() - 1) ** 2 for hint, _ in hints)


def _opens_a_quiet_square_first(rows: Rows) -> bool:
    field = field_from_rows(rows)
    hints = hints_through(field, nearby=False)
    return bool(next(hint.safe for hint, _ in hints if hint.safe) & field.quiet)


if __name__ == "__main__":
    for puzzle in choose(int(sys.argv[1]), (line.split()[-1].split("/") for line in sys.stdin)):
        print("/".join(puzzle))
