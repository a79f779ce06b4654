"""What the command line says: its help, its refusals and its reports."""

from ..message import Message, Plural

ABOUT = Message("Deal, solve and convert Minesweeper fields that never force a guess.")
HELP_JSON = Message("print one JSON object a line")
HELP_LANGUAGE = Message("the language to speak, such as de (default: English)")
NO_SUCH_LANGUAGE = Message("Surefoot has no language “{code}”. It has: {codes}.")
HELP_DEAL = Message("deal new fields, with S on the first square")
HELP_SIZE = Message("beginner, intermediate, expert, evil, or WxH/MINES as in 20x12/50")
HELP_GRID = Message("squares (the default), hexagons, triangles or knight")
HELP_WRAP = Message("join the opposite edges")
HELP_START = Message("the first square's column and row, from 0 (default: the centre)")
HELP_LUCK = Message("shuffle once, so that the field may force a guess")
HELP_GRADE = Message("easy, medium or hard (default: any field that the four rules clear)")
HELP_FIELD_COUNT = Message("how many fields")
HELP_SOLVE = Message("say what a position proves and why, with the odds")
HELP_ALL = Message("give every step of a field or a Hexcells level, one a line")
HELP_SHOW = Message("give the figures of a field or a replay")
HELP_CONVERT = Message("write a field, a position or a replay in another format")
HELP_FILE = Message("a file in any format that the game opens, or - for standard input")
HELP_OUT = Message("the file to write: .txt, .mbf, .evf or .mine")
HELP_DAILY = Message("print the daily field")
HELP_DATE = Message("the day (default: today)")
HELP_DAY_COUNT = Message("how many days, from that one on")
HELP_CAMPAIGN = Message("print the campaign's fields")
HELP_PUZZLE = Message("print a puzzle, with G on the given squares and Q on the quiet ones")
HELP_PACK = Message("a level from 1 to 5, or the name of a pack, such as liar")
HELP_DAILY_PUZZLE = Message("print the daily puzzle, and not the daily field")
HELP_NUMBER = Message("from 1 to 200 (default: 1)")
HELP_PLAY = Message("serve the game on this computer and open it in a browser")
HELP_PORT = Message("the port to serve on")
HELP_NO_BROWSER = Message("do not open a browser")
HELP_BUILD = Message("write the whole site, ready for any static host")
HELP_FOLDER = Message("a new or empty folder, or an earlier build")

# Translators: {problem} is what Python says of the arguments, in English.
BAD_ARGUMENTS = Message("{command}: {problem}. See “{command} --help”.")
NOT_A_PLACE = Message("“{text}” is not a column and a row, as in 4,7")
NOT_A_COUNT = Message("“{text}” is not a whole number from 1 up")
START_OFF_FIELD = Message(
    "The start is off the field, whose squares run from 0,0 to {last_x},{last_y}."
)
END_OF_CALENDAR = Message("The calendar ends on {last}.")
# Translators: {reason} is what the operating system says.
CANNOT_READ = Message("Cannot read “{name}”: {reason}.")
SAME_FILE = Message("{name} is the file that is being read. Give the new file another name.")
CANNOT_WRITE = Message("Cannot write “{name}”: {reason}.")
CANNOT_PRINT = Message("Cannot write the output: {reason}.")
POSITION_HAS_NO_FIGURES = Message(
    "This is a position, which hides its mines and so has no figures. Use “solve” on it."
)
POSITION_HAS_NO_STEPS = Message(
    "This is a position, which hides its mines and so cannot be played on. Leave out --all."
)
NO_SITE = Message("A checkout holds no built site. Run “python3 dev.py {command}” instead.")

DAY_TITLE = Message("Daily field for {date}: {plot}")
STAGE_TITLE = Message("Field {number}, {chapter}: {name}.")
FUSE = Plural("The fuse burns for {count} second.", "The fuse burns for {count} seconds.")

# Labels in the table of figures
SIZE = Message("Size")
MINES = Message("Mines")
BBBV = Message("3BV")
OPENINGS = Message("Openings")
ISLANDS = Message("Islands")
ZINI = Message("ZiNi")
GRADE = Message("Grade")
PLAYER = Message("Player")
PROGRAM = Message("Program")
RESULT = Message("Result")
TIME = Message("Time")
SOLVED_BBBV = Message("Solved 3BV")
BBBV_PER_S = Message("3BV/s")
CLICKS = Message("Clicks")
EFFICIENCY = Message("Efficiency")

NO_GRADE = Message("none, as no start is marked")
RESULTS = {
    "won": Message("won"),
    "lost": Message("lost"),
    "playing": Message("unfinished"),
    "ready": Message("not begun"),
}
CLICKS_BY_KIND = Message("{total} (left {left}, right {right}, chord {chord})")

PROVEN = Message("Proven safe: {safe}. Proven mines: {mined}.")
ODDS_KEY = Message("Each covered square’s chance of a mine (S is safe, M is a mine):")
NOT_EXACT = Message("This position passed the work limit, so only what was proven is shown.")
NOTHING_LEFT = Message("No safe square is left to open.")
