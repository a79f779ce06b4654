"""Serves the built site on this computer, and writes it to a folder."""

import contextlib
import functools
import sys
import threading
import webbrowser
from collections.abc import Mapping
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..text.cli import hosting as say

HOST = "127.0.0.1"
# Browsers keep progress by port, so the same few are tried in the same order before any free one.
USUAL_PORTS = range(8642, 8652)
# Lists what a build wrote, which is all that the next build may remove.
CONTENTS = ".surefoot-files"
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class HostingError(ValueError):
    """The site cannot be served or written as asked; the message says why."""


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, with types that do not depend on this computer's settings."""

    extensions_map = TYPES
    caching = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.caching)
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The page was closed while it loaded.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for every file at once.
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is taken.


def packaged_site() -> Path | None:
    """The site inside an installed package; a checkout has none."""
    site = Path(__file__).parents[1] / "site"
    return site if (site / "index.html").is_file() else None


def serve(site: Path, open_browser: bool = True, port: int | None = None) -> None:
    """Serves the site on loopback until interrupted."""
    with _listen(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{server.server_port}/"
        print(say.SERVING(address=address), flush=True)
        if port is None and server.server_port != USUAL_PORTS[0]:
            print(say.OTHER_PORT(port=USUAL_PORTS[0]), flush=True)
        if open_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def copy_site(site: Path, destination: Path) -> None:
    write_site({name: (site / name).read_bytes() for name in _contents(site)}, destination)


def write_site(files: Mapping[str, bytes], destination: Path) -> None:
    """Writes into a new or empty folder, or over an earlier build, keeping what was added to it."""
    try:
        earlier = _earlier_build(destination)
        destination.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a build that is interrupted can be run again.
        _list_contents(destination, {*earlier, *files})
        for name, content in files.items():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            (destination / name).write_bytes(content)
        for name in set(earlier) - set(files):
            _remove(destination / name)
        _list_contents(destination, set(files))
    except OSError as error:
        reason = error.strerror or error
        raise HostingError(say.CANNOT_WRITE(folder=destination, reason=reason)) from error


def _listen(site: Path, port: int | None) -> SiteServer:
    handler = functools.partial(SiteHandler, directory=str(site))
    for choice in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return SiteServer((HOST, choice), handler)
        except OverflowError:
            raise HostingError(say.NO_SUCH_PORT(port=choice)) from None
        except OSError as error:
            reason = error.strerror
    raise HostingError(say.CANNOT_LISTEN(port=choice, reason=reason))


def _earlier_build(folder: Path) -> list[str]:
    if (folder / CONTENTS).is_file():
        return _contents(folder)
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise HostingError(say.FOLDER_IN_USE(folder=folder))
    return []


def _contents(site: Path) -> list[str]:
    names = (site / CONTENTS).read_text(encoding="utf-8").splitlines()
    return [name for name in names if site.resolve() in (site / name).resolve().parents]


def _list_contents(site: Path, names: set[str]) -> None:
    (site / CONTENTS).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Only an empty folder goes.
        file.parent.rmdir()
