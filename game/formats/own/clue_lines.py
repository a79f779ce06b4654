"""The lines of field text that give a grid, rules and clues, such as `column: 3,0 marked`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...engine.clues import LINES, TOTALS, ClueKind, Total, total_place
from ...engine.field import Field
from ...engine.grid import GRIDS, SQUARES, Grid
from ...engine.position import Position
from ...engine.rule_checks import MOST_TOTALS, BrokenRule, check_rules
from ...engine.rules import RULE_NAMES, Rules
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, gather, holds
from ...text.files import clues as say
from ..errors import Unreadable, excerpt

_FIELD_SETS = ("high", "marked", "given-mines", "counting-mines", "given-quiet")
_POSITION_SETS = ("together", "apart", "quiet", "given-mines")
_KEYS = "|".join(("grid", "rules?", "color", *_FIELD_SETS, *_POSITION_SETS, *TOTALS))
_KEYED_LINE = rf'(?im)^[> \t"“*]{{0,9}}({_KEYS.replace("-", "[- ]")})\b[ \t"*]{{0,3}}([:=]?)(.*)'
_SPELLINGS = {
    "rule": "rules",
    "color": "colour",
    "square": "squares",
    "hexagon": "hexagons",
    "triangle": "triangles",
    "knights": "knight",
    "wraps": "wrap",
    "wrapping": "wrap",
}
_WORDS = {*GRIDS, "wrap", *RULE_NAMES, "marked", "together", "apart"}
_LONGEST_LINE = 20_000


class ClueLine(NamedTuple):
    """Its `value` has one space between parts, whatever stood between them."""

    number: int
    key: str
    value: str

    def refusal(self, example: str) -> Unreadable:
        return Unreadable(say.BAD_LINE(line=self.number, example=f"{self.key}: {example}"))

    def parts(self, pattern: str, example: str) -> re.Match[str]:
        if found := re.fullmatch(pattern, self.value):
            return found
        raise self.refusal(example)

    def squares(self, shape: Shape, numbers: str) -> list[Square]:
        """Pairs of x and y, anywhere in the shape's rectangle."""
        found = [int(number) for number in numbers.split()]
        places = list(zip(found[::2], found[1::2], strict=True))
        for x, y in places:
            if x >= shape.width or y >= shape.height:
                raise Unreadable(say.OFF_THE_BOARD(line=self.number, x=x, y=y))
        return [shape.at(x, y) for x, y in places]


_PAIR = r"\d{1,4} \d{1,4} "


def take_clue_lines(text: str) -> tuple[list[ClueLine], str]:
    """The clue lines, and the text with those lines empty. Words that only begin alike stay."""
    lines: list[ClueLine] = []
    kept = text.split("\n")
    for index, typed in enumerate(kept):
        if not (found := re.match(_KEYED_LINE, typed[:_LONGEST_LINE].replace("\xa0", " "))):
            continue
        key = found[1].lower().replace(" ", "-")
        parts = re.findall(r"-?\d+|=|no[- ]\w+|[^\W\d]+", found[3].lower())
        parts = [_SPELLINGS.get(part, part.replace(" ", "-")) for part in parts]
        line = ClueLine(index + 1, _SPELLINGS.get(key, key), "".join(f"{p} " for p in parts))
        if not _is_prose(line, has_colon=bool(found[2])):
            lines.append(line)
            kept[index] = ""
        if len(lines) > 2 * MOST_TOTALS:
            raise Unreadable(say.too_large())
    return lines, "\n".join(kept)


def _is_prose(line: ClueLine, has_colon: bool) -> bool:
    """As in "Grid: 9x9" or "Row 3 is hard". A mistyped clue must not pass for that."""
    parts = line.value.split()
    strange = [part for part in parts if part[0].isalpha() and part not in _WORDS]
    if not has_colon:
        return bool(strange) or not (_WORDS.intersection(parts) or re.match(_PAIR, line.value))
    is_size = line.key == "grid" and line.value[:1].isdigit()
    return not _WORDS.intersection(parts) and (is_size or len(strange) > 1)


def grid_in(lines: Sequence[ClueLine]) -> Grid:
    grids = set()
    for line in (line for line in lines if line.key == "grid"):
        name = "-".join(line.value.split())
        grid = GRIDS.get("squares-wrap" if name == "wrap" else name)
        if grid is None:
            raise Unreadable(say.NOT_A_GRID(line=line.number, text=excerpt(line.value)))
        grids.add(grid)
        if len(grids) > 1:
            raise Unreadable(say.SECOND_GRID(line=line.number))
    return grids.pop() if grids else SQUARES


def switches_in(lines: Sequence[ClueLine]) -> Rules:
    """The rules that hold for the whole field."""
    names = set()
    for line in (line for line in lines if line.key == "rules"):
        for name in line.value.split():
            if name not in RULE_NAMES:
                raise Unreadable(say.NOT_A_RULE(line=line.number, text=excerpt(name)))
            names.add(name)
    liar, quad, no_three, no_flood = (name in names for name in RULE_NAMES)
    return Rules(liar, quad, no_three, no_flood)


