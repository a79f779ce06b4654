"""Which drill comes next, and what its answer adds to the record. No browser here."""

from collections import deque
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from ...engine.position import Position
from ...logic.deal.shuffle import RandomBytes
from ...logic.work import Work
from ...progress.practice import MOST_DRILLS, SOLVES_NEEDED, MissedDrill, PracticeRecord
from .drills import Drill, drill_from, drill_of, pattern_needed
from .fresh import fresh_drill
from .kinds import DrillKind
from .reshaping import TURNS

MIXED, MISTAKES = "mixed", "mistakes"
COURSES = MIXED, MISTAKES, *DrillKind


class Question(NamedTuple):
    drill: Drill
    missed: MissedDrill | None  # as it is stored, if the drill is one coming back


class Course:
    """Its name is one of `COURSES`. It begins with any `mistakes`, or a drill that was on show."""

    def __init__(
        self,
        name: str,
        record: PracticeRecord,
        random_bytes: RandomBytes,
        mistakes: Sequence[Position] = (),
        begin_with: Position | None = None,
    ) -> None:
        self.name = name
        self._record = record
        self._random_bytes = random_bytes
        self._is_one_kind = name not in (MIXED, MISTAKES)
        self._kinds = cycle([DrillKind(name)] if self._is_one_kind else DrillKind)
        self._own_misses: deque[MissedDrill] = deque(maxlen=MOST_DRILLS)
        self._needs_fresh = False
        self._first = drill_of(begin_with) if begin_with else None
        for position in mistakes:
            self._add_miss(position)

    def next_question(self) -> Work[Question]:
        """Missed and fresh drills take turns, so that no answer is simply remembered."""
        if first := self._first:
            self._first = None
            return Question(first, None)
        while not self._needs_fresh and (missed := self._next_missed()):
            try:
                drill = drill_from(missed.position, missed.shown % (TURNS - 1) + 1)
            except ValueError:  # only a damaged backup brings such a drill
                for _ in range(SOLVES_NEEDED):
                    self._record.answer(missed.position, right=True)
            else:
                self._needs_fresh = self.name != MISTAKES
                return Question(drill, missed)
        self._needs_fresh = False
        return Question((yield from fresh_drill(next(self._kinds), self._random_bytes)), None)

    def answer(self, question: Question, right: bool, time_ms: int) -> None:
        drill, missed = question
        for skill in filter(None, (drill.kind.value, pattern_needed(drill))):
            self._record.count_try(skill, right, time_ms)
        if missed:
            self._send_back(missed, right)
        elif not right:
            self._needs_fresh = self._next_missed() is None and self.name != MISTAKES
            self._add_miss(drill.position)

    def skip(self, question: Question) -> None:
        """It counts neither way, but a missed drill goes to the back of the queue."""
        if question.missed:
            self._send_back(question.missed, right=False)

    def _add_miss(self, position: Position) -> None:
        self._record.add(position)
        if self.name != MIXED:
            self._own_misses.append(MissedDrill(position, solved=0, shown=0))

    def _next_missed(self) -> MissedDrill | None:
        """Its own come first, and a course of one kind brings back no others."""
        if self._own_misses:
            return self._own_misses[0]
        return None if self._is_one_kind else self._record.next()

    def _send_back(self, missed: MissedDrill, right: bool) -> None:
        self._record.answer(missed.position, right)
        if self._own_misses:
            position, solved, shown = self._own_misses.popleft()
            if solved + right < SOLVES_NEEDED:
                self._own_misses.append(MissedDrill(position, solved + right, shown + 1))
