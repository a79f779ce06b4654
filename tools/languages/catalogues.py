"""Extracts every message with Babel, and brings a language's PO file up to date with them."""

import io
import json
import re
from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_python
from babel.messages.pofile import read_po, write_po

from game.text.translation.catalogue import key_of

from ..environment import ROOT, ToolError
from ..site import page
from ..site.languages import MANIFEST, MANIFEST_WORDS
from . import cldr, markup

KEYWORDS = {"Message": None, "Plural": None}
HEADING = "# Surefoot's words. docs/languages.md says how to work on them."
DATE = datetime(2026, 1, 1, tzinfo=UTC)  # Fixed, so that a file changes only when its words do.


def template(root: Path = ROOT) -> Catalog:
    """The English of the page, the loader, the manifest and the Python."""
    messages = _new_catalog()
    paths = (root / "static" / "views").rglob("*.html")
    views = {
        path.relative_to(root).as_posix(): {p[:2] for p in markup.phrases(path.read_text("utf-8"))}
        for path in sorted(paths, key=lambda path: (len(path.parts), path))
    }
    for english, context, note, place in markup.phrases(page.expand(root, "index.html")):
        notes = [*filter(None, [note]), f"In HTML: {place}"]
        for source in [name for name in views if (english, context) in views[name]] or [
            "index.html"
        ]:
            _add(messages, english, context, notes, source)
    manifest = json.loads((root / MANIFEST).read_bytes())
    for name in MANIFEST_WORDS:
        _add(messages, manifest[name], "", [], MANIFEST)
    for path in sorted((root / "game").rglob("*.py")):
        for words, context, note in _in_python(path.read_bytes()):
            _add(
                messages, words, context, [note] if note else [], path.relative_to(root).as_posix()
            )
    return messages


def _in_python(source: bytes) -> Iterator[tuple[str | tuple[str, ...], str, str]]:
    if not re.search(rb"\b(Message|Plural)\(", source):
        return
    for _, kind, found, notes in extract_python(io.BytesIO(source), KEYWORDS, [markup.NOTE], {}):
        texts = [str(text) for text in (found if isinstance(found, tuple) else [found]) if text]
        note = " ".join(notes or ()).removeprefix(markup.NOTE).strip()
        if texts and kind == "Plural":
            yield tuple(texts), "", note
        elif texts:
            yield texts[0], "".join(texts[1:]), note


def updated(path: Path, english: Catalog) -> Catalog:
    """A language's catalogue with exactly today's messages. A missing file starts a language."""
    try:
        locale = Locale.parse(path.stem, sep="-")
    except (ValueError, UnknownLocaleError):
        raise ToolError(f"{path.stem} is not a language code, such as de or pt-BR.") from None
    catalog = read_po(io.BytesIO(path.read_bytes())) if path.exists() else _new_catalog(locale)
    catalog.update(deepcopy(english), no_fuzzy_matching=True)
    catalog.obsolete.clear()
    for convention, value in cldr.conventions(locale).items():
        message = catalog.get(convention.english, convention.context)
        if message and not message.string:
            message.string = value
    return catalog


def write(catalog: Catalog, path: Path) -> None:
    for message in catalog:
        message.flags.discard("python-format")  # Babel's guess at a "%", which is no blank here.
    write_po(written := io.BytesIO(), catalog, width=0, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(written.getvalue().rstrip() + b"\n")


def english_of(message: Message) -> tuple[str, ...]:
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def forms_of(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ())


def key_for(message: Message) -> str:
    return key_of(english_of(message)[0], message.context or "")


def untranslated(catalog: Catalog) -> list[Message]:
    messages = (message for message in catalog if message.id)
    return [message for message in messages if message.fuzzy or not all(forms_of(message) or [""])]


def _new_catalog(locale: Locale | None = None) -> Catalog:
    return Catalog(
        locale,
        header_comment=HEADING,
        project="Surefoot",
        version="1",
        msgid_bugs_address=" ",
        creation_date=DATE,
        revision_date=DATE,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def _add(
    messages: Catalog, words: str | tuple[str, ...], context: str, notes: list[str], source: str
) -> None:
    first = words if isinstance(words, str) else words[0]
    if (twin := messages.get(first, context or None)) and twin.id != words:
        raise ToolError(f"{source}: “{first}” is also a message with another plural, or none.")
    messages.add(words, None, [(source, 0)], auto_comments=notes, context=context or None)
