import random
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.moves import Act, Move
from game.engine.packing import pack_count, pack_field
from game.engine.rows import field_from_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather
from game.formats.contents import Snapshot
from game.formats.errors import Unreadable, Unwritable
from game.formats.limits import LARGEST_FILE, MOST_MOVES
from game.formats.own import links
from game.formats.own.links import read_link
from game.formats.own.sealing import seal
from game.formats.own.sharing import field_link, position_link, replay_link
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import Size

from .examples import GAME as EVENTS
from .examples import rawvf
from .helpers import read

FIELD = field_from_rows(["S...-", "....*", ".*..."])
GAME = Attempt(FIELD, [Move(Act.OPEN, 0), Move(Act.HINT, None, 5), Move(Act.FLAG, 10, 900)])
PUZZLE = field_from_rows(["GQ.", ".*."])
EXPERT = Size(30, 16, 99)

# Players hold links like these. Never edit them: add those of later versions.
SHARED_FIELD = "field1go5rleehkljrs2x4tzoq6wwseq"
SHARED_REPLAY = "replay15mvnu57vbvs655noex2n3trfbjxler2qy44rc5fulv45a"
SHARED_POSITION = "position1fynqycehzspsmikbbonj2jfaxvvbtujwkohq"
SHARED_GAME = "position14w5mff2qfkfjno36gbuz7wke5deeeysmia"
NAMED_PUZZLE = "field2pn5nqdepivgn46hcwusi7psql2is52eqolfuzla"
SIGNED_REPLAY = "replay2srvn2a4memk25637gsnoujz3k2oh3mdozkw5cuer47kxm3fwyp5p4gkpjtl5mn5wk2wsg"


def refusal(fragment):
    with pytest.raises(Unreadable) as refused:
        read_link(fragment)
    return str(refused.value)


@pytest.mark.parametrize(
    ("fragment", "link"),
    [
        ("classic", links.ClassicLink(None, Kind.CERTIFIED)),
        ("classic/expert", links.ClassicLink(EXPERT, Kind.CERTIFIED)),
        ("classic/20x12/50", links.ClassicLink(Size(20, 12, 50), Kind.CERTIFIED)),
        ("luck/20%C3%9712%2F231", links.ClassicLink(Size(20, 12, 231), Kind.LUCK)),
        ("hard/evil", links.ClassicLink(Size(30, 20, 130), Kind.HARD)),
        ("classic/100x100/2000", links.ClassicLink(Size(100, 100, 2000), Kind.CERTIFIED)),
        ("classic/expert/squares", links.ClassicLink(EXPERT, Kind.CERTIFIED)),
        ("hard/expert/squares-wrap", links.ClassicLink(EXPERT, Kind.HARD, GRIDS["squares-wrap"])),
        ("luck/9x7/14/Hexagons/", links.ClassicLink(Size(9, 7, 14), Kind.LUCK, GRIDS["hexagons"])),
        (
            "easy/beginner/triangles-wrap",
            links.ClassicLink(Size(10, 10, 10), Kind.EASY, GRIDS["triangles-wrap"]),
        ),
        ("hard/expert", links.ClassicLink(EXPERT, Kind.HARD)),
        ("campaign", links.CampaignLink(None)),
        ("campaign/7", links.CampaignLink(7)),
        ("daily", links.DailyLink(None)),
        ("daily/2027-01-04", links.DailyLink("2027-01-04")),
        ("puzzle", links.PuzzleLink()),
        ("puzzle/3", links.PuzzleLink(3)),
        ("puzzle/3/17", links.PuzzleLink(3, 17)),
        ("practice", links.PracticeLink()),
        ("editor", links.EditorLink()),
        ("help", links.HelpLink("")),
        ("help-the-counter", links.HelpLink("the-counter")),
        ("field/S...-/....*/.*...", links.FieldLink(FIELD)),
        ("field/S...-/....%2A/.%2a...", links.FieldLink(FIELD)),
        (SHARED_FIELD, links.FieldLink(FIELD, 1234)),
        (SHARED_POSITION, links.PositionLink(Snapshot(GAME.position(), GAME.state.flags))),
        (SHARED_GAME, links.PositionLink(Snapshot(GAME.position(), GAME.state.flags, FIELD))),
    ],
)
def test_a_link_opens_after_a_chat_program_has_had_it(fragment, link):
    endings = ["", "/", ")", "!", ",", "%20", ">", "?utm_source=chat"]
    if not fragment.startswith("field/"):
        endings += [".", ").", "*"]
    for spelling in [fragment.upper(), *(fragment + ending for ending in endings)]:
        found = read_link(spelling)
        assert (type(found), found) == (type(link), link), spelling


def test_a_replay_link_of_version_1():
    replay = read_link(SHARED_REPLAY).replay
    assert (replay.attempt.field, replay.attempt.moves) == (FIELD, GAME.moves)
    assert (replay.clicks, replay.time_ms) == ((1, 1, 0), 900)


