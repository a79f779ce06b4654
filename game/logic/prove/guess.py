"""The hint for a position in which nothing more can be proven."""

from ...engine.squares import Square, Squares, each, holds, only
from ..advise.advice import Advice, advise
from ..solve.clues import Known, nearness
from ..solve.exact import Solver
from ..solve.steps import Rule
from ..work import Work, finish
from .reasons import Hint, Plain


def guessing(
    solver: Solver, flags: Squares, flags_checked: bool, near: Square | None
) -> Work[Hint]:
    """Flags that were checked against the mines stand on mines, so they are not offered."""
    position, shape = solver.position, solver.position.shape
    analysis = yield from solver.analysing()
    if not analysis.exact:
        is_certain = not (yield from solver.proving()).undecided
        reason = Plain.GUESS if is_certain else Plain.TOO_TANGLED
        return Hint(position, Rule.GUESS, reason, flags=flags)
    odds = analysis.odds
    unknown = position.covered & ~analysis.mined
    choices = unknown & ~flags if flags_checked and unknown & ~flags else unknown
    lowest = min(odds[square] for square in each(choices))

    def rank(square: Square) -> tuple[int, ...]:
        # With fewer unknown neighbours, its number is likelier to settle them.
        crowd = (shape.neighbours(square) & unknown).bit_count()
        return (
            holds(flags, square),
            crowd or shape.grid.neighbour_count + 1,
            nearness(shape, only(square), near),
        )

    best = min((square for square in each(choices) if odds[square] == lowest), key=rank)
    unproven_flags = 0 if lowest == min(odds.values()) else flags & unknown
    hint = Hint(position, Rule.GUESS, Plain.GUESS, flags=flags, unproven_flags=unproven_flags)
    return _pointing_at(hint, solver, best, lowest)


def advised(hint: Hint, hit: Squares = 0, flags_checked: bool = False) -> Work[Hint]:
    """A guess is turned from the safest square to the advised one. Other hints stay as they are."""
    if hint.best is None:
        return hint
    advice = yield from advise(hint.position, hint.flags, hit)
    if advice is None or (flags_checked and holds(hint.flags, advice.square)):
        return hint
    yield
    return following(hint, advice, hit)


def following(hint: Hint, advice: Advice, hit: Squares) -> Hint:
    solver = Solver(hint.position, Known(mined=hit))
    return _pointing_at(hint, solver, advice.square, advice.risk)._replace(advice=advice)


def _pointing_at(hint: Hint, solver: Solver, square: Square, odds: float) -> Hint:
    # The second layout follows the first, so that flipping shows little but the ambiguity.
    with_mine = finish(solver.fitting(Known(mined=only(square)), like=hint.flags))
    without = finish(solver.fitting(Known(safe=only(square)), like=with_mine or 0))
    assert with_mine is not None and without is not None, "the square is not proven"
    return hint._replace(best=square, odds=odds, layouts=(without, with_mine))
