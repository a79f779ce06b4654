"""Changing the language: from the list in Settings, or from the one offer to an earlier player.

The page is reloaded in the new language, and the game in progress comes back from its save.
"""

from ...text.dialogs import language as say
from ..board.message_bar import close_notice, show_notice
from ..platform import dom, language
from ..platform.tasks import spawn
from .app import App


class Languages:
    def __init__(self, app: App) -> None:
        self._app = app
        self._known = language.known()
        self._wanted = ""
        listed = dom.by_id("language-list")
        for code in self._known:
            button = self._button(code)
            button.setAttribute("aria-pressed", str(code == language.shown()).lower())
            listed.append(button)
        dom.by_id("languages").hidden = len(self._known) == 1

    def offer(self) -> None:
        code = language.browsers_choice()
        if code != language.shown() and "offer" in self._known[code] and dom.by_id("notice").hidden:
            self._app.player.change_settings(offer_language=False)
            self._offer(code)

    def _offer(self, code: str) -> None:
        show_notice("", good=True)
        sentence = dom.document.createElement("bdi")
        sentence.lang, sentence.textContent = code, self._known[code].get("offer", "")
        dom.by_id("notice-text").append(sentence, " ", self._button(code))

    def _button(self, code: str) -> dom.Element:
        button = dom.from_template("language-template")
        button.lang, button.textContent = code, self._known[code]["name"]
        dom.listen(button, "click", lambda _: spawn(self._choose(code)))
        return button

    async def _choose(self, code: str) -> None:
        """It reloads only for a player who is still waiting. Any other is offered a button."""
        app, name = self._app, self._known[code]["name"]
        self._wanted = code
        show_notice(say.FETCHING(language=name), good=True)
        sign = dom.document.createElement("progress")
        dom.by_id("notice-text").append(sign)
        before = self._whereabouts()
        has_arrived = await language.fetch(code)
        if code != self._wanted:  # the player has chosen again meanwhile
            return
        if not has_arrived:
            show_notice(say.CANNOT_FETCH(language=name))
            return
        app.player.change_settings(language=code, offer_language=False)
        if before == self._whereabouts() or code == language.shown():
            close_notice()
            self._change(code)
        else:
            self._offer(code)

    def _whereabouts(self) -> object:
        window, session = self._app.window, self._app.game.session
        return window.place, window.is_covered, len(session.attempt.moves)

    def _change(self, code: str) -> None:
        app = self._app
        if code == language.shown() and not language.is_named_in_address():
            return
        app.window.chores.finish()
        app.window.screen.rest()
        if app.player.progress.store.all_saved:
            language.reload()
        elif app.game.session.in_progress:
            show_notice(say.CANNOT_RESTART())
        else:
            language.reload(named_in_address=code)
