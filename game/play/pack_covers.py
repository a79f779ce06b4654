"""The picture and the sentence that stand for a pack on the shelf. They need no fetched file."""

from ..formats.own.field_text import read_field_text
from ..modes.puzzles.packs import Pack
from ..text.modes.packs import MIXED_RULE
from ..text.modes.puzzles import LEVEL_BLURBS
from ..text.speech import Marks
from .picture import Picture, picture_of_field
from .rule_cards import example_of, sentence_of

_MIXED = "grid: hexagons/marked: 1,1/colour: 0,1 0,2/colour: 3,0 3,1/-*-*/.G*./*.*-"


def rule_of(pack: Pack) -> str:
    if pack.level:
        return LEVEL_BLURBS[pack.level]()
    return MIXED_RULE() if pack.key == "mixed" else sentence_of(str(pack.key))


def cover_of(pack: Pack) -> tuple[Picture, Marks]:
    if pack.level or pack.key == "mixed":
        field = pack.field(1) if pack.level else read_field_text(_MIXED)
        return picture_of_field(field)._replace(mines=0 if pack.level else field.mines), Marks()
    return example_of(str(pack.key))
