"""What each command does. Those that print give a report for each object."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path

from ..engine.field import Field
from ..engine.grid import GRIDS
from ..engine.position import position_of
from ..engine.shape import Shape
from ..formats.contents import Contents, Labelled, Replay, Snapshot, field_of
from ..formats.errors import excerpt
from ..formats.files import reading_file, write_file
from ..formats.limits import LARGEST_FILE
from ..formats.own.links import read_date
from ..logic.deal import dealing
from ..logic.deal.kinds import Kind
from ..logic.deal.sizes import read_size, size_problem
from ..logic.prove.hints import hints_through
from ..logic.work import finish
from ..modes.campaign.chapters import stages
from ..modes.daily.fields import daily_field
from ..text.cli import commands as say
from ..text.message import Message
from . import reports
from .puzzles import puzzle_of_day
from .reports import Report
from .writing import write_whole

_LONGEST_PATH = 200


class Refusal(ValueError):
    """Its text is one line for whoever gave the command."""


def deal(options: Namespace) -> Iterator[Report]:
    grid = GRIDS[options.grid + "-wrap" * options.wrap]
    size = read_size(options.size, grid)
    kind = Kind.LUCK if options.luck else Kind(options.grade or Kind.CERTIFIED)
    if problem := size_problem(size, kind, grid=grid):
        raise problem
    shape = Shape(size.width, size.height, grid=grid)
    x, y = options.start or (size.width // 2, size.height // 2)
    if not shape.has(x, y):
        raise Refusal(say.START_OFF_FIELD(last_x=size.width - 1, last_y=size.height - 1))
    for _ in range(options.count):
        field = finish(dealing.deal(shape, size.mines, shape.at(x, y), kind, os.urandom))
        yield reports.of_field(field)


def solve(options: Namespace) -> Iterator[Report]:
    contents = _read(options.file).contents
    if not options.all:
        yield reports.of_puzzle(_puzzle_in(contents))
    elif field := field_of(contents):
        yield from _steps(field)
    else:
        raise Refusal(say.POSITION_HAS_NO_STEPS())


def _steps(field: Field) -> Iterator[Report]:
    """Hint after hint from the start, each carried out, until none is left or one is a guess."""
    if field.flood(field.outset) == field.safe:
        yield reports.of_no_step()
    for hint, cleared in hints_through(field):
        yield reports.of_step(hint, cleared)


def show(options: Namespace) -> Iterator[Report]:
    contents = _read(options.file).contents
    if isinstance(contents, Replay):
        yield reports.of_replay(contents)
    elif field := field_of(contents):
        yield reports.of_figures(field)
    else:
        raise Refusal(say.POSITION_HAS_NO_FIGURES())


def convert(options: Namespace) -> None:
    out = Path(options.out)
    if _is_same_file(options.file, out):
        raise Refusal(say.SAME_FILE(name=excerpt(options.out, _LONGEST_PATH)))
    found = _read(options.file)
    data = write_file(found.contents, out.suffix or out.name, found.name, found.author, found.about)
    try:
        write_whole(out, data)
    except OSError as error:
        raise _file_refusal(say.CANNOT_WRITE, options.out, error) from error


def daily(options: Namespace) -> Iterator[Report]:
    first = date.today() if options.date is None else date.fromisoformat(read_date(options.date))
    if options.count - 1 > (date.max - first).days:
        raise Refusal(say.END_OF_CALENDAR(last=date.max))
    for later in range(options.count):
        day = first + timedelta(days=later)
        yield puzzle_of_day(day) if options.puzzle else reports.of_day(day, daily_field(day))


def campaign(_options: Namespace) -> Iterator[Report]:
    return map(reports.of_stage, stages())


def play(options: Namespace) -> None:
    from .hosting import serve

    _with_site("play", lambda site: serve(site, not options.no_browser, options.port))


def build(options: Namespace) -> None:
    from .hosting import copy_site

    _with_site("build DIR", lambda site: copy_site(site, Path(options.folder)))


def _with_site(command: str, use: Callable[[Path], None]) -> None:
    """Hosting loads a web server, which the other commands need not wait for."""
    from .hosting import HostingError, packaged_site

    site = packaged_site()
    if site is None:
        raise Refusal(say.NO_SITE(command=command))
    try:
        use(site)
    except HostingError as error:
        raise Refusal(str(error)) from error


def _read(name: str) -> Labelled:
    """One byte past the limit is enough to refuse a file, however endless."""
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                return finish(reading_file(file.read(LARGEST_FILE + 1), name))
        return finish(reading_file(sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""))
    except OSError as error:
        raise _file_refusal(say.CANNOT_READ, name, error) from error


def _is_same_file(name: str, out: Path) -> bool:
    """By any name or link, or as standard input."""
    try:
        source = os.fstat(0) if name == "-" else Path(name).stat()
        return os.path.samestat(source, out.stat())
    except OSError:  # one of them is not there
        return False


def _puzzle_in(contents: Contents) -> Snapshot:
    """A field is solved just after its first click, and a lost game just before its last."""
    if isinstance(contents, Snapshot):
        return contents
    if isinstance(contents, Field):
        opened = contents.flood(contents.outset)
        return Snapshot(position_of(contents, opened), contents.rules.given_mines)
    attempt = contents.attempt
    state = attempt.before_last_click if attempt.state.hit else attempt.state
    return Snapshot(position_of(attempt.field, state.opened, state.flags), state.flags)


def _file_refusal(sentence: Message, name: str, error: OSError) -> Refusal:
    return Refusal(sentence(name=excerpt(name, _LONGEST_PATH), reason=error.strerror))
