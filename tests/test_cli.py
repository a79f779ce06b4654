"""The commands, as a script sees them."""

import io
import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from game.cli import hosting
from game.cli.main import main
from game.engine.rows import field_from_rows
from game.modes.daily.fields import daily_field

from .formats.examples import FILES, PLAYED

ROOT = Path(__file__).parents[1]
BARE = [sys.executable, "-S", "-m", "game"]  # -S: nothing that is installed can be imported


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        Path(name).write_bytes(data)

    def run(command, given="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        assert main(command.split()) == status
        output, errors = capsys.readouterr()
        assert not (output if status else errors)
        if "--json" in command and not status:
            return [json.loads(line) for line in output.splitlines()]
        return output + errors

    return run


def test_deal_starts_in_the_centre(run):
    fields = run("deal expert --count 3 --json")
    assert len({tuple(field["rows"]) for field in fields}) == 3
    for field in fields:
        assert field["mines"] == "".join(field["rows"]).count("*") == 99
        assert (len(field["rows"]), field["rows"][8].index("S")) == (16, 15)


def test_deal_takes_a_start_luck_and_sizes_past_the_pages(run):
    assert run("deal 5x5/16 --luck --start 0,4").split()[4].startswith("S.")
    assert len(run("deal 100x60/500").split()) == 60


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_what_deal_prints_show_reads(run, grade):
    dealt = run(f"deal intermediate --grade {grade}")
    assert run("show - --json", dealt)[0]["grade"] == grade


def test_show_a_field(run):
    (shown,) = run("--json show board.mbf")
    known = {"rows": ["....", "...*", "...*"], "mines": 2, "3bv": 2, "openings": 1, "zini": 2}
    assert shown.items() >= (known | {"grade": None}).items()
    assert "3BV         2\n" in run("show board.mbf")


def test_show_a_replay(run):
    (shown,) = run("show game.avf --json")
    assert field_from_rows(shown["rows"]) == PLAYED
    assert (shown["won"], shown["time_ms"], shown["solved_3bv"]) == (True, 1000, 2)
    assert "Time        1.000 s\n" in run("show game.avf")


def test_solve_a_proof(run):
    (solved,) = run("solve - --json", "mines 1\n#1#1#")
    assert (solved["safe"], solved["mined"]) == ([[0, 0], [4, 0]], [[2, 0]])
    assert (solved["odds"], solved["exact"]) == ([[0, None, 1, None, 0]], True)
    assert solved["hint"]["rule"] == "deep"
    text = run("solve -", "mines 1\n#1#1#")
    assert solved["hint"]["text"] in text
    assert text.splitlines()[-1].split() == ["S", "1", "M", "1", "S"]


def test_solve_a_guess(run):
    hint = run("solve - --json", "mines 1\n#1#")[0]["hint"]
    assert hint["rule"] == "guess"
    assert hint["best"] in ([0, 0], [2, 0])
    assert sorted(hint["layouts"]) == [["*.."], ["..*"]]
    assert "50%   1 50%" in run("solve -", "mines 1\n#1#")


def test_solve_advises_the_square_that_wins_most_and_still_names_the_safest(run):
    (facts,) = run("solve - --json", "mines 3\n####\n##2#")
    hint, (x, y) = facts["hint"], facts["hint"]["best"]
    assert (hint["advice"], hint["win_chance"], facts["odds"][y][x]) == ([0, 0], 0.25, 0.4)
    assert {rows[y][x] for rows in hint["layouts"]} == {"*", "."}
    assert "(row 1, column 1), at 50% risk. This is a coin toss" in hint["text"]
    wide = run("solve - --json", "mines 9\n1" + "#" * 19 + ("\n" + "#" * 20) * 3)[0]["hint"]
    assert wide["advice"] and wide["win_chance"] is None


def test_solve_with_nothing_left(run):
    assert run("solve - --json", "mines 1\n1F")[0]["hint"] is None


def test_solve_a_field_from_its_start_and_a_loss_before_its_last_click(run):
    loss = FILES["game.rawvf"].decode().partition("0.400")[0] + "1 lc (56 24)\n1 lr (56 24)"
    for given in ("S...\n...*\n...*", loss):
        assert run("solve - --json", given)[0]["safe"] == [[3, 0]]


def test_convert_prints_nothing(run):
    assert run("convert board.mine OUT.MBF") + run("convert game.avf out.evf") == ""
    assert Path("OUT.MBF").read_bytes() == FILES["board.mbf"]
    assert run("show out.evf --json") == run("show game.avf --json")


def test_convert_keeps_a_name(run):
    Path("named.json").write_text('{"rows": ["GQ*"], "name": "Pond"}')
    run("convert named.json out.txt")
    assert Path("out.txt").read_text() == "name: Pond\nGQ*\n"


def test_a_refused_conversion_leaves_the_old_file(run):
    run("convert position.txt board.mbf", status=2)
    assert Path("board.mbf").read_bytes() == FILES["board.mbf"]


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_a_file_is_never_converted_onto_itself(run, link):
    Path("a.txt").write_bytes(FILES["game.rawvf"])
    if link:
        link("a.txt", "b.txt")
    assert "another name" in run(f"convert a.txt {'b.txt' if link else './a.txt'}", status=2)
    assert Path("a.txt").read_bytes() == FILES["game.rawvf"]


def test_a_write_that_fails_leaves_the_old_file_and_no_other(run):
    resource = pytest.importorskip("resource")
    before = sorted(Path().iterdir())
    ran = subprocess.run(
        [*BARE, "convert", "game.avf", "version-4.evf"],
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
        capture_output=True,
    )
    assert (ran.returncode, b"too large" in ran.stderr) == (2, True)
    assert Path("version-4.evf").read_bytes() == FILES["version-4.evf"]
    assert sorted(Path().iterdir()) == before


def test_convert_writes_through_a_link_and_keeps_the_files_mode(run):
    Path("board.abf").chmod(0o600)
    Path("out.mbf").symlink_to("board.abf")
    run("convert board.txt out.mbf")
    assert Path("out.mbf").is_symlink()
    assert Path("board.abf").read_bytes() == FILES["board.mbf"]
    assert Path("board.abf").stat().st_mode & 0o777 == 0o600


def test_daily(run):
    days = run("daily 2027-12-31 --count 2 --json")
    assert [day["date"] for day in days] == ["2027-12-31", "2028-01-01"]
    assert field_from_rows(days[1]["rows"]) == daily_field(date(2028, 1, 1))
    assert run("show - --json", run("daily 2027-12-31"))[0]["rows"] == days[0]["rows"]
    before = date.today().isoformat()
    assert before <= run("daily --json")[0]["date"] <= date.today().isoformat()


def test_campaign(run):
    stages = run("campaign --json")
    assert [stage["number"] for stage in stages] == list(range(1, 25))
    assert {stage["goal"] for stage in stages} == {"par", "no-flags", "efficient"}
    for stage, text in zip(stages, run("campaign").split("\n\n"), strict=True):
        assert (stage["par_s"] is not None) == (stage["goal"] == "par")
        assert (stage["fuse_s"] is not None) == (stage["chapter"] == "Fuse Works")
        assert stage["name"] in text
        assert run("show - --json", text)[0]["rows"] == stage["rows"]


def test_build_copies_the_packaged_site(run, monkeypatch, tmp_path):
    hosting.write_site({"index.html": b"game"}, tmp_path / "packaged")
    monkeypatch.setattr(hosting, "packaged_site", lambda: tmp_path / "packaged")
    run("build site")
    assert Path("site/index.html").read_bytes() == b"game"
    assert "99999" in run("play --no-browser --port 99999", status=2)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "COMMAND"),
        ("shuffle", "shuffle"),
        ("deal", "SIZE"),
        ("deal huge", "not a size"),
        ("deal 101x9/9", "100"),
        ("deal 4x9/2", "from 5"),
        ("deal 9x9/0", "from 1 to 20"),
        ("deal 9x9/73 --luck", "from 1 to 72"),
        ("deal 9x9/1 --grade hard", "hard"),
        ("deal expert --grade tough", "tough"),
        ("deal expert --grade easy --luck", "--luck"),
        ("deal expert --start 30,0", "29,15"),
        ("deal expert --start 3", "column and a row"),
        ("deal expert --count 0", "from 1"),
        ("daily 2027-02-30", "not a date"),
        ("daily 9999-12-31 --count 2", "calendar ends"),
        ("show missing.txt", "missing.txt"),
        ("show .", "Cannot read"),
        ("show - --json", "empty"),
        ("show position.txt", "solve"),
        ("convert board.txt out.png", ".png"),
        ("convert board.txt nowhere/out.txt", "Cannot write"),
        ("play", "dev.py play"),
        ("build site", "dev.py build"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, command, cause):
    (line,) = run(command, status=2).splitlines()
    assert cause in line


