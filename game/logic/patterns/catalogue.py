"""The patterns, in the order in which they are taught. Each is one example and what it stands for.

In an example, `/` ends a row, a digit is a number that the step uses and `.` is any other opened
square. `s` and `m` are the squares that it proves safe and mined, `#` and `*` are the other covered
squares, safe and mined, and `F` is a mine that is already known.
"""

from enum import StrEnum
from typing import NamedTuple


class Family(StrEnum):
    PAIRS = "pairs"
    WALLS = "walls"
    HOLES = "holes"
    CORNERS = "corners"
    ENDINGS = "endings"


class Pattern(NamedTuple):
    """A step is this pattern if it agrees with the example in these `traits.Traits`."""

    name: str  # links and saves hold it, so it never changes
    family: Family
    example: str
    traits: str


_PAIRS, _WALLS, _HOLES, _CORNERS, _ENDINGS = Family

PATTERNS = {
    pattern.name: pattern
    for pattern in (
        Pattern("1-1", _PAIRS, "*#s*#/11.../.....", "needs safe mined"),
        Pattern("1-1-plus", _PAIRS, "*#s#/11s#/..s*/..*#", "needs safe mined"),
        Pattern("1-2", _PAIRS, "*#m#*/12.../.....", "needs safe mined"),
        Pattern("1-2-plus", _PAIRS, "*#m#/14m#/..m#", "size lowest safe mined"),
        Pattern("1-2c", _PAIRS, "*s#*m#/..12../......", "needs opens mined"),
        Pattern("1-2c-plus", _PAIRS, "s*#m#/.14m#/...m#", "size lowest opens mined"),
        Pattern("1-1r", _WALLS, "*#s*#/22.../F....", "reduced needs"),
        Pattern("1-2r", _WALLS, "*#m#*/23.../F....", "reduced needs"),
        Pattern("1-2-1", _WALLS, "smsms/.121./.....", "places mined"),
        Pattern("1-2-2-1", _WALLS, "*ssmmss*/..1221../........", "places mined"),
        Pattern("hole", _HOLES, "#sss#/#*1#*/..1../.....", "layout"),
        Pattern("deep-hole", _HOLES, "*sss*/#.1.#/#*1#*/.....", "layout"),
        Pattern("1-1-triangle", _HOLES, "#*s#/11s#/.#s*/*###", "places shared"),
        Pattern("2-2-triangle", _HOLES, "**s#/22s#/.#s*/*###", "places shared"),
        Pattern("2-3-triangle", _HOLES, "*#m#/23.#/.*.*/####", "places shared"),
        Pattern("1-3-1-corner", _CORNERS, "*s*#m/..13#/...1*/....s/....*", "places"),
        Pattern("2-2-2-corner", _CORNERS, "#m*#s/..22#/...2*/....m/....#", "places"),
        Pattern("1-2-1-share", _CORNERS, "*#s/12#/.1*", "needs links"),
        Pattern("1-3-2-share", _CORNERS, "..2../#*#*#/#s3s#/##*##/*.1.*/.....", "needs links"),
        Pattern("chain", _CORNERS, "1*2#2*1s/.#.*.#.s", "size links"),
        Pattern("none-left", _ENDINGS, "ssF./sFF./FF../....", "left"),
        Pattern("last-mine", _ENDINGS, "ss*1./ss#..", "left"),
        Pattern("mine-counting", _ENDINGS, "1*ss#1/.#ss*.", "counts_mines"),
    )
}
