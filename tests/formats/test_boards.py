import random
import subprocess

import pytest

from game.engine.field import Field
from game.engine.rows import position_rows
from game.engine.shape import Shape
from game.engine.squares import each, gather
from game.formats.errors import Unwritable
from game.formats.files import write_file
from game.formats.limits import LARGEST_FILE, LONGEST_TEXT

from .examples import BOARD, BOARDS, PLAYED, POSITIONS, metasweeper_board, mines_save
from .helpers import read, refusal

GAME_ID = "9x9:6,2,mb376ef032495f1d01c2c8"
ITS_MINES = [(7, 0), (8, 0), (3, 1), (7, 4), (2, 5), (5, 5), (8, 5), (4, 6), (0, 8), (1, 8)]


@pytest.mark.parametrize("name", BOARDS)
def test_content_tells_the_format_whatever_the_name(name):
    for called in (name, name.upper(), "", "wrong.evf", "wrong.txt"):
        assert read(BOARDS[name], called) == BOARD


@pytest.mark.parametrize("name", ["board.txt", "board.mbf", "board.mine"])
def test_boards_are_written_byte_for_byte(name):
    assert write_file(BOARD, name.removeprefix("board").upper()) == BOARDS[name]


@pytest.mark.parametrize("extension", [".txt", ".mbf", ".mine"])
def test_any_rectangle_comes_back_without_a_name(extension):
    """Some sides spell text, a line end or an EVF version when they are an MBF's first bytes."""
    stream = random.Random(extension)
    sides = [1, 2, 3, 4, 8, 9, 10, 13, 16, 32, 42, 46, 52, 100]
    for width in sides:
        for height in stream.sample(sides, 5):
            shape = Shape(width, height)
            density = stream.choice([0, 0.02, 0.2, 0.95])
            mines = gather(s for s in each(shape.squares) if s and stream.random() < density)
            field = Field(shape, mines)
            assert read(write_file(field, extension)) == field


@pytest.mark.parametrize(
    "text",
    [
        GAME_ID,
        GAME_ID.upper(),
        "9:6,2,018800000011242000c00",
        "9x9n10:6,2,u018800000011242000c00",
        " 9x9 : 6, 2, mb376ef0324\r\n95f1d01c2c8 \n",
        f"Game ID: {GAME_ID}",
        f"Try this one at 12:30\n“{GAME_ID}”.",
        f"https://example.org:8080/puzzles/js/mines.html#{GAME_ID}",
        "<https://example.org/mines.html#9x9%3A6%2C2%2Cmb376ef032495f1d01c2c8>",
    ],
)
def test_a_game_id_however_it_was_pasted(text):
    field = read(text)
    assert [field.shape.xy(mine) for mine in each(field.mines)] == ITS_MINES
    assert field.shape.xy(field.start) == (6, 2)


@pytest.mark.parametrize(("width", "height", "mines"), [(30, 16, 99), (7, 5, 6), (9, 10, 12)])
def test_game_ids_and_saves_made_by_mines_itself(width, height, mines, program, tmp_path):
    command = [program("/usr/games/sgt-mines", "sgt-mines"), "--generate", "5"]
    command.append(f"{width}x{height}n{mines}#1")
    game_ids = subprocess.check_output(command, text=True).split()
    assert len(game_ids) == 5
    for field in map(read, game_ids):
        assert field.mine_total == mines
        assert field.number(field.start) == 0
    subprocess.check_call([*command, "--save", "game"], cwd=tmp_path)
    saves = [read(path.read_bytes()) for path in sorted(tmp_path.iterdir())]
    assert saves == [read(game_id) for game_id in game_ids]


@pytest.mark.parametrize(
    ("moves", "made", "rows"),
    [
        (["O0,0", "F3,1"], 2, ["001#", "002F", "002#"]),
        (["O0,0", "F3,2;F3,1", "F3,2"], 3, ["001#", "002F", "002#"]),
        (["O0,0", "F3,1", "F3,2"], 2, ["001#", "002F", "002#"]),  # the last was undone
        (["O0,0", "F3,1", "O3,2"], 3, ["001#", "002F", "002#"]),  # the last was fatal
        (["O0,0", "F3,1", "RESTART", "F3,2"], 4, ["001#", "002#", "002F"]),
    ],
)
def test_a_game_saved_by_mines_opens_where_it_stood(moves, made, rows):
    snapshot = read(mines_save(moves, made))
    assert snapshot.field == PLAYED
    assert position_rows(snapshot.position, snapshot.flags) == rows


@pytest.mark.parametrize("moves", [["O0,0"], ["O0,0", "F3,1", "C2,0"]])
def test_a_game_of_mines_just_begun_or_won_opens_as_its_field(moves):
    assert read(mines_save(moves)) == PLAYED


@pytest.mark.parametrize(
    "text",
    [
        metasweeper_board(real="0011 002* 002*", view="001U 002F 002?"),
        metasweeper_board(real="0011 002* 002*", view="001U 002F 002X"),
        metasweeper_board(view="001U 002F 002@"),
        metasweeper_board(view="001U 002F 002X").replace("X", "💥").replace("U\n", "⬜\n"),
        "[[0, 0, 1, 10],\n [0, 0, 2, 11],\n [0, 0, 2, 15]]",
    ],
)
def test_a_metasweeper_board_that_shows_its_mines_can_be_played_on(text):
    snapshot = read(text)
    assert snapshot.field == BOARD
    assert position_rows(snapshot.position, snapshot.flags) == ["001#", "002F", "002#"]


