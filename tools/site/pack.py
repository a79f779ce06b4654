"""Compiles and packs Python for the page. Runs inside Pyodide, whose bytecode the page needs.

Whatever has been imported by the end counts as needed by the page, so this script keeps to
modules that Pyodide itself loads when it starts.
"""

import ast
import encodings
import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

STDLIB = Path("/lib/python314.zip")
WORK = Path("/work")
BROWSER_MODULES = ("js", "pyscript", "pyscript.ffi", "pyscript.events")
# Pyodide's start loads these if they are there, and does as well without them.
OPTIONAL_MODULES = ("ssl", "_ssl", "bz2", "lzma", "compression")
# The standard library imports these inside functions that the game or a traceback may reach.
LATE_MODULES = ("_ast_unparse",)
# Codecs that the game does not name itself: zipfile's, and what json.detect_encoding may answer.
LATE_CODECS = "ascii cp437 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le"
PYSCRIPT_NEEDS = ("base64", "html")


class StandIn:
    """Takes the place of anything in the browser, which Node lacks, while a module is imported."""

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> "StandIn":
        return self


def bytecode(source: bytes, name: str) -> bytes:
    """A .pyc file, without docstrings or asserts, that Python loads without seeking its source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, with bytecode in place of each module."""
    data = {name: content for name, content in files.items() if not name.endswith(".py")}
    return data | {f"{name}c": bytecode(files[name], name) for name in files if name not in data}


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_zip(name: str, files: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for entry in sorted(files):
            archive.writestr(zipfile.ZipInfo(entry), files[entry], compression, compresslevel=9)


def running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Every node of a syntax tree but those that only a type checker reads."""
    yield node
    children: Iterator[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        children = iter(node.orelse)
    for child in children:
        yield from running_nodes(child)


def load_all_that_it_names(name: str, source: bytes) -> None:
    """Imports a module, runs the imports inside its functions, and loads the codecs it names."""
    stem = name.removesuffix(".py").removesuffix("/__init__")
    module = importlib.import_module(stem.replace("/", "."))
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            statement = compile(ast.Module([node], []), name, "exec", dont_inherit=True)
            exec(statement, {"__package__": module.__package__})
        elif isinstance(node, ast.Constant) and could_name_codec(node.value):
            encodings.search_function(str(node.value).lower())


def could_name_codec(value: object) -> bool:
    """Any short word is tried; a number is not, though some are aliases of code pages."""
    return isinstance(value, str) and bool(re.fullmatch(r"[A-Za-z][\w-]{2,15}", value, re.ASCII))


def needed_stdlib(sources: dict[str, bytes]) -> dict[str, bytes]:
    for name in [name for name in sys.modules if name.partition(".")[0] in OPTIONAL_MODULES]:
        del sys.modules[name]
    stand_ins: dict[str, Any] = dict.fromkeys(BROWSER_MODULES, StandIn())
    sys.modules.update(stand_ins)
    sys.path.insert(0, str(WORK / "game.zip"))
    for name, source in sources.items():
        if name.endswith(".py"):
            load_all_that_it_names(name, source)
    for name in LATE_MODULES + PYSCRIPT_NEEDS:
        importlib.import_module(name)
    for name in LATE_CODECS.split():
        encodings.search_function(name)

    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(STDLIB) as whole:
        return {name: whole.read(name) for name in whole.namelist() if f"{STDLIB}/{name}" in loaded}


def compile_stdlib() -> None:
    with zipfile.ZipFile(STDLIB) as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    write_zip("stdlib.zip", compiled(sources), zipfile.ZIP_STORED)


def pack_game() -> None:
    sources = read_folder(WORK / "sources")
    write_zip("game.zip", compiled(sources))
    write_zip("stdlib.zip", needed_stdlib(sources) | compiled(read_folder(WORK / "additions")))


def main(step: str) -> int:
    {"stdlib": compile_stdlib, "game": pack_game}[step]()
    return 0
