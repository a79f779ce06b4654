"""Lines of text as rows of squares, and the search for those rows among words."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.rows import FIELD_SIGNS
from ..engine.shape import LONGEST_SIDE
from ..text.files import formats as say
from ..text.message import Message
from .errors import Unreadable, excerpt
from .limits import MOST_LINES
from .signs import KIND_OF, NUMBERS, signs_in

MOST_LINES_OF_WORDS = 20  # above the rows, and again below them
_LONGEST_LINE = 40 * LONGEST_SIDE  # any more is a link or prose, and only its start is looked at
_KNOWN_SIGNS = frozenset(KIND_OF)
_LIKELY_SLIPS = "XO0#?_MH+·'"
# A code fence, or the rule of a table.
_DECORATION = re.compile(r"[>\s]*(?:(?:```|~~~)[a-z]*|[+|](?:[-=: ]+[+|])+)\s*")
_SIZE_OR_DATE = re.compile(r"\d+X\d+X\d+|\d{4}-\d\d-\d\d")


class Line(NamedTuple):
    number: int
    text: str
    signs: str

    @property
    def is_all_signs(self) -> bool:
        return _KNOWN_SIGNS.issuperset(self.signs)

    def refusal(self, message: Message, index: int, **blanks: object) -> Unreadable:
        """Blames one square, and quotes its sign as it was typed."""
        sign = self.signs[index]
        typed = excerpt(sign if sign in self.text else sign.lower())
        return Unreadable(message(line=self.number, column=index + 1, sign=typed, **blanks))


def line_of(number: int, text: str) -> Line:
    return Line(number, text[:_LONGEST_LINE], signs_in(text[:_LONGEST_LINE]))


def filled_lines(text: str) -> list[Line]:
    typed = text.splitlines()
    if len(typed) > MOST_LINES:
        raise Unreadable(say.TOO_MANY_LINES(most=LONGEST_SIDE))
    lines = (line_of(number, line) for number, line in enumerate(typed, 1))
    return [line for line in lines if line.signs and not _DECORATION.fullmatch(line.text)]


def check_signs(lines: Sequence[Line], signs: str, complaint: Message, **blanks: object) -> None:
    for line in lines:
        if rest := line.signs.lstrip(signs):
            raise line.refusal(complaint, len(line.signs) - len(rest), **blanks)


def check_width(lines: Sequence[Line], width: int) -> None:
    for line in lines:
        if (found := len(line.signs)) != width:
            raise Unreadable(say.RAGGED_ROW(line=line.number, found=found, width=width))


def usual_width(lines: Sequence[Line]) -> int:
    """So that the odd row is the one blamed, even when it is the first."""
    return Counter(len(line.signs) for line in lines).most_common(1)[0][0]


def surest_rows(lines: Sequence[Line]) -> list[Line]:
    """The lines that hold nothing but signs, and are as long as most such lines."""
    plain = [line for line in lines if line.is_all_signs]
    width = usual_width(plain[::-1]) if plain else 0
    return [line for line in plain if len(line.signs) == width]


def rows_among(lines: Sequence[Line]) -> Sequence[Line]:
    """From the first line that looks like a row to the last. None, if they drown in words."""
    sure = surest_rows(lines)
    signs = "".join({sign for line in sure for sign in line.signs})
    if not signs or set(signs) & set(".*"):
        signs += FIELD_SIGNS
    elif "#" in signs:
        signs += "F-"
    if set(signs) & set("#12345678"):
        signs += NUMBERS
    width = len(sure[0].signs) if sure else 0
    is_solved = any(line.signs.strip(FIELD_SIGNS) and "X" in line.signs for line in sure[1:])

    def edge(outermost_first: Sequence[Line]) -> int | None:
        for index, line in enumerate(outermost_first[: MOST_LINES_OF_WORDS + 1]):
            is_heading = not is_solved and len(sure) > 1 and _SIZE_OR_DATE.fullmatch(line.signs)
            if not is_heading and _looks_like_a_row(line, width, signs):
                return index
        return None

    above, below = edge(lines), edge(lines[::-1])
    return [] if above is None or below is None else lines[above : len(lines) - below]


def _looks_like_a_row(line: Line, width: int, signs: str) -> bool:
    """Dropping a mistyped row as a title or a question would silently give another board."""
    fits = len(line.signs) == width
    if fits and line.is_all_signs:
        return True
    cells = re.split(r"[,;\t]", line.text.strip(",;\t "), maxsplit=width)
    if len(cells) == width > 1 and 2 * sum(signs_in(cell) in KIND_OF for cell in cells) >= width:
        return True  # a spreadsheet's row, whatever its other cells hold
    share = _share(line.signs, signs)
    words = re.findall(r"[^\W\d_]{3,}", line.text.upper())
    if any(word.strip(signs + _LIKELY_SLIPS) for word in words) and not line.is_all_signs:
        marks = "".join(sign for sign in signs if not sign.isalpha())
        is_one_word = " " not in line.text.strip()
        dotted = is_one_word and _share(line.signs, ".*") > 0
        is_marked = _share(line.signs, marks) >= 1 / 2 and (fits or (is_one_word and "#" in signs))
        return is_marked or (fits and dotted and share >= 1 / 3)
    if not line.signs.strip(signs + _LIKELY_SLIPS):
        return fits or share > 0
    return share >= (1 / 3 if fits else 1 / 2)


def _share(text: str, signs: str) -> float:
    return sum(map(text.count, set(signs))) / len(text)
