"""Making a level of the search's candidates: `python -m tools.puzzles.choose LEVEL < CANDIDATES`.

It prints the first 200 that pass the checker and get short hints from the game, easiest first.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from game.engine.field import Field
from game.engine.position import position_of
from game.engine.rows import field_from_rows
from game.engine.squares import first
from game.logic.prove.hints import next_hint
from game.logic.prove.reasons import Hint
from game.modes.puzzles.library import NUMBERS

from . import checker

Rows = list[str]


def hints_through(field: Field, *, nearby: bool) -> Iterator[Hint]:
    """The hints of a player who does as each says. The page asks for one near the last move."""
    opened, flags, near = field.given, 0, None
    while opened != field.safe:
        hint = next_hint(position_of(field, opened), flags, 0, near)
        if not hint or not hint.safe | hint.mined:
            raise ValueError("the hints stop short")
        yield hint
        opened, flags = opened | field.flood(hint.safe), flags | hint.mined
        near = first(hint.safe | hint.mined) if nearby else None


def is_short(hint: Hint) -> bool:
    """The counter is one of the numbers, and supposing a square is the one split."""
    return hint.suppositions <= 1 and hint.clue_count <= checker.MOST_NUMBERS


def choose(level: int, candidates: Iterable[Rows]) -> list[Rows]:
    distinct = {tuple(checker.plainest_turn(rows)): rows for rows in candidates}
    fit = (rows for rows in distinct.values() if _is_fit(level, rows))
    chosen = sorted(islice(fit, len(NUMBERS)), key=_difficulty)
    if len(chosen) < len(NUMBERS):
        raise ValueError(f"only {len(chosen)} candidates are fit")
    if level == 1:
        lesson = next(filter(_opens_a_quiet_square_first, chosen))
        chosen.sort(key=lambda rows: rows is not lesson)
    return chosen


def _is_fit(level: int, rows: Rows) -> bool:
    field = field_from_rows(rows)
    return not any(checker.faults(level, rows)) and all(
        is_short(hint) for nearby in (False, True) for hint in hints_through(field, nearby=nearby)
    )


def _difficulty(rows: Rows) -> tuple[int, int]:
    """A deep stall counts as three. Among equals, proofs of more numbers are harder."""
    stalls, deep = checker.count(rows, checker.by_all_layouts)
    hints = hints_through(field_from_rows(rows), nearby=False)
    return stalls + 2 * deep, sum((hint.clues.bit_count() - 1) ** 2 for hint in hints)


def _opens_a_quiet_square_first(rows: Rows) -> bool:
    field = field_from_rows(rows)
    hints = hints_through(field, nearby=False)
    return bool(next(hint.safe for hint in hints if hint.safe) & field.quiet)


if __name__ == "__main__":
    for puzzle in choose(int(sys.argv[1]), (line.split()[-1].split("/") for line in sys.stdin)):
        print("/".join(puzzle))
