"""What a draft has besides its rows: a grid, rules, and a tag for each further clue.

A tag goes by column and row, so it stays put when the draft is resized. One that makes no sense on
its square, such as a mark on a mine, waits there and is left out of the field.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.clues import LINES, ClueKind, Total, total_place
from ...engine.field import Field
from ...engine.grid import GRIDS, SQUARES, Grid
from ...engine.position import Position
from ...engine.rules import RULE_NAMES, Rules
from ...engine.shape import Shape
from ...engine.squares import Square, Squares, each, first, gather, holds

MARKED, OTHER_LIE = "marked", "other-lie"
# These go when their square is painted over. A quiet one is open: given, or in a position a hole.
GIVEN_MINE, COUNTING_MINE, OPEN_QUIET = OF_THE_SIGN = "given-mine", "counting-mine", "open-quiet"
TOGETHER, APART = 1, 2
_KINDS = {MARKED, OTHER_LIE, *OF_THE_SIGN, *LINES, ClueKind.COLOUR}
_BLOCK_RULES = ("quad", "no-three")


class Tag(NamedTuple):
    """A line's tag is on its first square. Only a position is told its `mines`, or `APART`."""

    kind: str
    x: int = 0
    y: int = 0
    mark: int = 0  # which colour; or `TOGETHER` or `APART` for a marked number or line
    mines: int = 0

    def at(self, x: int, y: int) -> "Tag":
        return self._replace(
            x=x * (self.kind != ClueKind.ROW), y=y * (self.kind != ClueKind.COLUMN)
        )

    def displaces(self, other: "Tag") -> bool:
        return self[:3] == other.at(other.x, other.y)[:3]


class Extras(NamedTuple):
    grid: Grid = SQUARES
    switches: frozenset[str] = frozenset()  # of `RULE_NAMES`
    tags: frozenset[Tag] = frozenset()

    def allows(self, rule: str) -> bool:
        return rule not in _BLOCK_RULES or not any(self.grid.alternation)

    def has(self, rule: str) -> bool:
        return rule in self.switches and self.allows(rule)

    def tagged(self, added: Iterable[Tag], on: bool = True) -> "Extras":
        tags = set(self.tags)
        for tag in added:
            tags = {other for other in tags if not tag.displaces(other)}
            if on and tag.kind == ClueKind.COLOUR:  # all its squares tell of one count
                tags = {t._replace(mines=tag.mines) if _is_like(t, tag) else t for t in tags}
            tags |= {tag} if on else set()
        return self._replace(tags=frozenset(tags))

    @property
    def colour_count(self) -> int:
        return len({tag.mark for tag in self.tags if tag.kind == ClueKind.COLOUR})

    def tidied(self, rows: Sequence[str]) -> "Extras":
        """A field's colours go by their order, so one that has lost its squares leaves no gap."""
        colours = {tag for tag in self.tags if tag.kind == ClueKind.COLOUR}
        kept = [tag for tag in colours if rows[tag.y][tag.x] != "-"]
        order = sorted({tag.mark for tag in kept})
        renumbered = {tag._replace(mark=order.index(tag.mark)) for tag in kept}
        return self.keeping(self.tags - colours | renumbered)

    def keeping(self, tags: Iterable[Tag]) -> "Extras":
        return self._replace(tags=frozenset(tags))

    def squares(self, shape: Shape, kind: str, mark: int | None = None) -> Squares:
        found = (tag for tag in self.tags if tag.kind == kind and mark in (None, tag.mark))
        return gather(shape.at(tag.x, tag.y) for tag in found)

    def totals(self, shape: Shape) -> list[tuple[Total, Tag]]:
        """Lines and then colours, each with a tag of its own."""
        tags = sorted(self.tags)
        found = [
            (Total(kind, 1 << shape.at(tag.x, tag.y), bool(tag.mark)), tag)
            for kind in LINES
            for tag in tags
            if tag.kind == kind
        ]
        colours = {tag.mark: tag for tag in tags if tag.kind == ClueKind.COLOUR}
        for colour, tag in sorted(colours.items()):
            if squares := self.squares(shape, ClueKind.COLOUR, colour) & shape.squares:
                found.append((Total(ClueKind.COLOUR, squares), tag))
        return found

    def rules(self, shape: Shape, numbered: Squares, mines: Squares) -> Rules:
        """As they are in a position. A field also has its `high` squares."""
        liar, quad, no_three, no_flood = map(self.has, RULE_NAMES)
        return Rules(liar, quad, no_three, no_flood)._replace(
            marked=self.squares(shape, MARKED) & numbered,
            given_mines=self.squares(shape, GIVEN_MINE) & mines,
            counting_mines=self.squares(shape, COUNTING_MINE) & mines,
            totals=tuple(total for total, _ in self.totals(shape)),
        )

    def high(self, shape: Shape) -> Squares:
        return _usually_high(shape) ^ self.squares(shape, OTHER_LIE) if self.has("liar") else 0

    def shown_in(self, position: Position) -> Position:
        """The position with all that these clues tell."""
        quiet = self.squares(position.shape, OPEN_QUIET) & position.shape.holes
        shape = position.shape.with_holes(position.shape.holes ^ quiet)
        if not (rules := self.rules(shape, position.opened, position.covered)):
            return position
        counting = (tag for tag in self.tags if tag.kind == COUNTING_MINE)
        readings = {shape.at(tag.x, tag.y): tag.mines for tag in counting}
        apart = self.squares(shape, MARKED, APART) & rules.marked
        for index, (total, tag) in enumerate(self.totals(shape)):
            readings[place := total_place(shape, index)] = tag.mines
            apart |= (total.marked and tag.mark == APART) << place
        return position._replace(rules=rules, readings=readings, apart=apart, quiet=quiet)


