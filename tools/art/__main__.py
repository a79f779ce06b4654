from ..environment import ROOT
from .app_icons import write_app_icons
from .fonts import write_font
from .pixels import read_sheet
from .sprites import write_icons, write_sprites
from .tiles import write_tiles

ART = ROOT / "static" / "art"

write_app_icons(ART)
write_sprites(ART / "sprites.css")
write_icons(ART / "icons.css")
write_tiles(ART / "tiles.css")
write_font(ART / "labels.woff2", "Surefoot Labels", read_sheet("font"), gap=1)
write_font(ART / "numerals.woff2", "Surefoot Numerals", read_sheet("numerals"), gap=0)
