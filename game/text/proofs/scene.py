"""One thing that is said about a position: its marks on the board, and tokens that match them."""

from ...engine.clues import ClueKind, total_place
from ...engine.position import Position
from ...engine.squares import Square, Squares, each, holds, only
from ...logic.prove.reasons import ClueIndex
from ...logic.solve.clues import Demand, union
from ..message import Plural
from ..speech import Marks, Speech
from ..tokens import RINGS, Face, Token, number_token, shaded_token, tokens_in

# Translators: only screen readers and terminals get these. Each blank is a list of places.
USES = Plural("This uses the number {numbers}.", "This uses the numbers {numbers}.")
KNOWN_MINES = Plural("Known mine: {squares}.", "Known mines: {squares}.")
KNOWN_SAFE = Plural("Known safe square: {squares}.", "Known safe squares: {squares}.")


class Scene:
    """A number gets a ring when it is named. Other squares get one only if more look like them.

    No square can wear two.
    """

    def __init__(
        self, position: Position, marks: Marks, flags: Squares = 0, proven_mines: Squares = 0
    ) -> None:
        self.position = position
        self.marks = marks
        self.clues = ClueIndex(position)
        self.is_supposing = bool(marks.supposed_safe | marks.supposed_mines)
        self._mines = proven_mines | marks.supposed_mines
        self._said: set[str] = set()
        self._rings: dict[Squares, int] = {}
        self._faces: dict[Face, Squares] = {}
        in_sight = position.covered
        if marks.clues and not marks.counter:
            others = each(marks.clues & ~position.opened)
            in_sight = position.shape.spread(marks.clues & position.opened)
            in_sight |= union(self.clues[place].squares for place in others)
        left = position.covered
        for face, squares in (
            (Face.WRONG_FLAG, marks.wrong_flag),
            (Face.GHOST, marks.ghosts),
            (Face.MINE, marks.mined),
            (Face.SAFE, marks.safe),
            (Face.SUPPOSED_MINE, marks.supposed_mines & ~flags),
            (Face.SUPPOSED_SAFE, marks.supposed_safe),
            (Face.BEST, marks.best),
            (Face.FLAG, flags & in_sight),
            (Face.COVERED, left),
        ):
            self._faces[face] = squares & left
            left &= ~squares

    def number(self, place: Square) -> Token:
        """Any clue. The counter and the blocks are marked in their own ways, and have no ring."""
        return self._token(place, 0 if place == self.clues.counter else self._ring(only(place)))

    def numbers(self, places: Squares) -> str:
        """Clues that are spoken of together share a ring, unless they are all that is marked."""
        if any(only(place) in self._rings for place in each(places)):
            return "".join(str(self.number(place)) for place in each(places))
        counter = places & only(self.clues.counter)
        places ^= counter
        is_all = places == self.marks.clues and not places & ~self.position.opened
        ring = 0 if is_all else self._ring(places)
        tokens = [self._token(place, ring) for place in each(places)]
        return "".join(map(str, [*tokens, *map(self.number, each(counter))]))

    def mines_of(self, demand: Demand) -> Squares:
        """The mines that were known to a clue when it made this demand."""
        return self.clues[demand.square].squares & self._mines & ~demand.unknowns

    def once(self, sentence: str) -> list[str]:
        """The sentence, unless it has been said in this scene."""
        is_new = sentence not in self._said
        self._said.add(sentence)
        return [sentence] if is_new else []

    def squares(self, squares: Squares) -> str:
        """Covered squares, as they look on the board."""
        parts = [(face, alike) for face, alike in self._faces.items() if alike & squares]
        has_twins = any(alike & ~squares for _, alike in parts)
        is_ringed = any(other & squares and other != squares for other in self._rings)
        ring = self._ring(squares) if has_twins and not is_ringed else 0
        return "".join(str(Token(alike & squares, face, ring)) for face, alike in parts)

    @property
    def shared(self) -> str:
        """All the shaded groups."""
        return "".join(str(self.shaded(group)) for group in self.marks.groups)

    def shaded(self, group: Squares) -> Token:
        return shaded_token(group, self.marks.groups.index(group))

    def say(self, *sentences: str) -> Speech:
        """Whatever is marked but not named is placed for those who cannot see it."""
        text, marks = " ".join(filter(None, sentences)), self.marks
        unnamed = ~union(token.squares for token in tokens_in(text))
        where = []
        if clues := marks.clues & unnamed:
            where.append(USES(clues.bit_count(), numbers=self.numbers(clues)))
        for known, squares in ((KNOWN_MINES, marks.mined), (KNOWN_SAFE, marks.safe)):
            if squares := squares & unnamed:
                where.append(known(squares.bit_count(), squares=Token(squares, Face.COVERED)))
        return Speech(text, where=" ".join(where), marks=marks)

    def _token(self, place: Square, ring: int) -> Token:
        position = self.position
        if holds(position.opened, place):
            token = number_token(place, position.numbers[place], ring)
            has_no_blanks = position.rules.liar or position.rules.no_flood
            return token._replace(shows=token.face) if has_no_blanks else token
        clue = self.clues[place]
        face = clue.kind.value
        if clue.kind is ClueKind.COLOUR:
            before = position.rules.totals[: place - total_place(position.shape, 0)]
            face += f"-{sum(total.kind is ClueKind.COLOUR for total in before)}"
        spot = only(place) if clue.kind is ClueKind.COUNTING_MINE else clue.squares
        if clue.number is None or clue.kind is ClueKind.COUNTER:
            return Token(only(place), face, 0, spot)
        return Token(only(place), face, ring, spot, str(clue.number))

    def _ring(self, squares: Squares) -> int:
        return self._rings.setdefault(squares, len(self._rings) % RINGS + 1)
