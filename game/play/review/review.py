"""A finished attempt, move by move: what was known, how each click is judged, what stood out."""

from bisect import bisect_left, bisect_right
from collections import Counter
from enum import StrEnum
from heapq import heappushpop

from ...engine.attempt import Attempt
from ...engine.moves import OPENING_ACTS, Act, State, targets
from ...engine.position import Position, position_of
from ...engine.squares import Squares, first
from ...logic.prove.hints import hinting
from ...logic.prove.judge import (
    PROVEN,
    Judgement,
    MoveKind,
    misleading_flags,
    weigh,
    wrong_flag_proof,
)
from ...logic.prove.proofs import proving, proving_safety
from ...logic.prove.reasons import Hint
from ...logic.prove.tracker import Onlooker
from ...logic.solve.clues import Known, union
from ...logic.solve.exact import Solver, analysing
from ...logic.work import Work
from .cheaper import Saving, Way, savings

_PAUSES_MARKED = 3
_SHORTEST_PAUSE_MS = 1000
_MOST_CHECKPOINTS = 2000
_MOVES_A_SLICE = 50


class Remark(StrEnum):
    """Why a move is marked on the timeline, gravest first."""

    WRONG_FLAG = "wrong-flag"
    AGAINST_PROOF = "against-proof"
    GUESS_PAST_PROOF = "guess-past-proof"
    SLIP = "slip"
    FORCED_GUESS = "forced-guess"
    PAUSE = "pause"
    CHEAPER = "cheaper"
    SPARE_FLAG = "spare-flag"
    WASTED = "wasted"


_SLIGHT = (Remark.SPARE_FLAG, Remark.WASTED)
_GRAVITY = {remark: rank for rank, remark in enumerate(Remark)}


