"""Compiles the sources in /work/sources for the page, whose Python is not the build's.

Each gives its bytecode, and the statements that import all that it needs of the library.
"""

import ast
import encodings
import marshal
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

WORK = Path("/work")
STDLIB = "/lib/python314.zip"
# The oldest format that holds these, which every Python reads and writes alike.
PORTABLE = 2
CODEC_NAME = re.compile(r"[A-Za-z][\w-]{2,15}", re.ASCII)
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef


def bytecode(tree: ast.Module, name: str) -> bytes:
    """Without docstrings, or the types of functions, which nothing reads while the game runs."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, FUNCTIONS):
            node.returns = None
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def needs(tree: ast.Module) -> Iterator[str]:
    """Its imports from outside the game, and the module of any codec that it names."""
    for node in ast.walk(tree):
        match node:
            case ast.Import() | ast.ImportFrom(level=0):
                yield ast.unparse(node)
            case ast.Constant(str(word)) if CODEC_NAME.fullmatch(word):
                if encodings.search_function(word.lower()):
                    yield f"encodings.search_function({word.lower()!r})"


def compile_sources() -> object:
    compiled = {}
    for name, source in marshal.loads((WORK / "sources").read_bytes()).items():
        tree = ast.parse(source, name)
        compiled[name] = bytecode(tree, name), sorted(needs(tree))
    return compiled


def compile_stdlib() -> object:
    with zipfile.ZipFile(STDLIB) as stock:
        names = [name for name in stock.namelist() if name.endswith(".py")]
        return {name: bytecode(ast.parse(stock.read(name)), name) for name in names}


def main(step: str) -> int:
    compiled = {"sources": compile_sources, "stdlib": compile_stdlib}[step]()
    (WORK / "result").write_bytes(marshal.dumps(compiled, PORTABLE))  # type: ignore[arg-type]
    return 0
