"""A message is declared once, in English, and looked up each time that it is said.

A message is a whole sentence or label. No phrase goes inside another, and nobody picks a plural by
hand. A blank takes a number, a figure, a name or a token. A comment that begins "Translators:" just
above a message goes into the catalogues with it.
"""

import re
from gettext import NullTranslations

_SIZE = r"\d+×\d+(/\d+)?"

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def in_order(signs: str) -> str:
    """Among words that run from the right, 30×16/99 or 1-2+ is kept from being reordered."""
    if _catalogue.pgettext("CLDR: direction", "ltr") == "ltr":
        return signs
    return f"\N{LEFT-TO-RIGHT ISOLATE}{signs}\N{POP DIRECTIONAL ISOLATE}"


def _filled(words: str, blanks: dict[str, object]) -> str:
    text = words.format_map(blanks)
    return re.sub(_SIZE, lambda size: in_order(size[0]), text) if "×" in text else text


class Message:
    def __init__(self, english: str, context: str = "") -> None:
        """`context` tells apart two messages that are alike only in English."""
        self.english = english
        self.context = context

    def __call__(self, **blanks: object) -> str:
        if self.context:
            return _filled(_catalogue.pgettext(self.context, self.english), blanks)
        return _filled(_catalogue.gettext(self.english), blanks)


class Plural:
    """A message whose wording follows one count, which fills any `{count}` blank."""

    def __init__(self, one: str, other: str) -> None:
        self.english = one, other

    def __call__(self, count: int, **blanks: object) -> str:
        return _filled(_catalogue.ngettext(*self.english, count), {"count": count, **blanks})
