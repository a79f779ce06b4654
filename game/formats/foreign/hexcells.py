"""Hexcells levels, as the SixCells editor writes them and as forums show them.

Five lines head 33 rows of 33 pairs of characters. A row of the file is half a cell high.
"""

import re
from typing import NamedTuple

from ...engine.clues import ClueKind, Total
from ...engine.field import Field
from ...engine.grid import GRIDS
from ...engine.rule_checks import BrokenRule
from ...engine.rules import Rules
from ...engine.shape import Shape
from ...engine.squares import Squares, gather, only
from ...text.files import clues
from ...text.files import formats as say
from ..contents import LONGEST_ABOUT, LONGEST_NAME, Labelled
from ..errors import Unreadable, excerpt

_SIDE = 33
_HEADER = r"(?im)^[> \t\xa0`\"]{0,40}hexcells level v(\d{1,9})[^\w\n]{0,80}$"
_LINES = {"|": ClueKind.COLUMN, "\\": ClueKind.DOWN_RIGHT, "/": ClueKind.DOWN_LEFT}
_CELLS, _SHOWS = "oOxX", ".+cn"
_MOST_LINES = 20 + 2 * _SIDE  # a forum may put an empty line after each
_ENTITY = r"&(?:#(\d{1,6})|#x([\da-fA-F]{1,5})|(amp|lt|gt|quot|apos|nbsp));"
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'", "nbsp": " "}


class _Pair(NamedTuple):
    x: int
    y: int
    kind: str
    shows: str


def looks_like_level(text: str) -> bool:
    return bool(re.search(_HEADER, text))


def read_level(text: str) -> Labelled:
    """The first level of the text."""
    header, *others = re.finditer(_HEADER, text)
    if header[1] != "1":
        raise Unreadable(say.UNKNOWN_VERSION(format="Hexcells", version=header[1]))
    typed = text[header.end() + 1 : others[0].start() if others else None].split("\n", _MOST_LINES)
    margin = r"^[>\s]*" if ">" in header[0] else r"^\s*"
    lines = [
        (number, _unescaped(re.sub(margin, "", line[:1000])).strip())
        for number, line in enumerate(typed[:_MOST_LINES], text.count("\n", 0, header.end()) + 2)
    ]
    words, rows = _words_and_rows(lines)
    name, author, *about = *words, "", ""
    return Labelled(
        _field_of([pair for y, row in enumerate(rows) for pair in _pairs_in(y, *row)]),
        excerpt(name, LONGEST_NAME),
        author=excerpt(author, LONGEST_NAME),
        about=excerpt(" ".join(about), LONGEST_ABOUT),
    )


def _words_and_rows(lines: list[tuple[int, str]]) -> tuple[list[str], list[tuple[int, str]]]:
    """Empty lines get lost and added in pasting, so the rows are found by their look."""
    filled = [(number, line.replace("…", "...")) for number, line in lines if line]
    like_rows = [index for index, (_, line) in enumerate(filled) if _looks_like_a_row(line)]
    if not like_rows:
        raise Unreadable(say.CUT_OFF(format="Hexcells"))
    start, end = like_rows[0], like_rows[-1] + 1
    if start < 4 and end - start > _SIDE:  # the free text may be a row of dots
        start = min(end - _SIDE, 4)
    rows = filled[start:end]
    if len(rows) != _SIDE:
        raise Unreadable(say.WRONG_ROW_COUNT(height=_SIDE, found=len(rows)))
    words = [line for number, line in lines if number < rows[0][0]]
    return words if len(words) <= 4 else list(filter(None, words)), rows


def _looks_like_a_row(line: str) -> bool:
    return sum(map(line.count, [*_LINES, *_CELLS, *_SHOWS])) > max(_SIDE, len(line) * 3 // 4)


def _pairs_in(y: int, number: int, row: str) -> list[_Pair]:
    row = row.strip('`",; \t')
    if len(row) != 2 * _SIDE:
        raise Unreadable(say.RAGGED_ROW(line=number, found=len(row), width=2 * _SIDE))
    for column, sign in enumerate(row):
        if sign not in (_SHOWS if column % 2 else [".", *_CELLS, *_LINES]):
            raise Unreadable(say.UNKNOWN_SIGN(line=number, sign=excerpt(sign), column=column + 1))
    pairs = (_Pair(x, y, row[2 * x], row[2 * x + 1]) for x in range(_SIDE))
    return [pair for pair in pairs if pair.kind != "."]


def _field_of(pairs: list[_Pair]) -> Field:
    """A line's total keeps its place, as a hole at the head of the line."""
    parities = {(x + y) % 2 for x, y, kind, _ in pairs if kind in _CELLS}
    if len(parities) != 1:
        raise Unreadable(say.HALF_A_CELL_APART() if parities else say.ONLY_HOLES())
    # Half a cell off the grid, a column still counts the cells below it, and a slope meets none.
    lowered = (pair._replace(y=pair.y + 1) for pair in pairs if pair.kind == "|")
    pairs = [pair for pair in [*pairs, *lowered] if (pair.x + pair.y) % 2 in parities]
    left = min(pair.x for pair in pairs)
    top = min(y - (x - left) % 2 for x, y, _, _ in pairs)
    pairs = [pair._replace(x=pair.x - left, y=(pair.y - top) // 2) for pair in pairs]
    width, height = (1 + max(side) for side in zip(*((x, y) for x, y, _, _ in pairs), strict=True))
    whole = Shape(width, height, grid=GRIDS["hexagons"])

    def signed(kinds: str, shows: str = _SHOWS) -> Squares:
        return gather(whole.at(p.x, p.y) for p in pairs if p.kind in kinds and p.shows in shows)

    shape = whole.without(whole.squares ^ signed(_CELLS))
    totals = [
        Total(_LINES[kind], only(whole.at(x, y)), shows != "+")
        for x, y, kind, shows in pairs
        if kind in _LINES and shows != "."
    ]
    rules = Rules(
        no_flood=True,
        marked=signed("oO", "cn"),
        given_mines=signed("X"),
        counting_mines=signed("xX", "+cn"),
        totals=tuple(total for total in totals if total.in_order(shape)),
    )
    try:
        return Field(shape, signed("xX"), None, signed("O"), signed("oO", "."), rules)
    except BrokenRule as broken:
        raise Unreadable(clues.refusal(broken)) from broken


def _unescaped(line: str) -> str:
    """The entities that forums write. The library's table of them all would add to the download."""

    def meant(entity: re.Match[str]) -> str:
        decimal, hexadecimal, name = entity.groups()
        return _ENTITIES[name] if name else chr(int(decimal) if decimal else int(hexadecimal, 16))

    return re.sub(_ENTITY, meant, line)
