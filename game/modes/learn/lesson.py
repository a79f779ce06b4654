"""A lesson is a run of right answers. A wrong one begins the run again."""

from ...logic.deal.shuffle import RandomBytes
from ...logic.patterns.catalogue import PATTERNS, Pattern
from ...logic.patterns.examples import example_of, proof_in
from ...logic.work import Work
from ...progress.practice import PracticeRecord
from ...text.modes import patterns as say
from ...text.proofs.explanation import Explanation, explain
from ...text.speech import Marks, Speech
from ..practice.drills import Drill
from .planting import lesson_drill

RUN = 5


class PatternRun:
    def __init__(
        self, pattern: Pattern, is_timed: bool, record: PracticeRecord, random_bytes: RandomBytes
    ) -> None:
        self.pattern = pattern
        self.is_timed = is_timed
        self.right = self.time_ms = 0  # in this run
        self._record = record
        self._random_bytes = random_bytes

    @property
    def is_done(self) -> bool:
        return self.right == RUN

    def next_drill(self) -> Work[Drill]:
        return lesson_drill(self.pattern, self._random_bytes)

    def answer(self, right: bool, time_ms: int) -> None:
        self._record.count_try(self.pattern.name, right, time_ms)
        self.right, self.time_ms = (self.right + 1, self.time_ms + time_ms) if right else (0, 0)
        if self.is_done:
            self._record.master(self.pattern.name, self.time_ms if self.is_timed else None)


def idea_of(pattern: Pattern) -> Speech:
    """What is said over the pattern's example."""
    _, _, clues, (safe, mined), counts_mines = example_of(pattern).inference
    marks = Marks(clues, safe, mined, counter=counts_mines)
    return Speech(say.IDEAS[pattern.name](), tone="hint", marks=marks)


def idea_and_proof(pattern: Pattern) -> Explanation:
    proof = explain(proof_in(example_of(pattern)))
    return Explanation(idea_of(pattern), proof.pages or (proof.summary,))


def next_to_learn(record: PracticeRecord, after: str = "") -> str | None:
    """The first that is not mastered, going round from the one named."""
    names, mastered = list(PATTERNS), record.mastered()
    start = names.index(after) + 1 if after else 0
    return next((name for name in names[start:] + names[:start] if name not in mastered), None)
