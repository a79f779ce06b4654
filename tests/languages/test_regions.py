"""What follows the player's region, and not their language."""

import pytest

from game.logic.work import finish
from game.play.statistics.export import history_csv
from game.text import units
from game.text.translation.region import Locale
from game.text.translation.weeks import first_weekday_in


def test_weeks_start_as_cldr_says():
    babel = pytest.importorskip("babel")
    for code in babel.localedata.locale_identifiers():
        if code.startswith(("en_", "es_", "ar_", "pt_BR", "fr_", "zh_", "ja_", "ko_", "ru_")):
            locale = babel.Locale.parse(code)
            assert first_weekday_in(locale.territory or "001") == locale.first_week_day, code


@pytest.mark.parametrize(("signs", "separator"), [(".,", ","), (",.", ";"), (".’", ";")])
def test_a_csv_file_opens_in_columns(monkeypatch, signs, separator):
    monkeypatch.setattr(Locale, "number_signs", lambda _: tuple(signs))
    assert finish(history_csv([])).startswith(f"date{separator}time_of_day{separator}".encode())
    assert units.number_name(1234.5, 1) == f"1{signs[1]}234{signs[0]}5"
