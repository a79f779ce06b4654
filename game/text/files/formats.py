"""Why a file cannot be read or written. Signs such as * and #, and the word "mines" in a line that
a player is to write, are the same in every language.
"""

from ..message import Message

# Any file
EMPTY = Message("This file is empty.")
TOO_LARGE = Message("This is larger than {megabytes} MB, far more than any board or replay needs.")
TEXT_TOO_LONG = Message("This text is too long. The limit in characters is {most}.")
TOO_MANY_EVENTS = Message("This replay has too many events. The limit is {most}.")
TOO_MANY_MOVES = Message("This game has too many moves. The limit is {most}.")
BAD_SIZE = Message("This board is {width} by {height}, but each side must be from 1 to {longest}.")
FOREIGN_TEXT = Message(
    "This text is not a board, a position, a replay or a link. "
    "A field is written as rows of . for a safe square and * for a mine."
)
FOREIGN_FILE = Message("This file is not a board or a replay that Surefoot reads.")
UNREAD_FORMAT = Message(
    "Surefoot does not read {format} replays. Convert it to RAWVF or EVF first."
)
OLD_MVF = Message("This MVF replay is not of Minesweeper Clone 0.97 or later. Convert it to RAWVF.")
BACKUP = Message("This is a backup of a player’s progress, not a board. Open it in the game.")
# Translators: "rows" is a key in the file, and stays in English.
FOREIGN_JSON = Message("This JSON is not a backup or a field. A field is one object with “rows”.")
BAD_JSON = Message("This JSON is cut off or mistyped near its line {line}, column {column}.")
JSON_TOO_DEEP = Message("This JSON is not a field: it has too many brackets. The limit is {most}.")
LINK_WITHOUT_BOARD = Message("This link leads to a part of the game, and holds no board or replay.")
CUT_OFF = Message("This {format} file is cut off: it ends too early.")
DAMAGED = Message("This {format} file is damaged near byte {offset}.")
UNKNOWN_VERSION = Message("This {format} file is of version {version}, which Surefoot cannot read.")
MINE_OFF_BOARD = Message("This file puts a mine at row {row}, column {column}, off its board.")
REPEATED_MINE = Message("This file puts two mines at row {row}, column {column}.")
WRONG_MINE_TOTAL = Message("This gives a mine total of {total}, but its board holds {found}.")
MORE_THAN_ITS_MINES = Message(
    "This MBF file gives a mine total of {total}, but goes on after that."
)
NO_SAFE_SQUARE = Message("This field has no safe square. Write . for safe: - is a hole.")
ALL_GIVEN = Message("This field has nothing to open: every safe square is given.")

# Boards as text
TOO_MANY_LINES = Message("This text has too many lines. The limit on a board’s rows is {most}.")
NO_ROWS = Message("The rows of squares are missing.")
ONLY_HOLES = Message("This board is all holes: it needs at least one square.")
RAGGED_ROW = Message(
    "The row on line {line} has a length of {found}, but the board is {width} wide."
)
UNKNOWN_SIGN = Message("Line {line} has “{sign}” in column {column}, which is not a square.")
UNKNOWN_FIELD_SIGN = Message(
    "Line {line} has “{sign}” in column {column}, but a field is made of "
    ". (safe), * (mine), - (hole), S (start), G (given) and Q (quiet)."
)
UNKNOWN_POSITION_SIGN = Message(
    "Line {line} has “{sign}” in column {column}, but a position is made of "
    "0 to {highest} (opened), # (covered), F (flagged) and - (hole)."
)
MIXED_SIGNS = Message(
    "Line {line} has “{sign}” in column {column}, but this board also uses “{other}”. "
    "Keep to one sign for each kind of square."
)
COVERED_IN_FIELD = Message(
    "Line {line} has “{sign}” in column {column}, which hides a square, but this board shows its "
    "mines. In a position, write F for a known mine."
)
NUMBERS_IN_FIELD = Message(
    "Line {line} has “{sign}” in column {column}, but a field with that sign shows no numbers."
)
NOT_SOLVED = Message(
    "Line {line} has “{sign}” in column {column}, which does not match the mines around it. "
    "If some squares are covered, write # for them."
)
BLANK_OR_COVERED = Message(
    "Line {line} has “{sign}” in column {column}, which could be read two ways. "
    "In a position, write 0 for a blank and # for a covered square. In a field, write * for a mine."
)
SECOND_START = Message("Line {line} has a second S, but a field has only one start.")
NO_MINE_TOTAL = Message(
    "This position needs its mine total. Add a line above it, as in “mines 10”."
)
TWO_TOTALS = Message("This gives two mine totals, {total} and {other}. Keep only the right one.")
TWO_BOARDS = Message(
    "A second board seems to begin on line {line}. Give one board, with no gap between its rows."
)
EMPTY_CELL = Message("Line {line} has an empty cell in column {column}. Write that square’s sign.")
ROW_ABOVE_TOTAL = Message("Line {line} looks like a row, but the rows belong below the mine total.")
WRONG_ROW_COUNT = Message("This board should have a height of {height}, but it has {found}.")
NUMBER_DISAGREES = Message(
    "The {number} at row {row}, column {column} does not match the mines around it."
)
BOARDS_DIFFER = Message("This file’s two boards, [real] and [view], do not match.")

