import json
import os
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.clues import clues_in
from game.engine.position import position_of
from game.formats.files import reading_file, write_file
from game.formats.own.links import read_link
from game.formats.own.sharing import field_link
from game.logic.work import finish

from .examples import LEVEL, hexcells
from .helpers import read, refusal

SAMPLES = Path(os.environ.get("SUREFOOT_SAMPLES", "")) / "hexcells"


def labelled(text):
    return finish(reading_file(text.encode()))


def test_a_level_has_its_cells_and_clues():
    assert write_file(read(LEVEL), ".txt").decode().splitlines() == [
        "grid: hexagons",
        "rules: no-flood",
        "marked: 1,2",
        "given-mines: 0,4",
        "counting-mines: 1,1",
        "column: 1,0 marked",
        "down-right: 0,1",
        *["---", "-*-", "QG*", "...", "*--"],
    ]


def test_a_counting_mine_shows_its_number_once_flagged():
    field = read(LEVEL)
    mine = field.shape.at(1, 1)
    assert mine not in clues_in(position_of(field, field.given))
    assert clues_in(position_of(field, field.given, 1 << mine))[mine].number == 1


def test_title_author_and_words_stay_text_in_links_and_files():
    heading = ("It&#39;s &lt;b&gt; #field/*", "A &amp; B", "grid: knight", "mines 3")
    found = labelled(hexcells("O+", "..x.", "o.", heading=heading))
    labels = found.name, found.author, found.about
    assert labels == ("It's <b> #field/*", "A & B", "grid: knight mines 3")
    assert read_link(field_link(found.contents, None, *labels))[2:] == labels
    assert labelled(write_file(found.contents, ".txt", *labels).decode()) == found


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n    "),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: f"My new level:\n```\n{text}```\nEnjoy!",
        lambda text: text + text.replace("Pond", "Lake"),
    ],
)
def test_a_level_is_read_as_people_paste_it(spoil):
    assert labelled(spoil(LEVEL)) == labelled(LEVEL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LEVEL[:30], "cut off"),
        (LEVEL[:-134], "height of 33, but it has 31"),
        (LEVEL.replace("v1", "v2"), "version 2"),
        (LEVEL.replace("Oc", "Oz"), "Line 10 has “z” in column 4"),
        (LEVEL.replace("Oc", "O"), "line 10 has a length of 65"),
        (hexcells("o+o+"), "half a cell apart"),
        (hexcells("|+"), "all holes"),
        (LEVEL + "." * 600_000, "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="SUREFOOT_SAMPLES names no folder of samples")
@pytest.mark.parametrize("level", sorted(SAMPLES.glob("*.hexcells")), ids=lambda path: path.stem)
def test_published_levels_are_cleared_just_if_they_can_be(level, capsys):
    expected = json.loads((SAMPLES / "expected.json").read_text())[level.name]
    if expected["cells"] is None:
        assert "half a cell apart" in refusal(level.read_bytes())
        return
    assert read(level.read_bytes()).shape.squares.bit_count() == expected["cells"]
    assert main(["solve", str(level), "--all", "--json"]) == 0
    steps = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert all(step["text"] for step in steps)
    assert (steps[-1]["cleared"], steps[-1]["rule"] != "guess") == (expected["clears"],) * 2
