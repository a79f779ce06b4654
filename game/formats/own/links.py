"""What follows the `#` of the game's address. Every start reads one, so the rest loads on use."""

import re
from datetime import date
from typing import NamedTuple, TypeAlias

from ...engine.field import Field
from ...engine.grid import SQUARES, Grid
from ...engine.position import Position
from ...logic.deal.kinds import Kind
from ...logic.deal.refusals import NotASize
from ...logic.deal.sizes import Size, read_board, size_problem
from ...logic.work import Work, finish
from ...text.board.dealing import refusal
from ...text.files import links as say
from ..contents import Replay, Snapshot
from ..errors import Unreadable, excerpt

LONGEST_LINK = 500_000


class ClassicLink(NamedTuple):
    size: Size | None
    kind: Kind
    grid: Grid = SQUARES


class CampaignLink(NamedTuple):
    """The campaign itself knows whether it has a field of this number."""

    number: int | None


class DailyLink(NamedTuple):
    date: str | None
    is_puzzle: bool = False


class PuzzleLink(NamedTuple):
    """The puzzles themselves know which levels and numbers there are."""

    level: int | None = None
    number: int | None = None


class PackLink(NamedTuple):
    """The packs themselves know which names and numbers there are."""

    pack: str
    number: int | None = None


class LearnLink(NamedTuple):
    """The catalogue knows which patterns there are. With none named, it is the list."""

    pattern: str = ""


class PracticeLink(NamedTuple):
    """`practice/deep` names a course. A position's link may follow, as its first drill."""

    course: str = ""
    position: Position | None = None


class EditorLink(NamedTuple):
    pass


class HelpLink(NamedTuple):
    """`#help-chords` has the topic `chords`, and `#help` an empty one."""

    topic: str


class FieldLink(NamedTuple):
    field: Field
    time_ms: int | None = None
    name: str = ""
    author: str = ""
    about: str = ""


class ReplayLink(NamedTuple):
    replay: Replay


class RaceLink(NamedTuple):
    """`race/` before a replay's link."""

    replay: Replay


class PositionLink(NamedTuple):
    puzzle: Snapshot


Link: TypeAlias = (
    ClassicLink
    | CampaignLink
    | DailyLink
    | PuzzleLink
    | PackLink
    | LearnLink
    | PracticeLink
    | EditorLink
    | HelpLink
    | FieldLink
    | ReplayLink
    | RaceLink
    | PositionLink
)

_KINDS = {kind.link_name: kind for kind in Kind}
_SHARED_KINDS = ("field", "replay", "position")
_CLOSING_MARKS = "/,;:!?)]}>\"'`’”»"


def read_link(fragment: str) -> Link:
    return finish(reading_link(fragment))


def reading_link(fragment: str) -> Work[Link]:
    """Only a link that holds a board takes more than one slice."""
    if len(fragment) > LONGEST_LINK:
        raise Unreadable(say.TOO_LONG(LONGEST_LINK))
    spelling = _tidy(fragment)
    # In a field's rows a full stop, a star and a dash are squares, even at the very end.
    if not spelling.startswith("field/"):
        spelling = spelling.rstrip(_CLOSING_MARKS + ".*_~…")
    if spelling.startswith(_SHARED_KINDS):
        from .sharing import reading_shared

        contents, name, time_ms, _, author, about = yield from reading_shared(spelling)
        if isinstance(contents, Field):
            return FieldLink(contents, time_ms, name, author, about)
        return ReplayLink(contents) if isinstance(contents, Replay) else PositionLink(contents)
    name, _, detail = spelling.partition("/")
    if name in _KINDS:
        return _read_classic(detail, _KINDS[name]) if detail else ClassicLink(None, _KINDS[name])
    if name == "race" and detail.startswith("replay"):
        raced = yield from reading_link(detail)
        return RaceLink(raced.replay) if isinstance(raced, ReplayLink) else raced
    if name == "campaign":
        return CampaignLink(_read_number(detail) if detail else None)
    if name == "daily":
        day = detail.removesuffix("puzzle").removesuffix("/")
        return DailyLink(read_date(day) if day else None, detail.endswith("puzzle"))
    if name == "puzzle":
        return _read_puzzle(detail)
    if name == "learn":
        return LearnLink(excerpt(detail))
    if name == "practice":
        course, _, rest = detail.partition("/")
        drill = (yield from reading_link(rest)) if rest.startswith("position") else None
        return PracticeLink(
            course, drill.puzzle.position if isinstance(drill, PositionLink) else None
        )
    if spelling == "editor":
        return EditorLink()
    if spelling == "help" or spelling.startswith("help-"):
        return HelpLink(spelling.partition("-")[2])
    raise Unreadable(say.UNKNOWN(link=excerpt(fragment)))


def read_date(text: str) -> str:
    """A day of the calendar, as YYYY-MM-DD."""
    if parts := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text.strip()):
        try:
            return date(*map(int, parts.groups())).isoformat()
        except ValueError:
            pass
    raise Unreadable(say.NOT_A_DATE(text=excerpt(text)))


def _tidy(fragment: str) -> str:
    """Undo what mail and chat programs do: escapes, line breaks, trackers, closing marks."""
    if "%" in fragment:
        from urllib.parse import unquote  # loading it would add tens of milliseconds to a start

        fragment = unquote(fragment)
    if "=" in fragment:
        fragment = re.split(r"[?&]\w+=", fragment)[0]
    return "".join(fragment.split()).lower().lstrip("/").rstrip(_CLOSING_MARKS)


def _read_classic(text: str, kind: Kind) -> ClassicLink:
    try:
        size, grid = read_board(text)
    except NotASize as error:
        raise Unreadable(refusal(error)) from error
    if problem := size_problem(size, kind, grid=grid):
        raise Unreadable(refusal(problem))
    return ClassicLink(size, kind, grid)


def _read_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and int(text)):
        raise Unreadable(say.NOT_A_CAMPAIGN_FIELD(text=excerpt(text)))
    return int(text)


def _read_puzzle(text: str) -> PuzzleLink | PackLink:
    if pack := re.fullmatch(r"([a-z][-a-z]{0,29})(?:/(\d{1,4}))?", text):
        return PackLink(pack[1], int(pack[2]) if pack[2] else None)
    numbers = re.fullmatch(r"(?:(\d{1,4})(?:/(\d{1,4}))?)?", text)
    if not numbers:
        raise Unreadable(say.NOT_A_PUZZLE(text=excerpt(text)))
    return PuzzleLink(*(int(number) for number in numbers.groups() if number))