def test_a_mine_file_may_end_in_words():
    signed = POSITIONS["position.mine"].lower() + b"Game created by Minesweeper Explorer vsn 1.0\n"
    assert read(signed) == read(POSITIONS["position.mine"])


@pytest.mark.parametrize("name", POSITIONS)
def test_every_format_gives_the_same_position(name):
    assert read(POSITIONS[name]) == read(POSITIONS["position.txt"])


def test_a_mine_file_that_marks_every_mine_can_be_played_on():
    text = b"4x3x2\n001H\n002F\n002?\n"
    puzzle = read(text.replace(b"?", b"M"))
    assert puzzle.field == BOARD
    assert position_rows(puzzle.position, puzzle.flags) == ["001#", "002F", "002#"]
    assert write_file(puzzle, ".mine") == text
    assert write_file(puzzle, ".mbf") == BOARDS["board.mbf"]


@pytest.mark.parametrize("rows", ["001H 002F 002H", "001F 002F 002H", "001x 002O 002O"])
def test_other_mine_files_are_only_positions(rows):
    assert read("4x3x2\n" + rows.replace(" ", "\n")).field is None


def test_positions_convert_both_ways():
    assert write_file(read(POSITIONS["position.txt"]), ".mine") == POSITIONS["position.mine"]
    assert write_file(read(POSITIONS["position.mine"]), ".txt") == POSITIONS["position.txt"]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.mbf", "empty"),
        (b"\4\3\0\2\3\1\3", "", "MBF file is cut off"),
        (b"\4\3", "a.MBF", "MBF file is cut off"),
        (b"\4\3\0\1\4\0", "", "row 1, column 5, off its board"),
        (b"\4\3\0\2\3\1\3\1", "", "two mines at row 2, column 4"),
        (b"\4\3\0\1\3\1\3\2", "", "mine total of 1"),
        (b"\xff\3\0\0", "a.mbf", "255 by 3"),
        (b"9x9n10#123", "", "random seed"),
        (b"https://example.org/mines.html#9x9n10%23123", "", "random seed"),
        (b"9x9:r10,u,0123abcd", "", "random seed"),
        (GAME_ID[:-1], "", "length of 21, not 20"),
        (GAME_ID[:-1] + "z", "", "damaged"),
        (b"4x3:3,1,u011", "", "first click"),
        (b"4x3:4,0,u011", "", "first click"),
        (b"999x999:u0", "", "999 by 999"),
        (b"4x3x2\n001H\n002F\n", "", "height of 3"),
        (b"4x3x2\n001H\n02F\n002H", "", "line 3"),
        (b"4x3x2\nMHHH\nHHHM\nHHHM", "", "mine total of 2"),
        (b"4x3x2\n001M\n002M\n002H", "", "The 1 at row 1, column 3"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.mbf", "not a board"),
        (b"\x7fELF\2\1\1\0", "", "not a board"),
        (b'{"format":"surefoot-backup","version":1,"data":{}}', "", "backup"),
        (b'{"rows": 7}', "", "JSON"),
        (b'{"rows": ["S*"],\n}', "", "mistyped near its line"),
        (b'{"rows": ' + b"[" * 6000, "", "too many brackets"),
        (b"[" * 6000, "", "not a board"),
        (b"4x3x2\n001H\n002F\n002H\n002H", "", "height of 3, but it has 4"),
        (b"\2\1\0\2\0\0\1\0", "", "no safe square"),
        (b"\x11Minesweeper Clone" + bytes(99), "", "0.97 or later"),
        (b"\x08\x08\0\x0a" + bytes(range(200)), "", "0.97 or later"),
        (bytes(200), "old.umf", "does not read UMF"),
        (mines_save(["O0,0"]).replace("5:Mines", "3:Net"), "", "saved game of Net"),
        (mines_save(["O0,0"], made=2), "", "cut off"),
        (mines_save(["O4,0"]), "", "off the board"),
        (mines_save([]).replace("0,0,u011", "r2,u,0123"), "", "random seed"),
        (metasweeper_board(real="0011 002*"), "", "height of 3"),
        (metasweeper_board(real="0011 002* 002*", view="001U 001F 002U"), "", "The 1 at row 2"),
        (metasweeper_board(real="0011 002* 002*", view="001 002 002"), "", "do not match"),
        ("[[0, 1, 10],\n [0, 1, 10]]", "", "mine total"),
        ("[[0, 1, 10],\n [0, 1, 10]", "", "cut off"),
        (b"https://example.org/#classic/expert", "", "holds no board"),
    ],
)
def test_a_fault_is_named(data, name, cause):
    assert cause in refusal(data, name)


def test_the_size_limit():
    assert "10 MB" in refusal(b"." * (LARGEST_FILE + 1))
    assert "500,000" in refusal(b"." * (LONGEST_TEXT + 1))


@pytest.mark.parametrize(
    ("text", "extension", "cause"),
    [
        ("S-*", ".mbf", "holes"),
        ("S-*", ".mine", "holes"),
        ("G.*", ".mbf", "given or quiet"),
        ("SQ*", ".mine", "given or quiet"),
        ("S.*", ".evf", "no moves"),
        ("S.*", ".avf", "must end in"),
        ("mines 1\n1#", ".mbf", "does not say where its mines are"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(text, extension, cause):
    with pytest.raises(Unwritable, match=cause):
        write_file(read(text), extension)
