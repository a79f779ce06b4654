"""Every language that is shipped is whole, up to date and sound."""

import gettext
import importlib
import io
import pkgutil

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po as read_with_babel

import game.text
from game.text.message import Message, Plural
from game.text.translation.po_files import po_files, read_po
from tools.languages import catalogues
from tools.languages.faults import fault_in

from .pseudo import LETTERS, pseudo, template, write_catalogue

# The words are today's, so a new message must reach the translators before it reaches the players.
UPDATE = "run `python3 dev.py words`, and translate what is new"


@pytest.fixture(scope="module", params=[*po_files(), *(f"made up: {code}" for code in LETTERS)])
def path(request, tmp_path_factory):
    if request.param in po_files():
        return po_files()[request.param]
    code = request.param.split()[-1]
    folder = tmp_path_factory.mktemp("languages")
    return write_catalogue(folder / f"{code}.po", lambda english: pseudo(code, english))


@pytest.fixture(scope="module")
def catalog(path):
    return read_with_babel(io.BytesIO(path.read_bytes()))


def identities(catalog):
    return {(message.context, catalogues.english_of(message)) for message in catalog if message.id}


def test_no_message_is_missing_or_stale(catalog):
    assert identities(catalog) ^ identities(template()) == set(), UPDATE
    assert [message.id for message in catalogues.untranslated(catalog)] == [], UPDATE


def test_blanks_tokens_and_tags_match_in_every_form(path, catalog):
    form_for = read_po(path).form_for
    messages = [(catalogues.english_of(m), catalogues.forms_of(m)) for m in catalog if m.id]
    faults = {english: fault_in(english, forms, form_for) for english, forms in messages}
    assert {english: fault for english, fault in faults.items() if fault} == {}


def test_the_plural_forms_are_those_of_cldr(path, catalog):
    form_for = read_po(path).form_for
    pairs = {(form_for(count), catalog.locale.plural_form(count)) for count in range(1200)}
    assert len(pairs) == len({form for form, _ in pairs}) == len({name for _, name in pairs})


def test_our_reader_says_what_babel_compiles(path, catalog):
    write_mo(compiled := io.BytesIO(), catalog)
    theirs, ours = gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), read_po(path)

    def said(catalogue, message):
        if message.pluralizable:
            return [catalogue.ngettext(*message.id, count) for count in (0, 1, 2, 3, 11, 21, 100)]
        if message.context:
            return catalogue.pgettext(message.context, message.id)
        return catalogue.gettext(message.id)

    assert [m.id for m in catalog if m.id and said(ours, m) != said(theirs, m)] == []


def declared_in(value):
    if isinstance(value, Message | Plural):
        yield value
    elif isinstance(value, dict | tuple | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from declared_in(part)


def test_every_message_that_is_declared_is_extracted():
    names = [module.name for module in pkgutil.walk_packages(game.text.__path__, "game.text.")]
    modules = [vars(importlib.import_module(name)) for name in names]
    public = [value for module in modules for name, value in module.items() if name[:2] != "__"]
    declared = {
        (m.context or None, (m.english,)) if isinstance(m, Message) else (None, m.english)
        for m in declared_in(public)
    }
    assert len(declared) > 500
    assert declared - identities(template()) == set()
