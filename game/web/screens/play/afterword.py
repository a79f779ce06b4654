"""What a win's card shows below its words."""

from ....play.game import Game
from ...platform import dom
from .install_offer import InstallOffer


class Afterword:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._install = InstallOffer(game.player)

    def show(self) -> None:
        game, card = self._game, dom.by_id("result-more")
        if game.challenge.mode == "daily":
            from ....modes.daily.days import Dated
            from ...daily.outlook import outlook

            assert isinstance(game.challenge, Dated)
            card.append(outlook(game.challenge, game.player.world.today()))
        self._install.add_to(card, game.session.game_id)
