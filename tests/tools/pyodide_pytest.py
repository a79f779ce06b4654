"""Runs pytest inside Pyodide, with the project at /project and pytest's packages at /packages."""

import os
import sys


def main(*arguments):
    assert sys.platform == "emscripten"
    sys.path.insert(0, "/packages")
    os.chdir("/project")
    import pytest

    return int(
        pytest.main(
            ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", *arguments]
        )
    )
