"""From a PO file to the words on the page and in the terminal."""

import json
import shutil
import subprocess
import sys

import pytest

from game.text import units
from game.text.message import Message, Plural, use_catalogue
from game.text.modes.patterns import pattern_label
from game.text.translation.catalogue import Catalogue
from game.text.translation.po_files import read_po
from tools.environment import ROOT, ToolError
from tools.languages.faults import fault_in
from tools.languages.markup import Phrase, phrases, translated
from tools.site.languages import fits_pixel_font

from .pseudo import LONG, pseudo, write_catalogue

RUSSIAN = Catalogue("n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2", {})
AS_EDITORS_SAVE_IT = """\ufeff# A comment
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; "
"plural=(n > 1);\\n"

msgctxt "verb"
msgid "Flag"
msgstr ""
"Mar"
"quer \\"ici\\""

#, fuzzy, python-brace-format
msgid "Safe"
msgstr "Miné"

msgid "{count} mine"
msgid_plural "{count} mines"
msgstr[0] "{count} bombe"
msgstr[1] "{count} bombes"

#~ msgid "Gone"
#~ msgstr "Parti"
"""


@pytest.fixture
def speak():
    yield use_catalogue
    use_catalogue(Catalogue("n != 1", {}))


def test_a_file_as_editors_save_it_is_read_without_what_is_in_doubt(tmp_path, speak):
    (tmp_path / "fr.po").write_text(AS_EDITORS_SAVE_IT, encoding="utf-8", newline="\r\n")
    speak(french := read_po(tmp_path / "fr.po"))
    assert french.pgettext("verb", "Flag") == 'Marquer "ici"'
    assert [french.gettext(word) for word in ("Flag", "Safe", "Gone")] == ["Flag", "Safe", "Gone"]
    mines = Plural("{count} mine", "{count} mines")
    assert [mines(0), mines(2)] == ["0 bombe", "2 bombes"]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("de", ["9. März 2026", "Mai 2026", "12.345,6", "50\xa0%", "1, 2 und 3", 0]),
        ("ja", ["2026年3月9日", "2026年5月", "12,345.6", "50%", "1、2、3", 6]),
        ("pt-BR", ["9 de mar. de 2026", "maio de 2026", "12.345,6", "50%", "1, 2 e 3", 6]),
    ],
)
def test_a_new_file_already_writes_dates_and_numbers(tmp_path, speak, code, written):
    speak(read_po(write_catalogue(tmp_path / f"{code}.po", lambda english: "")))
    assert written == [
        units.date_name("2026-03-09"),
        units.month_name(2026, 5),
        units.number_name(12345.6, 1),
        units.share_name(0.5),
        units.list_name([1, 2, 3]),
        units.first_weekday(),
    ]


def test_a_size_keeps_its_order_among_words_that_run_from_the_right(tmp_path, speak):
    title = Message("{size}, hard")
    assert title(size="30×16/99") == "30×16/99, hard"
    speak(read_po(write_catalogue(tmp_path / "ar.po", lambda english: "")))
    assert title(size="30×16/99") == "\u206630×16/99\u2069, hard"
    assert pattern_label("1-2-plus") == "\u20661-2+\u2069"


def test_a_sentence_stays_whole_and_only_its_own_tags_come_back_as_markup():
    page = (
        '<!-- Translators: a note --><p title="Tip"><i class="icon"></i>See <a href="#a">this</a>'
        '\n or <a href="#b">that</a>.</p><p translate="no">Name</p><kbd>F</kbd>'
    )
    assert phrases(page) == [
        Phrase("See <a>this</a> or <a2>that</a2>.", "", "a note", "p"),
        Phrase("Tip", "", "a note", "title"),
    ]
    hostile = {"p": "<a2>B</a2> <img src=x> & <a>A</a>", "title": '" onclick="x'}
    assert translated(page, lambda phrase: hostile[phrase.place]) == (
        '<p title="&quot; onclick=&quot;x"><i class="icon"></i><a href="#b">B</a> &lt;img src=x&gt;'
        ' &amp; <a href="#a">A</a></p><p translate="no">Name</p><kbd>F</kbd>'
    )


def test_markup_that_does_not_close_is_named():
    with pytest.raises(ToolError, match="</ul> where <li> is still open"):
        phrases("<ul><li>One</ul>")


@pytest.mark.parametrize(
    ("english", "forms", "fault"),
    [
        (["{a} is safe"], ["{a}!"], ""),
        (["{a} is safe"], ["safe"], "lacks {a}"),
        (["{a} is safe"], ["{a} {a.__class__}"], "has no {a.__class__}"),
        (["{a} is safe"], ["{a} {"], "brace"),
        (["<b>Go</b>"], ["Go"], "tags must be <b> </b>"),
        (["<b>Go</b>"], ["</b>Go<b>"], "close in order"),
        (["a mine", "{count} mines"], ["{count} a", "{count} b"], "3 forms"),
        (["a mine", "{count} mines"], ["a", "{count} b", "{count} c"], "lacks {count}"),
    ],
)
def test_a_faulty_translation_is_named(english, forms, fault):
    found = fault_in(english, forms, RUSSIAN.form_for)
    assert fault in found
    assert bool(found) == bool(fault)


@pytest.mark.parametrize(("words", "fits"), [("Nieuw veld", True), ("Zurück", False)])
def test_the_pixel_font_is_used_only_if_it_has_every_letter(words, fits):
    assert fits_pixel_font(Catalogue("0", {"New field": [words]})) == fits


def test_the_commands_speak_a_language_with_nothing_installed(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("*.po"))
    path = tmp_path / "game" / "text" / "languages" / f"{LONG}.po"
    write_catalogue(path, lambda english: pseudo(LONG, english))

    def run(*arguments):
        command = [sys.executable, "-S", "-X", "utf8", "-m", "game", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, input="mines: 1\n1#\n11", capture_output=True, encoding="utf-8"
        )
        return done.stdout + done.stderr

    english = json.loads(run("solve", "-", "--json"))
    other = json.loads(run("--lang", f"{LONG}_KZ", "solve", "-", "--json"))
    assert other.keys() == english.keys()
    assert other != english
    assert pseudo(LONG, "print the daily") in run("daily", "--help", "--lang", LONG)
    assert run("daily", "--lang", "xx") == f"Surefoot has no language “xx”. It has: en, {LONG}.\n"
