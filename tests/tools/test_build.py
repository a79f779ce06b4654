"""What the build makes, and what it refuses."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.environment import ROOT, ToolError
from tools.site import archives, page
from tools.site.build import site_files


def library_for(root, source):
    (root / "game").mkdir()
    (root / "game" / "__init__.py").write_text(source)
    return set(archives.library_for(archives.compiled_game(root)))


def test_the_top_level_is_that_of_a_pyscript_app(site):
    for name in ("index.html", "pyscript.toml", "game", "static", "tests", "README.md"):
        assert (ROOT / name).exists()
    assert 'config="pyscript.toml"' in (ROOT / "index.html").read_text()
    (config,) = site.glob("pyscript-*.toml")
    assert f'config="{config.name}"' in (site / "index.html").read_text()
    assert "from pyscript import when" in (ROOT / "game/web/platform/dom.py").read_text()


def test_the_same_sources_build_the_same_bytes_wherever_they_are(site, tmp_path):
    for folder in ("game", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder, copy_function=shutil.copy)
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, tmp_path)
    again = site_files(tmp_path)
    assert [name for name in again if not (site / name).is_file()] == []
    assert [name for name in again if (site / name).read_bytes() != again[name]] == []


def test_the_library_holds_what_the_game_imports_and_no_more(tmp_path):
    source = "def later(text):\n    import fractions\n    return text.encode('Shift-JIS')\n"
    library = library_for(tmp_path, source)
    assert {"fractions.py", "numbers.py", "encodings/shift_jis.py"} <= library
    assert not {"argparse.py", "ssl.py", "encodings/big5.py"} & library


def test_an_import_that_the_page_cannot_make_fails_the_build(tmp_path):
    with pytest.raises(ToolError, match=r"Error: .*'numpy'"):
        library_for(tmp_path, "def later():\n    import numpy\n")


def test_the_site_carries_the_licences_of_its_runtime(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    for words in ("Mozilla Public License", "Apache License", "Python Software Foundation"):
        assert words in notices


def test_includes_nest_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "page").write_text("a\n  <!-- include view -->\nd\n")
    (tmp_path / "view").write_text("b\n<!-- include part -->\n")
    with pytest.raises(ToolError, match="part is missing: view includes it"):
        page.expand(tmp_path, "page")
    (tmp_path / "part").write_text("c\\1\n")
    assert page.expand(tmp_path, "page") == "a\nb\nc\\1\nd\n"


def test_a_missing_node_gets_one_sentence(tmp_path):
    command = [sys.executable, ROOT / "dev.py", "build", tmp_path / "site"]
    result = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert "needs Node.js" in line


def test_the_workflows_pass_actionlint(program):
    subprocess.run([program("actionlint"), *ROOT.glob(".github/workflows/*.yml")], check=True)
