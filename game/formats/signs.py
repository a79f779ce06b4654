"""The one table of signs: how people write each kind of square, and what only stands between."""

import re
import unicodedata

# For each kind of square, its signs. Our own comes first, and stands for the kind.
MINE, SAFE, COVERED, FLAG, TILE = _KINDS = (
    "*XMB@💣💥",
    ".O_·",
    "#?HU❓❔",
    "F🚩⚑⚐",
    "□■⬜⬛◻◼◽◾🟦🟩🟫🔲🔳",  # safe where the mines are shown, and covered where they are not
)
NUMBERS = "012345678"
KIND_OF = {sign: kind[0] for kind in _KINDS for sign in kind} | {
    own: own for own in NUMBERS + "-SGQ"
}

_NUMBER_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT")
_SHORTCODES = {
    **dict(zip(_NUMBER_NAMES, NUMBERS, strict=True)),
    "BOMB": "💣",
    "BOOM": "💥",
    "TRIANGULAR_FLAG_ON_POST": "🚩",
    "WHITE_LARGE_SQUARE": "⬜",
    "BLACK_LARGE_SQUARE": "⬛",
    "BLUE_SQUARE": "🟦",
}
# Bytes of Windows' Western code page are not UTF-8, and so arrive as \udc80 and up.
_RESPELLINGS = {
    # What spreadsheets and chats put round squares, and what makes a digit a keycap.
    **dict.fromkeys(map(ord, '"`\\“”\udc93\udc94\ufe0f\u20e3'), ""),
    ord("\udca0"): " ",
    # What autocorrect makes of dots and dashes.
    **dict.fromkeys(map(ord, "…\udc85"), "..."),
    **dict.fromkeys(map(ord, "–\udc96\N{MINUS SIGN}"), "-"),
    **dict.fromkeys(map(ord, "—\udc97"), "--"),
}


def signs_in(text: str) -> str:
    """A line in capitals, with one character for each square and nothing between them."""
    return re.sub(r"[\s,;|]", "", spaced_signs_in(text))


def spaced_signs_in(text: str) -> str:
    """The same, with the spaces and the separators of cells still between them."""
    if re.search(r"[,;\t]", text):  # a spreadsheet may write 1 as 1.0
        text = re.sub(r"(?<![^,;\s])(\d)\.0+(?![^,;\s])", r"\1", text)
    plain = unicodedata.normalize("NFKC", text).upper()
    spelt = re.sub(r":([A-Z_]{3,25}):", lambda code: _SHORTCODES.get(code[1], code[0]), plain)
    bare = re.sub(r"\|\|([^|\s]+)\|\||>!|!<", r"\1", spelt)  # without spoilers
    # Nor are a quotation's marks and a table's sides any part of a row.
    return re.sub(r"^(?:\s*>)+ ?(?:\s*\|)?|^\s*\||\|\s*$", "", bare).translate(_RESPELLINGS)
