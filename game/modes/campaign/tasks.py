"""What the coach asks for next. It keeps no script: each task comes from the field as it stands."""

from typing import NamedTuple

from ...engine.moves import Act
from ...engine.position import Position
from ...engine.squares import Square, Squares, first, only
from ...logic.prove.hints import next_hint
from ...logic.prove.reasons import Hint, hint_of
from ...logic.solve.clues import Known, demand_at, nearness, union
from ...logic.solve.steps import Rule, Step
from .chords import Chord, chords, evident_mines

POINT, CHORD = "point", "chord"


class Task(NamedTuple):
    """The `idea` is a rule, a pattern, `CHORD`, or `POINT`: to find a mine without flagging it."""

    idea: str
    act: Act
    hint: Hint
    towards: Square | None = None  # the number whose chord a flag prepares


def hinted_task(
    position: Position, flags: Squares, wrong_flags: Squares, near: Square | None
) -> Task | None:
    hint = next_hint(position, flags, wrong_flags, near)
    if hint is None:
        return None
    # Flags come first, so that single numbers can take over.
    act = Act.UNMARK if hint.wrong_flag else Act.FLAG if hint.mined else Act.OPEN
    return Task(hint.pattern or hint.rule, act, hint)


class Scan:
    """Tasks on an easy field, where one number shows a mine and the next makes use of it.

    A hint would flag every mine first, which the goals of these fields do not allow.
    """

    def __init__(self, position: Position, flags: Squares, near: Square | None) -> None:
        self._position = position
        self._flags = flags
        self._near = near
        self._evident = evident_mines(position)
        self._chords = chords(position, union(self._evident.values()), flags)

    def plainest(self, found: Squares, point_first: bool) -> Task:
        """`found` holds the mines that the player has pointed out or been shown."""

        def effort(chord: Chord) -> tuple[int, ...]:
            unfound = chord.to_flag & ~found
            return unfound.bit_count(), chord.mines.bit_count(), self._distance(chord)

        chord = min(self._chords, key=effort)
        if point_first and (unfound := chord.to_flag & ~found):
            return Task(POINT, Act.OPEN, self._showing(unfound))
        return self._opening(chord)

    def thriftiest(self) -> Task:
        chord = min(
            self._chords,
            key=lambda one: (-one.clicks_saved, -one.opens.bit_count(), self._distance(one)),
        )
        if chord.clicks_saved < 0 or chord.opens.bit_count() == 1:
            return self._opening(chord)
        if chord.to_flag:
            return Task(Rule.FULL, Act.FLAG, self._showing(chord.to_flag), chord.number)
        return Task(CHORD, Act.CHORD, self._opening(chord).hint)

    def _opening(self, chord: Chord) -> Task:
        known = Known(mined=chord.mines)
        clue = demand_at(self._position, chord.number).given(known)
        step = Step(Rule.SATISFIED, (clue,), safe=chord.opens)
        return Task(Rule.SATISFIED, Act.OPEN, hint_of(self._position, known, self._flags, step))

    def _showing(self, mines: Squares) -> Hint:
        """By the number that shows the fewest other mines, and has the most neighbours."""

        def rank(number: Square) -> tuple[int, ...]:
            shown, around = self._evident[number], self._position.shape.neighbours(number)
            return (shown & ~mines).bit_count(), -around.bit_count()

        wanted = only(first(mines))
        number = min((one for one, shown in self._evident.items() if shown & wanted), key=rank)
        known = Known(mined=self._flags)
        clue = demand_at(self._position, number).given(known)
        step = Step(Rule.FULL, (clue,), mined=clue.unknowns)
        return hint_of(self._position, known, self._flags, step)

    def _distance(self, chord: Chord) -> int:
        return nearness(self._position.shape, only(chord.number), self._near)
