"""A shape, its mines, its marked start if it has one, and its rules.

A *given* square is open from the start, and opens nothing else. A *quiet* square is safe, but shows
no number and opens nothing around it. The start is neither.
"""

from .rules import PLAIN, Rules
from .shape import Shape
from .squares import Square, Squares, holds, spell_counts

HIGHEST_NUMBER = 12


class Field:
    __slots__ = ("_numbers", "blanks", "given", "mines", "quiet", "rules", "safe", "shape", "start")

    def __init__(
        self,
        shape: Shape,
        mines: Squares,
        start: Square | None = None,
        given: Squares = 0,
        quiet: Squares = 0,
        rules: Rules = PLAIN,
    ) -> None:
        """Raises ValueError, or its `BrokenRule`, for parts that do not fit together."""
        self.shape = shape
        self.mines = mines
        self.start = start
        self.given = given
        self.quiet = quiet
        self.rules = PLAIN
        self.safe: Squares = shape.squares & ~mines
        self.blanks: Squares = shape.squares & ~shape.spread(mines)  # those that flood
        self._numbers = b""
        if mines & ~shape.squares:
            raise ValueError("a mine lies outside the shape")
        if start is not None and not holds(self.safe, start):
            raise ValueError("the start is not a safe square")
        if special := given | quiet:
            if special & ~self.safe:
                raise ValueError("a given or quiet square is not a safe square")
            if start is not None and holds(special, start):
                raise ValueError("the start is given or quiet")
            self.blanks &= ~special
        if rules is not PLAIN and rules:
            self._adopt(rules)

    def _adopt(self, rules: Rules) -> None:
        from .rule_checks import check_blocks, check_rules  # a classic game never needs them

        numbered = self.safe ^ self.quiet
        check_rules(self.shape, rules, numbered, self.mines)
        check_blocks(self.shape, rules, self.mines)
        if rules.liar:  # a liar shows no less than 0, and no more than 12
            _, _, fours, eights = self.shape.count_around(self.mines)
            high = (rules.high | ~self.shape.spread(self.mines)) & ~(fours & eights)
            rules = rules._replace(high=high & numbered)
        if rules.liar or rules.no_flood:
            self.blanks = 0
        self.rules = rules

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self._layout() == other._layout()

    def __hash__(self) -> int:
        return hash(self._layout())

    def __repr__(self) -> str:
        return f"Field{self._layout()}"

    def _layout(self) -> tuple[Shape, Squares, Square | None, Squares, Squares, Rules]:
        return self.shape, self.mines, self.start, self.given, self.quiet, self.rules

    def changed(
        self,
        *,
        mines: Squares | None = None,
        start: Square | None = None,
        given: Squares | None = None,
        quiet: Squares | None = None,
    ) -> "Field":
        """The one way to rebuild a field: all that is not named stays, its rules too.

        A square that changes sides loses its marks. Raises `BrokenRule` if new mines break a rule.
        """
        mines = self.mines if mines is None else mines
        start = self.start if start is None else start
        plain = mines if start is None else mines | 1 << start
        given = (self.given if given is None else given) & ~plain
        quiet = (self.quiet if quiet is None else quiet) & ~plain
        if (rules := self.rules) is not PLAIN:
            rules = rules._replace(
                high=rules.high & ~(mines | quiet),
                marked=rules.marked & ~(mines | quiet),
                given_mines=rules.given_mines & mines,
                counting_mines=rules.counting_mines & mines,
            )
        return Field(self.shape, mines, start, given, quiet, rules)

    @property
    def outset(self) -> Squares:
        """The squares that are known to be safe before any reasoning."""
        return self.given if self.start is None else self.given | 1 << self.start

    @property
    def can_be_reasoned(self) -> bool:
        """Whether anything but the mine total shows before the first guess."""
        return bool(self.outset or self.rules.totals or self.rules.given_mines)

    @property
    def mine_total(self) -> int:
        return self.mines.bit_count()

    @property
    def honest(self) -> Squares:
        """The safe squares that show just how many mines they touch."""
        return 0 if self.rules.liar else self.safe ^ self.quiet

    @property
    def numbers(self) -> bytes:
        """What each safe square shows when opened, by its square."""
        if not self._numbers:
            shape = self.shape
            numbers = spell_counts(shape.count_around(self.mines), shape.stride * shape.height)
            if self.rules.liar:
                high = self.rules.high
                numbers = bytes(abs(n + (high >> at & 1) * 2 - 1) for at, n in enumerate(numbers))
            self._numbers = numbers
        return self._numbers

    def number(self, square: Square) -> int:
        return (self._numbers or self.numbers)[square]

    def flood(self, seeds: Squares, barred: Squares = 0) -> Squares:
        """All that opens with the safe `seeds`. Blanks spread, but never into `barred`."""
        blanks = self.shape.connected(seeds & self.blanks, self.blanks & ~barred)
        return seeds | self.shape.spread(blanks) & ~barred
