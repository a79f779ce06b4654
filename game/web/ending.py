"""What follows the last move of a game, once that move is on the screen."""

from ..engine.attempt import Status
from . import browser
from .page import Page
from .scoring import score_ending
from .session import Session


def wrap_up(page: Page, session: Session) -> list[str]:
    """Gives the sentences that tell of any record, streak or reward."""
    remarks = score_ending(page.progress, session, browser.today(), browser.zone())
    if session.attempt.status is Status.WON:
        page.change_settings(welcomed=True)
        page.ask_to_keep_progress()
        if session.challenge.stage:
            page.sound("star")
    return remarks
