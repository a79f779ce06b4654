"""Writes the sprites, the counters' digits and the buttons' icons as stylesheets."""

from base64 import b64encode
from pathlib import Path

from .pixels import CLEAR, Picture, png, read_sheet, svg

HEADER = "/* Written by `python3 -m tools.art` from tools/art/pictures. */\n"
PALETTE = {
    "k": "#14151c",  # black
    "w": "#fff",  # white
    "e": "#c9cfdf",  # silver
    "s": "#767a86",  # steel
    "n": "#4a4d59",  # slate
    "r": "#e8231a",  # red
    "d": "#a50f12",  # dark red
    "p": "#ff8794",  # pink
    "o": "#f59a1b",  # orange
    "y": "#ffd92e",  # yellow
    "c": "#fff6c4",  # cream
    "b": "#8a5a2b",  # brown
    "g": "#2b8a3a",  # green
    "l": "#6cbf4d",  # leaf
    "u": "#2f6bff",  # blue
    "v": "#4b1d9e",  # violet
    "+": "#fff4",  # lighter than what lies beneath
    "-": "#0004",  # darker
    "=": "#0009",  # much darker
    "~": "#0003",  # a digit's unlit segment
}

ICON_SCALE = 6  # sharp at one, two or three device pixels to a pixel
DIGIT_WIDTH, DIGIT_HEIGHT = 20, 34
DIGIT_SCALE = 4
ACROSS, DOWN = True, False
# Each is a bar with pointed ends, by its left or top point.
SEGMENTS = {
    "a": (4, 3, ACROSS),
    "b": (16.5, 3.5, DOWN),
    "c": (16.5, 17.5, DOWN),
    "d": (4, 31, ACROSS),
    "e": (3.5, 17.5, DOWN),
    "f": (3.5, 3.5, DOWN),
    "g": (4, 17, ACROSS),
}
# The segments lit for 0 to 9, for the minus sign and for a blank.
LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
LIT_SIGNS = ("g", "")


def digit_strip() -> Picture:
    """A mask of twelve digits side by side, in which unlit segments still glow a little."""

    def segment_at(x: float, y: float) -> str | None:
        for name, (left, top, is_across) in SEGMENTS.items():
            along, aside = (x - left, abs(y - top)) if is_across else (y - top, abs(x - left))
            if aside < min(2, along, (12 if is_across else 13) - along):
                return name
        return None

    across, down = (
        [(pixel + 0.5) / DIGIT_SCALE for pixel in range(side * DIGIT_SCALE)]
        for side in (DIGIT_WIDTH, DIGIT_HEIGHT)
    )
    return [
        "".join(
            CLEAR if name is None else "k" if name in lit else "~"
            for lit in LIT + LIT_SIGNS
            for name in row
        )
        for row in ([segment_at(x, y) for x in across] for y in down)
    ]


def url(image: str) -> str:
    return f'url("data:image/svg+xml,{image.replace("#", "%23")}")'


def bitmap(picture: Picture) -> str:
    return f'url("data:image/png;base64,{b64encode(png(picture, PALETTE)).decode()}")'


def sprite(name: str, picture: Picture) -> str:
    """Flags are repainted at most moves, and a bitmap paints faster than a drawing."""
    if name.startswith("flag"):
        return bitmap(picture)
    return url(svg(picture, PALETTE))


def icon(picture: Picture) -> str:
    """A browser makes a whole document of each drawing, which costs a start about 4 ms."""
    rows = ["".join(ICON_SCALE * ink for ink in row).replace("#", "k") for row in picture]
    return bitmap([row for row in rows for _ in range(ICON_SCALE)])


def write_sprites(path: Path) -> None:
    images = {name: sprite(name, picture) for name, picture in read_sheet("sprites").items()}
    images["digits"] = bitmap(digit_strip())
    tokens = "".join(f"  --art-{name}: {image};\n" for name, image in images.items())
    path.write_text(f"{HEADER}:root {{\n{tokens}}}\n", "utf-8")


def write_icons(path: Path) -> None:
    icons = read_sheet("icons")
    tokens = "".join(f"  --icon-{name}: {icon(picture)};\n" for name, picture in icons.items())
    rules = "".join(f'[data-icon="{name}"] {{ --icon: var(--icon-{name}); }}\n' for name in icons)
    path.write_text(f"{HEADER}:root {{\n{tokens}}}\n{rules}", "utf-8")
