"""How a language writes dates, numbers and lists.

`dev.py words` fills these into each catalogue from Unicode's CLDR, by their contexts. A list of
names is divided by bars.
"""

from ..message import Message

OWN_NAME = Message("English", "CLDR: the language’s own name")
DIRECTION = Message("ltr", "CLDR: direction")
NUMBER_SIGNS = Message(".|,", "CLDR: decimal sign, then group sign")
PER_CENT = Message("{number}%", "CLDR: percentage")
DATE = Message("{day} {month} {year}", "CLDR: date")
DATE_MONTHS = Message("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec", "CLDR: months in a date")
MONTH = Message("{month} {year}", "CLDR: month of a year")
MONTHS = Message(
    "January|February|March|April|May|June|July|August|September|October|November|December",
    "CLDR: months of a year",
)
WEEKDAYS = Message("Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday", "CLDR: weekdays")
SHORT_WEEKDAYS = Message("Mo|Tu|We|Th|Fr|Sa|Su", "CLDR: short weekdays")
FIRST_WEEKDAY = Message("0", "CLDR: first day of the week, from 0 for Monday")
LIST_JOINS = Message(" and |, |, | and ", "CLDR: joins of two, and first, middle and last of more")
CHOICE_JOINS = Message(" or |, |, | or ", "CLDR: joins of a list of choices")
