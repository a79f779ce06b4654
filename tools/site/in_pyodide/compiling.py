"""Compiles the sources in /work/sources for the page, whose Python is not the build's.

Each gives its bytecode, the import statements inside its functions, and the words in it that may
name a codec.
"""

import ast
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
CONSTRUCTOR = """
__slots__ = ()
def __new__(_kind, {parameters}):
    return tuple.__new__(_kind, ({values}))
"""


def bytecode(tree: ast.Module, name: str) -> bytes:
    """Without docstrings, asserts or the types of functions, each of which is a function itself."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and [*map(ast.unparse, node.bases)] == ["NamedTuple"]:
            spell_out_record(node)
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=2))


def spell_out_record(record: ast.ClassDef) -> None:
    """Writes the constructor that a NamedTuple would compile at every start: see `Record`."""
    names, parameters = [], []
    for field in record.body:
        if isinstance(field, ast.AnnAssign):
            names.append(name := ast.unparse(field.target))
            parameters.append(f"{name}={ast.unparse(field.value)}" if field.value else name)
            field.value = None
    values = "".join(f"{name}, " for name in names)
    added = ast.parse(CONSTRUCTOR.format(parameters=", ".join(parameters), values=values))
    base = ast.parse("__import__('sitecustomize').Record", mode="eval").body
    for node in (*ast.walk(added), *ast.walk(base)):
        ast.copy_location(node, record)
    record.bases, record.body = [base], record.body + added.body


def late_imports(tree: ast.Module) -> Iterator[str]:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    for node in (node for function in functions for node in ast.walk(function)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield ast.unparse(node)


def words(tree: ast.Module) -> set[str]:
    values = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {value for value in values if isinstance(value, str) and CODEC_NAME.fullmatch(value)}


def compile_sources() -> object:
    compiled = {}
    for name, source in marshal.loads((WORK / "sources").read_bytes()).items():
        tree = ast.parse(source, name)
        compiled[name] = bytecode(tree, name), "\n".join(late_imports(tree)), sorted(words(tree))
    return compiled


def compile_stdlib() -> object:
    with zipfile.ZipFile(STDLIB) as stock:
        names = [name for name in stock.namelist() if name.endswith(".py")]
        return {name: bytecode(ast.parse(stock.read(name)), name) for name in names}


def main(step: str) -> int:
    compiled = {"sources": compile_sources, "stdlib": compile_stdlib}[step]()
    (WORK / "result").write_bytes(marshal.dumps(compiled, PORTABLE))  # type: ignore[arg-type]
    return 0
