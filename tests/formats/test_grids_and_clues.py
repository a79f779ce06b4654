"""Field text, JSON and links on every grid and with every clue."""

import json
from functools import cache
from random import Random

import pytest

from game.cli.reports import of_field
from game.engine.attempt import Attempt
from game.engine.grid import GRIDS
from game.engine.moves import Act, Move
from game.engine.position import position_of
from game.engine.squares import each
from game.formats.contents import Snapshot
from game.formats.errors import Unwritable
from game.formats.files import write_file
from game.formats.own import links, sharing
from game.formats.own.field_text import read_field_text, write_field_text, write_position_text
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import Size

from ..engine.random_fields import ruled_fields, small_fields, some_of
from .helpers import read, refusal


@cache
def fields():
    rng = Random(1)
    plain = [field for grid in GRIDS.values() for field in small_fields(rng, 5, 7, grid)]
    return [field for field in [*plain, *ruled_fields(rng, 160, 6)] if field.safe & ~field.given]


def snapshots():
    rng = Random(2)
    for field in fields():
        flags = some_of(rng, field.mines, 0.5) | field.rules.given_mines
        position = position_of(field, field.given | some_of(rng, field.safe, 0.5), flags)
        if position.shape.squares:
            yield Snapshot(position, flags, field)


def test_a_field_survives_text_json_and_links():
    for field in fields():
        text = write_field_text(field)
        assert read(text) == read_field_text(text) == field, text
        assert read(json.dumps(of_field(field).facts)) == field, text
        assert links.read_link(sharing.field_link(field)).field == field, text


def test_a_position_survives_text_and_links():
    for snapshot in snapshots():
        hidden = snapshot._replace(field=None)
        assert read(write_position_text(hidden)) == hidden, write_position_text(hidden)
        for shared in (snapshot, hidden):
            assert links.read_link(sharing.position_link(*shared)).puzzle == shared


def test_a_game_with_rules_survives_its_link():
    for field in fields()[::4]:
        attempt = Attempt(field, [Move(Act.FLAG, mine) for mine in each(field.mines)])
        for square in each(field.safe):
            if not attempt.over:
                attempt.play(Move(Act.OPEN, square, 5))
        again = links.read_link(sharing.replay_link(attempt)).replay.attempt
        assert (again.field, again.state, again.status) == (field, attempt.state, "won")


@pytest.mark.parametrize(
    "spoil",
    [
        str.upper,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "My board\n```\n" + text + "```\nWhat now?",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f'"{line}",,\n' for line in text.splitlines()),
        lambda text: text.replace(" ", "\t").replace(",", ", "),
    ],
)
def test_clue_lines_are_read_as_people_save_them(spoil):
    for field in fields()[::8]:
        assert read(spoil(write_field_text(field))) == field


def test_ten_to_twelve_are_letters():
    for count, sign in enumerate("9ABC", 9):
        position = read(f"grid: triangles\nmines {count}\n#####\n#####\n##{sign}##\n#####").position
        assert list(position.numbers.values()) == [count]


@pytest.mark.parametrize("title", ["Grid: 4x1", "Rules: the usual ones", "Row 1 is hard", "High"])
def test_words_that_begin_like_a_clue_are_only_words(title):
    assert read(f"{title}\nS..*") == read("S..*")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("grid: octagons\nS..*", "Line 1 names the grid “octagons”"),
        ("grid: knight\ngrid: hexagons\nS..*", "Line 2 names a second grid"),
        ("grid: hexagons wrap\nS...*\n.....\n.....", "Try 6×3"),
        ("grid: hexagons\nmines 7\n###\n#7#\n###", "0 to 6"),
        ("rules: lair\nS..*", "the rule “lair”"),
        ("rules: quad\nS..*\n....", "block at row 1, column 1 has no mine"),
        ("grid: hexagons\nrules: quad\nS..*", "need square cells"),
        ("rules: no-three\nS***", "Three mines lie in a line"),
        ("marked: 3,0\nS..*", "needs a number"),
        ("marked: 4,0\nS..*", "4,0, which is off the board"),
        ("marked: 1\nS..*", "Write it like “marked: 3,0 4,1”"),
        ("high: 1,0\nS..*", "Only the rule liar"),
        ("apart: 1,0\nS..*", "only a position"),
        ("high: 0,0\nmines 1\n1###", "only a field"),
        ("row: 0,0\nmines 1\n1###", "Write it like “row: 3,0 = 2”"),
        ("row: 0,0 = 4\nmines 1\n1###", "one of its totals or rules"),
        ("row: 0,0\n" * 700 + "S..*", "at most 1000 squares and 300 totals"),
        ("grid: hexagons", "rows of squares are missing"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("extension", [".mbf", ".mine", ".evf"])
def test_other_formats_refuse_what_they_cannot_hold(extension):
    for heading, cause in (("grid: knight", "square grid"), ("row: 0,0", "totals")):
        with pytest.raises(Unwritable, match=cause):
            write_file(read(f"{heading}\nS..*"), extension)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("hard/evil", links.ClassicLink(Size(30, 20, 130), Kind.HARD)),
        ("classic/100x100/2000", links.ClassicLink(Size(100, 100, 2000), Kind.CERTIFIED)),
        (
            "luck/10x10/14/knight-wrap",
            links.ClassicLink(Size(10, 10, 14), Kind.LUCK, GRIDS["knight-wrap"]),
        ),
        ("puzzle/no-three", links.PackLink("no-three")),
        ("puzzle/Liar/30/", links.PackLink("liar", 30)),
        ("learn", links.LearnLink()),
        ("learn/1-2-1", links.LearnLink("1-2-1")),
        ("field/grid:hexagons/S..*", links.FieldLink(read_field_text("grid: hexagons\nS..*"))),
    ],
)
def test_links_name_grids_packs_and_lessons(text, link):
    found = links.read_link(text)
    assert (type(found), found) == (type(link), link)
