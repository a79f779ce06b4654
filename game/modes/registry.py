"""From a link to the mode that plays it. A mode is imported when it is first asked for."""

from contextlib import suppress

from ..formats.errors import Unreadable
from ..formats.own import links
from ..progress.plays import SavedPlay
from .challenge import Challenge
from .classic import Classic, classic_for
from .player import Player


def first_challenge() -> Challenge:
    return Classic()


def challenge_for(
    link: links.Link, text: str, player: Player, shown: SavedPlay | None = None
) -> Challenge | None:
    """None for a link that is not a game. `text` is its spelling; `shown` is on the board."""
    match link:
        case links.ClassicLink():
            return classic_for(link, player, shown)
        case links.CampaignLink(int(number)):
            from .campaign.mode import Campaign

            return Campaign(number)
        case links.DailyLink(day, is_puzzle=True):
            from .daily.puzzle import DailyPuzzle

            return DailyPuzzle(day or player.world.today(), player.progress.daily_puzzle)
        case links.DailyLink(day):
            from .daily.mode import Daily

            return Daily(day or player.world.today(), player.progress.daily)
        case links.PuzzleLink(int(key), int(number)) | links.PackLink(key, int(number)):
            from .puzzles.mode import Puzzle

            return Puzzle(key, number, player.progress.puzzles)
        case links.FieldLink(field) if field.rules:
            from .authored import Authored

            return Authored(text, link)
        case links.FieldLink():
            from .linked import Linked

            return Linked(text, link)
        case links.RaceLink(replay):
            from .race import Race

            return Race(text, replay)
    return None


def challenge_named(text: str, player: Player) -> Challenge | None:
    """For a link that was stored, and so may be anything."""
    with suppress(Unreadable):
        return challenge_for(links.read_link(text), text, player)
    return None
