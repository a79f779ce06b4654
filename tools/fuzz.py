"""Coverage-guided fuzzing of every reader: `python -m tools.fuzz [TARGET] [SECONDS]`.

Each target takes any bytes. It must get a sound result or a clean refusal, so whatever it raises
is a fault. Needs the `fuzz` extra.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.attempt import Attempt
from game.engine.orientation import Orientation
from game.engine.position import position_of
from game.engine.rows import field_from_rows
from game.engine.squares import each
from game.formats.contents import Contents, Replay, Snapshot, field_of
from game.formats.errors import Unreadable, Unwritable
from game.formats.files import WRITTEN_EXTENSIONS, read_file, write_file
from game.formats.own import sharing
from game.formats.own.field_text import read_field_text
from game.formats.own.links import read_link
from game.formats.own.sealing import seal, unsealing
from game.logic.work import at_most, finish
from game.play.drawing.layout import Layout
from game.play.editor.draft import Draft, draft_in, draft_line
from game.play.editor.verdict import judging
from game.play.editor.view import View
from game.progress.backup import BackupError, backing_up, restoring
from game.progress.moment import Moment
from game.progress.progress import Progress
from tests.formats import examples

from .environment import ROOT

SAVED = ROOT / "tests" / "progress" / "fixtures"
HANG_S = 10
JUDGED_SLICES = 50
DRAFTED = (
    "grid: hexagons wrap/rules: liar/marked: 1,0/column: 3,0 marked/GG../.Q.*/*.-*",
    "rules: quad no-three/given-mines: 1,1/counting-mines: 1,1/colour: 0,1 2,2/G.G/.*./G..",
    "grid: triangles/down-left: 3,0/row: 0,1/S..*/..../.*..",
)
SHARED_KINDS = ("field", "replay", "position")


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]


def check_file(data: bytes) -> None:
    try:
        contents = read_file(data)
    except Unreadable as refusal:
        without_joiners = re.sub("[\u200c\u200d]", "", str(refusal))
        assert without_joiners.isprintable(), "a refusal is one plain line"
        return
    field = field_of(contents)
    for extension in WRITTEN_EXTENSIONS:
        with suppress(Unwritable):
            again = read_file(write_file(contents, extension), "copy" + extension)
            copied = field_of(again)
            assert not field or (copied and copied.mines == field.mines), "a copy keeps the mines"
            if isinstance(contents, Replay) and isinstance(again, Replay):
                assert again.attempt.state.opened == contents.attempt.state.opened
    read_link(shared_link(contents))


def check_link(data: bytes) -> None:
    """Fuzzing cannot guess a checksum, so the bytes are also sealed as each kind's contents."""
    sealed = (seal(kind + version, data) for kind in SHARED_KINDS for version in "123")
    for fragment in (data.decode(errors="replace"), *sealed):
        with suppress(Unreadable):
            read_link(fragment)


def check_save(data: bytes) -> None:
    """A line for each key of storage: the key, a space and its text."""
    lines = (line.partition(" ") for line in data.decode(errors="replace").split("\n"))
    use_everything(progress_in({key: text for key, _, text in lines}))


def check_backup(data: bytes) -> None:
    stored: dict[str, str] = {}
    try:
        finish(restoring(progress_in(stored), data))
    except BackupError:
        assert not stored, "a refused backup changes nothing"
        return
    use_everything(progress_in(stored))


def check_draft(data: bytes) -> None:
    """Whatever the editor takes for a draft, it can draw, judge and store again."""
    if not (draft := draft_in(data.decode(errors="replace"))):
        return
    assert draft_in(draft_line(draft)) == draft
    view = View(draft)
    Layout(Orientation(view.shape), view.picture.rules.totals)
    for square in each(view.shape.squares | view.shape.holes):
        view.attributes(square)
    at_most(JUDGED_SLICES, judging(draft))


