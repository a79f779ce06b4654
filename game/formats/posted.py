"""Boards as people type and post them: our own field text, or the same in other signs."""

import re
from collections.abc import Sequence

from ..engine.field import Field
from ..engine.grid import Grid
from ..engine.rows import (
    FIELD_SIGNS,
    field_from_rows,
    position_from_rows,
    position_signs,
    squares_signed,
)
from ..engine.shape import LONGEST_SIDE
from ..engine.squares import first
from ..text.files import formats as say
from ..text.message import Message
from .checks import check_mine_total
from .contents import Snapshot
from .errors import Unreadable
from .limits import rectangle
from .lines import MOST_LINES_OF_WORDS, Line, check_signs, rows_among, surest_rows, usual_width
from .own.clue_lines import ClueLine, field_with_clues, grid_in, position_with_clues, switches_in
from .own.field_text import checked_rows, read_field_rows
from .signs import COVERED, FLAG, KIND_OF, MINE, NUMBERS, SAFE, TILE
from .spacing import check_one_board, with_blanks
from .totals import is_total_alone, stated_total, with_total

_OWN_SPELLING = str.maketrans(KIND_OF)


def is_plainly_posted(lines: Sequence[Line]) -> bool:
    """If so, a title that resembles another format is still only a title."""
    last = lines[-1].signs
    if not last.strip(FIELD_SIGNS) or ("#" in last and lines[-1].is_all_signs):
        return True
    return len(surest_rows(lines)) > 1 or bool(_totals_alone(lines))


def read_posted(typed: Sequence[Line], clues: Sequence[ClueLine] = ()) -> Field | Snapshot:
    grid, liar = grid_in(clues), switches_in(clues).liar
    numbers = position_signs(grid, liar).removesuffix("#F-")
    lines = [_with_usual_numbers(line, numbers) for line in typed]
    totals = _totals_alone(lines)
    rows = rows_among(_without_heading(lines, totals) if totals else lines)
    if not rows:
        raise Unreadable(say.NO_ROWS() if totals else say.FOREIGN_TEXT())
    if len(rows) > LONGEST_SIDE:
        rectangle(usual_width(rows), len(rows))
    check_one_board(rows)
    if any(rows[0].number < total.number < rows[-1].number for total in totals):
        raise Unreadable(say.ROW_ABOVE_TOTAL(line=rows[0].number))
    words = [line for line in lines if not rows[0].number <= line.number <= rows[-1].number]
    if not clues:
        rows = with_blanks(rows, next(iter(totals + words), None))
    kinds = {KIND_OF.get(sign) for row in rows for sign in row.signs}
    if _is_position(rows):
        if clues:
            rows = [line for line in typed if rows[0].number <= line.number <= rows[-1].number]
        return _read_position(rows, words, numbers, clues)
    check_signs(rows, "".join(KIND_OF), say.UNKNOWN_FIELD_SIGN)
    if kinds & {COVERED[0], FLAG[0]}:
        raise _blame(rows, COVERED + FLAG, say.COVERED_IN_FIELD)
    field = (_read_solved if kinds & set(NUMBERS[1:]) else _read_unnumbered)(rows, grid)
    # Above our own signs, "Mines 10" is only a title. Other signs may have been misread.
    has_other_signs = any(row.signs.strip(FIELD_SIGNS) for row in rows)
    if has_other_signs and (total := stated_total(words)) is not None:
        check_mine_total(field, total)
    return field_with_clues(field, clues) if clues else field


def _with_usual_numbers(line: Line, numbers: str) -> Line:
    """The search for rows knows no number above 8, and takes a B for a mine."""
    high = numbers[len(NUMBERS) :]
    if not high or line.signs.strip(numbers + "-" + COVERED + FLAG + TILE):
        return line
    return line._replace(signs=line.signs.translate(str.maketrans(high, "8" * len(high))))


def _totals_alone(lines: Sequence[Line]) -> list[Line]:
    """The lines that say nothing else, above the rows or below."""
    outer = {*lines[: MOST_LINES_OF_WORDS + 1], *lines[-MOST_LINES_OF_WORDS:]}
    return sorted(filter(is_total_alone, outer))


