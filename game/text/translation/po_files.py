"""Reads the catalogues, for the commands and the build.

Both must run with nothing installed, and Python's library reads only compiled catalogues. A test
holds this reader to what Babel compiles.
"""

import ast
import re
from pathlib import Path

from .catalogue import Catalogue, key_of

FOLDER = Path(__file__).parents[1] / "languages"
ENGLISH = "en"

_FIELD = re.compile(r'^(msg[\w\[\]]+) +((?:".*"\s*)+)', re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


def po_files(folder: Path = FOLDER) -> dict[str, Path]:
    """By their languages' codes."""
    return {path.stem: path for path in sorted(folder.glob("*.po"))}


def read_po(path: Path) -> Catalogue:
    """A translation that is unfinished, or marked as in doubt, is left out."""
    plural_rule, forms = "n != 1", {}
    for entry in re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig")):
        fields = {name: ast.literal_eval(f"({text})") for name, text in _FIELD.findall(entry)}
        translations = [text for name, text in fields.items() if name.startswith("msgstr")]
        if fields.get("msgid") == "":
            plural_rule = next(iter(re.findall(r"plural=([^;\n]+)", translations[0])), plural_rule)
        elif translations and all(translations) and not _FUZZY.search(entry):
            forms[key_of(fields["msgid"], fields.get("msgctxt", ""))] = translations
    return Catalogue(plural_rule, forms)