def shared_link(contents: Contents) -> str:
    if isinstance(contents, Replay):
        return sharing.replay_link(contents)
    if isinstance(contents, Snapshot):
        return sharing.position_link(*contents)
    return sharing.field_link(contents)


class DictStorage:
    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.texts)


def progress_in(texts: dict[str, str]) -> Progress:
    return Progress(DictStorage(texts), lambda _sentence: None, bytes, lambda: Moment(0))


def use_everything(progress: Progress) -> None:
    """Parts of a save are only read when they are used."""
    _ = progress.settings
    for play in progress.shelf.plays():
        progress.shelf.load(play)
    for table in progress.history.categories():
        progress.history.summary(table)
    for game in progress.history.scores():
        _ = game.date, game.bbbv_per_s, game.efficiency
    for replay in progress.kept_replays.all():
        progress.kept_replays.attempt(replay.id)
    progress.campaign.results()
    progress.daily.streaks("2027-01-06", 0)
    progress.practice.next()
    progress.practice.tallies()
    finish(restoring(progress_in({}), finish(backing_up(progress)).data))


def link_seeds() -> Iterable[bytes]:
    yield from (b"classic/expert", b"luck/20x12/50", b"campaign/7", b"daily/2027-01-04", b"help-a")
    yield from (b"puzzle/3/17", b"field/S...-/....%2A/.*...")
    shared = [shared_link(read_file(data)) for data in examples.FILES.values()]
    named = sharing.field_link(field_from_rows(["GQ*."]), 1234, "Café")
    for fragment in [*shared, named, sharing.replay_link(Attempt(examples.BOARD))]:
        kind, version, letters = re.split("([123])", fragment, maxsplit=1)
        yield from (fragment.encode(), finish(unsealing(kind + version, letters)))


def draft_seeds() -> Iterable[bytes]:
    for field in map(read_field_text, DRAFTED):
        draft = Draft().with_field(field, "Pond")
        position = draft.with_position(Snapshot(position_of(field, field.flood(field.outset))))
        yield from (draft_line(draft).encode(), draft_line(position).encode())


def save_seeds() -> Iterable[bytes]:
    for file in sorted(SAVED.glob("save-*.json")):
        lines = [f"{key} {text}" for key, text in json.loads(file.read_bytes()).items()]
        yield from (text.encode() for text in [*lines, "\n".join(lines)])


TARGETS = {
    "boards": Target(check_file, (examples.BOARDS | examples.POSITIONS | examples.SAVES).values),
    "clues": Target(check_file, examples.CLUES.values),
    "replays": Target(check_file, examples.REPLAYS.values),
    "links": Target(check_link, link_seeds),
    "drafts": Target(check_draft, draft_seeds),
    "saves": Target(check_save, save_seeds),
    "backups": Target(check_backup, lambda: map(Path.read_bytes, SAVED.glob("backup-*.json"))),
}


def fuzz(name: str, seconds: int) -> None:
    """Never returns: libFuzzer ends the process, and leaves a failing input in its folder."""
    import atheris

    folder = Path(tempfile.gettempdir(), "surefoot-fuzz", name)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    target = TARGETS[name]
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
        target.check(seed)  # which also loads the modules that are imported on first use
    atheris.instrument_all()
    limits = [f"-max_total_time={seconds}", f"-timeout={HANG_S}", "-print_final_stats=1"]
    report_to = f"-artifact_prefix={folder}{os.sep}"
    atheris.Setup([name, str(corpus), report_to, "-verbosity=0", *limits], target.check)
    atheris.Fuzz()


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("target", nargs="?", default="all", choices=["all", *TARGETS])
    parser.add_argument("seconds", nargs="?", default=60, type=int, help="for each target")
    options = parser.parse_args()
    if options.target != "all":
        fuzz(options.target, options.seconds)
    runs = ([sys.executable, "-m", "tools.fuzz", name, str(options.seconds)] for name in TARGETS)
    return max(abs(subprocess.call(run, cwd=ROOT)) for run in runs)


if __name__ == "__main__":
    sys.exit(main())
