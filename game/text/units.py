"""How numbers, times, dates and lists are written in the player's language."""

from collections.abc import Iterable

from .message import Message
from .translation import conventions as usual
from .translation.region import Locale

# Translators: "s" is for seconds.
SECONDS = Message("{seconds} s")
NO_FIGURE = "–"
# Translators: {share} is 1% or 99%, written as your language writes it.
UNDER = Message("<{share}")
OVER = Message(">{share}")

_LONG_TIME_MS = 180_000

_region = Locale()


def use_region(region: Locale) -> None:
    global _region
    _region = region


def number_name(number: float, decimals: int = 0) -> str:
    """With its thousands grouped."""
    return _with_local_signs(f"{number:,.{decimals}f}")


def time_name(time_ms: int) -> str:
    """Thousandths matter in a quick game, and a long one reads better as 12:26."""
    if time_ms >= _LONG_TIME_MS:
        return short_time_name(time_ms)
    return SECONDS(seconds=_with_local_signs(f"{time_ms / 1000:.3f}"))


def plain_time_name(time_ms: int) -> str:
    """For a result: 41.3 s or 2:05, rounded down like the clock."""
    return short_time_name(time_ms) if time_ms >= 60_000 else tenths_name(time_ms // 100 * 100)


def tenths_name(time_ms: int) -> str:
    return SECONDS(seconds=_with_local_signs(f"{time_ms / 1000:.1f}"))


def seconds_name(time_ms: float, decimals: int) -> str:
    """For times that are compared, however long they are."""
    return SECONDS(seconds=_with_local_signs(f"{time_ms / 1000:.{decimals}f}"))


def time_of_day_name(hour: int, minute: int) -> str:
    return _region.time_of_day(hour, minute)


def short_time_name(time_ms: int) -> str:
    return "{}:{:02}".format(*divmod(time_ms // 1000, 60))


def stopwatch_name(time_ms: int) -> str:
    return _with_local_signs(f"{short_time_name(time_ms)}.{time_ms // 100 % 10}")


def share_name(share: float | None, decimals: int = 0) -> str:
    return NO_FIGURE if share is None else _region.per_cent(number_name(share * 100, decimals))


def chance_name(chance: float) -> str:
    """A chance that is neither 0 nor 1 is never rounded to a certainty."""
    if 0 < chance < 0.01:
        return UNDER(share=share_name(0.01))
    return OVER(share=share_name(0.99)) if 0.99 < chance < 1 else share_name(chance)


def speed_name(bbbv_per_s: float | None) -> str:
    return NO_FIGURE if bbbv_per_s is None else number_name(bbbv_per_s, 2)


def date_name(iso_date: str) -> str:
    return _region.date(*map(int, iso_date.split("-")))


def month_name(year: int, month: int) -> str:
    return usual.MONTH(month=usual.MONTHS().split("|")[month - 1], year=year)


def weekday_name(weekday: int, short: bool = False) -> str:
    """From 0 for Monday, as `date.weekday` counts."""
    return (usual.SHORT_WEEKDAYS if short else usual.WEEKDAYS)().split("|")[weekday]


def first_weekday() -> int:
    return _region.first_weekday()


def cell_separator() -> str:
    """A spreadsheet splits a CSV file on commas only where they also group thousands."""
    return "," if _region.number_signs()[1] == "," else ";"


def list_name(names: Iterable[object], choices: bool = False) -> str:
    """Such as "1, 2 and 3", or for choices "1, 2 or 3"."""
    items = [str(name) for name in names]
    pair, first, middle, last = (usual.CHOICE_JOINS if choices else usual.LIST_JOINS)().split("|")
    if len(items) <= 2:
        return pair.join(items)
    return items[0] + first + middle.join(items[1:-1]) + last + items[-1]


def _with_local_signs(figure: str) -> str:
    decimal, group = _region.number_signs()
    return figure.translate({ord("."): decimal, ord(","): group})