def extras_of_field(field: Field) -> Extras:
    shape, rules = field.shape, field.rules
    other_lies = (rules.high ^ _usually_high(shape)) & (field.safe ^ field.quiet)
    lies = _tags_on(shape, OTHER_LIE, other_lies if rules.liar else 0)
    tags = [*lies, *_tags_of(shape, rules, field.given & field.quiet, {}, 0)]
    return Extras(shape.grid, frozenset(rules.names), frozenset(tags))


def extras_of_position(position: Position) -> Extras:
    shape, rules = position.shape, position.rules
    tags = _tags_of(shape, rules, position.quiet, position.readings, position.apart)
    return Extras(shape.grid, frozenset(rules.names), frozenset(tags))


def spell_extras(extras: Extras) -> str:
    """How they are stored, with no space."""
    tags = (",".join(map(str, tag)) for tag in sorted(extras.tags))
    return ";".join([extras.grid.name, ",".join(sorted(extras.switches)), *tags])


def read_extras(text: str, width: int, height: int) -> Extras:
    """Raises ValueError for damaged text."""
    grid, switches, *spelt = text.split(";")
    tags = []
    for kind, *numbers in (tag.split(",") for tag in spelt):
        x, y, mark, mines = (int(number) for number in numbers)
        if kind not in _KINDS or not (0 <= x < width and 0 <= y < height and 0 <= mines < 10_000):
            raise ValueError("no such tag")
        tags.append(Tag(kind, x, y, mark, mines))
    if grid not in GRIDS:
        raise ValueError("no such grid")
    return Extras(GRIDS[grid], frozenset(switches.split(",")) & {*RULE_NAMES}, frozenset(tags))


def _is_like(tag: Tag, other: Tag) -> bool:
    return (tag.kind, tag.mark) == (other.kind, other.mark)


@lru_cache(maxsize=1)
def _usually_high(shape: Shape) -> Squares:
    """A scatter, so that a new liar field gives nothing away. Stored drafts rest on it."""
    places = map(shape.xy, each(shape.squares))
    return gather(shape.at(x, y) for x, y in places if (7 * x * x + 3 * y * y + x * y + x) % 11 < 5)


def _tags_on(shape: Shape, kind: str, squares: Squares, mark: int = 0, mines: int = 0) -> list[Tag]:
    return [Tag(kind, *shape.xy(square), mark, mines) for square in each(squares)]


def _tags_of(
    shape: Shape, rules: Rules, open_quiet: Squares, readings: Mapping[Square, int], apart: Squares
) -> Iterator[Tag]:
    yield from _tags_on(shape, MARKED, rules.marked & ~apart, TOGETHER)
    yield from _tags_on(shape, MARKED, rules.marked & apart, APART)
    yield from _tags_on(shape, GIVEN_MINE, rules.given_mines)
    yield from _tags_on(shape, OPEN_QUIET, open_quiet)
    for mine in each(rules.counting_mines):
        yield Tag(COUNTING_MINE, *shape.xy(mine), 0, readings.get(mine, 0))
    colour = 0
    for index, (kind, squares, marked) in enumerate(rules.totals):
        mines = readings.get(place := total_place(shape, index), 0)
        if kind is ClueKind.COLOUR:
            yield from _tags_on(shape, kind.value, squares, colour, mines)
            colour += 1
        else:
            mark = APART if holds(apart, place) else TOGETHER * marked
            yield Tag(kind.value, *shape.xy(first(squares)), mark, mines)
