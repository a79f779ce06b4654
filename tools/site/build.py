"""Builds the whole site. Files that must match one another carry their content's hash in their
names, so no cache can mix two releases."""

import hashlib
import json
from pathlib import Path, PurePosixPath

from game.cli.hosting import write_site
from game.logic import data_files

from ..environment import ROOT, ensure_node_packages
from . import archives, languages, licences, page, runtime


def build(destination: Path, root: Path = ROOT) -> Path:
    write_site(site_files(root), destination)
    return destination


def site_files(root: Path = ROOT) -> dict[str, bytes]:
    """Every file of the site by its path, from the sources under `root`."""
    ensure_node_packages()
    site = _Site(root)
    packed = archives.pack(root, _add_data(site))
    game = site.add_hashed("game.bin", packed.game)
    stdlib = site.add_hashed("python_stdlib.zip", packed.library)
    site.add_script("static/boot/runtime.js")
    site.add_script("static/boot/start.js", module=True)
    site.add_script("static/styles/main.css")
    main = site.add_hashed("static/boot/main.py", site.text("static/boot/main.py").encode())
    config = site.add_hashed("pyscript.toml", site.renamed(site.text("pyscript.toml")).encode())
    site.files["manifest.webmanifest"] = site.text(languages.MANIFEST).encode()
    site.files["licences.txt"] = licences.notices().encode()

    wasm = site.names["pyodide/"] + runtime.WASM
    index = _index(site, [wasm, stdlib, game, config, main])
    site.add_art_named_in(index + site.files["manifest.webmanifest"].decode())
    release = _digest((index + _service_worker(site, "")).encode())[:10]
    site.files["index.html"] = page.replace_once(index, "RELEASE_NAME", release).encode()
    site.files["service-worker.js"] = _service_worker(site, release).encode()
    return site.files | {".nojekyll": b""}


class _Site:
    """The files built so far, and the names under which later files must refer to them."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = runtime.files()
        self.names = runtime.folders()

    def text(self, name: str) -> str:
        return page.expand(self.root, name)

    def renamed(self, text: str) -> str:
        """Points each quoted path in the text at the built file."""
        for old, new in self.names.items():
            for start in ('"', '"./', '"../', '"../../'):
                text = text.replace(start + old, start + new)
        return text

    def add_hashed(self, name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        self.names[name] = str(path.with_stem(f"{path.stem}-{_digest(content)[:10]}"))
        self.files[self.names[name]] = content
        return self.names[name]

    def add_script(self, name: str, module: bool = False) -> None:
        self.add_hashed(name, self.renamed(page.minified(self.root / name, module=module)).encode())

    def add_art_named_in(self, text: str) -> None:
        """Art that only the stylesheet uses is already inside it."""
        for path in sorted((self.root / "static" / "art").rglob("*.*")):
            name = path.relative_to(self.root).as_posix()
            if name in text:
                self.files[name] = path.read_bytes()


def _add_data(site: _Site) -> dict[str, bytes]:
    """Files that are fetched when wanted go into the site. Gives the rest, and a list of those."""
    data, fetched = archives.read_game(site.root, "*.txt"), {}
    for name, content in archives.read_game(site.root, f"{data_files.FOLDER}/*.*").items():
        fetched[name] = site.add_hashed(f"data/{PurePosixPath(name).name}", content), len(content)
        data.pop(name, None)
    return data | {"fetched.json": json.dumps(fetched).encode()}


def _index(site: _Site, downloads: list[str]) -> str:
    """The page, with the loader inside it and every download asked for at once."""
    index = page.for_players(site.renamed(site.text("index.html")))
    sizes = {name: len(site.files[name]) for name in downloads}
    loader = page.minified(site.root / "static" / "boot" / "boot.js")
    loader = page.replace_once(loader, "DOWNLOADS", page.in_script(sizes))
    loader = page.replace_once(loader, "LANGUAGES", page.in_script(_add_languages(site, index)))
    modules = [name for name in runtime.files() if not name.endswith(".wasm")]
    head = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in modules)
    head += '<meta name="surefoot-release" content="RELEASE_NAME">\n'
    index = page.inline_script(index, "static/boot/boot.js", loader)
    return page.replace_once(index, "</head>", head + "</head>")


def _add_languages(site: _Site, index: str) -> dict[str, dict[str, str]]:
    """Gives what the loader must know of each."""
    known = languages.english_traits()
    for code, traits, words, manifest in languages.compiled(site.root, index):
        known[code] = traits | {
            "file": site.add_hashed(f"languages/{code}/words.json", words),
            "manifest": f"languages/{code}/manifest.webmanifest",
        }
        site.files[known[code]["manifest"]] = manifest
    return known


def _service_worker(site: _Site, release: str) -> str:
    contents = json.dumps({"name": release, "digests": _digests(site.files)}, indent=2)
    return page.replace_once(
        site.text("static/boot/service-worker.js"), "RELEASE_CONTENTS", contents
    )


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: _digest(files[name]) for name in sorted(files)}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
