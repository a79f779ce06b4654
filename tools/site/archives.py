"""The page's Python, as bytecode in two archives: the library, and the game.

An archive is a marshalled dictionary of files, compressed as one with Zstandard.
static/boot/sitecustomize.py imports from it.
"""

import io
import marshal
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..environment import ROOT, node
from . import cache
from .runtime import PYSCRIPT_PACKAGE

RUNNER = ROOT / "tools" / "pyodide.mjs"
COMPILER = Path(__file__).with_name("in_pyodide") / "compiling.py"
SURVEYOR = COMPILER.with_name("surveying.py")
PACKER = COMPILER.with_name("packing.py")
# Only the commands use these modules of game/. import-linter keeps the page from them.
COMMANDS_ONLY = (
    *("game/__main__.py", "game/cli/"),
    *("game/text/cli/", "game/text/translation/po_files.py"),
)
# The library tries to import these, and does without them.
OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/zstd/")
IMPORTER = "sitecustomize.py"
# Python imports these before our importer is there, so they stand in a zip as it expects.
BEFORE_IMPORTER = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py", IMPORTER)
# The page's Python's magic number, then the flag and room for a hash that is never checked.
PYC_HEADER = b"\x2b\x0e\r\n" + b"\x01" + bytes(11)
PORTABLE = 2  # The format of marshal that every Python reads and writes alike.


class Archives(NamedTuple):
    library: bytes
    game: bytes


class Module(NamedTuple):
    bytecode: bytes
    needs: list[str]


def pack(root: Path, data: Mapping[str, bytes]) -> Archives:
    """Fails if the game imports something that Pyodide lacks."""
    game = compiled_game(root)
    library = library_for(game)
    first = {name: library.pop(name) for name in BEFORE_IMPORTER}
    return Archives(_zip(first, archive=_archive(library)), _archive({**_bytecode(game), **data}))


def compiled_game(root: Path) -> dict[str, Module]:
    return _compiled(read_game(root, "*.py"))


def library_for(game: dict[str, Module]) -> dict[str, bytes]:
    """As much of Python's library, and of Pyodide's and PyScript's, as these modules need."""
    beside = {f"pyscript/{path.name}": _read(path) for path in PYSCRIPT_PACKAGE.glob("*.py")}
    beside[IMPORTER] = _read(ROOT / "static" / "boot" / IMPORTER)
    library = dict(sorted((_compiled_stdlib() | _bytecode(_compiled(beside))).items()))
    needed = _survey({name: library[name] for name in library if name != IMPORTER}, game)
    return {name: library[name] for name in (*needed, IMPORTER) if name in library}


def read_game(root: Path, pattern: str) -> dict[str, bytes]:
    """The page's files of one kind, by their paths."""
    paths = {path.relative_to(root).as_posix(): path for path in (root / "game").rglob(pattern)}
    return {
        name: _read(paths[name]) for name in sorted(paths) if not name.startswith(COMMANDS_ONLY)
    }


def _read(path: Path) -> bytes:
    """Git may change line ends on Windows, and the site must be the same everywhere."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def _bytecode(modules: Mapping[str, Module]) -> dict[str, bytes]:
    return {name: module.bytecode for name, module in modules.items()}


def _archive(files: Mapping[str, bytes]) -> bytes:
    plain = marshal.dumps(dict(sorted(files.items())), PORTABLE)
    return cache.made(
        "archive", [PACKER.read_bytes(), plain], lambda: _run(PACKER, _quickly({"plain": plain}))
    )


def _zip(modules: Mapping[str, bytes], **others: bytes) -> bytes:
    """As zipimport reads it."""
    files = {f"{name}c": PYC_HEADER + bytecode for name, bytecode in modules.items()} | others
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as entries:
        for name, content in files.items():
            entries.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _compiled(sources: dict[str, bytes]) -> dict[str, Module]:
    """Only what has changed since an earlier build is compiled."""
    compiler = COMPILER.read_bytes()
    kept = {
        name: cache.entry("module", [compiler, name.encode(), sources[name]]) for name in sources
    }
    if changed := {name: sources[name] for name in sources if not kept[name].exists()}:
        files = _quickly({"sources": marshal.dumps(changed, PORTABLE)})
        for name, module in marshal.loads(_run(COMPILER, files, "sources")).items():
            cache.keep(kept[name], marshal.dumps(module, PORTABLE))
    return {name: Module(*marshal.loads(path.read_bytes())) for name, path in kept.items()}


def _compiled_stdlib() -> dict[str, bytes]:
    def compile_all() -> bytes:
        print("Compiling Python’s standard library, once…", flush=True)
        return _run(COMPILER, {}, "stdlib")

    return dict(marshal.loads(cache.made("stdlib", [COMPILER.read_bytes()], compile_all)))


def _survey(library: dict[str, bytes], game: dict[str, Module]) -> list[str]:
    """The paths of the modules that the page may come to import."""
    needs = {statement for module in game.values() for statement in module.needs}
    files = {
        "stdlib.zip": _zip({it: library[it] for it in library if not it.startswith(OPTIONAL)}),
        "needs": "\n".join(sorted(needs)).encode(),
    }
    ingredients = [SURVEYOR.read_bytes(), *files.values()]
    return list(marshal.loads(cache.made("survey", ingredients, lambda: _run(SURVEYOR, files))))


def _quickly(files: dict[str, bytes]) -> dict[str, bytes]:
    """Pyodide starts several times faster from bytecode."""
    return files | {"stdlib.zip": _zip(_compiled_stdlib())}


def _run(script: Path, files: Mapping[str, bytes], *arguments: str) -> bytes:
    """Runs a script in Pyodide with these files in /work, and gives what it wrote there."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for name, content in files.items():
            (work / name).write_bytes(content)
        stdlib = [f"--stdlib={work / 'stdlib.zip'}"] if "stdlib.zip" in files else []
        node(RUNNER, script, *stdlib, f"--mount=work={work}", *arguments)
        return (work / "result").read_bytes()
