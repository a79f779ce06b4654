"""Compiles and packs Python for the page. Runs inside Pyodide, whose bytecode the page needs.

What this script imports counts as needed by the page, so it keeps to modules that Pyodide loads
when it starts.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

STDLIB = Path("/lib/python314.zip")
WORK = Path("/work")
BROWSER_MODULES = ("js", "pyscript", "polyscript", "_pyscript")

# The standard library imports these inside functions that the game calls, or that report an error.
LATE_MODULES = ("encodings.cp437", "copy", "glob", "warnings", "annotationlib", "tokenize")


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


def write_zip(path: Path, files: dict[str, bytes], compression: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression, compresslevel=9)


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compile_stdlib() -> None:
    with zipfile.ZipFile(STDLIB) as stock:
        names = [name for name in stock.namelist() if name.endswith(".py")]
        compiled = {f"{name}c": bytecode(stock.read(name), name) for name in names}
    write_zip(WORK / "stdlib.zip", compiled, zipfile.ZIP_STORED)


def running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Every node of a syntax tree but those that only a type checker reads."""
    yield node
    for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    children: Any = getattr(node, "orelse", ()) if for_types else ast.iter_child_nodes(node)
    for child in children:
        yield from running_nodes(child)


def load_what_it_names(name: str, source: bytes) -> None:
    """Runs each import statement of a module, wherever it stands, and loads each codec it names."""
    package = name.rpartition("/")[0].replace("/", ".")
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            statement = compile(ast.Module([node], []), name, "exec", dont_inherit=True)
            exec(statement, {"__package__": package})
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            load_codec(node.value)


def load_codec(word: str) -> None:
    encodings = importlib.import_module("encodings")
    name = encodings.normalize_encoding(word.lower()) if 3 < len(word) < 16 else ""
    if any(letter.isdigit() for letter in name) and not name.isdigit():
        encodings.search_function(name)


def pack_game() -> None:
    sources = read_folder(WORK / "sources")
    files = {name: data for name, data in sources.items() if not name.endswith(".py")}
    modules = {name: data for name, data in sources.items() if name.endswith(".py")}
    files |= {f"{name}c": bytecode(source, name) for name, source in modules.items()}
    # PyScript writes its own sources at every start; Python then finds them already compiled.
    for name, source in read_folder(Path("/pyscript")).items():
        cached = importlib.util.cache_from_source(f"pyscript/{name}")
        files[cached] = bytecode(source, f"pyscript/{name}")
    write_zip(WORK / "game.zip", files, zipfile.ZIP_DEFLATED)

    with zipfile.ZipFile(WORK / "game.zip") as archive:
        archive.extractall()
    stand_ins: dict[str, Any] = dict.fromkeys(BROWSER_MODULES, StandIn())
    sys.modules.update(stand_ins)
    sys.modules.update(
        {f"pyscript.{path.stem}": stand_ins["js"] for path in Path("/pyscript").glob("*.py")}
    )
    importlib.invalidate_caches()
    for name, source in modules.items():
        importlib.import_module(
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
        load_what_it_names(name, source)
    for name in (
        *LATE_MODULES,
        "base64",
        "html",
        "json",
        "io",
        "inspect",
        "asyncio",
        "pyodide.ffi.wrappers",
        "pyodide.code",
    ):
        importlib.import_module(name)

    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(STDLIB) as whole:
        needed = {
            name: whole.read(name) for name in whole.namelist() if f"{STDLIB}/{name}" in loaded
        }
    write_zip(WORK / "stdlib.zip", needed, zipfile.ZIP_DEFLATED)


def main(step: str) -> int:
    {"stdlib": compile_stdlib, "game": pack_game}[step]()
    return 0
