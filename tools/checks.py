"""`dev.py test`: every check, or pytest alone with the arguments given."""

import os
import sys

from .browsers import ensure_chromium
from .environment import VENV_BIN, ToolError, succeeds

MOST_WORKERS = 4  # Each drives a browser of its own.


def main(pytest_arguments: list[str]) -> int:
    ensure_chromium()
    if pytest_arguments:
        return not succeeds(VENV_BIN / "pytest", *pytest_arguments)
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    checks = [
        "ruff check",
        "ruff format --check",
        "mypy",
        "lint-imports",
        f"pytest -q -rfEs --numprocesses {workers} --dist worksteal --durations 10",
    ]
    failed = [check for check in checks if not _passes(check)]
    print(f"Failed: {'; '.join(failed)}" if failed else "Every check passed.")
    return bool(failed)


def _passes(check: str) -> bool:
    print(f"$ {check}", flush=True)
    program, *arguments = check.split()
    return succeeds(VENV_BIN / program, *arguments)


if __name__ == "__main__":
    try:
        sys.exit(int(main(sys.argv[1:])))
    except ToolError as error:
        sys.exit(str(error))
