"""A finished attempt, move by move: what was known, how each click is judged, what stood out."""

from collections import Counter
from enum import StrEnum
from heapq import nlargest

from ..engine.attempt import Attempt
from ..engine.moves import OPENING_ACTS, State, targets
from ..engine.position import Position, position_of
from ..engine.squares import Squares
from ..logic.explain import Hint
from ..logic.judge import Judgement, Kind, judge, safe_proof, verdict
from ..logic.work import Work

_PAUSES_MARKED = 3
_SHORTEST_PAUSE_MS = 1000


class Remark(StrEnum):
    """Why a move is marked on the timeline, gravest first."""

    AGAINST_PROOF = "against-proof"
    GUESS_PAST_PROOF = "guess-past-proof"
    FORCED_GUESS = "forced-guess"
    PAUSE = "pause"
    WASTED = "wasted"


_REMARKS = {
    Kind.AGAINST_PROOF: Remark.AGAINST_PROOF,
    Kind.GUESS_PAST_PROOF: Remark.GUESS_PAST_PROOF,
    Kind.FORCED_GUESS: Remark.FORCED_GUESS,
}


class Review:
    """Moves are numbered from 0. `states[n]` is the board on which move n was made."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.moves = attempt.moves
        self.states = [State()]
        self.judgements: dict[int, Judgement] = {}
        self.remarks: dict[int, Remark] = {}

    @property
    def share_judged(self) -> float:
        return len(self.states) / (len(self.moves) + 1)

    def judge_all(self) -> Work[None]:
        for index, (before, move, after) in enumerate(self.attempt.history()):
            self.states.append(self.states[-1] if after == before else after)
            if move.square is not None and after == before:
                self.remarks[index] = Remark.WASTED
            elif move.act in OPENING_ACTS:
                judgement = judge(self.position(index), self.uncovered(index))
                self.judgements[index] = judgement
                if judgement.kind in _REMARKS:
                    self.remarks[index] = _REMARKS[judgement.kind]
            yield
        for index in nlargest(_PAUSES_MARKED, range(len(self.moves)), key=self.thought_ms):
            is_graver = self.remarks.get(index, Remark.WASTED) is not Remark.WASTED
            if self.thought_ms(index) >= _SHORTEST_PAUSE_MS and not is_graver:
                self.remarks[index] = Remark.PAUSE
        self.remarks = dict(sorted(self.remarks.items()))

    def position(self, index: int) -> Position:
        return position_of(self.attempt.field, self.states[index].opened)

    def uncovered(self, index: int) -> Squares:
        act, square, _ = self.moves[index]
        return 0 if square is None else targets(self.attempt.field, self.states[index], act, square)

    def thought_ms(self, index: int) -> int:
        return self.moves[index].time_ms - self.moves[index - 1].time_ms if index else 0

    def wasted_clicks(self) -> int:
        return sum(
            move.square is not None and self.states[index + 1] is self.states[index]
            for index, move in enumerate(self.moves)
        )

    def tally(self) -> Counter[Kind]:
        return Counter(judgement.kind for judgement in self.judgements.values())

    def proof(self, index: int) -> Hint | None:
        """What the player could have seen instead of making a marked move."""
        position, flags = self.position(index), self.states[index].flags
        if self.remarks.get(index) is Remark.AGAINST_PROOF:
            return next(iter(verdict(position, self.uncovered(index), flags).proofs), None)
        return safe_proof(position, self.moves[index].square, flags)
