"""A language's conventions, from Unicode's CLDR as Babel has it, for the catalogues."""

import re
from datetime import date

from babel import Locale
from babel.core import get_global
from babel.dates import format_date, tokenize_pattern
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from game.text.message import Message
from game.text.translation import conventions as usual


def conventions(locale: Locale) -> dict[Message, str]:
    date_pattern, date_months = _date(locale, "yMMMd")
    month_pattern, months = _date(locale, "yMMMM")
    days = locale.days["stand-alone"]
    # A calendar's column has room for about three letters.
    is_short = max(map(len, days["short"].values())) <= 4
    name = locale.get_display_name() or str(locale)
    return {
        usual.OWN_NAME: name[0].upper() + name[1:],
        usual.DIRECTION: locale.text_direction,
        usual.NUMBER_SIGNS: f"{get_decimal_symbol(locale)}|{get_group_symbol(locale)}",
        usual.PER_CENT: format_percent(0.07, locale=locale).replace("7", "{number}"),
        usual.DATE: date_pattern,
        usual.DATE_MONTHS: date_months,
        usual.MONTH: month_pattern,
        usual.MONTHS: months,
        usual.WEEKDAYS: "|".join(days["wide"][day] for day in range(7)),
        usual.SHORT_WEEKDAYS: "|".join(
            days["short" if is_short else "narrow"][day] for day in range(7)
        ),
        usual.FIRST_WEEKDAY: str(_in_its_country(locale).first_week_day),
        usual.LIST_JOINS: _joins(locale, "standard"),
        usual.CHOICE_JOINS: _joins(locale, "or"),
    }


def _in_its_country(locale: Locale) -> Locale:
    """A week belongs to a place: the one named, or where most speak the language."""
    likely = get_global("likely_subtags").get(locale.language, locale)
    return locale if locale.territory else Locale.parse(likely)


def _date(locale: Locale, skeleton: str) -> tuple[str, str]:
    """A pattern with blanks, and the months as that pattern writes them."""
    pattern, month = "", "MMM"
    blanks = {"y": "{year}", "M": "{month}", "L": "{month}", "d": "{day}"}
    for kind, token in tokenize_pattern(locale.datetime_skeletons[skeleton].pattern):
        pattern += str(token) if kind == "chars" else blanks[token[0]]
        if kind != "chars" and token[0] in "ML":
            month = token[0] * int(token[1])
    names = (format_date(date(2000, number, 1), month, locale) for number in range(1, 13))
    return pattern, "|".join(names)


def _joins(locale: Locale, style: str) -> str:
    patterns = {**locale.list_patterns["standard"], **locale.list_patterns[style]}
    return "|".join(re.sub(r"{\d}", "", patterns[part]) for part in ("2", "start", "middle", "end"))
