"""The end of the campaign."""

from ...logic.sentences import views as say
from ...modes.campaign import LAST_NUMBER
from .. import dom
from ..app import App
from ..dialog import Dialog


def show(app: App) -> None:
    stars, most = app.page.progress.campaign.total_stars(), 3 * LAST_NUMBER
    sentence = say.ALL_STARS if stars == most else say.SOME_STARS
    dom.by_id("ending-stars").textContent = sentence.format(stars=stars, most=most)
    app.view(Ending).show()
    app.page.sound("star")


class Ending(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.page, "ending")
