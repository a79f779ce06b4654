"""The drawing agrees with the rules: cells touch their neighbours, and labels stand clear."""

from itertools import combinations
from math import dist

import pytest

from game.engine.grid import GRIDS
from game.engine.moves import State
from game.engine.orientation import Orientation
from game.engine.shape import Shape
from game.engine.squares import each, gather
from game.formats.own.field_text import read_field_text
from game.play.drawing.layout import Layout
from game.play.drawing.outlines import loops
from game.play.drawing.tags import clue_tags
from game.play.picture import picture_in_play, picture_of_field
from game.play.reading import state_name
from game.play.rule_cards import example_of, ideas_of
from game.text.board.rules import IDEAS
from tools.art.tiles import write_tiles
from tools.environment import ROOT


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("name", [name for name in GRIDS if "knight" not in name])
def test_a_cell_touches_just_the_squares_that_it_counts(name, turned):
    shape = Shape(8, 6, grid=GRIDS[name])
    layout = Layout(Orientation(shape, turned))
    drawn = {spot: set(layout.corners(spot)) for line in layout.lines() for spot in line}
    for square in each(shape.squares):
        own = drawn[shape.xy(square)]
        touching = gather(layout.square_at(spot) for spot in drawn if drawn[spot] & own)
        assert touching == shape.spread(1 << square)
        assert set(layout.spots(square)) == {at for at in drawn if layout.square_at(at) == square}
    xs, ys = zip(*set().union(*drawn.values()), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == (0, 0, layout.width, layout.height)


@pytest.mark.parametrize(
    ("grid", "corners"),
    [("squares", [4, 12]), ("hexagons", [6, 18]), ("triangles", [3, 9]), ("knight", [4] * 8)],
)
def test_an_outline_goes_round_each_piece_and_each_gap(grid, corners):
    shape = Shape(7, 7, grid=GRIDS[grid])
    found = loops(
        Layout(Orientation(shape)), map(shape.xy, each(shape.neighbours(shape.at(3, 3)))), 4
    )
    assert sorted(map(len, found)) == corners


@pytest.mark.parametrize("grid", ["squares", "hexagons", "triangles", "squares wrap"])
def test_labels_cover_no_cell_and_no_other_label(grid):
    kinds = ("column", "down-right", "down-left")
    heads = {"hexagons": (0, 2, 4), "triangles": (1, 3, 5)}.get(grid, range(6))
    lines = [f"{kind}: {x},0" for kind in kinds for x in heads] + ["row: 0,1", "colour: 1,1"]
    field = read_field_text("/".join([f"grid: {grid}", *lines, "*.....", *["......"] * 3]))
    layout = Layout(Orientation(field.shape), field.rules.totals)
    labels = [(label.x, label.y) for label in layout.labels]
    cells = [layout.middle(spot) for line in layout.lines() for spot in line]
    assert len(labels) == len(lines)
    assert min(dist(*pair) for pair in combinations(labels, 2)) >= 76
    assert min(dist(label, cell) for label in labels for cell in cells) >= 76
    assert all(0 < x < layout.width and 0 < y < layout.height for x, y in labels)


def test_a_clue_shows_nothing_before_it_is_found():
    field = read_field_text("marked: 1,0/counting-mines: 0,0/colour: 2,0/*.*/G..")
    hidden = clue_tags(picture_of_field(field))
    assert (hidden["data-run"], hidden["data-reading"]) == ({}, {})
    found = picture_in_play(field, State(field.given | 0b10, flags=0b1))
    names = [state_name(found, square, found.state(square)) for square in range(3)]
    assert names == ["mine that counts 1", "2, apart", "covered, Blue"]


@pytest.mark.parametrize("idea", sorted(IDEAS.keys() - {"groups"}))
def test_a_rule_s_picture_shows_that_rule_alone(idea):
    assert ideas_of(example_of(idea)[0]) == [idea]


def test_the_styles_of_the_tiles_are_up_to_date(tmp_path):
    write_tiles(tmp_path / "tiles.css")
    assert (tmp_path / "tiles.css").read_text() == (ROOT / "static/art/tiles.css").read_text()
