"""The proof for one chosen square, or for any safe one, with the steps that it rests on."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, holds, only
from ..solve.clues import Known, demand_at, nearness, union
from ..solve.effort import ITEMS_IN_A_SLICE, OutOfWork
from ..solve.exact import Solver
from ..solve.steps import Rule, Step, single_step, steps_by_difficulty
from ..work import Work, finish
from .arguments import Deduction
from .cost import COMPARISON, cost_of
from .deep import proving_deeply
from .insight import Insight
from .reasons import ClueIndex, Hint, Plain, hint_of


def proof_of(
    position: Position, square: Square, flags: Squares = 0, hit: Squares = 0
) -> Hint | None:
    return finish(proving(position, square, flags, hit))


def proving(
    position: Position, square: Square, flags: Squares = 0, hit: Squares = 0
) -> Work[Hint | None]:
    """Why a covered square is safe or a mine, or None if it is not proven to be either.

    The steps that it rests on are its `earlier` hints, except for mines that are flagged: those
    must be proven like any other, but the player needs no telling. The mines that the player has
    `hit` need no proof.
    """
    target = only(square) & position.covered & ~position.rules.given_mines
    if target & hit:
        return Hint(position, Rule.HIT, Plain.HIT, mined=target, flags=flags)
    if not target:
        return None
    return (yield from Chain(Insight(position, hit), flags).proving(Known(target, target), square))


def safe_proof(
    position: Position, near: Square | None = None, flags: Squares = 0, hit: Squares = 0
) -> Hint | None:
    return finish(proving_safety(position, near, flags, hit))


def proving_safety(
    position: Position, near: Square | None, flags: Squares, hit: Squares
) -> Work[Hint | None]:
    """The plainest proof that some square is safe, the nearest among equals."""
    return Chain(Insight(position, hit), flags).proving(Known(position.covered), near)


def counterexample(position: Position, square: Square, flags: Squares = 0) -> Squares:
    """A layout that fits, with a mine on a square that is not proven safe; 0 at the work limit."""
    with suppress(OutOfWork):
        return finish(Solver(position).fitting(Known(mined=only(square)), like=flags)) or 0
    return 0


def plainest(
    position: Position,
    steps: Sequence[Deduction],
    near: Square | None,
    cost: Callable[[Deduction], int] = cost_of,
) -> Deduction:
    """The least to read; then the nearest, a pattern, a step that opens squares, small numbers."""
    costs = [cost(step) for step in steps]
    least, board = min(costs), position.shape.squares

    def rank(step: Deduction) -> tuple[int, ...]:
        return (
            nearness(position.shape, step.clues & board | step.squares, near),
            not (isinstance(step, Step) and step.pattern),
            not step.safe,
            (step.clues & ~board).bit_count(),
            sum(position.numbers.get(clue.square, clue.missing) for clue in step.numbers),
        )

    return min((step for step, one in zip(steps, costs, strict=True) if one == least), key=rank)


class Chain:
    """Follows the clues round by round, then keeps only the steps that led to the goal."""

    def __init__(self, insight: Insight, flags: Squares) -> None:
        self._insight = insight
        self._position = insight.position
        self._index = ClueIndex(insight.position)
        self._flags = flags | insight.position.rules.given_mines
        self._known = Known(mined=insight.certain)
        self._rounds: list[Sequence[Deduction]] = []
        self._proof_at: dict[Square, Deduction] = {}
        self._burdens: dict[Deduction, int] = {}

    def proving(self, goal: Known, near: Square | None) -> Work[Hint | None]:
        """A proof that any square of `goal.safe` is safe, or that any of `goal.mined` is a mine.

        No flag is ticked as safe without being called wrong.
        """
        trusted = (yield from self._insight.checking(self._flags)).mined
        self._known = self._known.plus(mined=trusted & ~goal.mined)
        if not (hint := (yield from self._following(goal, near))):
            return None
        wrong = (hint.safe | hint.given.safe) & self._flags
        unproven = self._flags & hint.in_sight & ~(trusted | wrong)
        return hint._replace(wrong_flag=wrong, unproven_flags=unproven)

    def _following(self, goal: Known, near: Square | None) -> Work[Hint | None]:
        position = self._position
        while steps := self._by_rules(goal) or (yield from self._by_sums(goal)):
            yield
            if direct := _reaching(steps, goal):
                step = plainest(position, direct, near, self._burden)
                earlier, shown = yield from self._earlier(self._index.relied_on(step))
                last = hint_of(position, self._known, self._flags, self._afresh(step, shown))
                return last._replace(earlier=earlier)
            self._add_round(steps)
            yield
        if not (hint := (yield from proving_deeply(self._insight, self._known, goal, near))):
            return None
        earlier, _ = yield from self._earlier(hint.given)
        return hint._replace(earlier=earlier, flags=self._flags)

    def _by_rules(self, goal: Known) -> list[Deduction]:
        """The simplest steps, and comparisons too if those rest on so much that one may be less."""
        steps: list[Deduction] = []
        for harder in steps_by_difficulty(self._position, self._known):
            steps += harder
            least = min(map(self._burden, _reaching(steps, goal)), default=0)
            if steps and least <= COMPARISON:
                break
        return steps

    def _by_sums(self, goal: Known) -> Work[list[Deduction]]:
        safe, mined, undecided = yield from self._insight.proving(goal.squares)
        if not safe & goal.safe | mined & goal.mined | undecided:
            return []
        return [*(yield from self._insight.summing(self._known))]

    def _add_round(self, steps: Sequence[Deduction]) -> None:
        self._rounds.append(steps)
        safe, mined = self._known
        for step in steps:
            for square in each(step.safe ^ step.safe & safe | step.mined ^ step.mined & mined):
                self._proof_at[square] = step
            safe, mined = safe | step.safe, mined | step.mined
        self._known = Known(safe, mined)

    def _burden(self, step: Deduction) -> int:
        """What a step rests on counts half, since its pages are only for those who ask."""
        if step not in self._burdens:
            safe, mined = self._index.relied_on(step)
            unshown = safe & self._known.safe | mined & self._known.mined & ~self._flags
            before = (self._proof_at.get(square) for square in each(unshown))
            self._burdens[step] = cost_of(step) + sum(map(cost_of, filter(None, before))) // 2
        return self._burdens[step]

    def _earlier(self, needs: Known) -> Work[tuple[tuple[Hint, ...], Known]]:
        """Hints for what is needed, and all that their reader then knows."""
        position, certain = self._position, self._insight.certain
        shown = Known(mined=self._flags & self._known.mined | certain)
        hints = []
        for steps in self._trace(needs):
            for step in steps:
                step = self._afresh(step, shown)
                hints.append(hint_of(position, self._known, self._flags, step))
                shown = shown.plus(step.safe, step.mined)
                if not len(hints) % ITEMS_IN_A_SLICE:
                    yield
        relied = needs.mined | union(hint.given.mined for hint in hints)
        if hit := relied & certain & ~self._flags:
            hints.insert(0, Hint(position, Rule.HIT, Plain.HIT, mined=hit, flags=self._flags))
        return tuple(hints), shown

    def _trace(self, needs: Known) -> list[list[Deduction]]:
        """Round by round, only the steps that prove what is needed."""
        traced = []
        for steps in reversed(self._rounds):
            wanted = needs._replace(mined=needs.mined & ~self._flags)
            kept = []
            useful = _reaching(steps, wanted)
            for step in sorted(useful, key=lambda s: -(s.squares & wanted.squares).bit_count()):
                if step.safe & wanted.safe or step.mined & wanted.mined:
                    kept.append(step)
                    wanted = Known(wanted.safe & ~step.safe, wanted.mined & ~step.mined)
                    needs = needs.plus(*self._index.relied_on(step))
            traced.append(kept)
        return traced[::-1]

    def _afresh(self, step: Deduction, shown: Known) -> Deduction:
        """The step as it looks to a reader who knows only what was shown."""
        place = step.numbers[0].square if len(step.numbers) == 1 else None
        if place is None or not holds(self._position.plain_numbers, place):
            return step
        flagged = shown.mined & self._flags & ~step.mined
        given = Known(shown.safe, flagged) if step.mined else Known(mined=shown.mined)
        return single_step(demand_at(self._position, place).given(given)) or step


def _reaching(steps: Sequence[Deduction], goal: Known) -> list[Deduction]:
    return [step for step in steps if step.safe & goal.safe or step.mined & goal.mined]
