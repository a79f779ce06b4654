"""Judging an open or a chord by what the player could see then, and the verdict on a loss."""

from enum import StrEnum
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.field import Field
from ...engine.moves import Act, Move, State
from ...engine.position import Position, position_of
from ...engine.squares import Squares, each, first
from ..advise.advice import Rating, grade
from ..solve.clues import Known, settle, union
from ..solve.exact import Analysis, analyse
from ..work import at_most, finish
from .hints import faulting
from .proofs import proof_of, safe_proof
from .reasons import Hint

_VERDICT_SLICES = 12  # a verdict is given in one go, and must not hold the page


class MoveKind(StrEnum):
    PROVEN = "proven"
    GUESS_PAST_PROOF = "guess-past-proof"
    FORCED_GUESS = "forced-guess"
    AGAINST_PROOF = "against-proof"
    WRONG_FLAG = "wrong-flag"  # a chord that trusted one
    UNKNOWN = "unknown"


class Judgement(NamedTuple):
    """The chance of a mine on the riskiest square uncovered, and on the safest that there was.

    Past the work limit, a chance that could not be worked out is None.
    """

    kind: MoveKind
    odds: float | None
    best_odds: float | None


PROVEN = Judgement(MoveKind.PROVEN, 0.0, 0.0)
WRONG_FLAG = Judgement(MoveKind.WRONG_FLAG, None, None)


class Verdict(NamedTuple):
    """The proofs: of what went wrong, then that another square was safe, as far as they exist."""

    judgement: Judgement
    proofs: tuple[Hint, ...]
    wrong_flags: Squares = 0
    grade: Rating | None = None  # of a forced guess, unless that takes too long to work out


def judge(position: Position, targets: Squares, hit: Squares = 0) -> Judgement:
    """Judge the uncovering of `targets` by a player who has `hit` some mines before.

    The first open of a game is safe by the rules of play.
    """
    known = Known(mined=hit)
    if not (position.opened or position.rules) or not targets & ~settle(position, known).safe:
        return PROVEN
    return weigh(analyse(position, known), targets)


def verdict(attempt: Attempt) -> Verdict:
    """On an attempt that has just hit a mine."""
    before, now = attempt.before_last_click, attempt.state.hit
    position, hit = position_of(attempt.field, before.opened, before.flags), mines_hit(attempt)
    if wrong := misleading_flags(attempt.field, before, attempt.moves[-1]):
        proof = wrong_flag_proof(position, wrong, before.flags, hit)
        return Verdict(WRONG_FLAG, (proof,), wrong)
    square = first(now)
    analysis = analyse(position, Known(mined=hit))
    proofs = (
        now & analysis.mined and proof_of(position, square, before.flags, hit),
        analysis.safe and safe_proof(position, square, before.flags, hit),
    )
    judgement = weigh(analysis, now)
    if judgement.kind is MoveKind.FORCED_GUESS and attempt.moves[-1].act is Act.OPEN:
        return Verdict(judgement, (), grade=at_most(_VERDICT_SLICES, grade(position, square, hit)))
    return Verdict(judgement, tuple(proof for proof in proofs if proof))


def mines_hit(attempt: Attempt) -> Squares:
    """The mines that the player has opened and then rewound."""
    if not any(move.act is Act.REWIND for move in attempt.moves):
        return 0
    return union(before.hit for before, _, _ in attempt.history())


def misleading_flags(field: Field, before: State, move: Move) -> Squares:
    """Of a move that hit a mine: if it was a chord, the wrong flags that let it through."""
    if move.act is not Act.CHORD or move.square is None:
        return 0
    return field.shape.neighbours(move.square) & before.flags & field.safe


def wrong_flag_proof(position: Position, wrong: Squares, flags: Squares, hit: Squares) -> Hint:
    """For one of the wrong flags, and for one that was provably wrong if there is any."""
    hints = [finish(faulting(position, flag, flags, hit)) for flag in each(wrong)]
    return max(hints, key=lambda hint: bool(hint.safe))


def weigh(analysis: Analysis, targets: Squares) -> Judgement:
    safe, mined, odds, exact = analysis
    if not targets & ~safe:
        return PROVEN
    best = 0.0 if safe else min(odds.values()) if exact else None
    if targets & mined:
        return Judgement(MoveKind.AGAINST_PROOF, 1.0, best)
    risk = max(odds[square] for square in each(targets)) if exact else None
    if safe:
        return Judgement(MoveKind.GUESS_PAST_PROOF, risk, best)
    return Judgement(MoveKind.FORCED_GUESS if exact else MoveKind.UNKNOWN, risk, best)
