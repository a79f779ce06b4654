"""What a review knows, and what seeing one costs."""

from datetime import date

from playwright.sync_api import expect

from game.engine.attempt import Attempt
from game.engine.moves import Act, Move
from game.formats.own.sharing import replay_link
from game.modes.daily.fields import daily_field
from game.text.modes.daily import OPEN_SPOILT

from .flow import Visitor
from .player import PHONE, field_link

DAY = date(2027, 1, 4)


def test_a_review_knows_a_rewound_mine_and_a_friends_replay_spoils_the_day(open_page):
    def set_date(page):
        page.clock.install(time=f"{DAY}T12:00")

    player = Visitor(page := open_page(field_link("S.... ....*"), before=set_date, **PHONE))
    player.open_start()
    player.open(4, 1)
    player.press("Rewind")
    player.open(4, 0)
    player.press("Review")
    player.press("Previous move")
    player.press("Odds")
    expect(player.square(4, 0)).to_have_attribute("data-odds", "0")

    field = daily_field(DAY)
    player.go("#" + replay_link(Attempt(field, [Move(Act.OPEN, field.start)])))
    player.go("#classic/expert")
    player.button("Ways to play").press("Enter")
    page.get_by_role("link", name="Daily field").press("Enter")
    player.expect_message(OPEN_SPOILT())

    # A link that goes with its menu must hand the focus on.
    player.go("#classic/expert")
    player.button("Ways to play").press("Enter")
    page.get_by_role("link", name="Classic").press("Enter")
    expect(player.board.locator(":focus")).to_have_count(1)
