"""The rules give the same answers on the page's Python, which is newer and 32-bit."""

import re
import shutil
from pathlib import Path

import pytest

from tools.environment import ROOT, ensure_node_packages, node
from tools.site.archives import RUNNER

PYTEST_AND_ITS_NEEDS = ("pytest", "_pytest", "iniconfig", "packaging", "pluggy", "pygments")


@pytest.mark.parametrize("tests", ["tests/engine", "tests/modes/test_daily.py"])
def test_these_also_pass_inside_pyodide(tests, tmp_path):
    installed = Path(pytest.__file__).parent.parent
    for package in PYTEST_AND_ITS_NEEDS:
        shutil.copytree(installed / package, tmp_path / package)
    shutil.copy(installed / "py.py", tmp_path)
    ensure_node_packages()
    script = Path(__file__).with_name("pyodide_pytest.py")
    report = node(RUNNER, script, f"--mount=project={ROOT}", f"--mount=packages={tmp_path}", tests)
    assert re.search(r"\d+ passed", report)
