"""The pencil for groups: some squares, supposed to hold exactly so many mines."""

from collections.abc import MutableMapping
from typing import NamedTuple

from ..engine.squares import Squares, holds, only
from ..text.board import aids as say
from .gesture import Gesture, Intent
from .picture import Picture


class PencilledGroup(NamedTuple):
    squares: Squares = 0
    mines: int = 0

    def left_in(self, picture: Picture) -> "PencilledGroup":
        """An opened square drops out, and so does a flagged one, with one of the mines."""
        flagged = (self.squares & picture.flags).bit_count()
        return PencilledGroup(self.squares & picture.unsettled, self.mines - flagged)

    @property
    def words(self) -> str:
        return say.GROUP(self.mines, size=self.squares.bit_count())


class GroupPencil:
    """Groups are kept in a game's notes as they were drawn, so a rewind brings them back."""

    def __init__(self, notes: MutableMapping[str, str], key: str) -> None:
        self._notes, self._key = notes, key
        self.in_hand: int | None = None  # the index of the group being drawn

    def shown(self, picture: Picture) -> dict[int, PencilledGroup]:
        """What is left of each, by its index."""
        left = (group.left_in(picture) for group in self._read())
        return {index: group for index, group in enumerate(left) if group.squares}

    def held(self, picture: Picture) -> PencilledGroup:
        empty = PencilledGroup(0, 1)
        return empty if self.in_hand is None else self.shown(picture).get(self.in_hand, empty)

    def press(self, gesture: Gesture, picture: Picture) -> str:
        """A tap takes a square in or out, and one on a number takes all that it counts.

        A flag's gesture picks up a group that the square is in, and raises its count.
        """
        square, (squares, mines) = gesture.square, self.held(picture)
        if not holds(picture.unsettled, square):
            around = picture.counted_by(square) if holds(picture.numbered, square) else 0
            group = PencilledGroup(around, picture.number(square) if around else 0).left_in(picture)
            return self._put(group, is_new=True) if group.squares else say.NO_ROOM()
        if gesture.intent is Intent.MARK:
            found = [i for i, group in self.shown(picture).items() if holds(group.squares, square)]
            if found:
                self.in_hand = self.in_hand if self.in_hand in found else found[-1]
                return self.raise_count(picture)
        squares ^= only(square)
        return self._put(PencilledGroup(squares, max(0, min(mines, squares.bit_count()))))

    def raise_count(self, picture: Picture) -> str:
        """After as many mines as squares comes none."""
        squares, mines = self.held(picture)
        if not squares:
            return say.GROUP_BEGUN()
        return self._put(PencilledGroup(squares, max(0, mines + 1) % (squares.bit_count() + 1)))

    def _put(self, group: PencilledGroup, is_new: bool = False) -> str:
        groups = self._read()
        if is_new or self.in_hand is None or self.in_hand >= len(groups):
            self.in_hand = len(groups)
        groups[self.in_hand : self.in_hand + 1] = [group] if group.squares else []
        if groups:
            self._notes[self._key] = " ".join(f"{squares:x}={mines}" for squares, mines in groups)
        else:
            self._notes.pop(self._key, None)
        if group.squares:
            return group.words
        self.in_hand = None
        return say.RUBBED_OUT()

    def _read(self) -> list[PencilledGroup]:
        try:
            pairs = (word.split("=") for word in self._notes.get(self._key, "").split())
            return [PencilledGroup(int(squares, 16), int(mines)) for squares, mines in pairs]
        except ValueError:  # a backup can hold any note
            return []
