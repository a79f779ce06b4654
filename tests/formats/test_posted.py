"""Boards as people post them in chats and forums."""

import pytest

from game.engine.rows import field_from_rows, position_rows
from game.formats.errors import IsLink
from game.formats.totals import NoTotal

from .helpers import read, refusal

FIELD = field_from_rows(["....", "...*", "...*"])
POSITION = read("mines 2\n001#\n002F\n002#")
KEYCAPS = {str(number): f"{number}\ufe0f\u20e3" for number in range(9)}
SETTINGS = {
    "bare": "{}",
    "fenced": "Look:\n```text\n{}\n```",
    "asked": "Hi all,\n\n{}\n\nWhere would you click next?\nThanks!",
    "signed": "{}\n-- Ada, 2027",
}


def respelt(rows, signs=None, each="{}"):
    return "\n".join(
        "".join(each.format((signs or {}).get(sign, sign)) for sign in row) for row in rows.split()
    )


def posts(board):
    for setting in SETTINGS.values():
        post = setting.format(board)
        yield from (post, "> " + post.replace("\n", "\n> "))


@pytest.mark.parametrize(
    "board",
    [
        respelt(".... ...* ...*"),
        respelt(".... ...* ...*", {"*": "\\*"}),
        respelt(".... ...x ...x"),
        respelt("OOOO OOOX OOOX", each="{} "),
        respelt("oooo ooom ooom"),
        respelt("0000 000* 000*"),
        respelt("0011 002* 002*"),
        respelt("0011 002X 002X"),
        respelt("..11 ..2M ..2M"),
        respelt("--11 --2* --2*", each="| {} "),
        respelt("⬜⬜⬜⬜ ⬜⬜⬜💣 ⬜⬜⬜💣"),
        respelt("0011 002💣 002💣", KEYCAPS),
        respelt("0011 002💣 002💥", KEYCAPS, "||{}||"),
        respelt("🟦🟦11 🟦🟦2💣 🟦🟦2💣", KEYCAPS, ">!{}!< "),
        respelt("0011 002* 002*", {"0": "zero", "1": "one", "2": "two", "*": "bomb"}, "||:{}:||"),
        '{"rows": ["....", "...*", "...*"], "mines": 2}',
        "+----+\n|....|\n|...*|\n|...*|\n+----+",
        "|.|.|.|.|\n|-|-|-|-|\n|.|.|.|*|\n|.|.|.|*|",
    ],
)
def test_a_field(board):
    for post in (*posts(board), *posts("2 mines\n" + board)):
        assert read(post) == FIELD, post


@pytest.mark.parametrize(
    "board",
    [
        respelt("001# 002F 002#"),
        respelt("001? 002F 002?", each="{} "),
        respelt("..1? ..2f ..2?"),
        respelt("001# 002F 002#", {sign: sign + ".0" for sign in "012"}, "{},"),
        respelt("001■ 002⚑ 002■"),
        respelt("001⬜ 002🚩 002⬜", KEYCAPS),
        respelt("001🟦 002🚩 002🟦", KEYCAPS, "||{}||"),
    ],
)
def test_a_position(board):
    for post in posts("2 mines\n" + board):
        assert read(post) == POSITION, post


@pytest.mark.parametrize(
    "text",
    [
        "Mines: 2\n{}",
        "**2 mines**\n{}",
        "{}\n2 mines in total.",
        "1 mine left\n{}",
        "Mines remaining: 1\n{}",
        "Stuck on this 4x3 with 2 mines, any ideas?\n```\n{}\n```\nIs the 1 mine at the top?",
    ],
)
def test_the_mine_total_however_it_is_given(text):
    assert read(text.format("001?\n002F\n002?")) == POSITION


@pytest.mark.parametrize("row", ["...x", "...", ".....", "xxxx", "..w.", "5...", "...S*"])
def test_a_mistyped_last_row_is_no_question(row):
    assert "line 4" in refusal(f"....\n...*\n...*\n{row}\nIs it fair?").lower()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..X\n.*.", "“X” in column 3, but this board also uses “*”"),
        ("..o\n.*.", "“o” in column 3, but this board also uses “.”"),
        ("mines 1\n1#\n1?", "“?” in column 2, but this board also uses “#”"),
        ("..#\n.#.", "could be read two ways"),
        ("mines 1\n1.\n1.", "could be read two ways"),
        ("mines 1\n1?.\n1?.", "could be read two ways"),
        ("01X\n01X", "If some squares are covered"),
        ("1*.\n11.", "If some squares are covered"),
        ("1**\n1*?", "write F for a known mine"),
        ("S1\n1*", "shows no numbers"),
        ("3 mines\nOOX\nOXO", "mine total of 3, but its board holds 2"),
        ("1?\n1?", "needs its mine total"),
        ("1 mine or 2 mines?\n1??\n1??", "needs its mine total"),
        ("mines 1\n#VALUE!,0,1\n0,1,#\n0,1,#", "Line 2"),
        ("mines 1\n0,1,#\n0,1,#\ninfinity,1,1", "Line 4"),
        ("mines 1\nnan01#\n001#\n001#", "Line 2"),
        ("...\nand then\n..*", "Line 2 has “a”"),
        ("Words\n" * 30 + "...", "not a board"),
    ],
)
def test_a_board_that_could_be_misread_is_refused_with_the_reason(text, cause):
    assert cause in refusal(text)


