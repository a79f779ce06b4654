"""One small game, written in every format that is read. The fuzzer starts from these too.

The board is 4 by 3 with mines at (3, 1) and (3, 2). It is won in a second, by opening (0, 0),
flagging (3, 1) and chording (2, 0).
"""

import math
import struct
from collections.abc import Sequence

from game.engine.rows import field_from_rows

Events = Sequence[tuple[int, str, int, int]]

BOARD = field_from_rows(["....", "...*", "...*"])
PLAYED = field_from_rows(["S...", "...*", "...*"])
GAME: Events = [
    (0, "lc", 8, 8),
    (0, "lr", 8, 8),
    (200, "mv", 12, 3),
    (400, "rc", 56, 24),
    (450, "rr", 56, 24),
    (900, "mc", 40, 8),
    (1000, "mr", 40, 8),
]
CODES = {
    name: code
    for code, name in enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", *"lrm"), 1)
}
BITMAP = b"\x01\x10"


def rawvf(events: Events = GAME, header: str = "Player: Ada") -> bytes:
    lines = ["RawVF_Version: 6", header, "Width: 4", "Height: 3", "Mines: 2", "Board:"]
    lines += ["0000", "000*", "000*", "Events:", "0.000 start"]
    lines += [f"{ms / 1000:.3f} {name} ({px} {py})" for ms, name, px, py in events]
    return "\n".join([*lines, ""]).encode()


def old_evf(version: int = 3, events: Events = GAME, player: bytes = b"Ada") -> bytes:
    header = bytes([version, 0x80]) + b"\0" * (version == 3)
    header += struct.pack(">BBHBHH3x", 3, 4, 2, 16, 0, 2)
    names = b"demo\0" + player + b"\0" * (7 if version >= 2 else 6)
    records = (
        bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">HH", px, py)
        for ms, name, px, py in events
    )
    return header + names + BITMAP + b"".join(records) + b"\xff"


def evf(between: bytes = b"", mode: int = 0, converted: bool = False) -> bytes:
    """`between` are records to put after the first click."""
    header = struct.pack(">BBBBBHBHHI", 4, 0x88 if converted else 0x80, 0, 3, 4, 2, 16, mode, 2, 0)
    names = b"XX" + bytes(16) + b"demo\0" + b"tool\0gbk\0" * converted + b"Ada\0\0\0" + b"\0\2id"
    records = []
    for (ms, name, px, py), last in zip(GAME, [(0, "", 0, 0), *GAME], strict=False):
        pause = struct.pack(">BH", 255, ms - last[0])
        records.append(pause + struct.pack(">BBhh", CODES[name], 0, px - last[2], py - last[3]))
    records.insert(2, between)
    return header + names + BITMAP + b"\0\1metric\0" + b"".join(records) + b"\0" + b"\0\3sum"


def avf(events: Events = GAME, questions: bool = False) -> bytes:
    buttons = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}
    board = b"4\0\0\0\0" + bytes([6, 3, 2, 0, 2, 2, 4, 3, 4])
    info = b"[x" + bytes([17 if questions else 127, 0]) + b"[3|W4H3M2|B2T2.00]"
    records = (
        bytes([buttons[name], 0, ms // 1000 + 1, px, ms % 1000 // 10, 0, 0, py])
        for ms, name, px, py in events
    )
    return board + info + b"".join(records) + bytes(8) + b"\rAda\rA minesweeper"


def rmv(version: int = 2, early_flags: bytes = b"") -> bytes:
    left, top = (12, 56) if version == 1 else (0, 0)
    records = [
        bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">xhh", px + left, py + top)
        for ms, name, px, py in GAME[1:]
    ]
    records.insert(1, b"\x12\0\0" + (b"\0abcd" if version == 1 else b"\x1c\5\xf2"))
    events = b"".join(records) + b"\x10" + (1000).to_bytes(3)
    board = struct.pack(">IBBH4B", 0, 4, 3, 2, 3, 1, 3, 2)
    sections = [b"demo", b"\0\2\3Ada\6secret", board, early_flags]
    if version == 1:
        opening, sections = b"*rmv\0\1" + bytes(4), [b"3BV:2#", *sections, bytes(4)]
    else:
        opening, sections = b"*rmv\0\2" + bytes(6), [*sections, bytes(4) + b"\2\0\x10", b"\0\0"]
    lengths = struct.pack(">6HIH", *map(len, sections), len(events), 3)
    return opening + lengths + b"".join(sections) + events + b"sum"


def mvf(version: str = "2007", mode: int = 1, key: int = 1234) -> bytes:
    is_old = version in ("2005", "patched")
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    waves = [math.cos(c + 1000), math.sin(b**0.5), math.cos(c), math.sin(a**0.5 + 1000)]
    waves += [math.cos(d)] + [math.sin(d)] * (not is_old)
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves)
    places = [at for digit in "0123456789" for at, found in enumerate(digits) if found == digit]
    records, held = [], 0
    for ms, name, px, py in GAME:
        held ^= 0 if name == "mv" else {"r": 1, "m": 2, "l": 4}[name[0]]
        old = py << 3 | px << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        bits = held | (old if is_old else py + 32 << 3 | px + 32 << 14 | ms << 25)
        shuffled = sum((bits >> bit & 1) << at for bit, at in enumerate(places))
        records.append(shuffled.to_bytes(len(waves), "little"))
    banner = f"\x11Minesweeper Clone\t2004-{version}".encode().ljust(74 if is_old else 71)
    header = struct.pack(">BBH5B3x", 4, 12, 2007, 20, 50, 27, 1, mode) + bytes(10 * is_old)
    board = struct.pack(">3BH4B", 0, 4, 3, 2, 4, 2, 4, 3) + b"\3Ada"
    events = key.to_bytes(2) + len(records).to_bytes(3) + b"".join(records)
    return (bytes(7) if version == "patched" else banner) + header + board + events


