"""Choosing a field, the clock, the links and the history."""

import re

from playwright.sync_api import expect

from game.engine.rows import field_from_rows
from game.logic.deal.grades import grade

from .flow import Visitor
from .player import field_link

WALL = field_link("S..*. ...*. ...*.")


def test_the_form_explains_its_ranges_and_a_grade_is_dealt_or_refused(open_page):
    player = Visitor(open_page())
    page, problem = player.page, player.page.locator("#custom-problem")
    player.expect_title("Beginner")
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    player.press("Change")
    page.click("#more-fields > summary")
    page.check("[name=size][value=custom]")
    page.fill("#custom-mines", "12")
    for part, text, words in [
        ("width", "101", "from 5 to 100"),
        ("width", "ten", "whole number"),
        ("width", " 10 ", ""),
        ("height", "4", "from 5 to 100"),
        ("height", "8", ""),
        ("mines", "0", "from 1 to 20 mines"),
        ("mines", "21", "from 1 to 20 mines"),
    ]:
        page.fill(f"#custom-{part}", text)
        assert words in problem.text_content() and bool(words) == bool(problem.text_content())
    player.press("Play")
    expect(page.locator("#custom-mines")).to_be_focused()
    page.get_by_role("switch", name="Luck").check()
    expect(page.locator("#mines-range")).to_have_text("1 to 71")
    expect(problem).to_be_empty()

    page.get_by_role("switch", name="Luck").uncheck()
    page.check("[name=kind][value=hard]")
    page.fill("#custom-mines", "1")
    expect(problem).to_contain_text("Use at least 3")
    page.fill("#custom-mines", "12")
    player.press("Play")
    player.go("#classic/expert")

    player.press("Change")
    page.click("#more-fields > summary")
    player.press("10×8/12")
    assert [page.input_value(f"#custom-{part}") for part in ("width", "mines")] == ["10", "12"]
    page.check("[name=size][value=beginner]")
    page.check("[name=kind][value=medium]")
    player.press("Play")
    player.expect_link("#medium/beginner")
    player.open(0, 0)
    player.clear()
    rows = ["".join("*" if sign == "F" else "." for sign in row) for row in player.rows()]
    assert grade(field_from_rows(["S" + rows[0][1:], *rows[1:]])) == "medium"


def test_the_clock_keeps_milliseconds_passes_999_and_stops_for_a_pause_or_a_dialog(open_page):
    page = open_page(WALL, before=lambda page: page.clock.install(time=0))
    player, clock = Visitor(page), page.clock
    clock.pause_at(3_600)
    player.open_start()
    clock.run_for(2_345)
    assert player.counter("clock") == 2
    player.press("Pause")
    expect(player.square(0, 0)).to_be_hidden()
    clock.fast_forward(60_000)
    player.press("Resume")
    player.press("Help")
    clock.fast_forward(60_000)
    player.close_dialog()
    player.expect_status("playing")
    clock.fast_forward(1_000_000)
    assert player.counter("clock") == 1002

    player.switch("hide_clock")
    player.expect_status("playing")
    expect(page.locator("#clock")).to_have_accessible_name("Clock hidden")
    player.click_all([(4, 0), (4, 1), (4, 2)])
    clock.run_for(100)
    player.expect_message("Cleared in 16:42.")
    expect(page.locator("#clock")).to_have_accessible_name("Seconds: 1002")


def test_links_open_what_they_name_and_resume_only_the_same_field(open_page):
    player = Visitor(open_page("#classic/20x12/50"))
    player.open(5, 5)
    unfinished = player.rows()
    assert (len(unfinished[0]), len(unfinished), player.counter("mines-left")) == (20, 12, 50)
    for link, title in [
        ("#luck/20x12/50", "20×12/50, luck"),
        ("#luck/expert", "Expert, luck"),
        ("#classic/expert", "Expert"),
        ("#campaign/7", "7. Lily Pond"),
        ("#daily/2024-01-01", "1 Jan 2024: Monday Plot"),
        (WALL, "Shared field"),
    ]:
        player.go(link)
        player.expect_title(title)
        player.expect_status("ready")
    player.open_start()

    for link, words in [
        ("#classic/9x9/50", "from 1 to 20 mines"),
        ("#campaign/25", "no field 25"),
        ("#daily/2999-01-01", "not out yet"),
        ("#field/S../..", "2"),
        ("#nowhere", "leads nowhere"),
    ]:
        player.go(link)
        expect(player.notice).to_contain_text(words)
        player.expect_link(WALL)
        player.expect_status("playing")

    player.go("#classic/20x12/50")
    player.expect_status("paused")
    expect(player.notice).to_be_hidden()
    assert player.rows() == unfinished
    player.go("#campaign/2")
    expect(player.notice).to_contain_text("Field 2 is locked")
    player.expect_link("#campaign")
    player.go(WALL)
    assert player.second_tab().rows() == ["002##", "003##", "002##"]


def test_back_and_forward_retrace_the_ways_in_and_lose_no_game(open_page):
    player = Visitor(open_page("#classic/intermediate"))
    page = player.page
    player.open(8, 8)
    unfinished = player.rows()
    for name in ("Classic", "Campaign", re.compile("First Steps"), "Daily field", "Daily field"):
        page.get_by_role("link", name=name).first.click()
    page.go_back()
    player.expect_title("1. First Steps")
    page.go_back()
    expect(page.locator("#map")).to_be_visible()
    page.go_back()
    player.expect_title("Intermediate")
    player.expect_status("paused")
    assert player.rows() == unfinished
    assert page.evaluate("() => navigation.currentEntry.index") == 0
    page.go_forward()
    expect(page.locator("#map")).to_be_visible()
    player.go("#classic/expert")
    page.get_by_role("link", name="Classic").click()
    player.expect_title("Intermediate")