@pytest.mark.parametrize(
    "text",
    [
        SHARED_FIELD,
        f"Beat my time! https://example.org/surefoot/#{SHARED_FIELD}. Good luck",
        f"https://example.org/#{SHARED_FIELD[:12]}\r\n{SHARED_FIELD[12:]}",
        "https://example.org/#field/S...-/....*/.*...",
    ],
)
def test_a_pasted_link_is_read_as_a_file(text):
    assert read(text) == FIELD


def test_version_1_is_still_written_where_it_is_enough():
    assert field_link(FIELD, 1234) == SHARED_FIELD
    assert position_link(GAME.position(), GAME.state.flags, FIELD) == SHARED_GAME
    assert replay_link(GAME).startswith("replay1")


def test_links_of_version_2():
    assert read_link(NAMED_PUZZLE) == links.FieldLink(PUZZLE, None, "Café 💣")
    assert field_link(PUZZLE, name="Café 💣") == NAMED_PUZZLE
    assert read_link("field/gq./.*.") == links.FieldLink(PUZZLE)
    replay = read_link(SIGNED_REPLAY).replay
    assert (replay.attempt.moves, replay[1:]) == (GAME.moves, ((2, 1, 0), 950, "Ada", "demo", 7))


def test_a_position_keeps_its_opened_quiet_squares():
    game = Attempt(PUZZLE, [Move(Act.OPEN, 1)])
    link = position_link(game.position(), 0, PUZZLE)
    assert link.startswith("position2")
    assert read_link(link).puzzle == Snapshot(game.position(), 0, PUZZLE)


def test_a_shared_replay_keeps_its_clicks_and_its_player():
    beside_the_board = [(100, "lc", 99, 99), (100, "lr", 99, 99)]
    replay = read(rawvf([*EVENTS[:2], *beside_the_board, *EVENTS[2:]]))
    shared = read_link(replay_link(replay)).replay
    assert (shared.clicks, shared.player, shared.figures) == ((2, 1, 1), "Ada", replay.figures)


def test_the_longest_game_that_is_copied_is_read_back():
    moves = [Move(Act.FLAG, 0, number**2 % 997 + 1000 * number) for number in range(MOST_MOVES)]
    game = Attempt(FIELD, moves)
    assert read_link(replay_link(game)).replay.attempt.moves == moves
    game.play(moves[-1])
    with pytest.raises(Unwritable):
        replay_link(game)


def test_an_expert_link_is_short_and_plain():
    shape = Shape(30, 16)
    start, *mines = random.Random(1).sample([*each(shape.squares)], 100)
    fragment = field_link(Field(shape, gather(mines), start), 36_000_000)
    assert fragment.isalnum()
    assert len("a" * 60 + "#" + fragment) < 200


@pytest.mark.parametrize("fragment", [SHARED_FIELD, SHARED_REPLAY, SHARED_POSITION, SHARED_GAME])
def test_any_cut_or_changed_letter_is_noticed(fragment):
    for at in range(fragment.index("1"), len(fragment)):
        assert "cut off or altered" in refusal(fragment[:at])
        for letter in set("abq27") - {fragment[at]}:
            assert "altered" in refusal(fragment[:at] + letter + fragment[at + 1 :])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("nowhere", "leads nowhere"),
        ("classic/huge", "not a size"),
        ("classic/4x12/10", "from 5 to 100"),
        ("classic/expert/octagons", "“octagons” is not a grid"),
        ("classic/9x9/10/hexagons-wrap", "Try 10×9"),
        ("luck/5x5/13/triangles", "from 1 to 12 mines"),
        ("classic/20x12/61", "from 1 to 60"),
        ("luck/20x12/232", "from 1 to 231"),
        ("campaign/0", "no field"),
        ("campaign/seven", "no field"),
        ("puzzle/3/x", "not a puzzle"),
        ("daily/2027-02-30", "not a date"),
        ("field/--*/*--", "no safe square"),
        ("field/S../..", "length of 2"),
        ("field/hello/.....", "“h”"),
        (SHARED_FIELD.replace("field1", "field4"), "newer release"),
    ],
)
def test_a_fault_is_named(fragment, cause):
    assert cause in refusal(fragment)


def test_limits_hold_after_unpacking():
    def packed(contents):
        return seal("replay1", zlib.compress(pack_field(FIELD) + contents, wbits=-15))

    assert "20,000" in refusal(packed(pack_count(MOST_MOVES + 1)))
    assert "10 MB" in refusal(packed(bytes(LARGEST_FILE)))
    assert "longer than" in refusal("field1" + "a" * links.LONGEST_LINK)


def test_an_ordinary_link_loads_no_codec_and_no_solver():
    script = (
        "import sys, game.formats.own.links as l; l.read_link('luck/expert'); print(*sys.modules)"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=root, text=True)
    heavy = {
        "game.formats.own.sharing",
        "game.formats.own.field_text",
        "game.logic.solve.exact",
        "urllib.parse",
    }
    assert not heavy & set(loaded.split())
