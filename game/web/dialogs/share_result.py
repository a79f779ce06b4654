"""`Copy result` gives a day's standing result in a few lines, and `Share` adds its picture."""

from functools import partial

from ...modes.daily.days import Dated
from ...text.dialogs import views as say
from ..platform import browser, share_sheet
from ..shell.app import App
from .clipboard import copy


def copy_result(app: App) -> None:
    if text := _result(app, with_picture=False):
        _copy(app, text)


def share_result(app: App) -> None:
    if text := _result(app, with_picture=True):
        share_sheet.send(text, otherwise=partial(_copy, app, text))


def _copy(app: App, text: str) -> None:
    copy(app, text, lambda: app.play.refresh(say.RESULT_COPIED()))


def _result(app: App, with_picture: bool) -> str:
    game, daily = app.game, app.game.challenge
    if not (isinstance(daily, Dated) and "copy-result" in game.speech.offers):
        return ""
    lines = daily.result_lines(game.session, app.player)
    picture = daily.picture_lines() if with_picture else []
    return "\n".join([*lines, *picture, browser.address_of(daily.link)])
