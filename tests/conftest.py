"""Fixtures for every test. Plain pytest only: this file also loads inside Pyodide."""

import os

import pytest


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: made once a run, and shared by all of xdist's workers. Do not change it."""
    from filelock import FileLock

    from tools.site.build import build

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        return shared / "site" if (shared / "site").exists() else build(shared / "site")
