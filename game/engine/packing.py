"""Fields and moves as bytes, for saves and links. Players hold these bytes: they never change.

A *count* is an unsigned LEB128 number. A *set* is its bits, `y * (width + 1) + x` for each square,
in `ceil((width + 1) * height / 8)` bytes with the lowest first.

    shape   count width, count height, count 2 * the code of its grid; with holes, that count is
            1 more and their set follows
    field   shape, set of mines, count start + 1 (0 for none); with given or quiet squares, that
            count is 16384 more and the set of each follows; with rules, it is 32768 more, and
            those two sets and the rules follow
    position  shape, count of mines, opened set, a count for each opened number; with rules, the
            count of mines is 16384 more, and there follow the quiet set, the rules, the set of
            numbers that say apart, a count for each counting mine, and for each total a count of
            twice its mines, plus 1 if it says apart
    rules   count with a bit each for liar, quad, no-three and no-flood; the sets high, marked,
            given mines and counting mines; count of totals; for each, a count of twice its kind,
            plus 1 if it is marked, and then a colour's set or the count of a line's first square
    move    count act + 16 * (square + 1) (0 for no square), count of ms since the move before
"""

from collections.abc import Iterable, Iterator

from .field import HIGHEST_NUMBER, Field
from .grid import grid_coded
from .moves import Act, Move
from .position import Position, position_showing
from .rules import PLAIN, RULE_NAMES, Rules
from .shape import Shape
from .squares import Square, Squares, each, first, holds

_ACT_BITS = 4
_MORE_FOLLOWS = 1 << 14  # past the last square of the largest shape
_LONGEST_COUNT_BITS = 49


def pack_count(count: int) -> bytes:
    packed = bytearray()
    while count > 0x7F:
        packed.append(count & 0x7F | 0x80)
        count >>= 7
    packed.append(count)
    return bytes(packed)


def pack_squares(shape: Shape, squares: Squares) -> bytes:
    return squares.to_bytes(_set_length(shape), "little")


def pack_shape(shape: Shape) -> bytes:
    counts = shape.width, shape.height, 2 * shape.grid.code + bool(shape.holes)
    holes = pack_squares(shape, shape.holes) if shape.holes else b""
    return _pack_counts(counts) + holes


def pack_field(field: Field) -> bytes:
    shape, start_code = field.shape, _square_code(field.start)
    packed = pack_shape(shape) + pack_squares(shape, field.mines)
    if not (field.given | field.quiet or field.rules):
        return packed + pack_count(start_code)
    sets = pack_squares(shape, field.given) + pack_squares(shape, field.quiet)
    if not field.rules:
        return packed + pack_count(start_code + _MORE_FOLLOWS) + sets
    rules = _pack_rules(shape, field.rules)
    return packed + pack_count(start_code + 2 * _MORE_FOLLOWS) + sets + rules


def pack_position(position: Position) -> bytes:
    shape, rules, readings = position.shape, position.rules, position.readings
    packed = pack_shape(shape) + pack_count(position.mine_total + _MORE_FOLLOWS * bool(rules))
    packed += pack_squares(shape, position.opened)
    packed += bytes(position.numbers[square] for square in each(position.opened))
    if not rules:
        return packed
    counts = [
        readings[place]
        if holds(shape.squares, place)
        else 2 * readings[place] + holds(position.apart, place)
        for place in sorted(readings)
    ]
    packed += pack_squares(shape, position.quiet) + _pack_rules(shape, rules)
    return packed + pack_squares(shape, position.apart & shape.squares) + _pack_counts(counts)


def _pack_rules(shape: Shape, rules: Rules) -> bytes:
    from .clues import LINES, TOTALS

    packed = pack_count(sum(1 << RULE_NAMES.index(name) for name in rules.names))
    for squares in (rules.high, rules.marked, rules.given_mines, rules.counting_mines):
        packed += pack_squares(shape, squares)
    packed += pack_count(len(rules.totals))
    for kind, squares, marked in rules.totals:
        packed += pack_count(2 * TOTALS.index(kind) + marked)
        packed += pack_count(first(squares)) if kind in LINES else pack_squares(shape, squares)
    return packed


def _pack_counts(counts: Iterable[int]) -> bytes:
    return b"".join(map(pack_count, counts))


def pack_moves(moves: Iterable[Move], since_ms: int = 0) -> bytes:
    """With `since_ms` the time of the last move packed, the result can be appended to it."""
    packed = bytearray()
    for act, square, time_ms in moves:
        packed += pack_count(_square_code(square) << _ACT_BITS | act)
        packed += pack_count(time_ms - since_ms)
        since_ms = time_ms
    return bytes(packed)


