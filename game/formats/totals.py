"""The mine total that the words round a board state.

A wrong total gives false proofs, so a phrase counts only if all its words are understood. "The 3
needs 2 mines" and "2 mines flagged" state no total.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..text.files import formats as say
from .contents import Snapshot
from .errors import Unreadable
from .lines import Line

_NUMBER = r"(?:[1-9]\d?[,.'’ ](?!000)\d{3}|[1-9]\d?[,'’ ]000|\d{1,9}(?:\.00?)?)"
_COUNT = rf"(?:(?P<part>\d{{1,4}}) ?(?:/|of|out of) ?)?(?P<mines>-?{_NUMBER})"
_MINES = r"(?:mines?|bombs?)"
_MINES_ABROAD = r"(?:minen|minas?|мин[аы]?|(?:ال)?ألغام|لغم|(?:个|個|颗)?地?雷数?|지뢰|개)"
_LEFT = r"(?P<left>left|remain(?:ing)?|to go)"
_ALL = r"(?:(?:in )?total|in all|count)"
_BOARD = r"(?:\d ?[x×] ?\d+|board|field|game|position|puzzle|beginner|intermediate|expert|total)"
_LEAD = (
    rf"(?:^|[,;.!?] |{_BOARD}(?: with| has| of)?[ ,:(/-]+|there (?:are|is) "
    r"|(?:i have|stuck with) (?=(?:only )?\d+ \w+ left))(?:only |just )?"
)
_END = r"(?= ?(?:$|[,;.!?:)](?!\d)))"
_COUNT_FIRST = rf"(?!-){_COUNT} ?{_MINES}(?:[ ,(]*{_LEFT}| ?{_ALL})?"
_COUNT_LAST = rf"(?:total ?)?{_MINES}(?: ?{_LEFT}| ?{_ALL})?(?: ?[:=] ?| - | ?(?!-)| ){_COUNT}"
_ALONE = (
    _COUNT_FIRST,
    _COUNT_LAST,
    rf"(?!-){_COUNT} ?{_MINES_ABROAD}",
    rf"{_MINES_ABROAD} ?:? ?{_COUNT} ?[个個颗개]?",
)
_AMONG_WORDS = (_LEAD + _COUNT_FIRST + _END, _LEAD + _COUNT_LAST + _END)


class NoTotal(Unreadable):
    """A position without its mine total. The editor can still take it, with a total of its own."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(say.NO_MINE_TOTAL())
        self.snapshot = snapshot


class _Claim(NamedTuple):
    mines: int
    is_left: bool  # a counter that says what is left has taken the flags off


def with_total(snapshot: Snapshot, mine_total: int | None) -> Snapshot:
    if mine_total is None:
        raise NoTotal(snapshot)
    return snapshot._replace(position=snapshot.position._replace(mine_total=mine_total))


def is_total_alone(line: Line) -> bool:
    return any(_claims_alone(line))


def stated_total(words: Sequence[Line], flags: int = 0) -> int | None:
    """A line that says nothing else outranks a phrase in a sentence. Refuses two totals."""
    claims = [claim for line in words for claim in _claims_alone(line)]
    claims = claims or [claim for line in words for claim in _claims_among_words(line)]
    totals = sorted({mines + flags * is_left for mines, is_left in claims})
    if len(totals) > 1:
        raise Unreadable(say.TWO_TOTALS(total=totals[0], other=totals[1]))
    return totals[0] if totals else None


def _claims_alone(line: Line) -> Iterator[_Claim]:
    if re.search(r"[^\W\d]", line.signs.replace("F", "")):  # or it is a row
        cells = re.sub(r"(?<!\d)[,;]|[,;](?!\d)", " ", _plain(line))
        text = " ".join(cells.split()).lstrip("#> ").removeprefix("- ").rstrip(".:! ")
        for pattern in _ALONE:
            if found := re.fullmatch(pattern, text):
                yield from _claims(found)


def _claims_among_words(line: Line) -> Iterator[_Claim]:
    for pattern in _AMONG_WORDS:
        for found in re.finditer(pattern, _plain(line).lstrip("#> ")):
            yield from _claims(found)


def _plain(line: Line) -> str:
    """In small letters, without the marks of emphasis and of tables."""
    text = unicodedata.normalize("NFKC", line.text).lower()
    return " ".join(re.sub(r'[*_`|\\"“”\udc93\udc94\udca0]', " ", text).split())


def _claims(found: re.Match[str]) -> Iterator[_Claim]:
    """In "2 of 3 mines left" the 3 is the total, and the 2 must agree with the flags."""
    mines = int(re.sub(r"\.00?$|[^-\d]", "", found["mines"]))
    is_left = bool(found.groupdict().get("left"))
    if found["part"] is None:
        yield _Claim(mines, is_left)
    elif int(found["part"]) <= mines:
        yield _Claim(mines, False)
        if is_left:
            yield _Claim(int(found["part"]), True)
