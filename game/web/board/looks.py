"""How the face, a counter and a token look, for the table and for the note of the first paint."""

from ...text.tokens import Token

MOODS = {"paused": "asleep", "won": "cool", "lost": "out"}
_DIGITS = 3
_MOST_COPIES = 4  # more squares than this are drawn as a pile


def digits_of(value: int, masked: bool) -> str:
    return "-" * _DIGITS if masked else f"{value:0{_DIGITS}}"


def copies_of(token: Token) -> tuple[str, int]:
    """A token's class, and how many small squares it is drawn with."""
    count = 0 if token.face == "counter" else token.squares.bit_count()
    return ("token pile", 3) if count > _MOST_COPIES else ("token", count)
