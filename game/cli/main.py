"""The command line: its arguments, and one plain line for whatever goes wrong."""

import json
import os
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from gettext import NullTranslations
from typing import NoReturn, TextIO

from ..engine.grid import GRIDS
from ..formats.errors import Unreadable, Unwritable, excerpt
from ..logic.deal.kinds import Kind
from ..logic.deal.refusals import Refused
from ..text.board import dealing
from ..text.cli import commands as say
from ..text.message import use_catalogue
from ..text.translation.po_files import ENGLISH, po_files, read_po
from . import commands, puzzles
from .reports import Report

_PROGRAM = "python3 -m game" if __package__ == "game.cli" else "surefoot"
_BAD_INPUT, _INTERRUPTED = 2, 130
_REFUSALS = (commands.Refusal, Unreadable, Unwritable)
_GRADES = [kind.value for kind in (Kind.EASY, Kind.MEDIUM, Kind.HARD)]
_GRIDS = [name for name, grid in GRIDS.items() if not grid.wraps]
_PLAIN_SPELLINGS = str.maketrans({"“": '"', "”": '"', "’": "'", "×": "x", "–": "-", "…": "..."})


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        problem = excerpt(message, longest=300).rstrip(".")
        raise commands.Refusal(say.BAD_ARGUMENTS(problem=problem, command=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _choose_language(argv)
        options = _parser().parse_args(argv)
        _print_reports(options.run(options) or (), options.json)
    except _REFUSALS as refusal:
        _print(str(refusal), sys.stderr)
        return _BAD_INPUT
    except Refused as refused:
        _print(dealing.refusal(refused), sys.stderr)
        return _BAD_INPUT
    except OSError as error:  # files have their own refusals, so this is the output
        _discard_output()
        if not isinstance(error, BrokenPipeError):
            _print(say.CANNOT_PRINT(reason=error.strerror), sys.stderr)
            return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _choose_language(argv: Sequence[str] | None) -> None:
    """Ahead of the other arguments, whose help and refusals are in that language too."""
    use_catalogue(NullTranslations())
    early = _Parser(prog=_PROGRAM, add_help=False, allow_abbrev=False)
    early.add_argument("--lang", default=ENGLISH)
    wish = early.parse_known_args(argv)[0].lang
    files = po_files()
    codes = [ENGLISH, *files]
    parts = re.split(r"[-_.]", wish.strip().lower())
    matches = [code for code in codes if code.lower().split("-") == parts[:2]]
    matches += [code for code in codes if code.split("-")[0] == parts[0]]
    if not matches:
        raise commands.Refusal(say.NO_SUCH_LANGUAGE(code=excerpt(wish), codes=", ".join(codes)))
    if matches[0] != ENGLISH:
        use_catalogue(read_po(files[matches[0]]))


def _parser() -> ArgumentParser:
    parser = _Parser(prog=_PROGRAM, description=say.ABOUT(), allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help=say.HELP_JSON())
    parser.add_argument("--lang", metavar="CODE", help=say.HELP_LANGUAGE())
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(run: Callable[[Namespace], Iterable[Report] | None], about: str) -> ArgumentParser:
        command = subparsers.add_parser(
            run.__name__, help=about, description=about, allow_abbrev=False
        )
        command.add_argument("--json", action="store_true", default=SUPPRESS, help=say.HELP_JSON())
        command.add_argument("--lang", metavar="CODE", help=say.HELP_LANGUAGE())
        command.set_defaults(run=run)
        return command

    deal = add(commands.deal, say.HELP_DEAL())
    deal.add_argument("size", metavar="SIZE", help=say.HELP_SIZE())
    deal.add_argument("--start", metavar="X,Y", type=_place, help=say.HELP_START())
    deal.add_argument(
        "--grid",
        metavar="G",
        type=str.lower,
        choices=_GRIDS,
        default="squares",
        help=say.HELP_GRID(),
    )
    deal.add_argument("--wrap", action="store_true", help=say.HELP_WRAP())
    kind = deal.add_mutually_exclusive_group()
    kind.add_argument("--luck", action="store_true", help=say.HELP_LUCK())
    kind.add_argument(
        "--grade", metavar="G", type=str.lower, choices=_GRADES, help=say.HELP_GRADE()
    )
    deal.add_argument("--count", metavar="N", type=_count, default=1, help=say.HELP_FIELD_COUNT())

    solve = add(commands.solve, say.HELP_SOLVE())
    solve.add_argument("--all", action="store_true", help=say.HELP_ALL())
    show = add(commands.show, say.HELP_SHOW())
    convert = add(commands.convert, say.HELP_CONVERT())
    for reader in (solve, show, convert):
        reader.add_argument("file", metavar="FILE", help=say.HELP_FILE())
    convert.add_argument("out", metavar="OUT", help=say.HELP_OUT())

    daily = add(commands.daily, say.HELP_DAILY())
    daily.add_argument("date", metavar="YYYY-MM-DD", nargs="?", help=say.HELP_DATE())
    daily.add_argument("--count", metavar="N", type=_count, default=1, help=say.HELP_DAY_COUNT())
    daily.add_argument("--puzzle", action="store_true", help=say.HELP_DAILY_PUZZLE())

    add(commands.campaign, say.HELP_CAMPAIGN())

    puzzle = add(puzzles.puzzle, say.HELP_PUZZLE())
    puzzle.add_argument("pack", metavar="PACK", type=_pack, help=say.HELP_PACK())
    puzzle.add_argument(
        "number", metavar="NUMBER", nargs="?", type=_count, default=1, help=say.HELP_NUMBER()
    )
    puzzle.add_argument("--count", metavar="N", type=_count, default=1, help=say.HELP_FIELD_COUNT())

    play = add(commands.play, say.HELP_PLAY())
    play.add_argument("--port", metavar="N", type=int, help=say.HELP_PORT())
    play.add_argument("--no-browser", action="store_true", help=say.HELP_NO_BROWSER())
    add(commands.build, say.HELP_BUILD()).add_argument(
        "folder", metavar="DIR", help=say.HELP_FOLDER()
    )
    return parser


def _place(text: str) -> tuple[int, int]:
    place = re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)
    if not place:
        raise ArgumentTypeError(say.NOT_A_PLACE(text=excerpt(text)))
    return int(place[1]), int(place[2])


def _pack(text: str) -> int | str:
    return text.strip().lower() if text.strip()[:1].isalpha() else _count(text)


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text) or not int(text):
        raise ArgumentTypeError(say.NOT_A_COUNT(text=excerpt(text)))
    return int(text)


def _print_reports(reports: Iterable[Report], as_json: bool) -> None:
    for index, report in enumerate(reports):
        gap = "\n" if index and "cleared" not in report.facts else ""  # steps are one a line
        _print(json.dumps(report.facts) if as_json else gap + "\n".join(report.lines), sys.stdout)


def _print(text: str, stream: TextIO | None) -> None:
    """A stream is None if it was closed when the command began."""
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(_PLAIN_SPELLINGS)
    print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def _discard_output() -> None:
    """Or Python would fail again, noisily, when it flushes on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
