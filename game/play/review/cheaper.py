"""Where a game could have been played in fewer clicks, from what was provable at the time.

Each saving is an edit to the player's own moves, and no click is saved twice: with all the edits
made, the same squares open in fewer clicks, by exactly the sum of the savings.

First, in the order of play, a chord takes the place of the clicks that it would have spared. Then
a chord that costs more than it opens gives way to plain opens, and flags that serve no chord go.
"""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ...engine.attempt import Attempt
from ...engine.moves import OPENING_ACTS, Act, State, targets
from ...engine.squares import Square, Squares, each
from ...logic.prove.tracker import Onlooker
from ...logic.work import Work


class Way(StrEnum):
    CHORD = "chord"  # flag the mines and chord the number
    OPENS = "opens"  # open the squares one by one, with no flag and no chord
    NO_FLAG = "no-flag"  # leave this flag or other sign out


class Saving(NamedTuple):
    """`spared` are the player's moves that fall away, and `clicks` is the gain."""

    way: Way
    clicks: int
    spared: tuple[int, ...]
    square: Square
    mines: Squares = 0
    opens: Squares = 0


class _Opening(NamedTuple):
    """A click that opened squares. `mines` are the flags that it needs, if it is a chord."""

    square: Square
    opens: Squares
    mines: Squares
    before: State


def savings(attempt: Attempt, first_move: int = 0) -> Work[dict[int, Saving]]:
    """By the index of the move at which each begins. Wasted and fatal clicks are not looked at."""
    search = _Search(attempt)
    yield from search.read(first_move)
    yield from search.add_chords()
    yield from search.drop_chords()
    yield from search.drop_flags()
    return search.found


class _Search:
    def __init__(self, attempt: Attempt) -> None:
        self.found: dict[int, Saving] = {}
        self._attempt = attempt
        self._field = attempt.field
        self._openings: dict[int, _Opening] = {}  # those not yet spared
        self._opener: dict[Square, int] = {}
        self._served: dict[Square, list[int]] = {}  # by a mine, the chords that open more than one
        self._signs: dict[int, Square] = {}  # the clicks that changed marks, and can no longer pay
        self._flagger: dict[Square, int] = {}  # the first click that flagged a square
        self._added_flags: Squares = 0  # all that the added chords need
        self._opened_early: Squares = 0

    def read(self, first_move: int) -> Work[None]:
        field = self._field
        for index, (before, (act, square, _), after) in enumerate(self._attempt.history()):
            yield
            if square is None or before == after or after.hit:
                continue
            if act not in OPENING_ACTS:
                for flag in each(after.flags & ~before.flags):
                    self._flagger.setdefault(flag, index)
                if index >= first_move:
                    changed = before.flags ^ after.flags | before.questions ^ after.questions
                    if self._is_done_with(changed):
                        self._signs[index] = square
            elif index >= first_move:
                opens = targets(field, before, act, square)
                mines = self._mines_around(square) if act is Act.CHORD else 0
                self._openings[index] = _Opening(square, opens, mines, before)
                self._opener |= dict.fromkeys(each(opens), index)
                for mine in each(mines if opens.bit_count() > 1 else 0):
                    self._served.setdefault(mine, []).append(index)

    def add_chords(self) -> Work[None]:
        onlooker = Onlooker(self._field)
        for index in list(self._openings):
            if opening := self._openings.get(index):
                options = sorted(self._chords_for(index, opening), reverse=True)
                provable = (s for _, s in options if onlooker.sees(opening.before, s.mines))
                if saving := next(provable, None):
                    self.found[index] = saving
                    self._added_flags |= saving.mines
                    self._opened_early |= saving.opens
                    for spared in saving.spared:
                        del self._openings[spared]
                yield

    def drop_chords(self) -> Work[None]:
        """A chord that opens one square is no better than an open, so it needs no flag."""
        chords = {
            index: opening
            for index, opening in self._openings.items()
            if opening.mines and (opening.opens & ~self._opened_early).bit_count() > 1
        }
        users = Counter(self._flaggers(self._added_flags))
        for chord in chords.values():
            users.update(self._flaggers(chord.mines))
        for index, (square, opens, mines, _) in chords.items():
            opens &= ~self._opened_early
            flaggers = self._flaggers(mines)
            own = [i for i in flaggers if users[i] == 1 and i in self._signs]
            if (clicks := len(own) + 1 - opens.bit_count()) > 0:
                self.found[index] = Saving(Way.OPENS, clicks, (*own, index), square, mines, opens)
                users.subtract(flaggers)
                for flagger in own:
                    del self._signs[flagger]
            yield
        for flagger in +users:
            self._signs.pop(flagger, None)

    def drop_flags(self) -> Work[None]:
        for index, square in self._signs.items():
            self.found[index] = Saving(Way.NO_FLAG, 1, (index,), square)
            yield

    def _chords_for(self, index: int, opening: _Opening) -> list[tuple[int, Saving]]:
        """The chords that would do this click's work and more, each with its worth."""
        field, (_, _, _, before) = self._field, opening
        options, covered = [], field.safe & ~before.opened
        for number in each(field.shape.spread(opening.opens) & before.opened & field.honest):
            mines = self._mines_around(number)
            opens = field.shape.neighbours(number) & covered
            if opens == opening.opens:  # it would spare no other click
                continue
            reach = opens | self._opened_early
            openers = {self._opener.get(square, -1) for square in each(opens)}
            spared = sorted(
                i for i in openers if i in self._openings and not self._openings[i].opens & ~reach
            )
            if len(spared) < 2 or spared[0] != index or opens & before.flags:
                continue
            new = mines & ~self._added_flags
            clicks = len(spared) - 1 - sum(not self._is_paid_for(mine, index) for mine in each(new))
            # A flag that the player never used is no gift: leaving it out saves a click too.
            worth = len(spared) - 1 - sum(not self._serves_a_chord(mine) for mine in each(new))
            if clicks > 0 and worth >= 0:
                saving = Saving(Way.CHORD, clicks, tuple(spared), number, mines, opens)
                options.append((worth, saving))
        return options

    def _is_paid_for(self, mine: Square, index: int) -> bool:
        """By a flag that the player had placed, or placed later and could have placed now."""
        flagger = self._flagger.get(mine)
        return flagger is not None and (
            flagger < index or self._attempt.moves[flagger].act is Act.FLAG
        )

    def _serves_a_chord(self, mine: Square) -> bool:
        return any(chord in self._openings for chord in self._served.get(mine, ()))

    def _is_done_with(self, signs: Squares) -> bool:
        """In a game that stopped short, a flag near squares still to open might yet have paid."""
        spread, ending = self._field.shape.spread, self._attempt
        opened = (ending.before_last_click if ending.state.hit else ending.state).opened
        return not spread(spread(signs)) & self._field.safe & ~opened

    def _flaggers(self, mines: Squares) -> list[int]:
        return sorted({self._flagger[mine] for mine in each(mines) if mine in self._flagger})

    def _mines_around(self, square: Square) -> Squares:
        return self._field.shape.neighbours(square) & self._field.mines
