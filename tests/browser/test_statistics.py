"""The Statistics dialog, the pace panel and races, as a speed player uses them."""

import csv
import re

from playwright.sync_api import expect

from game.progress.categories import category_of
from game.progress.settings import THEMES
from tests.progress.helpers import Tab
from tools.bench.histories import enter, made_up_scores

from .flow import Visitor, with_save
from .hands import after_paint
from .player import PHONE, field_link
from .test_accessibility import AUDIT, AXE, SPILLS_AT_DOUBLE_TEXT

# The start opens two rows: 12 of the 21 safe squares.
YARD = "S..... ...... .*..*. ..*..."


def faults(page):
    after_paint(page)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    themes = [theme for theme in THEMES if theme != "auto"]
    return page.evaluate(AUDIT, themes) + page.evaluate(SPILLS_AT_DOUBLE_TEXT)


def test_a_win_joins_a_long_history_to_be_sorted_pinned_exported_and_drilled(open_page, site_url):
    earlier = Tab()
    enter(earlier, games := made_up_scores(150, category_of("classic/beginner")))
    options = with_save(site_url, earlier.storage.texts) | PHONE
    player = Visitor(page := open_page("#classic/beginner", reduced_motion="reduce", **options))
    player.open(4, 4)
    player.clear()
    page.wait_for_function("() => localStorage['surefoot:reasoning']")
    player.open_tables()
    rows, place = page.locator("#games tbody tr"), page.locator("#games-place")
    expect(place).to_have_text("1 to 20 of 151")
    expect(page.locator("#trend li")).to_have_count(10)
    assert not faults(page)

    rows.first.get_by_role("button", name="Pin").tap()
    expect(rows.first.get_by_role("button", name="Pin", pressed=True)).to_be_visible()
    player.press("Next page")
    expect(place).to_have_text("21 to 40 of 151")
    page.select_option("#games-show", "lost")
    page.locator("#games").get_by_role("button", name="Time").press("Enter")
    quickest_ms = min(game.time_ms for game in games if game.result == "lost")
    expect(rows.first).to_contain_text(f"Lost{quickest_ms / 1000:.3f} s")

    with page.expect_download() as download:
        player.press("Export history")
    exported = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert len(exported) == 151
    assert {row["size"] for row in exported} == {"beginner"}

    page.select_option("#games-show", "pinned")
    rows.locator("td").first.tap()
    player.expect_title("Review: Beginner")
    player.open_tables()
    player.press("Drill the weakest")
    expect(page.locator("#title")).to_contain_text("Practice: ")

    player.open_tables()
    for key in ("Enter", "Escape"):  # neither a second Enter nor Escape erases
        player.button("Reset…").press("Enter")
        expect(player.button("Keep them")).to_be_focused()
        page.keyboard.press(key)
        expect(page.locator("#confirm")).to_be_hidden()
        expect(page.locator("#game-totals [data-fill=played]")).to_have_text("151")
    player.press("Reset…")
    page.locator("#confirm [data-do=erase-for-good]").press("Enter")
    expect(place).to_have_text("No games to show yet.")
    expect(player.button("Drill the weakest")).to_be_hidden()


def test_a_field_is_measured_played_reviewed_and_raced_and_the_board_stays_still(open_page):
    player = Visitor(page := open_page(field_link(YARD), reduced_motion="reduce", **PHONE))
    pace, figure = page.locator("#pace"), "[data-fill={}]:visible".format
    expect(pace).to_be_hidden()
    player.press("Figures")
    expect(page.locator(figure("mines"))).to_have_text("3")
    expect(page.locator(figure("bbbv"))).to_have_text("10")
    player.close_dialog()

    player.open_start()
    player.flag(1, 2)
    player.clear()
    player.press("Review")
    player.expect_message("would have saved")
    player.press("Race")
    player.expect_title("Race")
    expect(page).to_have_url(re.compile("#race/replay"))
    player.expect_message("time to beat")
    before = player.board.bounding_box()
    player.open_start()
    expect(pace.locator(figure("cleared"))).to_have_text("57%")
    rival = pace.get_by_role("progressbar", name="Rival")
    expect(rival).to_have_js_property("value", 1, timeout=60_000)  # as slow as the first game was
    expect(pace).to_contain_text("You trail")
    assert not faults(page)
    player.open(1, 2)
    expect(pace.locator(figure("bbbv"))).to_have_text("1 of 10")
    expect(pace).to_contain_text("0/1 won")
    assert player.board.bounding_box() == before

    player.go("#classic/expert")
    expect(pace).to_be_hidden()
    player.switch("pace")
    player.open(15, 8)
    expect(pace.locator(figure("clicks"))).to_have_text("1")
