"""The page follows the player's region, keys and settings."""

import pytest
from playwright.sync_api import expect

from game.engine.rows import field_from_rows
from game.formats.own.sharing import field_link

from .flow import part, with_save


@pytest.mark.parametrize(
    ("locale", "time", "date", "weekday"),
    [("es-MX", "1.7 s", "4 ene 2026", "do"), ("en-US", "1.7 s", "Jan 4, 2026", "Su")],
)
def test_the_region_writes_numbers_dates_and_weeks(open_page, locale, time, date, weekday):

    page = open_page("#" + field_link(field_from_rows(["S.*", "..*"]), 1735), locale=locale)
    expect(page.locator("#message")).to_contain_text(time)
    page.evaluate("() => { location.hash = 'daily/2026-01-04' }")
    expect(page.locator("#table")).to_contain_text(date)
    page.locator("[data-do=calendar]:visible").first.click()
    expect(page.locator("#calendar th").first).to_contain_text(weekday, ignore_case=True)


def test_the_help_names_the_players_own_keys(open_page, site_url):
    settings = part({"welcomed": True, "keys": {"flag": "q", "hint": ""}})
    page = open_page(**with_save(site_url, {"surefoot:settings": settings}))
    page.keyboard.press("?")
    for action, keys in {"flag": "Q", "hint": "No key", "new-field": "F2, N"}.items():
        expect(page.locator(f"#help [data-keys={action}]")).to_have_text(keys)
