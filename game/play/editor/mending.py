"""Changing a field as little as we can find until it needs no guess. Its shape always stays.

Where reasoning stops, a few single changes are tried, and the one that lets it get furthest is
kept. An ordinary field has a mine moved to a square nearby, which keeps its total. A puzzle has a
square given, or a quiet one made plain. Only if none of those helps is a mine taken away.
"""

from collections.abc import Iterator
from itertools import islice

from ...engine.field import Field
from ...engine.metrics import openings
from ...engine.squares import Square, Squares, each, first, only
from ...logic.deal.grades import Grade, reason
from ...logic.solve.effort import Budget
from ...logic.solve.rules import Headway
from ...logic.work import Work
from .verdict import in_the_way

_TRIES = 24  # at each stop
_PLACES_FOR_A_MINE = 6


def mending(field: Field) -> Work[Field]:
    """Each change opens more or leaves a mine fewer, and the counter clears a field with none."""
    field = field if field.can_be_reasoned else _with_start(field)
    reached = yield from _reach(field)
    while reached.opened != field.safe:
        best = yield from _best_of(_gentle_changes(field, reached), reached.opened.bit_count())
        best = best or (yield from _best_of(_last_resorts(field, reached), -1))
        assert best, "a field that needs a guess has a mine to remove or a square to give"
        field, reached = best
    return field


def changed_squares(before: Field, after: Field) -> Squares:
    return before.mines ^ after.mines | before.outset ^ after.outset | before.quiet ^ after.quiet


def _reach(field: Field) -> Work[Headway]:
    yield
    return (yield from reason(Grade.HARD, field, Headway(field.outset), Budget()))


def _best_of(changes: Iterator[Field], to_beat: int) -> Work[tuple[Field, Headway] | None]:
    best = None
    for field in islice(changes, _TRIES):
        reached = yield from _reach(field)
        if reached.opened == field.safe:
            return field, reached
        if reached.opened.bit_count() > to_beat:
            best, to_beat = (field, reached), reached.opened.bit_count()
    return best


def _with_start(field: Field) -> Field:
    """In the largest opening, or else on the lowest number."""
    opening = max(openings(field), key=int.bit_count, default=0)
    choice = opening or field.safe & ~field.quiet or field.safe
    start = first(opening) if opening else min(each(choice), key=field.number)
    return field.changed(start=start)


def _gentle_changes(field: Field, reached: Headway) -> Iterator[Field]:
    shape, mines = field.shape, field.mines
    given, quiet = field.given, field.quiet
    if given | quiet or field.rules:
        stuck = in_the_way(field, reached)
        for square in each(quiet & reached.opened & shape.spread(stuck)):
            yield field.changed(quiet=quiet ^ only(square))
        for square in each(stuck & field.safe):
            yield field.changed(given=given | only(square), quiet=quiet & ~only(square))
        return
    culprits = list(islice(each(_culprits(field, reached)), _TRIES // 2))
    places = [_places(field, reached, mine) for mine in culprits]
    for rank in range(_PLACES_FOR_A_MINE):
        for mine, nearest in zip(culprits, places, strict=True):
            for place in nearest[rank : rank + 1]:
                yield field.changed(mines=mines ^ only(mine) ^ only(place))


def _last_resorts(field: Field, reached: Headway) -> Iterator[Field]:
    """Taking a mine away could break a rule, so a field with rules has any square given instead."""
    if field.rules:
        for square in map(only, each(field.safe & ~reached.opened)):
            yield field.changed(given=field.given | square, quiet=field.quiet & ~square)
        return
    for mine in each(_culprits(field, reached)):
        yield field.changed(mines=field.mines ^ only(mine))


def _culprits(field: Field, reached: Headway) -> Squares:
    """The unproven mines where reasoning stops, or else the wall of proven ones that stops it."""
    spread, stuck = field.shape.spread, in_the_way(field, reached)
    seen = field.mines & spread(reached.opened)
    return seen & stuck or seen & spread(stuck) or field.mines & stuck or field.mines


def _places(field: Field, reached: Headway, mine: Square) -> list[Square]:
    """In turn among what was reached, which ends a coin toss, and beyond it. Nearest first."""
    shape = field.shape
    free = field.safe & ~shape.spread(field.outset)
    near = shape.spread(shape.spread(shape.spread(only(mine))))
    behind, ahead = (
        sorted(each(squares & near or squares), key=lambda place: shape.distance(mine, place))
        for squares in (free & reached.opened, free & ~reached.opened)
    )
    ranked = [*enumerate(behind[:_PLACES_FOR_A_MINE]), *enumerate(ahead[:_PLACES_FOR_A_MINE])]
    return [place for _, place in sorted(ranked)]