def test_a_bare_checkout_on_an_ascii_terminal():
    def run(*command):
        ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
        given = FILES["game.rawvf"].replace(b"Ada", "Zoë".encode())
        return subprocess.run(
            [*BARE, *command], input=given, cwd=ROOT, env=ascii_only, capture_output=True
        )

    shown, refused = run("show", "-"), run("deal", "huge")
    assert (shown.returncode, refused.returncode) == (0, 2)
    assert b"4x3" in shown.stdout
    assert b"Zo?" in shown.stdout
    assert refused.stderr.startswith(b'"huge" is not a size')


def test_a_closed_pipe_ends_the_command_quietly():
    command = [*BARE, "deal", "beginner", "--count", "999999"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as dealer:
        assert len(dealer.stdout.readline().strip()) == 9
        dealer.stdout.close()
        assert (dealer.stderr.read(), dealer.wait()) == (b"", 0)


def test_a_pack_and_the_daily_puzzle_print_their_clues_and_can_be_solved(run):
    first, second = run("puzzle Liar 30 --count 2 --json")
    assert (first["pack"], first["rules"], second["number"]) == ("liar", ["liar"], 31)
    assert run("solve - --all --json", first["text"])[-1]["cleared"]
    monday, tuesday = run("daily 2027-01-04 --puzzle --count 2 --json")
    assert (monday["date"], monday["grid"], tuesday["pack"]) == ("2027-01-04", "hexagons", "lines")
    assert run("solve - --all --json", run("daily --puzzle"))[-1]["cleared"]


def test_puzzle_prints_a_run_of_puzzles_that_the_other_commands_read(run):
    first, second = run("puzzle 3 17 --count 2 --json")
    assert (first["level"], first["number"], second["number"]) == (3, 17, 18)
    assert first["mines"] == "".join(first["rows"]).count("*")
    assert run("show - --json", run("puzzle 3 17"))[0]["grade"] == "hard"
    assert "Proven safe: 0." not in run("solve -", run("puzzle 3 17"))
    for command in ("puzzle 6", "puzzle 1 201", "puzzle 1 200 --count 2"):
        assert "levels 1 to 5" in run(command, status=2)
    assert "Liar has puzzles 1 to 50" in run("puzzle liar 50 --count 2", status=2)
