"""`pip install` gives a command that serves the whole game, with no checkout and no Node."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from tools.environment import NODE_MODULES, ROOT, VENV_BIN

from . import smoke


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, program):
    """Built by pip from a git URL, as a user's would be: with no packages and no cache."""
    folder = tmp_path_factory.mktemp("wheel")
    repository = folder / "repository"
    left_out = shutil.ignore_patterns(".*", NODE_MODULES.name, "build", "dist", "__pycache__")
    shutil.copytree(ROOT, repository, ignore=left_out)
    git = [
        program("git"),
        "-C",
        repository,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
    ]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *step)
    url = f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "--no-cache-dir", "--wheel-dir", folder, url)
    (wheel,) = folder.glob("*.whl")
    return wheel


def test_the_installed_command_deals_builds_and_plays(wheel, site, tmp_path, open_page):
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"surefoot"}

    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / VENV_BIN.name
    run(programs / "pip", "install", "--no-index", wheel)
    surefoot = programs / "surefoot"
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}

    assert run(surefoot, "deal", "beginner", **bare).count("*") == 10
    assert len(run(surefoot, "campaign", "--json", **bare).splitlines()) == 24
    assert "rules: liar" in run(surefoot, "puzzle", "liar", "20", **bare)
    assert "rows" in run(surefoot, "daily", "2027-06-01", "--puzzle", "--json", **bare)
    run(surefoot, "build", "out", **bare)
    # The worker lists every other file's hash.
    worker = "service-worker.js"
    assert (tmp_path / "out" / worker).read_bytes() == (site / worker).read_bytes()

    play = [surefoot, "play", "--no-browser", "--port", "0"]
    with subprocess.Popen(play, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            page = open_page(smoke.LINK, url=server.stdout.readline().split()[3])
            smoke.win(page)
            page.evaluate("() => (location.hash = 'puzzle/hexagons/1')")
            page.wait_for_selector("#board[data-grid=hexagons]")
            page.context.close()
        finally:
            server.terminate()
