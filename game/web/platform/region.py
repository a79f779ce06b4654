"""Numbers and dates as the page's language is written in the browser's region, such as es-MX."""

from contextlib import suppress
from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException

from ...text.translation.region import Locale
from ...text.translation.weeks import first_weekday_in
from . import dom


class BrowserRegion(Locale):
    """`Intl` is slow to wake, so each thing is asked for when it is first needed."""

    def number_signs(self) -> tuple[str, str]:
        return self._signs

    def per_cent(self, number: str) -> str:
        return self._seven_per_cent.replace("7", number)

    def date(self, year: int, month: int, day: int) -> str:
        return str(self._dates.format(js.Date.parse(f"{year:04}-{month:02}-{day:02}")))

    def time_of_day(self, hour: int, minute: int) -> str:
        return str(self._times.format(60_000 * (60 * hour + minute)))

    def first_weekday(self) -> int:
        return first_weekday_in(self._locale.region or "")

    @cached_property
    def _locale(self) -> Any:
        """The board's numerals and the dailies' dates are the same everywhere."""
        ways = {"numberingSystem": "latn", "calendar": "gregory"}
        with suppress(JsException):  # on Linux a browser may name no language, but "C"
            if region := js.Intl.Locale.new(js.navigator.language).maximize().region:
                ways["region"] = region
        return js.Intl.Locale.new(dom.root.lang, dom.options(**ways))

    @cached_property
    def _signs(self) -> tuple[str, str]:
        parts = js.Intl.NumberFormat.new(self._locale).formatToParts(1234567.5)
        signs = {part.type: part.value for part in parts}
        return signs["decimal"], signs.get("group", "")

    @cached_property
    def _seven_per_cent(self) -> str:
        style = dom.options(style="percent")
        return str(js.Intl.NumberFormat.new(self._locale, style).format(0.07))

    @cached_property
    def _dates(self) -> Any:
        return self._format(year="numeric", month="short", day="numeric")

    @cached_property
    def _times(self) -> Any:
        return self._format(timeStyle="short")

    def _format(self, **parts: str) -> Any:
        return js.Intl.DateTimeFormat.new(self._locale, dom.options(timeZone="UTC", **parts))
