"""The page's Python, as bytecode in three archives: two that a first move needs, and the rest.

An archive is a marshalled dictionary of files in one gzip stream. static/boot/sitecustomize.py
imports from it.
"""

import gzip
import io
import marshal
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ..environment import ROOT, node
from . import cache

RUNNER = ROOT / "tools" / "pyodide.mjs"
COMPILER = Path(__file__).with_name("in_pyodide") / "compiling.py"
SURVEYOR = COMPILER.with_name("surveying.py")
# Only the commands use these modules of game/. The build fails if the page imports one.
COMMANDS_ONLY = (
    *("game/__main__.py", "game/cli/"),
    *("game/text/cli/", "game/text/translation/po_files.py"),
)
PATCHES = "sitecustomize.py"
# Python imports these before our importer is there, so they stand in a zip as it expects.
BEFORE_PATCHES = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py", PATCHES)
# The page's Python's magic number, then the flag and room for a hash that is never checked.
PYC_HEADER = b"\x2b\x0e\r\n" + b"\x01" + bytes(11)
PORTABLE = 2  # The format of marshal that every Python reads and writes alike.


class Archives(NamedTuple):
    stdlib: bytes
    game: bytes
    rest: bytes


class Module(NamedTuple):
    bytecode: bytes
    late_imports: str
    words: list[str]


def pack(root: Path) -> Archives:
    """Fails if a module cannot be imported in Pyodide, or imports one that cannot."""
    sources = read_game(root, "*.py")
    data = read_game(root, "*.txt")
    modules = _compiled(sources | {PATCHES: _read(ROOT / "static" / "boot" / PATCHES)})
    stdlib = _compiled_stdlib() | {PATCHES: modules.pop(PATCHES).bytecode}
    game = {name: module.bytecode for name, module in modules.items()} | data
    at_start, later = _survey(stdlib, game, modules)

    # A module finds its data beside itself.
    readers = {
        PurePosixPath(name).parent for name in at_start if b"__file__" in game.get(name, b"")
    }
    at_start += [name for name in data if not readers.isdisjoint(PurePosixPath(name).parents)]
    files = stdlib | game
    rest = {name: files[name] for name in {*later, *data} - {*at_start}}

    def first_part(whole: dict[str, bytes]) -> bytes:
        """An empty entry stands for a module of the rest."""
        waiting = {name: b"" for name in whole if name in rest and name not in data}
        return _archive(waiting | {name: whole[name] for name in at_start if name in whole})

    return Archives(_stdlib_zip(stdlib, first_part(stdlib)), first_part(game), _archive(rest))


def read_game(root: Path, pattern: str) -> dict[str, bytes]:
    """The page's files of one kind, by their paths."""
    paths = {path.relative_to(root).as_posix(): path for path in (root / "game").rglob(pattern)}
    return {
        name: _read(paths[name]) for name in sorted(paths) if not name.startswith(COMMANDS_ONLY)
    }


def _read(path: Path) -> bytes:
    """Git may change line ends on Windows, and the site must be the same everywhere."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def _archive(files: Mapping[str, bytes], level: int = 9) -> bytes:
    plain = marshal.dumps(dict(sorted(files.items())), PORTABLE)
    return cache.made("archive", [plain], lambda: gzip.compress(plain, level, mtime=0))


def _stdlib_zip(stdlib: Mapping[str, bytes], archive: bytes) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as entries:
        for name in BEFORE_PATCHES:
            pyc = PYC_HEADER + stdlib[name]
            entries.writestr(zipfile.ZipInfo(f"{name}c"), pyc, zipfile.ZIP_DEFLATED)
        entries.writestr(zipfile.ZipInfo("archive"), archive)
    return packed.getvalue()


def _compiled(sources: dict[str, bytes]) -> dict[str, Module]:
    """Only what has changed since an earlier build is compiled."""
    compiler = COMPILER.read_bytes()
    kept = {
        name: cache.entry("module", [compiler, name.encode(), sources[name]]) for name in sources
    }
    if changed := {name: sources[name] for name in sources if not kept[name].exists()}:
        # Pyodide starts several times faster from bytecode.
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as entries:
            for name, bytecode in _compiled_stdlib().items():
                entries.writestr(f"{name}c", PYC_HEADER + bytecode)
        files = {"sources": marshal.dumps(changed, PORTABLE), "stdlib.zip": packed.getvalue()}
        for name, module in marshal.loads(_run(COMPILER, files, "sources")).items():
            cache.keep(kept[name], marshal.dumps(module, PORTABLE))
    return {name: Module(*marshal.loads(path.read_bytes())) for name, path in kept.items()}


def _compiled_stdlib() -> dict[str, bytes]:
    def compile_all() -> bytes:
        print("Compiling Python’s standard library, once…", flush=True)
        return _run(COMPILER, {}, "stdlib")

    return dict(marshal.loads(cache.made("stdlib", [COMPILER.read_bytes()], compile_all)))


def _survey(stdlib: dict[str, bytes], game: dict[str, bytes], modules: dict[str, Module]) -> Any:
    """The modules that a start runs, and the others that the game may come to."""
    names = {name: module[1:] for name, module in modules.items()}
    files = {
        "stdlib.zip": _stdlib_zip(stdlib, _archive(stdlib, level=1)),
        "game": gzip.compress(marshal.dumps(game, PORTABLE), 0, mtime=0),
        "modules": marshal.dumps(names, PORTABLE),
    }
    ingredients = [SURVEYOR.read_bytes(), *files.values()]
    return marshal.loads(cache.made("survey", ingredients, lambda: _run(SURVEYOR, files)))


def _run(script: Path, files: Mapping[str, bytes], *arguments: str) -> bytes:
    """Runs a script in Pyodide with these files in /work, and gives what it wrote there."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for name, content in files.items():
            (work / name).write_bytes(content)
        stdlib = [f"--stdlib={work / 'stdlib.zip'}"] if "stdlib.zip" in files else []
        node(RUNNER, script, *stdlib, f"--mount=work={work}", *arguments)
        return (work / "result").read_bytes()
