"""Two made-up languages with every message and no Latin letter: a long one, and one that runs from
right to left. They borrow the codes, plurals and dates of Russian and Arabic."""

import re
import shutil
from functools import cache
from string import ascii_lowercase

from tools.environment import ROOT
from tools.languages import catalogues

LONG, RIGHT_TO_LEFT = "ru", "ar"
KEPT = re.compile(r"({[^}]*}|<[^>]*>)")
CYRILLIC = "".join(map(chr, range(0x430, 0x44A)))
ARABIC = "".join(map(chr, [*range(0x627, 0x63B), *range(0x641, 0x647)]))


def _letters(alphabet, doubled=""):
    small = {a: b * (1 + (a in doubled)) for a, b in zip(ascii_lowercase, alphabet, strict=True)}
    return str.maketrans(small | {a.upper(): b.capitalize() for a, b in small.items()})


# Doubling the vowels makes a text about a third longer.
LETTERS = {LONG: _letters(CYRILLIC, doubled="aeiou"), RIGHT_TO_LEFT: _letters(ARABIC)}
template = cache(catalogues.template)


def pseudo(code, english):
    parts = KEPT.split(english)
    return "".join(
        part if KEPT.fullmatch(part) else part.translate(LETTERS[code]) for part in parts
    )


def write_catalogue(path, translate):
    """`translate` gives the words for an English text, or "" to leave it."""
    catalog = catalogues.updated(path, template())
    for message in catalogues.untranslated(catalog):
        words = translate(catalogues.english_of(message)[-1])
        message.string = (words,) * catalog.num_plurals if message.pluralizable else words
    catalogues.write(catalog, path)
    return path


def sources_in_pseudo_languages(root):
    for folder in ("game", "static"):
        shutil.copytree(
            ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.po", "*.pyc")
        )
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, root)
    for code in LETTERS:
        path = root / "game" / "text" / "languages" / f"{code}.po"
        write_catalogue(path, lambda english, code=code: pseudo(code, english))
    return root
