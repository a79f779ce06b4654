"""Tokens: how a sentence points at squares.

A token fills a blank, and the sentence stays a plain `str`. The page draws the token as a small
copy of its squares, with the ring that they get on the board. A terminal or a screen reader has it
spelt out: "2 (row 3, column 4)".
"""

import os
from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ..engine.shape import Shape
from ..engine.squares import Square, Squares, each, first, only
from .board.clues import COLOUR_NAMES
from .message import Message, Plural
from .units import list_name

COMMA = Message(", ", "between short items")
SEMICOLON = Message("; ", "between items that hold commas")
# Translators: an opened square in a sentence, as it is spoken. {number} is what it shows.
NUMBER_AT = Message("{number} ({places})")
BLANK_AT = Message("blank ({places})")
# Translators: covered squares in a sentence, as they are spoken.
SQUARES_AT = Message("({places})")
PLACE = Message("row {row}, column {column}")
# Translators: {columns} and {rows} are lists of two or more numbers.
IN_ROW = Message("row {row}, columns {columns}")
IN_COLUMN = Message("column {column}, rows {rows}")
MANY_PLACES = Plural(
    "{count} square, from row {row}, column {column}",
    "{count} squares, from row {row}, column {column}",
)

# Translators: labels for clues that are not numbers on squares. Each stands in a proof where the
# picture of a number would, as in "The {number} needs 2 mines", so it takes the same article.
_DIAGONAL = Message("diagonal", "a clue")
CLUE_NAMES = {
    "row": Message("row", "a clue"),
    "column": Message("column", "a clue"),
    "down-right": _DIAGONAL,
    "down-left": _DIAGONAL,
    "colour": Message("colour", "a clue"),
    "quad": Message("block", "a clue: 2×2 squares"),
    "no-three": Message("line", "a clue: three squares in a line"),
    "counting": Message("mine", "a clue: a mine that shows a number"),
    "counter": Message("field", "a clue: the count of all mines"),
}

RINGS = 4
SHADINGS = 3
_MOST_SPELT = 8
# Two noncharacters enclose a token. No file or link can know the seal, so none can forge a token.
_START, _END = "\ufdd0" + os.urandom(6).hex(), "\ufdd1"

# From a square to its row and column as they are shown, counted from 1.
Place: TypeAlias = Callable[[Square], tuple[int, int]]


class Face(StrEnum):
    """How a square that is not open looks. An open one has its number for a face."""

    COVERED = "covered"
    FLAG = "flag"
    WRONG_FLAG = "wrong-flag"
    SAFE = "safe"
    MINE = "mine"
    GHOST = "ghost"
    SHARED = "shared"
    SUPPOSED_SAFE = "supposed-safe"
    SUPPOSED_MINE = "supposed-mine"
    BEST = "best"
    START = "start"


class Token(NamedTuple):
    """`ring` is 0 for none, or from 1 to `RINGS`. As a `str` it is what goes into a sentence.

    For a clue that is no opened square, `squares` is its place and `face` its kind.
    """

    squares: Squares
    face: str
    ring: int = 0
    spot: Squares = 0  # where such a clue is to be found
    shows: str = ""  # its number, if it has one; a 0 that shows one is no blank

    def __str__(self) -> str:
        return f"{_START}{self.squares:x} {self.face} {self.ring} {self.spot:x} {self.shows}{_END}"

    @property
    def label(self) -> str:
        """The word for such a clue. A colour's face also says which colour it is."""
        return CLUE_NAMES[self.face.rstrip("-0123456789")]() if self.spot else ""


def number_token(square: Square, number: int, ring: int = 1) -> Token:
    return Token(only(square), str(number), ring)


def shaded_token(group: Squares, index: int) -> Token:
    return Token(group, f"{Face.SHARED}-{index + 1}" if index else Face.SHARED)


def split(text: str) -> Iterator[str | Token]:
    """The words and the tokens of a text, in order."""
    words, *rest = text.split(_START)
    if words:
        yield words
    for part in rest:
        inside, _, words = part.partition(_END)
        squares, face, ring, spot, shows = inside.split(" ")
        yield Token(int(squares, 16), face, int(ring), int(spot, 16), shows)
        if words:
            yield words


def tokens_in(text: str) -> list[Token]:
    return [part for part in split(text) if isinstance(part, Token)]


def upright(shape: Shape) -> Place:
    """Rows and columns of a field that is not drawn turned."""
    return lambda square: (square // shape.stride + 1, square % shape.stride + 1)


def spell(text: str, place: Place) -> str:
    """The text in words alone."""
    return "".join(words for _, words in spelt_parts(text, place))


def spelt_parts(text: str, place: Place) -> Iterator[tuple[Token | None, str]]:
    """Each part in words, with its token. A number that has no twin is placed only once."""
    tokens = set(tokens_in(text))
    faces = [token.face for token in tokens]
    placed: set[Token] = set()
    parts = ["", *split(text), ""]
    for before, part, after in zip(parts, parts[1:], parts[2:], strict=False):
        if isinstance(part, str):
            yield None, part
            continue
        is_alone = isinstance(before, str) and isinstance(after, str)
        is_clue = part.face.isdigit() or part.spot
        if is_alone and is_clue and part in placed and faces.count(part.face) == 1:
            yield part, part.label or part.face
        else:
            placed.add(part)
            yield part, ("" if isinstance(before, str) else COMMA()) + _spell_token(part, place)


def _spell_token(token: Token, place: Place) -> str:
    if token.face == "counter":
        return token.label
    if token.face.startswith("colour"):
        colour = COLOUR_NAMES[int(token.face.partition("-")[2]) % len(COLOUR_NAMES)]
        return NUMBER_AT(number=token.label, places=colour())
    if token.spot:
        return NUMBER_AT(number=token.label, places=_places(token.spot, place))
    places = _places(token.squares, place)
    if token.face == "0" and not token.shows:
        return BLANK_AT(places=places)
    if token.face.isdigit():
        return NUMBER_AT(number=token.face, places=places)
    return SQUARES_AT(places=places)


def _places(squares: Squares, place: Place) -> str:
    """Such as "row 2, columns 4 and 5; row 3, column 4"."""
    if squares.bit_count() > _MOST_SPELT:
        row, column = place(first(squares))
        return MANY_PLACES(squares.bit_count(), row=row, column=column)
    spots = sorted(map(place, each(squares)))
    if len(spots) > 1 and len({column for _, column in spots}) == 1:
        return IN_COLUMN(column=spots[0][1], rows=list_name(row for row, _ in spots))
    parts = []
    for row, group in groupby(spots, key=lambda spot: spot[0]):
        columns = [column for _, column in group]
        if len(columns) == 1:
            parts.append(PLACE(row=row, column=columns[0]))
        else:
            parts.append(IN_ROW(row=row, columns=list_name(columns)))
    return SEMICOLON().join(parts)
