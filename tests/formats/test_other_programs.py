"""Real recordings give their known figures, and another program reads what we write."""

import json
import subprocess
import sys

import pytest

from game.cli.reports import of_replay
from game.engine.attempt import Status
from game.engine.metrics import figures
from game.engine.squares import each
from game.formats.files import read_file, write_file
from game.formats.own.links import read_link
from game.formats.own.sharing import replay_link

from .games import random_game

# In a process of its own, because ms_toollib aborts on a file that it dislikes.
ORACLE = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    print(json.dumps([video.rtime_ms, ms_toollib.cal_bbbv(video.board), video.is_completed]))
"""


@pytest.fixture(scope="module")
def samples(recordings):
    expected = json.loads((recordings / "expected.json").read_text())
    return [
        (read_file((recordings / name).read_bytes()), known) for name, known in expected.items()
    ]


def read_by_ms_toollib(games, folder):
    pytest.importorskip("ms_toollib")
    paths = [folder / f"{number}.evf" for number in range(len(games))]
    for game, path in zip(games, paths, strict=True):
        path.write_bytes(write_file(game, ".evf"))
    output = subprocess.check_output([sys.executable, "-c", ORACLE, *paths], text=True)
    return [json.loads(line) for line in output.splitlines()]


def test_real_recordings_give_their_figures(samples):
    for replay, known in samples:
        field, facts = replay.attempt.field, of_replay(replay).facts
        found = facts | facts["clicks"] | {"bbbv": facts["3bv"], "bbbv_solved": facts["solved_3bv"]}
        found["mine_xy"] = [list(field.shape.xy(mine)) for mine in each(field.mines)]
        keys = known.keys() - {"format", "version", "square_px", "tool", "note"}
        assert {key: found[key] for key in keys} == {key: known[key] for key in keys}


def test_real_recordings_keep_their_figures_in_links_and_in_evf(samples):
    for replay, _ in samples:
        for copy in (read_link(replay_link(replay)).replay, read_file(write_file(replay, ".evf"))):
            assert (copy.figures, copy[3:]) == (replay.figures, replay[3:])


def test_ms_toollib_reads_real_recordings_that_we_converted(samples, tmp_path):
    assert read_by_ms_toollib([replay for replay, _ in samples], tmp_path) == [
        [known["time_ms"], known["bbbv"], known["won"]] for _, known in samples
    ]


def test_ms_toollib_reads_our_own_games(tmp_path):
    games = [random_game(seed) for seed in range(60)]
    assert {game.status for game in games} == {Status.WON, Status.LOST, Status.PLAYING}
    assert read_by_ms_toollib(games, tmp_path) == [
        [game.time_ms, figures(game).bbbv, game.status is Status.WON] for game in games
    ]


@pytest.mark.parametrize(
    ("version", "bbbv", "time_ms"),
    [("0.97", 125, 36780), ("2006", 135, 45646), ("2007", 136, 36775)],
)
def test_real_replays_of_minesweeper_clone(recordings, version, bbbv, time_ms):
    replay = read_file((recordings / "mvf" / f"clone-{version}.mvf").read_bytes())
    assert (replay.attempt.status, replay.attempt.assisted) == (Status.WON, False)
    assert (replay.attempt.field.mine_total, replay.figures.bbbv) == (99, bbbv)
    assert (replay.time_ms, replay.program) == (time_ms, f"Minesweeper Clone {version}")
