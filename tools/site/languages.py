"""Compiles each catalogue into the two files that a player of its language fetches."""

import ast
import json
import re
from html import unescape
from pathlib import Path
from typing import NamedTuple

from game.text.translation import conventions
from game.text.translation.catalogue import CONTEXT_END, Catalogue
from game.text.translation.po_files import ENGLISH, po_files, read_po

from ..art.pixels import read_sheet
from ..environment import ToolError
from ..languages import markup
from ..languages.faults import fault_in
from .archives import read_game

MANIFEST = "static/manifest.webmanifest"
MANIFEST_WORDS = ("description",)
# Said in a language to a player who has not fetched it; game/text/dialogs/language.py declares it.
OFFER = "Surefoot now speaks your language."


class Language(NamedTuple):
    code: str
    traits: dict[str, str]  # what the loader knows of it beforehand
    words: bytes
    manifest: bytes


def english_traits() -> dict[str, dict[str, str]]:
    return {ENGLISH: {"name": conventions.OWN_NAME.english}}


def compiled(root: Path, index: str) -> list[Language]:
    """`index` is the English page."""
    files = po_files(root / "game" / "text" / "languages")
    in_python = _python_strings(root) if files else set()
    manifest = (root / MANIFEST).read_text(encoding="utf-8")
    return [
        _language(code, read_po(path), index, manifest, in_python) for code, path in files.items()
    ]


def fits_pixel_font(catalogue: Catalogue) -> bool:
    """Whether the font has every letter of the language."""
    letters = {sign for forms in catalogue.forms.values() for sign in "".join(forms)}
    letters -= {*"".join(catalogue.forms)}  # What English has too is in no label.
    return not any(map(str.isalnum, letters - read_sheet("font").keys()))


def _language(
    code: str, catalogue: Catalogue, index: str, manifest: str, in_python: set[str]
) -> Language:
    def translate(phrase: markup.Phrase) -> str:
        words = catalogue.pgettext(phrase.context, phrase.english)
        if fault := fault_in([phrase.english], [words], catalogue.form_for):
            raise ToolError(f"{code}.po, “{phrase.english}”: {fault}.")
        return words

    page = markup.translated(index, translate)
    said = {
        key: forms
        for key, forms in catalogue.forms.items()
        if key.rpartition(CONTEXT_END)[2] in in_python
    }
    words = {
        "title": unescape(_part(r"<title>(.*?)</title>", page)),
        "description": unescape(_part(r'<meta name="description" content="(.*?)"', page)),
        "body": _part(r"<body>(.*)</body>", page),
        "catalogue": _json([catalogue.plural_rule, said]).decode(),
    }
    traits = {
        "name": catalogue.pgettext(conventions.OWN_NAME.context, conventions.OWN_NAME.english),
        "dir": catalogue.pgettext(conventions.DIRECTION.context, conventions.DIRECTION.english),
        "font": "pixel" if fits_pixel_font(catalogue) else "system",
        "offer": catalogue.gettext(OFFER),
    }
    # It stands two folders down from the English one.
    described = json.loads(re.sub(r'"(\./|(?=static/))', '"../../', manifest))
    described |= {name: catalogue.gettext(described[name]) for name in MANIFEST_WORDS}
    return Language(
        code, traits, _json(words), _json(described | {"lang": code, "dir": traits["dir"]})
    )


def _python_strings(root: Path) -> set[str]:
    """Those of the page's modules that declare messages."""
    sources = read_game(root, "*.py").values()
    trees = (ast.parse(source) for source in sources if re.search(rb"(Message|Plural)\(", source))
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def _part(pattern: str, page: str) -> str:
    return str(re.findall(pattern, page, re.DOTALL)[0])


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
