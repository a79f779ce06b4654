import struct

import pytest

from game.engine.attempt import Attempt, Status
from game.engine.moves import Act, Move
from game.engine.rows import field_from_rows
from game.formats.contents import replay_of
from game.formats.errors import Unwritable
from game.formats.files import write_file
from game.formats.limits import MOST_EVENTS, MOST_MOVES
from game.modes.race import can_be_raced

from .examples import GAME, PLAYED, REPLAYS, avf, evf, mvf, old_evf, rawvf, rmv
from .helpers import read, refusal

OPENED = "lc00 lr00 "


def click(act, x, y, time_ms=0):
    return Move(act, PLAYED.shape.at(x, y), time_ms)


def events(script):
    """`lc31` presses the left button on (3, 1). An event comes every 100 ms."""
    return [
        (100 * index, word[:-2], 16 * int(word[-2]), 16 * int(word[-1]))
        for index, word in enumerate(script.split())
    ]


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game(name):
    for called in (name, "", "game.txt"):
        replay = read(REPLAYS[name], called)
        assert replay.attempt.field == PLAYED
        assert replay.attempt.moves == [
            click(Act.OPEN, 0, 0),
            click(Act.FLAG, 3, 1, 400),
            click(Act.CHORD, 2, 0, 1000),
        ]
        assert replay.attempt.status is Status.WON
        assert (replay.clicks, replay.time_ms, replay.player) == ((1, 1, 1), 1000, "Ada")


@pytest.mark.parametrize(
    ("script", "clicks", "status"),
    [
        (OPENED + "lc31 mv30 lr30", (2, 0, 0), "won"),  # a click lands where it is released
        (OPENED + "lc30 lr31 lc30 lr30", (2, 0, 0), "lost"),  # and none counts after the end
        (OPENED + "lc99 lr99 rc99 rr99 mr99", (2, 1, 1), "playing"),
        (OPENED + "lr30 rr31", (1, 0, 0), "playing"),
        (OPENED + "rc31 lc20 lr20 rr20", (1, 1, 1), "won"),  # a flag that goes on into a chord
        (OPENED + "rc20 lc20 lr20 rr20", (1, 0, 1), "playing"),
        (OPENED + "rc20 lc20 lr99 rr99", (1, 0, 0), "playing"),
        (OPENED + "lc20 rc20 rr20 lr31", (1, 0, 1), "playing"),  # the left button is spent
        (OPENED + "rc31 rr31 sc20 lr20", (1, 1, 1), "won"),
        (OPENED + "rc31 rr31 lc20 lr20", (2, 1, 0), "playing"),
        (OPENED + "rc30 rr30 mc20 mr20", (1, 1, 1), "lost"),
        ("rc30 rr30 rc30 rr30 " + OPENED, (1, 0, 0), "playing"),
        ("rc31 rr31 " + OPENED + "mr20", (1, 1, 1), "won"),
        ("lc31 lr31", (1, 0, 0), "lost"),
        ("mv00", (0, 0, 0), "ready"),
    ],
)
def test_buttons_act_as_in_the_classic_game(script, clicks, status):
    replay = read(rawvf(events(script)))
    assert (replay.clicks, replay.attempt.status) == (clicks, status)


def test_events_that_only_evf_has():
    replay = read(old_evf(3, events("pf31 l00 l00 r32 r32 cc21 lr21 rr21 m20 m20")))
    assert (replay.clicks, replay.attempt.status) == ((1, 2, 1), Status.WON)


def test_flags_placed_before_an_rmv_begins():
    assert read(rmv(2, early_flags=b"\0\1\3\2")).attempt.moves[0] == click(Act.FLAG, 3, 2)


def test_question_marks():
    thrice = OPENED + "rc31 rr31 " * 3
    with_marks = [
        rawvf(events(thrice), "Marks: On"),
        rawvf(events("mt00 " + thrice)),
        avf(events(thrice), questions=True),
    ]
    for data in with_marks:
        assert [move.act for move in read(data).attempt.moves[2:]] == [Act.QUESTION, Act.UNMARK]
    assert [move.act for move in read(avf(events(thrice))).attempt.moves[2:]] == [
        Act.UNMARK,
        Act.FLAG,
    ]


def test_the_clock_runs_from_the_first_open_and_never_backwards():
    steps = [(-500, "lc", 0, 0), (-100, "lr", 0, 0), (907, "mr", 0, 0), (903, "mr", 0, 0)]
    replay = read(rawvf([*steps, (2000, "mv", -5, 0)]))
    assert [move.time_ms for move in replay.attempt.moves] == [0, 1007, 1007]
    assert replay.time_ms == 2100


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("王小明".encode(), "王小明"),
        ("王小明".encode("gb18030"), "王小明"),
        ("René".encode("latin-1"), "René"),
        (b"<b>\x1b[2J\nx", "<b>?[2J x"),
    ],
)
def test_a_name_is_one_plain_line(written, shown):
    assert read(old_evf(player=written)).player == shown


@pytest.mark.parametrize("name", [name for name in REPLAYS if not name.endswith(".rawvf")])
def test_a_replay_cut_anywhere_is_refused(name):
    data = REPLAYS[name].partition(b"\rAda\r")[0]  # an AVF's closing names can be spared
    for length in range(6, len(data)):
        assert "cut off" in refusal(data[:length], name), length


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (evf(mode=12), "recursive"),
        (evf(b"\x50\0"), "damaged near byte"),
        (b"\5" + evf()[1:], "version 5"),
        (old_evf().replace(b"\x01\x10", b"\x01\x00"), "mine total of 2"),
        (b"*rmv\0\3", "version 3"),
        (rawvf(header="Mode: Cheat"), "Cheat"),
        (rawvf(header="Level: marathon"), "marathon"),
        (rawvf(header="SquareSize: 0"), "no size"),
        (rawvf().replace(b"Width: 4", b""), "Width"),
        (rawvf().replace(b"0000", b"00x0"), "Line 7"),
        (rawvf()[:40], "cut off"),
        (rawvf()[:-4], "line 18"),
        (rawvf([]), "no mouse events"),
    ],
)
def test_a_fault_is_named(data, cause):
    assert cause in refusal(data, "game.evf")


