"""After a few days of play, one win's card offers to install the game."""

import js

from ....modes.player import Player
from ....text.board import install as say
from ...platform import browser, dom
from ...platform.tasks import spawn

_DAYS_OF_PLAY = 3
_NAME = "install"


class InstallOffer:
    def __init__(self, player: Player) -> None:
        self._progress = player.progress
        self._game_id = ""  # whose card has it

    def add_to(self, card: dom.Element, game_id: str) -> None:
        if game_id != self._game_id and not self._is_time():
            return
        self._game_id = game_id
        self._progress.meet(_NAME)
        card.prepend(offer := dom.from_template("install-template"))
        if _prompt():
            dom.listen(offer.querySelector("button"), "click", lambda _: self._install(offer))
            spawn(_say_why(offer))
        else:
            offer.querySelector("button").remove()
            dom.fill(offer, why=say.ON_HOME_SCREEN())

    def _is_time(self) -> bool:
        # Only Safari on a phone or tablet has `standalone`, and there a page cannot prompt.
        is_safari = getattr(js.navigator, "standalone", None) is False
        can_install = _prompt() or (is_safari and browser.prefers("pointer: coarse"))
        if not can_install or self._progress.has_met(_NAME):
            return False
        return len({kept.date for kept in self._progress.kept_replays.all()}) >= _DAYS_OF_PLAY

    def _install(self, offer: dom.Element) -> None:
        self._game_id = ""
        dom.focus(dom.document.querySelector("#actions .primary:not([hidden])"))
        offer.remove()
        _prompt().prompt()


def _prompt() -> dom.Event:
    """The loader keeps it, since it comes before Python does."""
    return getattr(js.surefoot, "installPrompt", None)


async def _say_why(offer: dom.Element) -> None:
    """A browser that prompts grants lasting storage to what is installed."""
    is_protected = await js.navigator.storage.persisted()
    dom.fill(offer, why=say.INSTALL() if is_protected else say.INSTALL_AND_PROTECT())
