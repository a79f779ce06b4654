"""The icons of the tab and the home screen: a flagged square on the title bar's blue."""

import struct
import zlib
from pathlib import Path

from .pixels import Picture, read_sheet, svg

GROUND = "b"
PALETTE = {
    GROUND: "#14248c",
    "w": "#ffffff",
    "f": "#c6c8ce",
    "s": "#767a86",
    "k": "#14151c",
    "r": "#e8231a",
    "d": "#a50f12",
}
# Name, side and pixel size. A maskable icon keeps to the circle that no launcher crops.
BITMAPS = (("180", 180, 8), ("192", 192, 10), ("512", 512, 26), ("maskable-512", 512, 18))


def enlarged(picture: Picture, side: int, scale: int) -> Picture:
    rows = ["".join(ink * scale for ink in row).center(side, GROUND) for row in picture]
    margin = [GROUND * side] * ((side - len(rows) * scale) // 2)
    return margin + [row for row in rows for _ in range(scale)] + margin


def png(picture: Picture) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    index = {ink: number for number, ink in enumerate(PALETTE)}
    lines = b"".join(bytes([0, *(index[ink] for ink in row)]) for row in picture)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">2I5B", len(picture[0]), len(picture), 8, 3, 0, 0, 0))
        + chunk(b"PLTE", bytes.fromhex("".join(colour[1:] for colour in PALETTE.values())))
        + chunk(b"IDAT", zlib.compress(lines, 9))
        + chunk(b"IEND", b"")
    )


def write_app_icons(folder: Path) -> None:
    icon = read_sheet("app")["icon"]
    (folder / "icon.svg").write_text(svg(icon, PALETTE) + "\n", "utf-8")
    for name, side, scale in BITMAPS:
        (folder / f"icon-{name}.png").write_bytes(png(enlarged(icon, side, scale)))
