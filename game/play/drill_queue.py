"""Finished games that wait to be searched for drills, a little at a time.

The player's own wait in the save, so that a mistake becomes a drill even after a reload.
"""

from collections import deque
from functools import partial

from ..engine.attempt import Attempt
from ..engine.field import Field
from ..engine.moves import Move
from ..logic.work import Work
from ..progress.progress import Progress

_MOST_WAITING = 10
_MOST_MOVES = 10_000


def can_give_drills(attempt: Attempt) -> bool:
    """Not an endless game, nor one whose first moves only laid out someone's position."""
    return len(attempt.moves) <= _MOST_MOVES and attempt.set_up_length <= 1


class DrillQueue:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._waiting: deque[Work[None]] = deque(maxlen=_MOST_WAITING)
        self._waiting += map(self._judge, progress.unjudged.get())

    def add_own(self, game_id: str) -> None:
        """One whose replay is kept."""
        self._progress.unjudged.change(
            lambda ids: [*_without(game_id, ids), game_id][-_MOST_WAITING:]
        )
        self._waiting.append(self._judge(game_id))

    def rest_of_it(self) -> Work[None]:
        """Stopping this midway loses nothing: the games stay in the queue."""
        while self._waiting:
            try:
                next(self._waiting[0])
            except StopIteration:
                self._waiting.popleft()
            yield

    def _judge(self, game_id: str) -> Work[None]:
        from .statistics.thinking import thinking

        kept_replays = self._progress.kept_replays
        kept, attempt = kept_replays.find(game_id), kept_replays.attempt(game_id)
        if kept and attempt and can_give_drills(attempt):
            yield from self._find_drills(attempt.field, attempt.moves)
            if not attempt.field.given:  # a puzzle is there to be pondered
                self._progress.reasoning.add(game_id, kept.date, (yield from thinking(attempt)))
        self._progress.unjudged.change(partial(_without, game_id))

    def _find_drills(self, field: Field, moves: list[Move]) -> Work[None]:
        from ..modes.practice.mistakes import mistakes

        for position in (yield from mistakes(Attempt(field, moves))):
            self._progress.practice.add(position)


def _without(game_id: str, ids: list[str]) -> list[str]:
    return [other for other in ids if other != game_id]