class Unpacker:
    """Reads what was packed, in the same order. Bytes that make no sense raise ValueError."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed
        self._offset = 0

    @property
    def finished(self) -> bool:
        return self._offset == len(self._packed)

    def count(self) -> int:
        count = 0
        for shift in range(0, _LONGEST_COUNT_BITS, 7):
            (byte,) = self._take(1)
            count |= (byte & 0x7F) << shift
            if byte < 0x80:
                return count
        raise ValueError("a number is too long")

    def squares(self, shape: Shape) -> Squares:
        squares = int.from_bytes(self._take(_set_length(shape)), "little")
        if squares & ~shape.squares:
            raise ValueError("a square lies outside the shape")
        return squares

    def shape(self) -> Shape:
        width, height, code = self.count(), self.count(), self.count()
        shape = Shape(width, height, grid=grid_coded(code // 2))
        return shape.without(self.squares(shape)) if code % 2 else shape

    def field(self) -> Field:
        shape = self.shape()
        mines, (more, code) = self.squares(shape), divmod(self.count(), _MORE_FOLLOWS)
        if more > 2:
            raise ValueError("the start is not a safe square")
        given, quiet = (self.squares(shape), self.squares(shape)) if more else (0, 0)
        rules = self._rules(shape) if more == 2 else PLAIN
        return Field(shape, mines, _square_from(code), given, quiet, rules)

    def position(self) -> Position:
        shape, (more, mine_total) = self.shape(), divmod(self.count(), _MORE_FOLLOWS)
        numbers = {square: self.count() for square in each(self.squares(shape))}
        position = position_showing(shape, mine_total, numbers)
        if more:
            position = self._with_rules(position)
        highest = min(shape.grid.neighbour_count + position.rules.liar, HIGHEST_NUMBER)
        is_crowded = mine_total > position.covered.bit_count()
        if more > 1 or is_crowded or max(numbers.values(), default=0) > highest:
            raise ValueError("no mines fit the position")
        return position

    def _with_rules(self, position: Position) -> Position:
        from .clues import total_place
        from .rule_checks import check_rules

        quiet = self.squares(position.shape.with_holes(0))
        shape = position._replace(quiet=quiet).whole_shape
        rules, apart = self._rules(shape), self.squares(shape)
        if quiet & ~position.shape.holes or apart & ~rules.marked or rules.high or not rules:
            raise ValueError("the rules do not fit the position")
        check_rules(shape, rules, position.opened, position.covered)
        readings = {mine: self.count() for mine in each(rules.counting_mines)}
        for index in range(len(rules.totals)):
            place = total_place(shape, index)
            readings[place], says_apart = divmod(self.count(), 2)
            apart |= says_apart << place
        if max(readings.values(), default=0) > shape.squares.bit_count():
            raise ValueError("no mines fit the position")
        return position._replace(rules=rules, readings=readings, apart=apart, quiet=quiet)

    def _rules(self, shape: Shape) -> Rules:
        from .clues import LINES, TOTALS, Total

        switches = self.count()
        liar, quad, no_three, no_flood = (bool(switches >> bit & 1) for bit in range(4))
        high, marked, given_mines, counting_mines = (self.squares(shape) for _ in range(4))
        totals = []
        for _ in range(self.count()):
            index, is_marked = divmod(self.count(), 2)
            if index >= len(TOTALS):
                raise ValueError("no total is of that kind")
            kind = TOTALS[index]
            squares = (
                1 << min(self.count(), _MORE_FOLLOWS) if kind in LINES else self.squares(shape)
            )
            totals.append(Total(kind, squares, bool(is_marked)))
        if switches >> len(RULE_NAMES):
            raise ValueError("no rule has that code")
        return Rules(
            liar, quad, no_three, no_flood, high, marked, given_mines, counting_mines, tuple(totals)
        )

    def moves(self) -> Iterator[Move]:
        """All the moves up to the end of the bytes."""
        time_ms = 0
        while not self.finished:
            square_code, act = divmod(self.count(), 1 << _ACT_BITS)
            time_ms += self.count()
            yield Move(Act(act), _square_from(square_code), time_ms)

    def _take(self, length: int) -> bytes:
        taken = self._packed[self._offset : self._offset + length]
        if len(taken) < length:
            raise ValueError("the bytes end early")
        self._offset += length
        return taken


def _set_length(shape: Shape) -> int:
    return (shape.stride * shape.height + 7) // 8


def _square_code(square: Square | None) -> int:
    return 0 if square is None else square + 1


def _square_from(code: int) -> Square | None:
    return Square(code - 1) if code else None