WIDE = "\n".join(["F1" + "#" * 98, *["#" * 100] * 19])


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("2 mines, top left corner", 2),
        ("2 mines, left corner", 2),
        ("I have left it for days. 2 mines.", 2),
        ("1,200 mines", 1200),
        ("1.200 mines", 1200),
        ("mines: 1\N{NARROW NO-BREAK SPACE}200", 1200),
        ('mines,"1,200",,', 1200),
        ("Help! 100x20 with 1,200 mines, any ideas?", 1200),
        ("100x20 200 mines", 200),
        ("Expert (99 mines)", 99),
        ("2 of 3 mines left", 3),
        ("Mines: 2/3", 3),
        ("2 mines (remaining)", 3),
        ("Stuck with only 2 mines left!", 3),
        ("3 mines\n2 mines left", 3),
        ("3 mines, 2 left", 3),
        ("Mines - 3", 3),
        ("- 3 mines", 3),
        ("There are 4 mines?\nmines 3", 3),
        ("5 Minen", 5),
        ("Мины: 5", 5),
        ("地雷5個", 5),
    ],
)
def test_the_total_is_the_one_stated(words, total):
    assert read(f"{words}\n{WIDE}").position.mine_total == total
    assert read(f"{WIDE}\n{words}").position.mine_total == total


@pytest.mark.parametrize(
    "words",
    [
        "The 3 needs 2 mines",
        "I flagged 2 mines, what now?",
        "2 mines flagged",
        "Flagged: 2 mines",
        "Remaining - 2 mines",
        "2 mines left of the 1",
        "2 or 3 mines",
        "2-3 mines",
        "2.5 mines",
        "12,34 mines",
        "mines 1.000",
        "at least 2 mines",
        "noch 5 Minen",
        "5 Minen übrig",
    ],
)
def test_a_number_that_may_not_be_the_total_is_not_taken_for_it(words):
    with pytest.raises(NoTotal) as refused:
        read(f"{words}\nF11#1##")
    assert position_rows(*refused.value.snapshot[:2]) == ["F11#1##"]


@pytest.mark.parametrize("words", ["mines 2\nmines 3", "2 mines, 2 mines left", "1/3 mines left"])
def test_totals_that_disagree_are_refused(words):
    assert "two mine totals, 2 and 3" in refusal(f"{words}\nF11#1##")


def test_an_array_takes_its_flags_off_what_is_left():
    assert read("1 mine left\n[[0, 0, 1, 10],\n [0, 0, 2, 11],\n [0, 0, 2, 10]]") == POSITION


@pytest.mark.parametrize("between", ["\n\n", "\n \n\n", "\n```\n```\n"])
@pytest.mark.parametrize("board", ["..*\n...", "1##\n1##", "..*\n\n..."])
def test_two_boards_are_not_one(board, between):
    gap = "\n" * board.count("\n\n")
    assert "second board" in refusal(f"mines 2\n{board}{gap}{between}{board}")


BLANKS = ["001# 002F 002#", "#100 F200 #200", "01#10 01110", "#101# 11011 00011 0001#"]


@pytest.mark.parametrize("board", BLANKS)
@pytest.mark.parametrize(
    ("blank", "between", "sides"),
    [
        (" ", "", ""),
        (" ", " ", ""),
        ("", ",", ""),
        ("", "\t", ""),
        (" ", " | ", "|"),
        (" ", "", "|"),
    ],
)
def test_a_blank_may_be_a_space_or_an_empty_cell(board, blank, between, sides):
    total = f"mines {board.count('#')}\n"
    rows = (between.join(sign.replace("0", blank) for sign in row) for row in board.split())
    text = total + "\n".join(sides + row + sides for row in rows)
    clean = read(total + board.replace(" ", "\n"))
    for margin in ("", "> ", "    "):
        assert read(margin + text.replace("\n", "\n" + margin)) == clean


def test_the_blanks_of_a_solved_board_may_be_spaces():
    assert read("  11\n  2X\n  2X") == FIELD
    assert read("111\n1X1\n111 11\n    1X") == read("111000\n1X1000\n111011\n00001X")


@pytest.mark.parametrize("text", ["S,,,\n,,*,", "mines 1\n,1,#\n1,,#", "mines 1\n0,1,#,\n,0,1,#"])
def test_an_empty_cell_that_is_no_blank_moves_no_square(text):
    assert "empty cell in column" in refusal(text)


@pytest.mark.parametrize(
    "link", ["daily/2027-01-04", "puzzle/3/17", "hard/20x12/50", "editor", "help-chords", "daily/x"]
)
def test_a_link_to_a_part_of_the_game_is_found_for_the_page(link):
    for text in (f"#{link}", f"I did it #daily #fun (https://example.org/?lang=de#{link})."):
        with pytest.raises(IsLink) as found:
            read(text)
        assert found.value.link == link
