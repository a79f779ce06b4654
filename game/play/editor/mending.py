"""Changing a field as little as we can find until it needs no guess. Its shape always stays.

Where reasoning stops, a few single changes are tried, and the one that lets it get furthest is
kept. An ordinary field has a mine moved to a square nearby, which keeps its total. A puzzle has a
square given, or a quiet one made plain. Only if none of those helps is a mine taken away, and at
the end those are put back wherever they do no harm.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ...engine.clues import blocks, counter_place
from ...engine.field import Field
from ...engine.metrics import openings
from ...engine.rows import field_rows
from ...engine.rule_checks import BrokenRule
from ...engine.squares import Square, Squares, each, first, holds, only
from ...logic.deal.grades import Grade, reason
from ...logic.solve.clues import Demand, unknowns_of
from ...logic.solve.effort import Budget, OutOfWork
from ...logic.solve.rules import Headway
from ...logic.solve.search import Search
from ...logic.work import Work
from ...text.screens import editor as say
from .draft import Draft
from .verdict import in_the_way, is_playable

_TRIES = 24  # at each stop
_PLACES_FOR_A_MINE = 6
_TRIES_TO_PUT_BACK = 200
_RULES_WORK_LIMIT = 300_000
_NO_HEADWAY = Headway(0)


def mending(draft: Draft) -> Work[Field | None]:
    """None if no way is found. Each change opens more, gives a square or leaves a mine fewer."""
    field = yield from _keeping_its_rules(draft)
    if field is None:
        return None
    total = field.mine_total
    field = field if field.can_be_reasoned else _with_start(field)
    reached = yield from _reach(field)
    while reached.opened != field.safe:
        gentle = _gentle_changes(field, reached)
        best = yield from _best_of(gentle, field, reached, reached.opened.bit_count())
        best = best or (yield from _best_of(_last_resorts(field, reached), field, reached, -1))
        if not best:
            return None
        field, reached = best
    return (yield from _topped_up(field, total))


def changed_squares(before: Field, after: Field) -> Squares:
    return before.mines ^ after.mines | before.outset ^ after.outset | before.quiet ^ after.quiet


def tell_changes(before: Field, after: Field) -> str:
    said = say.MENDED(changed_squares(before, after).bit_count())
    if before.mine_total == after.mine_total:
        return said
    return f"{said} {say.TOTAL_CHANGED(before=before.mine_total, after=after.mine_total)}"


def _keeping_its_rules(draft: Draft) -> Work[Field | None]:
    """A layout near the painted one, with as many mines if that can be, and the same start."""
    with suppress(BrokenRule):
        return draft.field
    bare = draft.bare_field
    shape, free = bare.shape, bare.shape.squares & ~(bare.outset | bare.quiet)
    ruled = blocks(shape, draft.field_extras.rules(shape, 0, 0))
    counter = Demand(counter_place(shape), free, bare.mine_total)
    for squares, more in ((free, [counter]), (free, []), (shape.squares, [])):
        demands = [Demand.allowing(b.place, b.squares & squares, b.counts) for b in ruled]
        with suppress(OutOfWork):
            search = Search([*demands, *more], bare.mines)
            if (mines := (yield from search.finding(Budget(_RULES_WORK_LIMIT)))) is not None:
                mines |= bare.mines & ~unknowns_of([*demands, *more])
                start = None if bare.start is None or holds(mines, bare.start) else bare.start
                moved = Field(shape, mines, start, bare.given & ~mines, bare.quiet & ~mines)
                return draft._replace(field_rows=tuple(field_rows(moved))).field
    return None


def _reach(field: Field, headway: Headway = _NO_HEADWAY) -> Work[Headway]:
    yield
    headway = headway._replace(opened=headway.opened | field.outset)
    return (yield from reason(Grade.HARD, field, headway, Budget()))


def _best_of(
    changes: Iterable[Field], before: Field, so_far: Headway, to_beat: int
) -> Work[tuple[Field, Headway] | None]:
    """While the mines stay, a change only tells more, so reasoning goes on from where it was."""
    best = None
    for field in islice(filter(is_playable, changes), _TRIES):
        reached = yield from _reach(field, so_far if field.mines == before.mines else _NO_HEADWAY)
        if reached.opened == field.safe:
            return field, reached
        if reached.opened.bit_count() > to_beat:
            best, to_beat = (field, reached), reached.opened.bit_count()
    return best


def _topped_up(field: Field, total: int) -> Work[Field]:
    """Squares beside other mines come first: there a new one changes the fewest blanks."""
    free = field.safe & ~(field.shape.spread(field.outset) | field.quiet)
    places = sorted(each(free), key=field.number, reverse=True)
    for place in places[:_TRIES_TO_PUT_BACK]:
        if field.mine_total == total:
            break
        for fuller in filter(is_playable, _with_mines(field, field.mines | only(place))):
            if (yield from _reach(fuller)).opened == fuller.safe:
                field = fuller
    return field


def _with_mines(field: Field, mines: Squares) -> list[Field]:
    """Nothing if those would break a rule."""
    with suppress(BrokenRule):
        return [field.changed(mines=mines)]
    return []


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
    """A field with rules has any square given, while that leaves one to open."""
    if field.rules and (field.safe & ~field.given).bit_count() > 1:
        for square in map(only, each(field.safe & ~reached.opened)):
            yield field.changed(given=field.given | square, quiet=field.quiet & ~square)
        return
    for mine in each(_culprits(field, reached)):
        yield from _with_mines(field, field.mines ^ only(mine))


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
