"""Builds a web font from pixel pictures of its glyphs."""

# fontTools is installed only by those who redraw the art: see requirements.txt.
# mypy: disable-error-code="import-not-found, import-untyped"

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.removeOverlaps import removeOverlaps

from .pixels import Picture, boxes

UNIT = 64  # Font units in a pixel. The em is 16 pixels, so 1rem lands on the screen's grid.
CAPITAL = 10
LEADING = 3  # Above the capitals and below the baseline, which centres a capital in its line.
SPACE = ["..."]
INK = "#"
DATE = 3_850_000_000  # Fixed, so that the same pictures always give the same bytes.


def outline(picture: Picture) -> object:
    pen = TTGlyphPen(None)
    for box in boxes(picture, INK):
        left, right = box.x * UNIT, (box.x + box.width) * UNIT
        top, bottom = (CAPITAL - box.y) * UNIT, (CAPITAL - box.y - box.height) * UNIT
        pen.moveTo((left, bottom))
        for corner in (left, top), (right, top), (right, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def left_bearing(picture: Picture) -> int:
    return min((box.x for box in boxes(picture, INK)), default=0)


def write_font(path: Path, family: str, pictures: dict[str, Picture], gap: int) -> None:
    """`gap` is the number of pixels between two glyphs."""
    pictures = dict(sorted({" ": SPACE, **pictures}.items()))
    names = {ord(sign): f"uni{ord(sign):04X}" for sign in pictures}
    glyphs = {".notdef": SPACE} | dict(zip(names.values(), pictures.values(), strict=True))
    ascent, descent = (CAPITAL + LEADING) * UNIT, LEADING * UNIT

    builder = FontBuilder(ascent + descent)
    builder.updateHead(created=DATE, modified=DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(picture) for name, picture in glyphs.items()})
    builder.setupHorizontalMetrics(
        {
            name: ((len(picture[0]) + gap) * UNIT, left_bearing(picture) * UNIT)
            for name, picture in glyphs.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"}, mac=False)
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    removeOverlaps(builder.font)  # Touching rectangles would show seams between pixels.
    builder.font.flavor = "woff2"
    builder.save(path)
