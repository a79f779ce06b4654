"""The daily field: its plots, its streak, the calendar, and the result that a player copies."""

from ..message import Message, Plural

PLOT_NAMES = (
    Message("Monday Plot"),
    Message("Tuesday Lawn"),
    Message("Wednesday Pond"),
    Message("Thursday Clover"),
    Message("Friday Orchard"),
    Message("Saturday Survey"),
    Message("Sunday Heart"),
)

OPEN_SPOILT = Message(
    "You have seen part of this field or had help, so this try counts as assisted. "
    "Open the marked square to begin."
)
SPOILT_MEANWHILE = Message(
    "It counts as assisted, since another try showed part of the field or had help."
)
FINISH_THIS = Message("Finishing this field keeps your streak.")
FINISH_YESTERDAYS = Message(
    "Yesterday’s field is unfinished, in the calendar. Finishing it keeps your streak."
)

# Translators: as in golf, the time to aim for. It earns the gold medal.
PAR = Message("Par is {time}.")
MEDAL_WON = {
    "gold": Message("Gold, within the par of {time}!"),
    "silver": Message("Silver! Gold was {time}."),
    "bronze": Message("Bronze! Silver was {time}."),
}
MARK_NAMES = {
    "gold": Message("Gold", "a medal"),
    "silver": Message("Silver"),
    "bronze": Message("Bronze"),
    "perfect": Message("Perfect", "a puzzle"),
    "cleared": Message("Cleared", "a day"),
}
# Translators: {day} is a weekday or a date, and {mark} is such as “Gold”.
DAY_MARKED = Message("{day}: {mark}")
# Translators: {month} is such as “January 2027”.
TO_BADGE = Message("Badge of {month}: {done} of {needed} days")
BADGE_WON = Message("Badge of {month}: won!")
# Translators: {name} is a shape such as “Monday Plot”, or a kind of puzzle such as “Hexagons”.
TOMORROW = Message("Tomorrow: {name}")
# Translators: {name} is a kind of puzzle, such as “Hexagons”.
PUZZLE_HEADING = Message("Surefoot daily puzzle {date}: {name}")
NOT_PLAYED = Message("Today’s field is waiting.")

DAY_CLEAN = Message("{date}, cleared clean in {time}")
DAY_ASSISTED = Message("{date}, cleared with help")
DAY_LATE = Message("{date}, cleared on a later day")
DAY_LATE_TIMED = Message("{date}, cleared on a later day in {time}")
DAY_UNFINISHED = Message("{date}, unfinished")

# Translators: {plot} is the name of the day’s field, such as “Monday Plot”.
RESULT_HEADING = Message("Surefoot daily {date}: {plot}")
RESULT_CLEAN = Message("Cleared in {time}, clean")
RESULT_ASSISTED = Message("Cleared in {time}, assisted")
# Translators: which attempt at the day’s field this was.
RESULT_TRY = Message("Try {number}")
RESULT_LATE = Message("Played late, after its day")
STREAK = Plural("Streak: {count} day", "Streak: {count} days")