def _without_heading(lines: Sequence[Line], totals: Sequence[Line]) -> list[Line]:
    """Above a total that heads the rows, only a line that is just like a row is taken for one."""
    sure, total = surest_rows(lines), totals[0]
    heads_rows = any(row.number > total.number for row in sure)
    heading = [line for line in lines if heads_rows and line.number < total.number]
    dropped = {*totals, *(line for line in heading if line not in sure)}
    return [line for line in lines if line not in dropped]


def _is_position(rows: Sequence[Line]) -> bool:
    """A board with signs of both goes by the commoner, so that the odd sign is the one blamed."""
    signs = "".join(row.signs for row in rows).translate(_OWN_SPELLING)
    covered, mines = signs.count("#") + signs.count("F"), sum(map(signs.count, "*SGQ"))
    if mines:
        return covered >= mines
    return bool(signs.strip(".-")) and any(kind in signs for kind in NUMBERS + "#F" + TILE[0])


def _read_unnumbered(rows: Sequence[Line], grid: Grid) -> Field:
    _check_one_sign(rows, MINE[:-1], SAFE + TILE + "0")
    spelling = _OWN_SPELLING | str.maketrans(dict.fromkeys(TILE + "0", "."))
    return read_field_rows(
        [row._replace(signs=row.signs.translate(spelling)) for row in rows], grid
    )


def _read_solved(rows: Sequence[Line], grid: Grid) -> Field:
    """Mines among their numbers. Any other sign can only be a blank."""
    blanks = SAFE + TILE + "-"
    check_signs(rows, MINE + NUMBERS + blanks, say.NUMBERS_IN_FIELD)
    _check_one_sign(rows, MINE[:-1], blanks)
    signs = _spelt(rows, dict.fromkeys(blanks, "0"), grid)
    field = field_from_rows([re.sub(r"\d", ".", row) for row in signs], grid)
    shown = position_from_rows([row.replace("*", "#") for row in signs], field.mine_total)
    wrong = [square for square, number in shown.numbers.items() if number != field.number(square)]
    if wrong:  # a number is blamed before a blank
        x, y = field.shape.xy(min(wrong, key=lambda square: (not shown.numbers[square], square)))
        raise rows[y].refusal(say.NOT_SOLVED, x)
    return field


def _read_position(
    rows: Sequence[Line], words: Sequence[Line], numbers: str, clues: Sequence[ClueLine]
) -> Snapshot:
    allowed = numbers + "-" + COVERED + FLAG + TILE + SAFE
    check_signs(rows, allowed, say.UNKNOWN_POSITION_SIGN, highest=numbers[-1])
    _check_one_sign(rows, COVERED + TILE, FLAG, SAFE)
    grid, liar = grid_in(clues), switches_in(clues).liar
    signs = _spelt(rows, dict.fromkeys(TILE, "#") | {"B": "B"}, grid)
    position = position_from_rows([row.replace(".", "0") for row in signs], 0, grid, liar)
    # A blank opens all around it, so a dot beside a covered square is something else.
    if dots := squares_signed(signs, "."):
        doubtful = dots & position.shape.spread(position.covered) if position.covered else dots
        if doubtful:
            x, y = position.shape.xy(first(doubtful))
            raise rows[y].refusal(say.BLANK_OR_COVERED, x)
    position = position_with_clues(position, clues)
    flags = squares_signed(signs, "F") | position.rules.given_mines
    return with_total(Snapshot(position, flags), stated_total(words, flags.bit_count()))


def _spelt(rows: Sequence[Line], meanings: dict[str, str], grid: Grid) -> list[str]:
    spelling = _OWN_SPELLING | str.maketrans(meanings)
    return [row.translate(spelling) for row in checked_rows(rows, grid)]


def _check_one_sign(rows: Sequence[Line], *kinds: str) -> None:
    """Two signs for one kind of square are a slip, or mean something that we cannot know."""
    used = {sign for row in rows for sign in row.signs}
    for kind in kinds:
        found = [sign for sign in kind if sign in used]
        if len(found) > 1:
            raise _blame(rows, "".join(found[1:]), say.MIXED_SIGNS, other=found[0])


def _blame(rows: Sequence[Line], signs: str, message: Message, **blanks: object) -> Unreadable:
    places = ((row, x) for row in rows for x, sign in enumerate(row.signs) if sign in signs)
    row, x = next(places)
    return row.refusal(message, x, **blanks)
