"""The two archives of bytecode: the game, and the part of the standard library that it needs."""

import hashlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from ..environment import NODE_MODULES, ROOT, node, package_version

CACHE = ROOT / "build" / "cache"
RUNNER = ROOT / "tools" / "pyodide.mjs"
PACKER = Path(__file__).with_name("pack.py")
PYSCRIPT_SOURCES = NODE_MODULES / "@pyscript" / "core" / "src" / "stdlib" / "pyscript"

# Only the commands use these: whole names or the starts of names, inside game/.
COMMANDS_ONLY = ("__main__.py", "cli.py", "hosting.py", "commands/", "logic/sentences/hosting.py")


class Archives(NamedTuple):
    game: bytes
    stdlib: bytes


def pack(game: Path) -> Archives:
    """Fails if a module cannot be imported in Pyodide, or imports one that cannot."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for path in _shipped(game):
            copy = work / "sources" / "game" / path.relative_to(game)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))
        mounts = [f"--mount=work={work}", f"--mount=pyscript={PYSCRIPT_SOURCES}"]
        node(RUNNER, PACKER, f"--stdlib={_compiled_stdlib()}", *mounts, "game")
        return Archives((work / "game.zip").read_bytes(), (work / "stdlib.zip").read_bytes())


def _shipped(game: Path) -> list[Path]:
    return [
        path
        for pattern in ("*.py", "*.txt")
        for path in game.rglob(pattern)
        if not path.relative_to(game).as_posix().startswith(COMMANDS_ONLY)
    ]


def _compiled_stdlib() -> Path:
    """The whole standard library as bytecode: slow to make, so it is kept between builds."""
    recipe = hashlib.sha256(PACKER.read_bytes() + RUNNER.read_bytes()).hexdigest()[:10]
    cached = CACHE / f"stdlib-{package_version('pyodide')}-{recipe}.zip"
    if not cached.exists():
        print("Compiling Python’s standard library, once…", flush=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            node(RUNNER, PACKER, f"--mount=work={work}", "stdlib")
            shutil.move(Path(work) / "stdlib.zip", cached)
    return cached
