"""The sites that the benchmarks visit: this one, an earlier release, and a stock PyScript page."""

import io
import shutil
import subprocess
import sys
import zipfile
from functools import cached_property
from pathlib import Path

from ..environment import NODE_MODULES, ROOT, ToolError
from ..site import runtime
from ..site.build import build

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>
"""


class Sites:
    """Each is built when it is first wanted."""

    def __init__(self, folder: Path, against: str | None) -> None:
        self._folder = folder
        self._against = against

    @cached_property
    def ours(self) -> Path:
        return build(self._folder / "surefoot")

    @cached_property
    def stock(self) -> Path:
        site = self._folder / "stock"
        shutil.copytree(runtime.PYODIDE, site / "pyodide")
        shutil.copytree(runtime.PYSCRIPT, site / "pyscript", ignore=shutil.ignore_patterns("*.map"))
        (site / "index.html").write_text(STOCK_PAGE)
        return site

    @cached_property
    def earlier(self) -> dict[str, Path]:
        """The release that the command line names, if any, under that name."""
        if self._against is None:
            return {}
        if (Path(self._against) / "service-worker.js").exists():
            return {Path(self._against).name: Path(self._against)}
        return {self._against: _build_commit(self._against, self._folder / "earlier")}


def _build_commit(commit: str, folder: Path) -> Path:
    command = ["git", "archive", "--format=zip", commit]
    sources = subprocess.run(command, cwd=ROOT, capture_output=True)
    if sources.returncode:
        raise ToolError(f"{commit} is neither a built site nor a commit that git has fetched.")
    zipfile.ZipFile(io.BytesIO(sources.stdout)).extractall(folder)
    shutil.copytree(NODE_MODULES, folder / NODE_MODULES.name)
    command = [sys.executable, "dev.py", "build", "site"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "site"
