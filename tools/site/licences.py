"""The notices that the licences of Surefoot and of its runtime ask a copy to carry."""

import json
import re

from ..environment import NODE_MODULES, ROOT, package_version
from .runtime import PYSCRIPT

TEXTS = ROOT / "static" / "licences"  # Those that npm's packages do not hold.
EMSCRIPTEN = """Copyright (c) 2010-2014 Emscripten authors
Copyright (c) 2005-2020 Rich Felker, et al.

"""
PYODIDE_SOURCE = "https://github.com/pyodide/pyodide"
PACKAGE_NAME = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)/")


def notices() -> str:
    mit = (ROOT / "LICENSE").read_text(encoding="utf-8")
    sections = {
        "Surefoot": mit,
        f"Pyodide {package_version('pyodide')}, from {PYODIDE_SOURCE}": _text("pyodide"),
        "Python, inside Pyodide. Its standard library is cut down and compiled": _text("python"),
        "Emscripten and musl, inside Pyodide": EMSCRIPTEN + mit[mit.index("Permission is") :],
        f"PyScript {package_version('@pyscript/core')}": _package_licence("@pyscript/core"),
    }
    sections |= {f"{name}, inside PyScript": _package_licence(name) for name in _inside_pyscript()}
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _text(name: str) -> str:
    return (TEXTS / f"{name}.txt").read_text(encoding="utf-8")


def _inside_pyscript() -> list[str]:
    (source_map,) = PYSCRIPT.glob("core-*.js.map")
    matches = map(PACKAGE_NAME.match, json.loads(source_map.read_bytes())["sources"])
    return sorted({match[1] for match in matches if match})


def _package_licence(name: str) -> str:
    for path in sorted((NODE_MODULES / name).glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    package = json.loads((NODE_MODULES / name / "package.json").read_bytes())
    return f"By {package['author']}, under the {package['license']} licence."