def mines_save(moves: Sequence[str], made: int | None = None) -> str:
    """Simon Tatham's. Of the moves, only the first `made` count."""
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Mines"),
        ("CPARAMS", "4x3n2"),
        ("DESC", "0,0,u011"),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str((len(moves) if made is None else made) + 1)),
        *((move, "0,0,u011") if move == "RESTART" else ("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


def metasweeper_board(**sections: str) -> str:
    lines = ["# MINESWEEPER-BOARD v0.1", "author: Ada", "rows: 3", "columns: 4", "mines: 2"]
    for heading, rows in sections.items():
        lines += ["", f"[{heading}]", *rows.split()]
    return "\n".join([*lines, ""])


REPLAYS = {
    "no-heading.rawvf": rawvf().replace(b"Board:\n", b""),
    "game.rawvf": rawvf(),
    **{f"version-{version}.evf": old_evf(version) for version in range(4)},
    "version-4.evf": evf(),
    "converted.evf": evf(converted=True),
    "every-record.evf": evf(b"\x51\0" + b"\x64\0xy" + b"\xc8\0" + bytes(10) + b"\xc9\0\0\0text\0"),
    "game.avf": avf(),
    "version-1.rmv": rmv(1),
    "version-2.rmv": rmv(2),
    **{f"clone-{version}.mvf": mvf(version) for version in ("2005", "patched", "2006", "2007")},
}
BOARDS = {
    "board.txt": b"....\n...*\n...*\n",
    "board.mbf": bytes.fromhex("04 03 00 02 03 01 03 02"),
    "board.abf": bytes.fromhex("04 03 00 02 03 02 03 01"),
    "board.mine": b"4x3x2\nHHHH\nHHH?\nHHH?\n",
    "game-id.txt": b"4x3:u011",
    "board.json": b'{"rows": ["....", "...*", "...*"], "mines": 2}',
    "real.board": metasweeper_board(real="0011 002* 002*", view="UUUU UUUU UUUU").encode(),
    "array.txt": b"[[0, 0, 1, 1],\n [0, 0, 2, -1],\n [0, 0, 2, -1]]",
    "post.txt": b"2 mines\n```\n> . . 1 1\n> . . 2 X\n> . . 2 X\n```\nIs it fair?",
    "link.txt": b"#field/..../...*/...*",
}
POSITIONS = {
    "position.txt": b"mines 2\n001#\n002F\n002#\n",
    "position.mine": b"4x3x2\n001H\n002F\n002H\n",
    "view.board": metasweeper_board(view="001U 002F 002U").encode(),
    "position-array.txt": b"mines 2\n[[0, 0, 1, 10],\n [0, 0, 2, 11],\n [0, 0, 2, 10]]",
    "position-post.txt": "1 mine left\n001⬜\n002🚩\n002⬜\nHelp!".encode(),
}
SAVES = {"mines.sav": mines_save(["O0,0", "F3,1"]).encode()}


def hexcells(*rows: str, heading: Sequence[str] = ("Pond", "Ada", "", "Mind the gap")) -> str:
    """The rows lie at the top left of the file."""
    filled = [row.ljust(66, ".") for row in [*rows, *[""] * (33 - len(rows))]]
    return "\n".join(["Hexcells level v1", *heading, *filled, ""])


LEVEL = hexcells("..|c..", "\\+....", "..x+..", "o...x.", "..Oc..", "o+..o+", "..o+..", "X.....")
CLUES = {
    "level.hexcells": LEVEL.encode(),
    "field.txt": b"grid: knight wrap\nrules: liar no-three\nhigh: 0,0\nmarked: 1,0\n"
    b"row: 0,1 marked\ncolour: 0,0 1,1\ngiven-mines: 1,1\nG....\n.*...\n..Q..\n...*.\n.....\n",
    "triangles.txt": b"grid: triangles\nmines 11\n#####\n##B##\n#####\n",
    "totals.txt": b"rules: quad\napart: 1,1\ncolumn: 0,0 = 1 together\ncounting-mines: 2,2=3\n"
    b"quiet: 3,0\nmines 4\n###-\n#3##\n##F#\n",
}
FILES = REPLAYS | BOARDS | POSITIONS | SAVES | CLUES