def field_with_clues(field: Field, lines: Sequence[ClueLine]) -> Field:
    shape, totals = field.shape, []
    sets = dict.fromkeys(_FIELD_SETS, 0)
    for line in lines:
        if line.key in sets:
            sets[line.key] |= _set_in(line, shape)
        elif line.key == ClueKind.COLOUR:
            totals.append(Total(ClueKind.COLOUR, _set_in(line, shape)))
        elif line.key in LINES:
            head, marked = line.parts(f"({_PAIR})(marked )?", "3,0").groups()
            totals.append(
                Total(ClueKind(line.key), gather(line.squares(shape, head)), bool(marked))
            )
        elif line.key not in ("grid", "rules"):
            raise Unreadable(say.ONLY_IN_A_POSITION(line=line.number, key=line.key))
    high, marked_numbers, given_mines, counting_mines, given_quiet = sets.values()
    if given_quiet & ~field.quiet:
        raise Unreadable(say.GIVEN_QUIET_IS_QUIET())
    rules = switches_in(lines)._replace(
        high=high,
        marked=marked_numbers,
        given_mines=given_mines,
        counting_mines=counting_mines,
        totals=tuple(totals),
    )
    try:
        return Field(shape, field.mines, field.start, field.given | given_quiet, field.quiet, rules)
    except BrokenRule as broken:
        raise Unreadable(say.refusal(broken)) from broken


def position_with_clues(position: Position, lines: Sequence[ClueLine]) -> Position:
    shape = position.shape
    sets = dict.fromkeys(_POSITION_SETS, 0)
    totals: list[Total] = []
    counts: dict[Square, int] = {}
    readings: dict[Square, int] = {}
    apart_totals = 0
    for line in lines:
        if line.key in sets:
            sets[line.key] |= _set_in(line, shape)
        elif line.key == "counting-mines":
            line.parts(rf"({_PAIR}= \d{{1,3}} )*", "3,0=2 4,1=5")
            for place, count in re.findall(rf"({_PAIR})= (\d+)", line.value):
                counts[line.squares(shape, place)[0]] = int(count)
        elif line.key in TOTALS:
            pattern, example = rf"({_PAIR})= (\d{{1,4}}) (together |apart )?", "3,0 = 2"
            if line.key == ClueKind.COLOUR:
                pattern, example = rf"((?:{_PAIR})+)= (\d{{1,4}}) ()", "3,0 4,1 = 2"
            squares, count, lie = line.parts(pattern, example).groups()
            place = total_place(shape, len(totals))
            totals.append(
                Total(ClueKind(line.key), gather(line.squares(shape, squares)), bool(lie))
            )
            readings[place] = int(count)
            apart_totals |= (lie == "apart ") << place
        elif line.key not in ("grid", "rules"):
            raise Unreadable(say.ONLY_IN_A_FIELD(line=line.number, key=line.key))
    together, apart, quiet, given_mines = sets.values()
    rules = switches_in(lines)._replace(
        marked=together | apart,
        given_mines=given_mines | gather(counts),
        counting_mines=gather(counts),
        totals=tuple(totals),
    )
    if quiet & ~shape.holes:
        raise Unreadable(say.QUIET_IS_A_HOLE())
    if together & apart:
        raise Unreadable(say.TOGETHER_AND_APART())
    if not rules:
        return position
    position = position._replace(
        rules=rules, readings=counts | readings, apart=apart | apart_totals, quiet=quiet
    )
    try:
        check_rules(position.whole_shape, rules, position.opened, position.covered)
    except BrokenRule as broken:
        raise Unreadable(say.refusal(broken)) from broken
    return position


def _set_in(line: ClueLine, shape: Shape) -> Squares:
    return gather(line.squares(shape, line.parts(f"(?:{_PAIR})*", "3,0 4,1")[0]))


def field_clue_lines(field: Field) -> Iterator[str]:
    shape, rules = field.shape, field.rules
    sets = rules.high, rules.marked, rules.given_mines, rules.counting_mines
    yield from _heading(
        shape, rules, zip(_FIELD_SETS, (*sets, field.given & field.quiet), strict=True)
    )
    for kind, squares, marked in rules.totals:
        yield f"{kind}: {_spelt(shape, squares)}" + " marked" * marked


def position_clue_lines(position: Position) -> Iterator[str]:
    shape, rules, readings, apart = (
        position.shape,
        position.rules,
        position.readings,
        position.apart,
    )
    given_mines = rules.given_mines & ~rules.counting_mines
    sets = rules.marked & ~apart, rules.marked & apart, position.quiet, given_mines
    yield from _heading(shape, rules, zip(_POSITION_SETS, sets, strict=True))
    if rules.counting_mines:
        counts = (f"{_spelt(shape, 1 << at)}={readings[at]}" for at in each(rules.counting_mines))
        yield f"counting-mines: {' '.join(counts)}"
    for index, (kind, squares, marked) in enumerate(rules.totals):
        place = total_place(shape, index)
        lie = " apart" if holds(apart, place) else " together" * marked
        yield f"{kind}: {_spelt(shape, squares)} = {readings[place]}{lie}"


def _heading(shape: Shape, rules: Rules, sets: Iterable[tuple[str, Squares]]) -> Iterator[str]:
    if shape.grid is not SQUARES:
        yield f"grid: {shape.grid.cells}" + " wrap" * shape.grid.wraps
    if rules.names:
        yield f"rules: {' '.join(rules.names)}"
    yield from (f"{key}: {_spelt(shape, squares)}" for key, squares in sets if squares)


def _spelt(shape: Shape, squares: Squares) -> str:
    return " ".join("{},{}".format(*shape.xy(square)) for square in each(squares))
