"""What a newcomer meets: the first screen, the chooser, a nudge, and the card of a result."""

import re

from playwright.sync_api import expect

from .hands import YARD, Phone, after_paint, follow, switch, win
from .player import PHONE, Player

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
CONTROLS = "#window :is(button, a[href]):visible"
IS_CHEERING = "() => document.getElementById('cheer').getAnimations({ subtree: true }).length > 0"
IS_BARE = """(cell) => { const { x, y, width, height } = cell.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) == cell; }"""


def test_the_first_screen_says_what_is_special_and_leads_to_every_field(open_page):
    player = Player(open_page(**SMALL_PHONE))
    page = player.page
    expect(player.message).to_contain_text("You never have to guess, and Hint shows why.")
    assert page.locator(CONTROLS).count() < 17
    player.press("Intermediate")
    expect(page).to_have_url(re.compile("#classic/intermediate$"))

    def choose(*names, link):
        player.press("Change")
        if not page.locator("#more-fields[open]").count():
            page.click("#more-fields > summary")
        for name in names:
            page.locator("#chooser").get_by_label(re.compile(f"^{name}")).click()
        player.press("Play")
        expect(page).to_have_url(re.compile(f"#{link}$"))

    choose("Phone", link="classic/10x16/25")
    assert player.square(0, 0).bounding_box()["width"] >= 35
    choose("Evil", link="hard/evil")
    choose("Expert", "Hard", link="classic/expert")  # a second press takes a grade off
    choose("Knight", "Wrapping", "Luck", link=r"luck/30x16/\d+/knight-wrap")


def test_hint_draws_the_eye_once(open_page):
    phone = Phone(open_page, YARD)
    hint = phone.button("Hint")
    phone.tap(0, 0)
    phone.wait(9000)
    expect(hint).not_to_have_attribute("data-nudge", "")
    phone.wait(2000)
    expect(hint).to_have_attribute("data-nudge", "")
    phone.tap(4, 1)
    phone.wait(30_000)
    expect(hint).not_to_have_attribute("data-nudge", "")
    expect(phone.message).to_have_text("")


def test_a_win_is_cheered_and_its_card_leads_on_and_keeps_figures_for_the_pace_panel(open_page):
    player = Player(open_page(YARD, **SMALL_PHONE))
    page, card = player.page, player.page.locator("#result")
    follow(player, "#classic/8x8/9")
    player.open(3, 3)
    expect(card).to_be_hidden()
    win(player, player.open)
    assert page.evaluate(IS_CHEERING)
    expect(card.locator("#headline b")).to_have_text(re.compile(r"^\d+\.\d s$"))
    assert "3BV" not in page.inner_text("#window")
    switch(player, "pace")
    expect(page.locator("#pace-figures")).to_contain_text(re.compile(r"\.\d{3} s.*3BV/s", re.S))
    card.get_by_role("button", name="Next field").click()
    player.expect_status("ready")
    expect(page.locator("#result, #pace-figures").first).to_be_hidden()

    page.emulate_media(reduced_motion="reduce")
    player.open(3, 3)
    win(player, player.open)
    assert not page.evaluate(IS_CHEERING)


def test_a_card_over_the_board_folds_away_and_keeps_the_way_on(open_page):
    rows = ["S" + "." * 15, *["." * 16] * 2, "*" * 16, *["." * 16] * 26]
    player = Player(open_page("#field/" + "/".join(rows), **SMALL_PHONE))
    player.open(0, 0)
    player.open(5, 3)
    expect(player.page.locator("#result")).to_contain_text("You hit a mine. You could have known")
    expect(player.button("Show why")).to_be_visible()
    player.button("Fold the result").hover()
    assert not player.square(8, 29).evaluate(IS_BARE)
    player.press("Fold the result")
    after_paint(player.page)
    assert player.square(8, 29).evaluate(IS_BARE)
    player.press("Rewind")
    player.expect_status("playing")
