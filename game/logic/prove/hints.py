"""Choosing the hint: a wrong flag, else the simplest step nearby, else a deep proof or a guess."""

from functools import cached_property

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, only
from ..solve.clues import Known, nearness
from ..solve.exact import Solver
from ..solve.steps import Rule, Step, deduce, simplest_steps
from ..work import finish
from .deep import deep_hint
from .guess import guess_hint
from .proofs import proof_of
from .reasons import Hint, Plain, hint_of
from .ruled import ruled_hint


def next_hint(
    position: Position,
    flags: Squares = 0,
    wrong_flags: Squares | None = None,
    near: Square | None = None,
    hit: Squares = 0,
) -> Hint | None:
    """The next thing to do, or None when only flagged mines are still covered.

    `wrong_flags` is the one look at the mines; None means that nobody has looked. `near` is the
    square of the last move. `hit` holds the mines that the player has opened and rewound.
    """
    insight = _Insight(position, Known(mined=hit))
    flags = flags & position.covered | position.rules.given_mines
    proven = insight.exactly if flags & ~insight.by_rules.mined else insight.by_rules
    if wrong := flags & proven.safe or wrong_flags:
        flag = min(each(wrong), key=lambda square: nearness(position.shape, only(square), near))
        return wrong_flag_hint(position, flag, flags, hit)
    if hit & ~flags:
        return Hint(position, Rule.HIT, Plain.HIT, mined=hit & ~flags, flags=flags)
    known = Known(mined=flags & proven.mined)
    if not position.covered & ~known.mined:
        return None
    if position.rules:
        anything = Known(position.covered, position.covered)
        ruled = ruled_hint(position, known, anything, flags, near)
        return ruled or guess_hint(insight.solver, flags, wrong_flags is not None, near)
    if steps := simplest_steps(position, known):
        step = min(steps, key=lambda step: _rank(position, step, near))
        hint = hint_of(position, known, flags, step)
    elif insight.exactly != known:
        hint = deep_hint(position, known, insight.exactly, near)
    else:
        return guess_hint(insight.solver, flags, wrong_flags is not None, near)
    in_sight = position.covered if hint.counts_mines else position.shape.spread(hint.clues)
    return hint._replace(flags=flags, unproven_flags=flags & ~known.mined & in_sight)


def wrong_flag_hint(position: Position, flag: Square, flags: Squares, hit: Squares = 0) -> Hint:
    """A flag that has no mine under it, with the proof of that if there is one."""
    unproven = Hint(position, Rule.GUESS, Plain.UNPROVEN_FLAG, flags=flags)
    return (proof_of(position, flag, flags, hit) or unproven)._replace(wrong_flag=only(flag))


class _Insight:
    """What is provable, worked out no further than it is asked for."""

    def __init__(self, position: Position, known: Known) -> None:
        self.by_rules = deduce(position, known)
        self.solver = Solver(position, self.by_rules)

    @cached_property
    def exactly(self) -> Known:
        return finish(self.solver.proving()).known


def _rank(position: Position, step: Step, near: Square | None) -> tuple[int, ...]:
    """Nearest first; then a pattern, a step that opens squares, the smallest numbers."""
    return (
        nearness(position.shape, step.clues | step.squares, near),
        step.pattern is None,
        not step.safe,
        sum(position.numbers[clue.square] for clue in step.numbers),
    )
