"""Writes the shapes and bevels of the cells that are not square, from the game's own tilings."""

from pathlib import Path

from game.play.drawing.outlines import drawn_in, inwards
from game.play.drawing.tilings import TILINGS, UNIT, Point, Tiling

HEADER = "/* Written by `python3 -m tools.art` from game/play/drawing/tilings.py. */\n"
BEVEL = 9
SEAM = 2
LIGHT = 0.6, 0.8  # which way it falls
GLYPHS = {6: 78, 3: 70}  # by a cell's corners, the side of the square that its pictures fill
# Each is a stack of lines along the edge, of which the cell's shape cuts off the outer half.
RIMS = {
    "line": ["stroke='%238886' stroke-width='4'"],
    "drawn": ["stroke='%23c3d9fb' stroke-width='4'"],
    "inked": ["stroke='%23000' stroke-width='12'", "stroke='%23fff' stroke-width='4'"],
    "clue": ["stroke='%23b87400' stroke-width='15'"],
    "supposed": ["stroke='%234b1d9e' stroke-width='14' stroke-dasharray='12 8'"],
    "focus": [
        "stroke='%2314151c' stroke-width='32'",
        "stroke='%23ffd92e' stroke-width='24'",
        "stroke='%2314151c' stroke-width='6'",
    ],
}


def write_tiles(path: Path) -> None:
    tilings = [tiling for tiling in TILINGS.values() if tiling.name]
    path.write_text(HEADER + "".join(_rules(it) + _rules(it.turned()) for it in tilings))


def _rules(tiling: Tiling) -> str:
    holder = f'[data-tiling="{tiling.name}"]'
    (width, height), (across, along) = tiling.box, tiling.pitch
    glyph = GLYPHS[len(tiling.corners[0])]
    sizes = {"width": width, "height": height, "across": across, "along": along, "glyph": glyph}
    sizes["row"] = tiling.extent(1, 1)[1]
    rules = [_rule(holder, {name: _length(size) for name, size in sizes.items()})]
    for sort, corners in enumerate(tiling.corners):
        (x, y), half = tiling.middles[sort], glyph // 2
        gaps = y - half, width - x - half, height - y - half, x - half
        values = {
            "shift": "{1} auto auto {0}".format(*map(_length, tiling.shifts[sort])),
            "gaps": " ".join(map(_length, gaps)),
            "clip": _polygon(tiling, corners),
            "inner-clip": _polygon(tiling, _inner(corners, SEAM)),
            "bevel": _picture(tiling, _bevel(corners, 0.9)),
            "soft-bevel": _picture(tiling, _bevel(corners, 0.3)),
        }
        for name, lines in RIMS.items():
            edge = "".join(f"<path d='{_path(corners)}' fill='none' {line}/>" for line in lines)
            values[name] = _picture(tiling, edge)
        rules.append(_rule(f'{holder} [data-sort="{sort}"]', values))
    return "".join(rules)


def _bevel(corners: tuple[Point, ...], brightness: float) -> str:
    """White and black that the theme's colour shows through."""
    inner, sides = _inner(corners, BEVEL), []
    for at in range(len(corners)):
        x, y = inwards(corners[at - 1], corners[at])
        lit = x * LIGHT[0] + y * LIGHT[1]
        ink, strength = (
            ("fff", brightness * (0.4 + 0.6 * lit)) if lit > 0 else ("000", 0.2 - lit / 4)
        )
        side = _path((corners[at - 1], corners[at], inner[at], inner[at - 1]))
        sides.append(f"<path d='{side}' fill='%23{ink}' opacity='{strength:.2f}'/>")
    return "".join(sides)


def _inner(corners: tuple[Point, ...], inset: int) -> tuple[Point, ...]:
    after = corners[1:] + corners[:1]
    return tuple(drawn_in(corners[at - 1], it, after[at], inset) for at, it in enumerate(corners))


def _polygon(tiling: Tiling, corners: tuple[Point, ...]) -> str:
    width, height = tiling.box
    return "polygon(" + ", ".join(f"{x / width:.1%} {y / height:.1%}" for x, y in corners) + ")"


def _picture(tiling: Tiling, content: str) -> str:
    box = "viewBox='0 0 {} {}' preserveAspectRatio='none'".format(*tiling.box)
    return (
        f"url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' {box}>{content}</svg>\")"
    )


def _path(corners: tuple[Point, ...]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in corners) + "z"


def _length(size: int) -> str:
    return f"{size / UNIT:g}em"


def _rule(selector: str, values: dict[str, str]) -> str:
    lines = "".join(f"  --tile-{name}: {value};\n" for name, value in values.items())
    return f"{selector} {{\n{lines}}}\n"
