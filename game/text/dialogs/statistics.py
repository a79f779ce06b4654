"""What the Statistics dialog says."""

from ..message import Message, Plural

RECORD_NAMES = {
    ("time", None): Message("Best time"),
    ("time", False): Message("Best without flags"),
    ("speed", None): Message("Best 3BV/s"),
    ("efficiency", None): Message("Best efficiency"),
}
# Translators: heads a row of averages, of the last so many wins.
LAST = Plural("Last {count}", "Last {count}")

MEASURE_AXES = {
    "time": Message("Time (seconds)"),
    "speed": Message("3BV/s"),
    "efficiency": Message("Efficiency (%)"),
}
WINS_IN_ORDER = Message("Clean wins, oldest first")
WINS = Message("Wins")
NO_TREND = Message("Win a game without help, and your trend starts here.")
NO_SPREAD = Message("Your usual times will show here.")
# Translators: {best} and {latest} are each a time, a speed or a percentage.
BEST_AND_LATEST = Message("Best (gold): {best}. Latest: {latest}.")
DATES = Message("From {first} to {last}.")
LINE = Plural("The line is the average of {count} win.", "The line is the average of {count} wins.")
MEDIAN = Message("Half are below {figure}, and half above.")
# Translators: the plots as a screen reader reads them. {number}, {first} and {last} count wins.
ONE_WIN = Message("Win {number}: {figure}")
STRETCH = Message("Wins {first} to {last}: {figure} on average")
BAR = Plural("{low} to {high}: {count} win", "{low} to {high}: {count} wins")
LAST_BAR = Plural("{low} or more: {count} win", "{low} or more: {count} wins")

# Translators: how often a kind of reasoning was called for.
STEPS = Plural("{count} step", "{count} steps")
QUICKER = Message("{time} quicker")
SLOWER = Message("{time} slower")
UNCHANGED = Message("No change")
# Translators: an earlier error rate, shown under today's.
WAS = Message("Was {share}")
NO_SKILLS = Message("Finish a game to see which reasoning takes you longest.")
SKILLS = Message("Your latest games on all fields, against those before them.")
# Translators: {kind} is the name of a kind of drill, such as "1-2-1".
WEAKEST = Message("Weakest: {kind}.")

RESULTS = {
    "won": Message("Won", "one game"),
    "lost": Message("Lost", "one game"),
    "abandoned": Message("Abandoned", "one game"),
}
WON_WITH_HELP = Message("Won with help")
# Translators: a date and a time of day.
WHEN = Message("{date}, {time}")
# Translators: a game's result and its date.
RESULT_ON = Message("{result}, {date}")
WITH_FLAGS = Message("3BV {bbbv}, flags")
WITHOUT_FLAGS = Message("3BV {bbbv}, no flags")
PAGE = Message("{first} to {last} of {total}")
NO_GAMES = Message("No games to show yet.")
# Translators: {name} is a field or a date, and {value} a time or other figure.
REVIEW_OF = Message("Review: {name}, {value}")
PIN_OF = Message("Pin: {name}, {value}")
REPLAY_GONE = Message("That game’s moves are no longer kept: they made room for newer ones.")
UNDER_WAY = Plural(
    "The win rate leaves out {count} unfinished game.",
    "The win rate leaves out {count} unfinished games.",
)
NOT_IN_EXPORT = Plural(
    "The file lacks {count} older game, which is kept only in the totals.",
    "The file lacks {count} older games, which are kept only in the totals.",
)
