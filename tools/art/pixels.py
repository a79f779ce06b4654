"""Pixel pictures: read from text, traced into rectangles and written as SVG or PNG."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

PICTURES = Path(__file__).parent / "pictures"
CLEAR = "."

Picture = list[str]
"""Rows of equal length, with a letter for each pixel's ink."""

Palette = Mapping[str, str]
"""The colour of each ink."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def read_sheet(name: str) -> dict[str, Picture]:
    """A sheet is blocks parted by blank lines: a line of names, then pictures side by side."""
    pictures = {}
    for block in (PICTURES / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for title, picture in zip(names, zip(*rows, strict=True), strict=True):
            if len({len(row) for row in picture}) > 1:
                raise ValueError(f"The picture {title} in {name}.txt has a ragged row.")
            pictures[title] = list(picture)
    return pictures


def boxes(picture: Picture, ink: str) -> Iterator[Box]:
    """Cover the pixels of one ink with few rectangles, none overlapping."""
    left = {(x, y) for y, row in enumerate(picture) for x, sign in enumerate(row) if sign == ink}
    for x, y in sorted(left, key=lambda pixel: pixel[::-1]):
        if (x, y) not in left:
            continue
        width = height = 1
        while (x + width, y) in left:
            width += 1
        while all((x + across, y + height) in left for across in range(width)):
            height += 1
        left -= {(x + across, y + down) for across in range(width) for down in range(height)}
        yield Box(x, y, width, height)


def path_data(picture: Picture, ink: str) -> str:
    """Relative moves repeat more often than absolute ones, so they compress better."""
    steps, x, y = [], 0, 0
    for box in boxes(picture, ink):
        steps.append(f"m{box.x - x} {box.y - y}h{box.width}v{box.height}h-{box.width}z")
        x, y = box.x, box.y
    return "".join(steps)


def inks(picture: Picture) -> list[str]:
    return sorted(set("".join(picture)) - {CLEAR})


def svg(picture: Picture, palette: Palette) -> str:
    paths = "".join(
        f"<path fill='{palette[ink]}' d='{path_data(picture, ink)}'/>" for ink in inks(picture)
    )
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' shape-rendering='crispEdges' "
        f"viewBox='0 0 {len(picture[0])} {len(picture)}'>{paths}</svg>"
    )


def png(picture: Picture, palette: Palette) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    used = [CLEAR, *inks(picture)]
    digits = ["0000", *(palette[ink][1:] for ink in used[1:])]
    spelt = (d if len(d) == 6 else "".join(2 * digit for digit in d) for d in digits)
    colours = [bytes.fromhex(colour.ljust(8, "f")) for colour in spelt]
    alphas = bytes(colour[3] for colour in colours).rstrip(b"\xff")
    lines = b"".join(bytes([0, *map(used.index, row)]) for row in picture)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">2I5B", len(picture[0]), len(picture), 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
        + (chunk(b"tRNS", alphas) if any(CLEAR in row for row in picture) else b"")
        + chunk(b"IDAT", zlib.compress(lines, 9))
        + chunk(b"IEND", b"")
    )
