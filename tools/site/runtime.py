"""The files that the site takes from npm: Pyodide and PyScript."""

import re

from ..environment import NODE_MODULES, package_version

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
PYSCRIPT_PACKAGE = PYSCRIPT.parent / "src" / "stdlib" / "pyscript"
WASM = "pyodide.asm.wasm"  # Its scripts are bundled into static/boot/runtime.js.
# pyscript.toml turns every plug-in off, and PyScript fetches the one for errors even so.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-V*.js")
SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


def folders() -> dict[str, str]:
    """Each runtime's folder as the sources name it, and as the site does."""
    return {
        "pyodide/": f"pyodide-{package_version('pyodide')}/",
        "pyscript/": f"pyscript-{package_version('@pyscript/core')}/",
    }


def files() -> dict[str, bytes]:
    pyodide, pyscript = folders().values()
    paths = {pyodide + WASM: PYODIDE / WASM}
    for pattern in PYSCRIPT_FILES:
        paths |= {pyscript + path.name: path for path in sorted(PYSCRIPT.glob(pattern))}
    return {name: SOURCE_MAP.sub(b"\n", path.read_bytes()) for name, path in paths.items()}
