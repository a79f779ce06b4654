"""The end of the campaign."""

from ...modes.campaign.chapters import LAST_NUMBER
from ...text.dialogs import views as say
from ..platform import dom
from ..shell.app import App


def show(app: App) -> None:
    stars, most = app.player.progress.campaign.total_stars(), 3 * LAST_NUMBER
    sentence = say.ALL_STARS if stars == most else say.SOME_STARS
    dom.by_id("ending-stars").textContent = sentence(stars=stars, most=most)
    app.plain_dialog("ending").show()
    app.sounds.play("star")
