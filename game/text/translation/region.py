"""How numbers and dates are written. The page puts the browser's region in place of this."""

from . import conventions as usual


class Locale:
    """The ways of the language itself, from its catalogue."""

    def number_signs(self) -> tuple[str, str]:
        """The decimal sign, and the one that groups thousands."""
        decimal, group = usual.NUMBER_SIGNS().split("|")
        return decimal, group

    def per_cent(self, number: str) -> str:
        return usual.PER_CENT(number=number)

    def date(self, year: int, month: int, day: int) -> str:
        return usual.DATE(day=day, month=usual.DATE_MONTHS().split("|")[month - 1], year=year)

    def time_of_day(self, hour: int, minute: int) -> str:
        return f"{hour:02}:{minute:02}"

    def first_weekday(self) -> int:
        """From 0 for Monday."""
        return int(usual.FIRST_WEEKDAY())