def test_the_event_limit():
    floods = [
        evf(b"\1\0\0\0\0\0" * MOST_EVENTS),
        old_evf()[:-1] + b"\1\0\0\0\0\0\0\0" * MOST_EVENTS + b"\xff",
        avf(GAME).replace(bytes(8), b"\1\0\2\0\0\0\0\0" * MOST_EVENTS + bytes(8)),
    ]
    for data in floods:
        assert "1,000,000" in refusal(data)


def test_a_file_may_have_more_moves_than_a_link():
    replay = read(old_evf(3, events(OPENED) + events("mr00") * MOST_MOVES))
    assert replay.clicks.total > MOST_MOVES


def test_our_evf_byte_for_byte():
    attempt = Attempt(PLAYED, [click(Act.OPEN, 0, 0), click(Act.OPEN, 3, 0, 1000)])
    assert write_file(attempt, ".evf") == bytes.fromhex(
        "04 90 80 03 04 0002 10 0000 0002 000003e8 5858 0000000000000000 00000000000f4240"
        + b"Surefoot".hex()
        + "00 00 00 00 0000 0110 0000"
        + "02 00 0008 0008  03 00 0000 0000  ff 03e8  02 00 0030 0000  03 00 0000 0000  00 0000"
    )


def test_our_evf_keeps_what_evf_can_say():
    moves = [
        click(Act.CHORD, 1, 1),
        click(Act.OPEN, 0, 0),
        Move(Act.HINT, None, 10),
        click(Act.OPEN, 3, 1, 20),
        Move(Act.REWIND, None, 20),
        click(Act.FLAG, 3, 0, 30),
        click(Act.QUESTION, 3, 0, 40),
        click(Act.UNMARK, 3, 0, 50),
        click(Act.FLAG_CHORD, 2, 2, 60),
        click(Act.CHORD, 2, 0, 200_000),
    ]
    assert read(write_file(Attempt(PLAYED, moves), ".evf")).attempt.moves == [
        Move(Act.ASSIST, None, 0),
        click(Act.OPEN, 0, 0),
        click(Act.FLAG, 3, 0, 30),
        click(Act.UNMARK, 3, 0, 40),
        click(Act.FLAG, 3, 1, 60),
        click(Act.FLAG, 3, 2, 60),
        click(Act.CHORD, 3, 1, 200_000),  # in place of the first, to keep the count
        click(Act.CHORD, 2, 0, 200_000),
    ]


def test_our_evf_keeps_stray_clicks_and_an_unfinished_time():
    replay = read(rawvf(events(OPENED + "lc99 lr99 rc99 rr99 mr99 rc31 rr31 mv00")))
    assert read(write_file(replay, ".evf")).figures == replay.figures


def test_our_evf_keeps_the_clicks_that_question_marks_took():
    replay = read(avf(events(OPENED + "rc31 rr31 " * 3 + "lc30 lr30"), questions=True))
    assert read(write_file(replay, ".evf")).clicks == replay.clicks == (2, 3, 0)


@pytest.mark.parametrize(
    "data",
    [
        avf().replace(b"|B2", b"|4.1.2027.09:05:01:2500|B2"),
        rawvf(header="Program: demo\nTimestamp: 2027-01-04T09:05:01.250"),
    ],
)
def test_a_converted_evf_says_so_and_keeps_its_date(data):
    replay = read(data)
    written = write_file(replay, ".evf")
    assert written[1] & 0x08
    assert replay.program.encode() + b"\0Surefoot\0utf-8\0" in written
    assert struct.unpack_from(">QQ", written, 18) == (1799053501_250_000, 1799053502_250_000)
    assert read(written)[1:] == replay[1:]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (Attempt(field_from_rows(["S-*"]), [Move(Act.OPEN, 0)]), "holes"),
        (Attempt(PLAYED), "no moves"),
        (Attempt(PLAYED, [click(Act.OPEN, 0, 0), click(Act.OPEN, 3, 0, 2**32)]), "too long"),
    ],
)
def test_what_evf_cannot_hold_is_refused(attempt, cause):
    with pytest.raises(Unwritable, match=cause):
        write_file(attempt, ".evf")


@pytest.mark.parametrize(
    "data", [evf(mode=1), evf(mode=2), mvf(mode=3), mvf(mode=4), rawvf(header="Mode: UPK")]
)
def test_a_game_with_help_or_on_a_known_board_is_assisted(data):
    attempt = read(data).attempt
    assert (attempt.status, attempt.assisted, attempt.set_up_length) == (Status.WON, True, 0)


def test_an_assisted_win_keeps_that_and_its_date_through_evf():
    moves = [click(Act.OPEN, 0, 0), click(Act.OPEN, 3, 1, 100), Move(Act.REWIND, None, 200)]
    moves += [Move(Act.ASSIST, None, 300), click(Act.OPEN, 3, 0, 400)]
    replay = replay_of(Attempt(PLAYED, moves))._replace(began_ms=1_800_000_000_000)
    copy = read(write_file(read(write_file(replay, ".evf")), ".evf"))
    assert (copy.attempt.status, copy.attempt.assisted) == (Status.WON, True)
    assert (copy.began_ms, copy.time_ms) == (replay.began_ms, 400)
    assert not can_be_raced(copy)