class Review:
    """Moves are numbered from 0, and `end` stands for the board after the last of them."""

    def __init__(self, attempt: Attempt) -> None:
        self.field = attempt.field
        self.moves = list(attempt.moves)
        self.end = len(self.moves)
        self.set_up = attempt.set_up_length
        self.is_timed = not (self.field.given or self.field.rules)  # or it is set for thought
        self.judged = 0
        self.tally: Counter[MoveKind] = Counter()
        self.wasted_clicks = 0
        self.savings: dict[int, Saving] = {}
        self.remarks: dict[int, Remark] = {}
        self._unproven: dict[int, Judgement] = {}
        self._marks: list[int] = []
        self._hits: dict[int, Squares] = {}  # by the move that first showed them
        # A board for each of a million moves would fill the memory, so most are played afresh.
        self._stride = self.end // _MOST_CHECKPOINTS + 1
        self._checkpoints = [(Attempt(self.field).state,) * 2]

    def judge_all(self) -> Work[None]:
        replayed, onlooker = Attempt(self.field), Onlooker(self.field)
        hit = 0
        pauses = [(0, 0)] * _PAUSES_MARKED
        for index, move in enumerate(self.moves):
            before = replayed.state
            replayed.play(move)
            self.judged = index + 1
            if self.judged % self._stride == 0:
                self._checkpoints.append((replayed.state, replayed.before_last_click))
            heappushpop(pauses, (self.thought_ms(index), index))
            if move.act is Act.SLIP:
                self.remarks[index] = Remark.SLIP
            elif move.square is not None and replayed.state == before:
                self._note_waste(index)
            elif self._takes_reasoning(index, before):
                if replayed.state.hit and misleading_flags(self.field, before, move):
                    self._note(index, MoveKind.WRONG_FLAG)
                else:
                    uncovered = self._uncovered(index, before)
                    self._note(index, (yield from onlooker.judging(before, uncovered, hit)))
                yield
            if replayed.state.hit & ~hit:
                self._hits[index] = replayed.state.hit
                hit |= replayed.state.hit
            if index % _MOVES_A_SLICE == 0:
                yield
        for thought_ms, index in pauses:
            is_graver = self.remarks.get(index, Remark.WASTED) is not Remark.WASTED
            if self.is_timed and thought_ms >= _SHORTEST_PAUSE_MS and not is_graver:
                self.remarks[index] = Remark.PAUSE
        if self.is_timed:
            self.savings = yield from savings(replayed, self.set_up)
        for index, saving in self.savings.items():
            remark = Remark.SPARE_FLAG if saving.way is Way.NO_FLAG else Remark.CHEAPER
            self.remarks.setdefault(index, remark)
        self._marks = sorted(self.remarks)

    @property
    def saved_clicks(self) -> int:
        return sum(saving.clicks for saving in self.savings.values())

    def is_about_clicks(self, index: int) -> bool:
        return self.remarks.get(index) in (Remark.CHEAPER, Remark.SPARE_FLAG)

    def state(self, index: int) -> State:
        """The board on which move `index` was made."""
        checkpoint, beyond = divmod(index, self._stride)
        replayed = Attempt(self.field)
        replayed.state, replayed.before_last_click = self._checkpoints[checkpoint]
        for move in self.moves[index - beyond : index]:
            replayed.play(move)
        return replayed.state

    def position(self, index: int) -> Position:
        opened, flags, _, _ = self.state(index)
        return position_of(self.field, opened, flags)

    def thought_ms(self, index: int) -> int:
        return self.moves[index].time_ms - self.moves[index - 1].time_ms if index else 0

    def is_wasted(self, index: int) -> bool:
        act, square, _ = self.moves[index]
        was_made = square is not None and act is not Act.SLIP
        return was_made and self.state(index) == self.state(index + 1)

    def judgement(self, index: int) -> Judgement | None:
        """None for a move that opened nothing, and for the first open."""
        if self.is_wasted(index) or not self._takes_reasoning(index, self.state(index)):
            return None
        return self._unproven.get(index, PROVEN)

    def weighing(self, index: int) -> Work[None]:
        """Adds the odds to a move's judgement. They are worked out only when it is looked at."""
        kind, odds, _ = self._unproven.get(index, PROVEN)
        if odds is None and kind is not MoveKind.WRONG_FLAG:
            analysis = yield from analysing(self.position(index), Known(0, self.hit_before(index)))
            weighed = weigh(analysis, self._uncovered(index, self.state(index)))
            self._unproven[index] = weighed._replace(kind=kind)

    def proving(self, index: int) -> Work[Hint | None]:
        """Why a move was right or wrong; else the proof that it passed by, or a guess."""
        state, position, near = self.state(index), self.position(index), self.moves[index].square
        if not self._shows_a_clue(state) or state.hit:
            return None
        uncovered, judgement = self._uncovered(index, state), self.judgement(index)
        kind = judgement and judgement.kind
        hit = self.hit_before(index)
        if kind is MoveKind.WRONG_FLAG:
            wrong = misleading_flags(self.field, state, self.moves[index])
            return wrong_flag_proof(position, wrong, state.flags, hit)
        if kind is MoveKind.PROVEN:
            return (yield from proving(position, first(uncovered), state.flags, hit))
        if kind is not MoveKind.AGAINST_PROOF and (
            safe := (yield from proving_safety(position, near, state.flags, hit))
        ):
            return safe
        _, mined, _ = yield from Solver(position, Known(mined=hit)).proving()
        if kind is MoveKind.AGAINST_PROOF and uncovered & mined:
            return (yield from proving(position, first(uncovered & mined), state.flags, hit))
        return (yield from hinting(position, mined, near=near, hit=hit))

    def hit_before(self, index: int) -> Squares:
        return union(mines for at, mines in self._hits.items() if at < index)

    def playable_from(self, index: int) -> int | None:
        """Where a take-over at `index` begins: a loss is taken back, and a win leaves nothing."""
        state = self.state(index)
        if state.hit or (index and self.moves[index - 1].act is Act.BURN_OUT):
            return index - 1
        return None if state.opened == self.field.safe else index

    def gravest_first(self) -> list[int]:
        return sorted(self._marks, key=self._gravity)

    def marks_spread_over(self, places: int) -> list[int]:
        """The gravest mark in each of so many equal stretches, the gravest of all last."""
        by_place = {mark * places // self.end: mark for mark in reversed(self.gravest_first())}
        return sorted(by_place.values(), key=self._gravity, reverse=True)

    def mark_near(self, place: float, reach: float) -> int | None:
        """The gravest mark within reach, so that a wasted click never hides a guess."""
        marks = self._marks
        within = marks[bisect_left(marks, place - reach) : bisect_right(marks, place + reach)]
        return min(within, key=lambda mark: (self._gravity(mark), abs(mark - place)), default=None)

    def mark_beside(self, index: int, direction: int) -> int | None:
        """The next mark either way, round and round. Slight ones count only if all are such."""
        graver = [mark for mark in self._marks if self.remarks[mark] not in _SLIGHT]
        marks = (graver or self._marks)[::direction]
        beyond = (mark for mark in marks if (mark - index) * direction > 0)
        return next(beyond, marks[0] if marks else None)

    def _gravity(self, mark: int) -> int:
        return _GRAVITY[self.remarks[mark]]

    def _takes_reasoning(self, index: int, before: State) -> bool:
        is_open = self.moves[index].act in OPENING_ACTS
        return is_open and self._shows_a_clue(before) and index >= self.set_up

    def _shows_a_clue(self, state: State) -> bool:
        return bool(state.opened) or (self.field.can_be_reasoned and self.field.start is None)

    def _uncovered(self, index: int, before: State) -> Squares:
        act, square, _ = self.moves[index]
        if square is None or act not in OPENING_ACTS:
            return 0
        return targets(self.field, before, act, square)

    def _note_waste(self, index: int) -> None:
        self.wasted_clicks += 1
        self.remarks[index] = Remark.WASTED

    def _note(self, index: int, kind: MoveKind) -> None:
        self.tally[kind] += 1
        if kind is not MoveKind.PROVEN:
            self._unproven[index] = Judgement(kind, None, None)
            if kind is not MoveKind.UNKNOWN:
                self.remarks[index] = Remark(kind.value)
