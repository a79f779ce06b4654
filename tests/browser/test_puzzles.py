"""Puzzles in the page. Their rules are tested in tests/puzzles."""

from playwright.sync_api import expect

from game.engine.rows import position_from_rows
from game.engine.squares import each
from game.logic.prove.hints import hints_through
from game.logic.solve.exact import proven
from game.modes.puzzles.packs import PACKS

from .hands import follow
from .player import PHONE, Player


def on_show(player):
    """The position, in which a quiet square is a hole."""
    rows = [row.replace("quiet", "-") for row in player.rows()]
    return position_from_rows(rows, player.counter("mines-left") + "".join(rows).count("F"))


def unproven(player, last=False):
    position = on_show(player)
    squares = [*each(position.covered & ~proven(position).known.squares)]
    return position.shape.xy(squares[-last])


def solve(player, dig):
    while player.board.get_attribute("data-status") != "won":
        position = on_show(player)
        for square in each(proven(position).safe):
            dig(*position.shape.xy(square))
    player.settle()


def test_a_slip_is_counted_refuted_and_kept_and_no_clock_is_shown(open_page):
    player = Player(open_page("#puzzle/3/17"))
    page, before = player.page, player.rows()
    expect(player.board).to_have_attribute("data-slips", "0")
    expect(page.locator("#clock")).to_be_hidden()
    player.flag(*unproven(player))
    player.press("Show why")
    expect(page.locator('[data-suppose="mine"]')).to_have_count(player.counter("mines-left"))
    player.square(*unproven(player, last=True)).dblclick()
    expect(player.board).to_have_attribute("data-slips", "2")

    player.reload()
    expect(player.board).to_have_attribute("data-slips", "2")
    player.expect_status("playing")
    assert player.rows() == before
    player.press("New field")
    expect(player.board).to_have_attribute("data-slips", "0")

    follow(player, "#classic")
    expect(page.locator("#clock")).to_be_visible()
    assert player.board.get_attribute("data-slips") is None


def test_a_phone_goes_from_the_list_through_the_first_puzzle_and_on(open_page):
    player = Player(open_page("#puzzle", **PHONE))
    page = player.page
    page.get_by_role("link", name="Play puzzle 1-1").first.tap()
    expect(player.message).to_contain_text("given")
    solve(player, lambda x, y: player.square(x, y).click())
    expect(player.message).to_contain_text("Perfect")
    quiet = page.locator('[data-state="quiet"]').first
    assert quiet.get_attribute("aria-label").startswith("quiet, row")
    player.press("Review")
    expect(player.message).to_have_text("No move was a guess.")
    expect(page.locator("#clock")).to_be_hidden()
    player.press("Leave the review")
    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.locator("#title")).to_have_text("Puzzle 1-2")

    page.get_by_role("link", name="Puzzles", exact=True).tap()
    page.get_by_role("link", name="Level 1: 1 of 200 solved").tap()
    expect(page.get_by_role("link", name="1, perfect", exact=True)).to_be_visible()
    page.get_by_role("link", name="All packs").tap()
    page.get_by_role("link", name="Level 4: 0 of 200 solved").tap()
    expect(page.get_by_role("link", name="Play puzzle 4-1")).to_be_visible()
    follow(player, "#puzzle/9/1")
    expect(player.notice).to_contain_text("no such puzzle")


def test_a_pack_is_carried_on_in_one_press_and_its_result_outlasts_a_new_try(open_page):
    player = Player(open_page("#puzzle"))
    page, field = player.page, PACKS["liar"].field(1)
    expect(page.locator("#packs .miniature")).to_have_count(15)
    page.get_by_role("link", name="Play Liar 1").click()
    expect(page.locator("#title")).to_have_text("Liar 1: A lying 0")
    safe = [field.shape.xy(at) for hint, _ in hints_through(field) for at in each(hint.safe)]
    player.square(*safe[-1]).dblclick()
    expect(player.board).to_have_attribute("data-slips", "1")
    player.press("New field")
    for place in safe:
        player.open(*place)
    expect(page.locator("#result")).to_contain_text("Perfect")

    follow(player, "#puzzle/liar")
    page.get_by_role("link", name="1: A lying 0, perfect").click()
    player.open(*safe[0])
    follow(player, "#puzzle/liar")
    expect(page.get_by_role("link", name="1: A lying 0, perfect")).to_be_visible()
    expect(page.locator("#next-puzzle")).to_have_text("Play Liar 2")
    page.get_by_role("link", name="All packs").press("Enter")
    expect(page.get_by_role("link", name="Liar: 1 of 50 solved")).to_be_focused()
