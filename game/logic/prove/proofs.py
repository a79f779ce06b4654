"""The proof for one chosen square, with the steps that it rests on."""

from collections.abc import Iterator
from contextlib import suppress

from ...engine.position import Position
from ...engine.squares import Square, Squares, only
from ..solve.clues import Known, demand_at, nearness, union
from ..solve.effort import OutOfWork
from ..solve.exact import Solver
from ..solve.steps import Rule, Step, simplest_steps, single_step
from ..work import finish
from .deep import deep_hint
from .reasons import Hint, Plain, hint_of, relied_on
from .ruled import ruled_hint


def proof_of(
    position: Position, square: Square, flags: Squares = 0, hit: Squares = 0
) -> Hint | None:
    """Why a covered square is safe or a mine, or None if it is not proven to be either.

    The steps that it rests on are its `earlier` hints, except for mines that are flagged: those
    must be proven like any other, but the player needs no telling. The mines that the player has
    `hit` need no proof.
    """
    target = only(square) & position.covered & ~position.rules.given_mines
    if target & hit:
        return Hint(position, Rule.HIT, Plain.HIT, mined=target, flags=flags)
    return _Chain(position, flags, hit).prove(Known(target, target), square) if target else None


def safe_proof(
    position: Position, near: Square | None = None, flags: Squares = 0, hit: Squares = 0
) -> Hint | None:
    """The plainest proof that some square is safe, the nearest among equals."""
    return _Chain(position, flags, hit).prove(Known(safe=position.covered), near)


def counterexample(position: Position, square: Square, flags: Squares = 0) -> Squares:
    """A layout that fits, with a mine on a square that is not proven safe; 0 at the work limit."""
    with suppress(OutOfWork):
        return finish(Solver(position).fitting(Known(mined=only(square)), like=flags)) or 0
    return 0


class _Chain:
    """Follows the rules round by round, then keeps only the steps that led to the goal."""

    def __init__(self, position: Position, flags: Squares, hit: Squares) -> None:
        self._position = position
        self._flags = flags
        self._hit = hit
        self._known = Known(mined=hit)
        self._rounds: list[list[Step]] = []

    def prove(self, goal: Known, near: Square | None) -> Hint | None:
        """A proof that any square of `goal.safe` is safe, or that any of `goal.mined` is a mine."""
        position = self._position
        if position.rules:
            return ruled_hint(position, self._known, goal, self._flags, near)
        while steps := simplest_steps(position, self._known):
            if direct := [s for s in steps if s.safe & goal.safe or s.mined & goal.mined]:
                step = min(direct, key=lambda step: self._rank(step, near))
                earlier, shown = self._earlier(relied_on(position, step))
                hint = hint_of(position, self._known, self._flags, self._afresh(step, shown))
                return hint._replace(earlier=earlier)
            self._rounds.append(steps)
            self._known = self._known.plus(
                union(step.safe for step in steps), union(step.mined for step in steps)
            )
        safe, mined, _ = finish(Solver(position, self._known).proving(goal.squares))
        provable = Known(safe & goal.safe, mined & goal.mined)
        if not provable.squares:
            return None
        hint = deep_hint(position, self._known, provable, near)
        return hint._replace(earlier=self._earlier(hint.given)[0], flags=self._flags)

    def _rank(self, step: Step, near: Square | None) -> tuple[int, int]:
        """The nearest, and then the one with the fewest squares to explain first."""
        safe, mined = relied_on(self._position, step)
        burden = safe & self._known.safe | mined & self._known.mined & ~self._flags
        return nearness(self._position.shape, step.squares, near), burden.bit_count()

    def _earlier(self, needs: Known) -> tuple[tuple[Hint, ...], Known]:
        """Hints for what is needed, and all that their reader then knows."""
        shown = Known(mined=self._flags & self._known.mined | self._hit)
        hints = []
        for steps in self._trace(needs):
            for group in _alike([self._afresh(step, shown) for step in steps]):
                hints.append(hint_of(self._position, self._known, self._flags, *group))
                shown = shown.plus(hints[-1].safe, hints[-1].mined)
        return tuple(hints), shown

    def _trace(self, needs: Known) -> list[list[Step]]:
        """Round by round, only the steps that prove what is needed."""
        traced = []
        for steps in reversed(self._rounds):
            wanted = needs._replace(mined=needs.mined & ~self._flags)
            kept = []
            for step in sorted(steps, key=lambda s: -(s.squares & wanted.squares).bit_count()):
                if step.safe & wanted.safe or step.mined & wanted.mined:
                    kept.append(step)
                    wanted = Known(wanted.safe & ~step.safe, wanted.mined & ~step.mined)
                    needs = needs.plus(*relied_on(self._position, step))
            traced.append(kept)
        return traced[::-1]

    def _afresh(self, step: Step, shown: Known) -> Step:
        """The step as it looks to a reader who knows only what was shown."""
        if len(step.numbers) != 1:
            return step
        clue = demand_at(self._position, step.numbers[0].square)
        given = Known(shown.safe if step.mined else 0, shown.mined & ~step.mined)
        return single_step(clue.given(given)) or step


def _alike(steps: list[Step]) -> Iterator[list[Step]]:
    """Steps by one number go together, rule by rule; any other stands alone."""
    single = Rule.FULL, Rule.SATISFIED
    yield from filter(None, ([step for step in steps if step.rule is rule] for rule in single))
    yield from ([step] for step in steps if step.rule not in single)
