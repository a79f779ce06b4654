"""Other grids and clues on the page, by mouse, touch and keys."""

import pytest
from playwright.sync_api import expect

from game.engine.squares import each
from game.formats.own.field_text import read_field_text
from game.formats.own.sharing import field_link
from game.progress.settings import THEMES

from .hands import after_paint, centre, close_dialog, follow
from .player import PHONE, Player
from .test_accessibility import AUDIT, AXE

ROWS = "S...../....../...*../*....."
CLUES = "row: 0,1 marked/column: 3,0/colour: 4,0 5,0/counting-mines: 0,1/GG..*./*G.*../......"


def link_to(text):
    return "#" + field_link(read_field_text(text))


def by_keys(player, x, y, key):
    for arrow in ["Control+Home"] + ["ArrowRight"] * x + ["ArrowDown"] * y + [key]:
        player.page.keyboard.press(arrow)


@pytest.mark.parametrize("device", ["mouse", "touch", "keys"])
def test_a_game_is_won_on_each_grid(open_page, device):
    player = Player(open_page(**PHONE if device == "touch" else {}))
    dig = {
        "mouse": lambda x, y: player.page.mouse.click(*centre(player.square(x, y))),
        "touch": lambda x, y: player.page.touchscreen.tap(*centre(player.square(x, y))),
        "keys": lambda x, y: by_keys(player, x, y, "Enter"),
    }[device]
    for grid in ("hexagons", "triangles", "knight", "hexagons wrap"):
        field = read_field_text(f"grid: {grid}/{ROWS}")
        follow(player, "#" + field_link(field))
        expect(player.board).to_have_attribute("data-grid", grid.split()[0])
        expect(player.board.locator("[data-x]")).to_have_count(24)
        player.square(0, 0).focus()
        for x, y in map(field.shape.xy, each(field.safe)):
            if player.rows()[y][x] == "#":
                dig(x, y)
        player.expect_status("won")
        assert player.rows()[2][2] == str(field.number(field.shape.at(2, 2)))


def test_a_press_lands_on_the_cell_that_is_drawn_under_it(open_page):
    player = Player(open_page(link_to(f"grid: hexagons/{ROWS}")))

    def flagged_at(x, y, right, down):
        """By a press so far across the square's box, which its neighbours' boxes overlap."""
        box = player.square(x, y).bounding_box()
        at = box["x"] + right * box["width"], box["y"] + down * box["height"]
        player.page.mouse.click(*at, button="right")
        flag = player.board.locator('[data-x][data-state="flag"]')
        found = int(flag.get_attribute("data-x")), int(flag.get_attribute("data-y"))
        player.page.mouse.click(*at, button="right")
        return found

    round_it = (0.94, 0.94), (0.06, 0.94), (0.06, 0.06)
    assert [flagged_at(2, 1, *at) for at in round_it] == [(3, 1), (1, 1), (1, 0)]
    assert flagged_at(2, 1, 0.92, 0.5) == (2, 1)
    follow(player, link_to(f"grid: triangles wrap/{ROWS}"))
    presses = (0.15, 0.9), (0.15, 0.3), (0.85, 0.3), (0.5, 0.15)
    assert [flagged_at(2, 2, *at) for at in presses] == [(2, 2), (1, 2), (3, 2), (2, 2)]
    assert flagged_at(0, 2, 0.1, 0.3) == (5, 2)  # its copy
    player.flag(5, 2)
    expect(player.board.locator('[data-copy="5 2"]')).to_have_attribute("data-state", "flag")


def test_clues_show_what_they_lack_and_what_they_count(open_page):
    player = Player(open_page(link_to(CLUES), **PHONE))
    page, outline = player.page, player.page.locator("#neighbours")
    row, column, colour = (page.locator("#totals > *").nth(index) for index in range(3))
    expect(page.locator("#new-rule")).to_contain_text("A number with an arrow")
    expect(row).to_have_text("-2-")
    expect(colour).to_have_accessible_name("Blue: 1 mine, 0 flagged")
    column.tap()
    top, bottom = player.square(3, 0).bounding_box(), player.square(3, 2).bounding_box()
    line = top | {"height": bottom["y"] + bottom["height"] - top["y"]}
    assert outline.bounding_box() == pytest.approx(line, abs=2)

    player.square(0, 0).focus()
    by_keys(player, 0, 1, "f")
    expect(player.square(0, 1)).to_have_attribute("data-reading", "0")
    expect(row).to_have_text("-1-")
    page.keyboard.press("t")
    expect(page.locator("#announcer")).to_contain_text("Row 2: 2 mines, 1 flagged, apart")

    player.button("Rules").tap()
    expect(page.locator("#rule-cards > li")).to_have_count(4)
    page.evaluate(AXE.read_text())
    assert page.evaluate(AUDIT, THEMES[-1:]) == []
    close_dialog(page)
    assert page.evaluate(AUDIT, THEMES[-1:]) == []
    player.press("Hint")
    follow(player, link_to("row: 0,0/G.*"))
    expect(page.locator("#totals > *")).to_have_count(1)
    expect(page.locator("#new-rule")).to_be_hidden()


def test_a_pencilled_group_is_kept_with_the_game(open_page):
    player = Player(open_page(link_to("grid: hexagons/S*..../....../...*../*.....")))
    page, groups = player.page, player.page.locator("#groups > *")
    player.open(0, 0)
    player.press("Pencil")
    player.press("Group")
    player.open(4, 2)
    by_keys(player, 5, 2, "Enter")
    player.press("1 mine")
    page.keyboard.press("q")
    after_paint(page)
    player.reload()
    player.press("Resume")
    expect(groups).to_have_text(["2"])
    name = "covered, group of 2 with 2 mines, row 3, column 5"
    expect(player.square(4, 2)).to_have_accessible_name(name)
    player.press("Clear marks")
    expect(groups).to_have_count(0)


def test_a_huge_board_takes_presses_where_it_is_drawn_at_any_zoom(open_page):
    player = Player(open_page("#classic/60x40/300/hexagons", **PHONE))
    player.settle()
    page, last = player.page, player.square(59, 39)
    expect(last).to_have_attribute("aria-label", "covered, row 60, column 1")
    player.button("Fit to screen").tap()
    expect(page.locator("#frame")).to_have_attribute("data-more", "")
    after_paint(page)
    field = page.locator("#field").bounding_box()
    assert player.board.bounding_box() == pytest.approx(field, abs=1)
    page.mouse.click(*centre(last), button="right")
    expect(last).to_have_attribute("data-state", "flag")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["upright", "turned"])
def test_a_huge_board_that_is_made_in_slices_shows_its_game_whole(open_page, screen):
    player = Player(open_page("#classic/60x40/400/knight-wrap", **screen))
    player.settle()
    player.open(30, 20)
    player.expect_status("playing")
    player.settle()
    before = player.rows()
    player.reload()
    player.press("Resume")
    player.expect_status("playing")
    player.settle()
    assert player.rows() == before
    cells = player.board.locator("[data-state]").evaluate_all(
        "(all) => all.map((it) => ({ ...it.dataset, label: it.ariaLabel }))"
    )
    own = {f"{cell['x']} {cell['y']}": cell for cell in cells if "x" in cell}
    assert (len(own), len(cells)) == (60 * 40, 64 * 44)
    assert all(cell["label"] for cell in own.values())
    assert all(cell["state"] == own[cell["copy"]]["state"] for cell in cells if "copy" in cell)