# Simon Tatham's Mines
SEED_NOT_BOARD = Message(
    "This holds only a random seed, with no board. "
    "Open the first square in Mines, then save the game or copy its ID."
)
BAD_GAME_ID = Message("This game ID is damaged: its board should be the digits 0 to 9 and a to f.")
GAME_ID_LENGTH = Message(
    "This game ID is cut off or altered: its board should have a length of {expected}, not {found}."
)
BAD_FIRST_CLICK = Message("This game ID is damaged: its first click is on a mine or off the board.")
MOVE_OFF_BOARD = Message("This saved game is damaged: one of its moves is off the board.")
OTHER_GAME = Message("This is a saved game of {game}, not of Mines.")

# Hexcells
HALF_A_CELL_APART = Message(
    "Parts of this level lie half a cell apart, so they do not fit one grid of hexagons."
)

# Replays
OTHER_RULES = Message("This replay has other rules ({rules}), which Surefoot cannot follow.")
RECURSIVE_RULES = Message(
    "This replay uses recursive chords or flags, which Surefoot cannot follow."
)
NO_SQUARE_SIZE = Message("This replay is damaged: its squares have no size.")
NO_EVENTS = Message("This replay holds no mouse events.")
MISSING_HEADER = Message("This RAWVF replay needs a line “{key}:” with a whole number.")
MISSING_BOARD = Message("This RAWVF replay is cut off: it has no board.")
UNKNOWN_RAWVF_SIGN = Message(
    "Line {line} has “{sign}” in column {column}, but a RAWVF board is made of "
    "0 (safe) and * (mine)."
)
BAD_EVENT = Message("The mouse event on line {line} is cut off or damaged.")

# Writing
UNKNOWN_EXTENSION = Message("The name must end in .txt, .mbf, .evf or .mine, not in “{extension}”.")
NO_HOLES_IN_FORMAT = Message("A {extension} file cannot hold a board with holes. Use .txt instead.")
NO_GRID_IN_FORMAT = Message(
    "A {extension} file holds only the square grid, without wrapping. Use .txt instead."
)
NO_RULES_IN_FORMAT = Message(
    "A {extension} file cannot hold totals, marks or special rules. Use .txt instead."
)
NO_GIVEN_IN_FORMAT = Message(
    "A {extension} file cannot hold given or quiet squares. Use .txt instead."
)
MINES_UNKNOWN = Message("A position does not say where its mines are, so .mbf cannot hold it.")
NOT_A_REPLAY = Message("An .evf file holds a played game, and this has no moves. Use .mbf instead.")
TOO_LONG_FOR_EVF = Message("This game is too long for an .evf file.")
