"""Gates: a few mines laid so that reasoning stalls before them, and only a harder step gets past.

Along a front of hexagons, two numbers share one square at most, so single numbers prove all there
is. More takes opened squares on both sides of a thin spur, which chance makes once in many thousand
stalls. These were found by a search. S is where reasoning comes in, and a hole may be anything.
"""

from ...engine.grid import GRIDS
from ...engine.rows import field_from_rows
from ...engine.shape import Shape
from ...engine.squares import Square, first, holds, only
from ..solve.clues import Known
from .grades import Grade
from .shuffle import Dice

GATES = {
    ("hexagons", Grade.MEDIUM): (
        "S...... ......* .***... ..*...* ...*... *---.--",
        "S....-- ..**.*- ..**... ....... *....*. *..*.-- --.----",
        "S....*- .....*- ...*... ..*..*. ..*.*-- .....-- ***.*--",
        "S.....*- ......*. ...**... ...*.**- ......-- **.*.*-- --*-.---",
    ),
    ("hexagons", Grade.HARD): (
        "S....*- ...*... ..**.*. .....*- ..**... ....... .....*. **.*.-- --.----",
        "S...... ...*..* ..*.... ...**.- ..**..* ....... .....*. ****.--",
        "S........ ........* ....**... ..*.*...* ..*..*... ....*-.-- ***..----",
        "S.....*- ......*. ...**... ....*.*- ...*..*. ....*... **...... -*....*- --..*---",
        "S.....*- ......*. ...**... ......*- ...**.*. ....*... .......* **.*..*- --*-*---",
    ),
}


def laid_gate(picture: str, shape: Shape, entry: Square, dice: Dice) -> Known:
    """In some turn or mirror. Edges may cut it."""
    gate = field_from_rows(picture.split(), GRIDS[shape.grid.cells])
    sides = shape.grid.neighbour_count
    turn, way = dice.below(sides), 1 - 2 * dice.below(2)
    pairs, seen = [(first(gate.outset), entry)], gate.outset
    squares = mines = 0
    for drawn, square in pairs:
        squares |= only(square)
        mines |= holds(gate.mines, drawn) << square
        ring = shape.ring(square)
        for side, beside in enumerate(gate.shape.ring(drawn)):
            laid = ring[(turn + way * side) % sides]
            if beside is not None and laid is not None and not holds(seen, beside):
                seen |= only(beside)
                pairs.append((beside, laid))
    return Known(squares ^ mines, mines)
