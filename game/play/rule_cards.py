"""What sets a board apart from plain Minesweeper, as ideas: each has a sentence and a picture."""

from ..engine.grid import Grid
from ..engine.squares import gather, only
from ..text.board.rules import IDEAS
from ..text.speech import Marks
from .picture import Picture, picture_of_field

# Field text. Its given numbers, counting mines and first total are outlined.
_EXAMPLES = {
    "hexagons": "grid: hexagons/-*-/.G./*..",
    "triangles": "grid: triangles/.*.../..G.*/-*..-",
    "knight": "grid: knight/.*.../...../..G../*...*/.....",
    "wrap": "grid: squares wrap/...*/G.../*.../....",
    "lines": "row: 0,1/column: 2,0/..../*.*./....",
    "colours": "colour: 0,0 1,0 0,1 1,1/colour: 2,0 3,0 2,1 3,1/*.../.*.*",
    "runs": "marked: 1,1 4,1/****.*/.G..G./....*.",
    "liar": "rules: liar/high: 1,1/*..*../.G..G./..*..*",
    "quad": "rules: quad/..*./*.../..*.",
    "no-three": "rules: no-three/**./.../*.*",
    "given-mines": "given-mines: 1,0/.*./.G.",
    "counting-mines": "given-mines: 2,2/counting-mines: 2,2/*..../...*./..*../...../.*...",
    "groups": "..../.*../....",
    "quiet": "rules: no-flood/given-quiet: 1,0/.Q./*..",
}
# The rows and columns of the block that a rule's picture outlines.
_BLOCKS = {
    "quad": (range(2), range(2)),
    "no-three": (range(1), range(3)),
    "groups": (range(1, 2), range(1, 4)),
}


def grid_ideas(grid: Grid) -> list[str]:
    return [name for name in (grid.cells, "wrap" * grid.wraps) if name in IDEAS]


def ideas_of(picture: Picture) -> list[str]:
    """Those that show. Each is a key of `IDEAS`."""
    rules = picture.rules
    kinds = {total.kind for total in rules.totals}
    shows = {
        "lines": kinds - {"colour"},
        "colours": "colour" in kinds,
        "runs": rules.marked or any(total.marked for total in rules.totals),
        "liar": rules.liar,
        "quad": rules.quad,
        "no-three": rules.no_three,
        "given-mines": rules.given_mines & ~rules.counting_mines,
        "counting-mines": rules.counting_mines,
        "quiet": rules and picture.quiet,
    }
    return grid_ideas(picture.shape.grid) + [idea for idea in shows if shows[idea]]


def sentence_of(idea: str) -> str:
    return IDEAS[idea]()


def example_of(idea: str) -> tuple[Picture, Marks]:
    """A small field with its mines on show, for `miniature`."""
    from ..engine.clues import total_place
    from ..formats.own.field_text import read_field_text

    field = read_field_text(_EXAMPLES[idea])
    shape, picture = field.shape, picture_of_field(field)
    clues = picture.numbered | field.rules.counting_mines
    if field.rules.totals:
        clues = only(total_place(shape, 0))
    rows, columns = _BLOCKS.get(idea, ((), ()))
    block = gather(shape.at(x, y) for y in rows for x in columns)
    around = shape.spread(picture.numbered) if picture.numbered.bit_count() == 1 else 0
    return picture._replace(mines=field.mines), Marks(clues=clues, outline=block | around)
