"""What the board shows, as plain data. The board draws the difference between two pictures."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..engine.attempt import Attempt, Status
from ..engine.field import Field
from ..engine.moves import State
from ..engine.position import Position, position_of
from ..engine.rules import PLAIN, Rules
from ..engine.shape import Shape
from ..engine.squares import Square, Squares, each, gather, holds


class Picture(NamedTuple):
    shape: Shape
    number: Callable[[Square], int] = lambda _: 0
    opened: Squares = 0
    flags: Squares = 0
    questions: Squares = 0
    mines: Squares = 0
    hit: Squares = 0
    wrong_flags: Squares = 0
    quiet: Squares = 0  # those that are opened: the rest are secret
    # These three are a position's, so they hold only what shows.
    rules: Rules = PLAIN
    readings: Mapping[Square, int] = {}
    apart: Squares = 0

    @property
    def numbered(self) -> Squares:
        """The squares whose number may be read."""
        return self.opened ^ self.quiet

    @property
    def undecided(self) -> Squares:
        """Neither opened nor flagged."""
        return self.shape.squares & ~(self.opened | self.flags)

    @property
    def unsettled(self) -> Squares:
        """Undecided, and not shown to be a mine: where the pencil may write."""
        return self.undecided & ~(self.mines | self.hit)

    def counted_by(self, place: Square) -> Squares:
        """The squares that the clue in a place counts: a number, a mine, a total or a block."""
        shape, rules = self.shape, self.rules
        if holds(self.numbered, place):
            is_blank = not (self.number(place) or rules.liar or rules.no_flood)
            return 0 if is_blank else shape.neighbours(place)
        if not rules:
            return 0
        from ..engine.clues import blocks, total_place, within_two_steps

        if holds(rules.counting_mines, place):
            return within_two_steps(shape, place)
        if 0 <= (index := place - total_place(shape, 0)) < len(rules.totals):
            return gather(rules.totals[index].in_order(shape))
        return next((block.squares for block in blocks(shape, rules) if block.place == place), 0)

    def changes_from(self, other: "Picture") -> Squares:
        changed = self.quiet ^ other.quiet
        for ours, theirs in zip(self._sets(), other._sets(), strict=True):
            changed |= ours ^ theirs
        return changed

    def state(self, square: Square) -> str:
        """The square's `data-state`."""
        if holds(self.opened, square):
            return "quiet" if self.quiet and holds(self.quiet, square) else str(self.number(square))
        for name, squares in (
            ("hit", self.hit),
            ("wrong-flag", self.wrong_flags),
            ("flag", self.flags),
            ("mine", self.mines),
            ("question", self.questions),
            ("covered", self.shape.squares),
        ):
            if holds(squares, square):
                return name
        return "hole"

    def _sets(self) -> tuple[Squares, ...]:
        return self.opened, self.flags, self.questions, self.mines, self.hit, self.wrong_flags


def picture_in_play(field: Field, state: State) -> Picture:
    quiet = field.quiet & state.opened
    picture = Picture(field.shape, field.number, *state[:3], hit=state.hit, quiet=quiet)
    if field.rules is PLAIN:
        return picture
    return _with_clues(picture, position_of(field, state.opened, state.flags))


def picture_of_field(field: Field) -> Picture:
    """As it is before the first move."""
    return picture_in_play(field, State(field.given, field.rules.given_mines))


def picture_of(attempt: Attempt) -> Picture:
    """A win flags every mine; a loss shows the mines and the wrong flags."""
    field = attempt.field
    picture = picture_in_play(field, attempt.state)
    if attempt.status is Status.WON:
        return picture._replace(flags=field.mines, questions=0)
    if attempt.status is Status.LOST:
        unflagged = field.mines & ~picture.flags
        return picture._replace(mines=unflagged, wrong_flags=picture.flags & field.safe)
    return picture


def picture_of_position(position: Position, flags: Squares = 0) -> Picture:
    flags |= position.rules.given_mines
    picture = Picture(position.shape, position.numbers.__getitem__, position.opened, flags)
    return _with_clues(picture, position)


def _with_clues(picture: Picture, position: Position) -> Picture:
    return picture._replace(rules=position.rules, readings=position.readings, apart=position.apart)


def outline_path(shape: Shape, squares: Squares) -> str:
    """SVG path data that fills the squares, one unit each, a run of a row at a time."""
    runs: Iterable[tuple[Square, Square]] = zip(
        each(squares & ~(squares << 1)), each(squares & ~(squares >> 1)), strict=True
    )
    return "".join(
        "M{} {}h{length}v1h-{length}z".format(*shape.xy(left), length=right - left + 1)
        for left, right in runs
    )
