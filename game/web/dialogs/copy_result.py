"""`Copy result`: a game's standing result as a few lines of text."""

from ...text.dialogs import views as say
from ..platform import browser
from ..shell.app import App
from .clipboard import copy


def show(app: App) -> None:
    game, challenge = app.game, app.game.challenge
    if "copy-result" in game.speech.offers:
        text = challenge.result_to_copy(
            game.session, app.player, browser.address_of(challenge.link)
        )
        copy(app, text, lambda: app.play.refresh(say.RESULT_COPIED()))
