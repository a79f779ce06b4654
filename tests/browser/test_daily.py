"""The daily field: whose date it is, the streak, the calendar and the result to copy."""

from datetime import date, datetime

from playwright.sync_api import expect

from game.engine.squares import each
from game.logic.prove.hints import hints_through
from game.modes.puzzles.dailies import daily_puzzle

from ..progress.helpers import Tab, won
from .flow import Visitor, part, with_save
from .smoke import LINK, win

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
REFUSING_CLIPBOARD = """() => void (navigator.clipboard.writeText = () =>
  Promise.reject(new DOMException("denied", "NotAllowedError")))"""
SELECTED_TEXT = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"


def at(moment):
    return lambda page: page.clock.install(time=datetime.fromisoformat(moment))


def test_a_field_begun_before_midnight_keeps_its_date_and_the_next_is_offered(open_page, site_url):
    save = {"surefoot:daily": part({"2027-01-03": [61_000, 0, -480]})}
    page = open_page(
        "#daily",
        before=at("2027-01-04T23:30-08:00"),
        timezone_id="America/Los_Angeles",
        permissions=["clipboard-read", "clipboard-write"],
        **with_save(site_url, save),
    )
    player = Visitor(page)
    player.expect_title("4 Jan 2027: Monday Plot")
    player.open_start()
    player.press("Pause")
    page.clock.fast_forward("40:00")
    player.expect_message("It is a new day")
    page.get_by_role("link", name="Today’s field").click()
    player.expect_title("5 Jan 2027: Tuesday Lawn")
    player.expect_link("#daily")
    player.expect_message("Finishing it keeps your streak")
    player.press("Calendar")
    expect(page.get_by_role("link", name="4 Jan 2027, unfinished")).to_be_visible()
    page.get_by_role("link", name="Yesterday’s field is unfinished").click()
    player.press("Resume")
    expect(page.get_by_role("link", name="Today’s field")).to_be_hidden()
    player.clear()

    player.press("Copy result")
    player.expect_message("Your streak is 2 days. Your result is copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[2:] == ["Streak: 2 days", f"{site_url}#daily/2027-01-04"]
    page.evaluate(REFUSING_CLIPBOARD)
    player.press("Copy result")
    expect(page.locator("#copy-text")).to_be_focused()
    assert page.locator("#copy-text").evaluate(SELECTED_TEXT).splitlines() == lines


def test_the_calendar_past_days_and_a_clock_set_back(open_page, site_url):
    results = {"2027-03-27": [61_000, 0, 0], "2027-03-28": [None, 0, 60]}  # summer time begins
    results |= {"2027-03-29": [75_000, 0, 60], "2027-03-23": [90_000, 0, 0]}

    def before(page):
        at("2027-03-29T00:30+01:00")(page)
        page.add_init_script(NO_CLIPBOARD)

    save = with_save(site_url, {"surefoot:daily": part(results)})
    page = open_page("#daily", before=before, timezone_id="Europe/London", **save)
    player, streaks = Visitor(page), page.locator("#calendar .tiles dd")
    player.expect_message("Your time of 1:15 stands")
    player.press("Copy result")
    assert "1:15.0, clean\nStreak: 3 days" in page.locator("#copy-text").evaluate(SELECTED_TEXT)
    player.close_dialog()

    player.press("Calendar")
    expect(streaks).to_have_text(["3", "3"])
    expect(page.get_by_role("link", name="28 Mar 2027, cleared with help")).to_be_visible()
    expect(page.locator("#weeks a[href]")).to_have_count(29)
    player.press("Previous month")
    expect(page.locator("#weeks a[href]")).to_have_count(28)
    player.press("Next month")
    page.get_by_role("link", name="22 Mar 2027").click()
    player.expect_title("22 Mar 2027: Monday Plot")

    page.clock.set_system_time(datetime.fromisoformat("2027-03-20T12:00Z"))
    player.press("Calendar")
    expect(streaks).to_have_text(["3", "3"])
    expect(page.locator("#weeks [data-result]")).to_have_count(4)


SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.text; };"
OFFER_INSTALLING = """() => dispatchEvent(Object.assign(
  new Event("beforeinstallprompt"), { prompt: () => { window.prompted = true; } }))"""


def six_days():
    tab = Tab()
    for number, seconds in enumerate((30, 50, 200, 9, 60, 300), 4):
        tab.clock.day = day = f"2027-01-{number:02}"
        tab.clear_day(day, won(seconds * 1000, hinted=seconds == 9), day, day, 0)
        tab.win()
    return tab.storage.texts


def test_a_seventh_day_shows_its_streak_medal_and_week_and_is_shared(open_page, site_url):
    def before(page):
        at("2027-01-10T12:00Z")(page)
        page.add_init_script(SHARE_SHEET)

    page = open_page("#daily", before=before, **with_save(site_url, six_days()))
    player, tab, card = Visitor(page), page.locator("[data-streak]"), page.locator("#result")
    expect(page.locator("[data-mode=daily][data-due]")).to_have_attribute("data-streak", "6")
    player.expect_message("Par is 0:55.")
    page.evaluate(OFFER_INSTALLING)
    player.open_start()
    page.clock.fast_forward(60_000)
    player.clear()
    expect(page.locator("[data-mode=daily]:not([data-due])")).to_have_attribute("data-streak", "7")
    for words in (
        "Silver! Gold was 0:55.",
        "Monday: Gold",
        "7 of 20 days",
        "Tomorrow: Monday Plot",
    ):
        expect(card).to_contain_text(words)
    player.press("Share")
    assert page.evaluate("shared").splitlines()[-2] == "🥇🥈🥉✅🥇🥈🥈"
    player.press("Install")
    assert page.evaluate("prompted")

    player.press("Statistics")
    expect(page.locator("#overview [data-award] > dd")).to_have_text(["7", "7", "2", "3", "1"])
    expect(page.locator("#game-totals")).to_be_hidden()
    player.close_dialog()
    player.go(LINK)
    win(page)
    expect(card).to_be_visible()
    expect(player.button("Install")).to_have_count(0)
    page.clock.fast_forward("48:00:00")
    expect(tab).to_have_attribute("data-streak", "0")


def test_the_daily_puzzle_is_one_press_from_the_field_and_has_its_own_calendar(open_page):
    page = open_page("#daily", before=at("2027-01-04T12:00Z"))
    player = Visitor(page)
    page.get_by_role("link", name="Daily puzzle").click()
    player.expect_title("4 Jan 2027: Hexagons")
    player.expect_link("#daily/puzzle")
    field = daily_puzzle(date(2027, 1, 4))
    for hint, _ in hints_through(field):
        for square in each(hint.safe):
            player.open(*field.shape.xy(square))
    expect(page.locator("#result")).to_contain_text("Tomorrow: Lines")
    player.reload()
    player.press("Calendar")
    expect(page.get_by_role("link", name="4 Jan 2027: Perfect")).to_be_visible()
    page.get_by_role("link", name="3 Jan 2027").click()
    player.expect_link("#daily/2027-01-03/puzzle")
