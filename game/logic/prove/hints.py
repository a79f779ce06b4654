"""Choosing the hint: a wrong flag, else the plainest proof nearby, else a guess."""

from collections.abc import Iterator

from ...engine.field import Field
from ...engine.position import Position, position_of
from ...engine.squares import Square, Squares, each, first, only
from ..solve.clues import Known, nearness
from ..solve.steps import Rule, simplest_steps
from ..work import Work, finish
from .arguments import Deduction
from .deep import proving_deeply
from .guess import guessing
from .insight import Insight
from .proofs import Chain, plainest, proving
from .reasons import Hint, Plain, hint_of


def next_hint(
    position: Position,
    flags: Squares = 0,
    wrong_flags: Squares | None = None,
    near: Square | None = None,
    hit: Squares = 0,
) -> Hint | None:
    return finish(hinting(position, flags, wrong_flags, near, hit))


def hinting(
    position: Position,
    flags: Squares = 0,
    wrong_flags: Squares | None = None,
    near: Square | None = None,
    hit: Squares = 0,
    *,
    proven: Squares = 0,
    to_safety: bool = False,
) -> Work[Hint | None]:
    """The next thing to do, or None when only flagged mines are still covered.

    `wrong_flags` is the one look at the mines; None means that nobody has looked. `near` is the
    square of the last move. `hit` holds the mines that the player has opened and rewound, and
    `proven` flags that an earlier hint proved. With `to_safety` the hint is never just a mine: it
    goes on to a safe square, and the mines on the way are its `earlier` hints.
    """
    flags = flags & position.covered | position.rules.given_mines
    insight = Insight(position, hit | proven & flags)
    checked = yield from insight.checking(flags)
    if wrong := checked.safe or wrong_flags:
        flag = min(each(wrong), key=lambda square: nearness(position.shape, only(square), near))
        return (yield from faulting(position, flag, flags, hit))
    if hit & ~flags and not to_safety:
        return Hint(position, Rule.HIT, Plain.HIT, mined=hit & ~flags, flags=flags)
    if to_safety:
        if hint := (yield from Chain(insight, flags).proving(Known(safe=position.covered), near)):
            return hint
    elif hint := (yield from _stepping(insight, Known(mined=checked.mined | hit), near)):
        return hint._replace(flags=flags, unproven_flags=flags & ~checked.mined & hint.in_sight)
    if not position.covered & ~(yield from insight.proving()).mined:
        return None
    return (yield from guessing(insight.solver, flags, wrong_flags is not None, near))


def faulting(position: Position, flag: Square, flags: Squares, hit: Squares = 0) -> Work[Hint]:
    """A flag that has no mine under it, with the proof of that if there is one."""
    unproven = Hint(position, Rule.GUESS, Plain.UNPROVEN_FLAG, flags=flags, wrong_flag=only(flag))
    proof = yield from proving(position, flag, flags, hit)
    return proof or unproven


def hints_through(field: Field, *, nearby: bool = False) -> Iterator[tuple[Hint, bool]]:
    """Each hint for a player who does as it says, and whether that clears the field.

    They end there, or with a guess. The page asks for hints `nearby`, by the last move.
    """
    opened, flags, near = field.flood(field.outset), field.rules.given_mines, None
    while opened != field.safe:
        position = position_of(field, opened, flags)
        hint = finish(hinting(position, flags, 0, near, proven=flags))
        assert hint, "a safe square is still covered"
        opened |= field.flood(hint.safe, barred=opened)
        flags |= hint.mined
        yield hint, opened == field.safe
        if hint.rule is Rule.GUESS:
            return
        near = first(hint.safe | hint.mined) if nearby else None


def _stepping(insight: Insight, known: Known, near: Square | None) -> Work[Hint | None]:
    """One step from what is `known`, be it to a mine or to a safe square."""
    position = insight.position
    steps: list[Deduction] = [*simplest_steps(position, known)]
    if steps := steps or [*(yield from insight.summing(known))]:
        return hint_of(position, known, 0, plainest(position, steps, near))
    anything = Known(position.covered, position.covered)
    return (yield from proving_deeply(insight, known, anything, near))
