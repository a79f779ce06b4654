"""Tools to think with. They work from the picture alone, so none knows more than the player."""

from collections.abc import MutableMapping
from typing import NamedTuple

from ..engine.squares import Square, Squares, each, holds, only
from ..text.board import aids as say
from .gesture import Gesture, Intent
from .picture import Picture

_NOTE = "pencil"
GROUPS_NOTE = "groups"


class Aids(NamedTuple):
    """What the tools add to the board. No square is in two of these."""

    finished: Squares = 0  # numbers with as many flags as they ask for
    overflagged: Squares = 0
    mine: Squares = 0  # in pencil
    safe: Squares = 0

    def name_at(self, square: Square) -> str | None:
        for name, squares in zip(self._fields, self, strict=True):
            if holds(squares, square):
                return name
        return None

    def changes_from(self, other: "Aids") -> Squares:
        changed = 0
        for ours, theirs in zip(self, other, strict=True):
            changed |= ours ^ theirs
        return changed


class FlagCount:
    """Compares each number with its flags. A move recounts only the numbers that it touched."""

    def __init__(self) -> None:
        self.finished = self.overflagged = self._opened = self._flags = 0

    def follow(self, picture: Picture) -> None:
        shape, opened, flags = picture.shape, picture.opened, picture.flags
        touched = (opened ^ self._opened) | shape.spread(flags ^ self._flags)
        self._opened, self._flags = opened, flags
        self.finished &= ~touched
        self.overflagged &= ~touched
        if picture.rules.liar:  # its count proves nothing until all round it is decided
            return
        for square in each(touched & opened & shape.spread(flags)):
            if not (state := picture.state(square)).isdigit():
                continue
            spare = (shape.neighbours(square) & flags).bit_count() - int(state)
            if spare == 0:
                self.finished |= only(square)
            elif spare > 0:
                self.overflagged |= only(square)


class Pencil:
    """Squares supposed to be mines or safe. They are kept in a game's notes, not in its moves."""

    def __init__(self, notes: MutableMapping[str, str]) -> None:
        self._notes = notes

    def marks(self, picture: Picture) -> tuple[Squares, Squares]:
        """The mines and the safe squares. A flag or an opening takes the place of a mark."""
        if _NOTE not in self._notes:
            return 0, 0
        try:
            mines, safe = (int(word, 16) for word in self._notes[_NOTE].split())
        except ValueError:  # a backup can hold any note
            return 0, 0
        room = picture.unsettled
        return mines & room, safe & room & ~mines

    def press(self, gesture: Gesture, picture: Picture) -> str:
        """A tap goes round mine, safe and none, and a flag's gesture goes round the other way."""
        square = only(gesture.square)
        if gesture.intent is Intent.CHORD or not square & picture.unsettled:
            return say.NO_ROOM()
        mines, safe = self.marks(picture)
        now = 1 if mines & square else 2 if safe & square else 0
        then = (now + (1 if gesture.intent is Intent.TAP else -1)) % 3
        mines, safe = mines & ~square | square * (then == 1), safe & ~square | square * (then == 2)
        self._notes[_NOTE] = f"{mines:x} {safe:x}"
        return (say.RUBBED_OUT, say.PENCILLED_MINE, say.PENCILLED_SAFE)[then]()

    def erase(self) -> None:
        self._notes.pop(_NOTE, None)
        self._notes.pop(GROUPS_NOTE, None)
