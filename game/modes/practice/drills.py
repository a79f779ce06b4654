"""A drill is a position with one question: which square is provably safe?"""

from typing import NamedTuple

from ...engine.position import Position
from ...engine.squares import Square, Squares, each, holds, only
from ...logic.patterns.naming import pattern_in
from ...logic.prove.proofs import counterexample, proof_of, safe_proof
from ...logic.prove.reasons import Hint
from ...logic.solve.census import WORK_LIMIT
from ...logic.solve.clues import Known, demands_of, settle
from ...logic.solve.effort import Budget, OutOfWork
from ...logic.solve.exact import proven
from ...logic.solve.regions import regions_of
from ...logic.solve.steps import deduce
from ...text.modes import practice as say
from ...text.proofs.explanation import Explanation, explain
from ...text.speech import SILENCE, Marks, Speech
from ...text.tokens import Face, Token
from .kinds import DrillKind
from .reshaping import turned


class Drill(NamedTuple):
    """`flags` are mines that simpler reasoning has proved; `answers`, all that would be right."""

    kind: DrillKind
    position: Position
    flags: Squares
    answers: Squares
    asks_for_mine: bool = False  # some patterns prove no square safe

    @property
    def question(self) -> str:
        return say.MINE_QUESTION() if self.asks_for_mine else say.QUESTION()


class Marking(NamedTuple):
    """What is told is about the very square that was chosen."""

    right: bool
    told: Explanation


def drill_of(position: Position) -> Drill | None:
    """The drill, of the simplest kind that finds a safe square; None if nothing does."""
    answers = proven(position).safe
    if not answers:
        return None
    kind, flags = _kind_and_flags(position)
    leaves_a_choice = position.covered & ~flags & ~answers
    return Drill(kind, position, flags if leaves_a_choice else 0, answers)


def drill_from(position: Position, turn: int) -> Drill:
    """The drill turned or mirrored. Any count will do as `turn`; 0 leaves it as it is."""
    if drill := drill_of(turned(position, turn)):
        return drill
    raise ValueError("no square of this position is provably safe")


def solution(drill: Drill, near: Square | None = None) -> Hint:
    """The plainest proof of an answer, and the nearest of those."""
    if drill.asks_for_mine:
        proofs = (proof_of(drill.position, mine, drill.flags) for mine in each(drill.answers))
        return min(filter(None, proofs), key=lambda p: (len(p.earlier), p.clues.bit_count()))
    if proof := safe_proof(drill.position, near, drill.flags):
        return proof
    raise ValueError("the drill's answers are not those of its position")


def show_solution(drill: Drill, near: Square | None = None) -> Explanation:
    lead = say.MINE_SHOWN() if drill.asks_for_mine else say.SHOWN()
    return explain(solution(drill, near)).led_by(lead)


def pattern_needed(drill: Drill) -> str | None:
    """The pattern of the plainest proof, if one step of it has a name and no other has."""
    proof = solution(drill)
    names = {*map(pattern_in, (*proof.earlier, proof))} - {None}
    return names.pop() if len(names) == 1 else None


def mark(drill: Drill, square: Square) -> Marking:
    """A drill has no mines to be lucky with: only a proof makes an answer right."""
    _, position, flags, answers, asks_for_mine = drill
    right = holds(answers, square)
    if proof := proof_of(position, square, flags):
        wrong = say.WRONG_SAFE if asks_for_mine else say.WRONG_MINE
        return Marking(right, explain(proof).led_by(say.RIGHT() if right else wrong()))
    if asks_for_mine:
        return Marking(False, Explanation(SILENCE).led_by(say.WRONG_UNPROVEN_MINE()))
    chosen, shown = only(square), SILENCE
    if layout := counterexample(position, square, flags):
        mines = layout & ~flags & (position.shape.spread(position.opened) | chosen)
        text = say.COULD_BE_A_MINE(square=Token(chosen, Face.SUPPOSED_MINE, ring=1))
        shown = Speech(text, marks=Marks(supposed_mines=mines))
    return Marking(False, Explanation(shown).led_by(say.WRONG_UNPROVEN()))


def _kind_and_flags(position: Position) -> tuple[DrillKind, Squares]:
    evident = settle(position)
    if evident.safe:
        return DrillKind.ONE_NUMBER, 0
    by_rules = deduce(position, evident)
    if not _numbers_suffice(position, evident):
        return DrillKind.COUNTER, by_rules.mined
    if not by_rules.safe:
        return DrillKind.DEEP, by_rules.mined
    return DrillKind.COMPARE, evident.mined


def _numbers_suffice(position: Position, known: Known) -> bool:
    """Whether some square is safe whatever the mine total."""
    budget = Budget(WORK_LIMIT)
    for region in regions_of(demands_of(position, known)):
        try:
            region.count(budget)
            boxes = region.weigh(dict.fromkeys(region.ways, 1), budget)
        except OutOfWork:
            return True  # so large a tangle is no ending for the counter to settle
        if any(not mines for _, mines in boxes):
            return True
    return False
